"""Words that a class is to play, and on what terms. Once one is played, its words never change."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordkiln.server.builds import Word, face_of, words_of
from wordkiln.server.cache import Cache
from wordkiln.server.keys import new_id
from wordkiln.server.limits import LONGEST_NAME, MOST_ASSIGNMENTS, MOST_WORDS
from wordkiln.server.refusal import Refusal, not_yours
from wordkiln.server.storage.tables import assignments, groups, rounds

WAITING, OPEN, CLOSED = "waiting", "open", "closed"


@dataclass(frozen=True)
class Terms:
    title: str = ""
    opens_at: int | None = None
    closes_at: int | None = None
    timezone: str = ""  # in which those were given
    hints: bool = False
    withholds: bool = False  # the answers, until it closes


@dataclass(frozen=True)
class Assignment:
    id: str
    group_id: str
    build_id: str
    set_name: str
    size: int
    terms: Terms

    @property
    def name(self) -> str:
        """Empty for a whole list that was given no title."""
        return self.terms.title or self.set_name

    def state(self, now: int) -> str:
        opens_at, closes_at = self.terms.opens_at, self.terms.closes_at
        if closes_at is not None and now >= closes_at:
            return CLOSED
        return WAITING if opens_at is not None and now < opens_at else OPEN

    def tells_answers(self, now: int) -> bool:
        return not self.terms.withholds or self.state(now) == CLOSED


_OWN = ("id", "group_id", "build_id", "set_name", "size")
COLUMNS = [assignments.c[name] for name in (*_OWN, *vars(Terms()))]
_WORDS = select(assignments.c.words).where(assignments.c.id == bindparam("id"))
_words: Cache[list[Word]] = Cache(64)


def from_columns(row: Sequence[Any]) -> Assignment:
    return Assignment(row[0], row[1], row[2], row[3], row[4], Terms(*row[5:]))


def assignments_of(connection: Connection, group_id: str) -> list[Assignment]:
    """Oldest first."""
    query = select(*COLUMNS).where(assignments.c.group_id == group_id)
    return [from_columns(row) for row in connection.execute(query.order_by(assignments.c.number))]


def assignment_of(connection: Connection, group_id: str, assignment_id: str) -> Assignment:
    query = select(*COLUMNS).filter_by(group_id=group_id, id=assignment_id)
    if row := connection.execute(query).first():
        return from_columns(row)
    raise not_yours()


def assigned_words(connection: Connection, assignment: Assignment) -> list[Word]:
    key = assignment.id, assignment.build_id
    return _words.get(key, lambda: connection.execute(_WORDS, {"id": assignment.id}).scalar_one())


def sets_in(words: list[Word]) -> dict[str, list[Word]]:
    """The whole list under "", then each set, all in the order of the list."""
    listed = [(at, name, word) for word in words for name, at in word["sets"].items()]
    sets = {"": words}
    for _, name, word in sorted(listed, key=lambda each: each[0]):
        sets.setdefault(name, []).append(word)
    return sets


def is_outdated(connection: Connection, assignment: Assignment, latest_build: str) -> bool:
    """Whether its words have been edited in the game since it began."""
    if assignment.build_id == latest_build:
        return False
    latest = sets_in(words_of(connection, latest_build)).get(assignment.set_name)
    return latest != assigned_words(connection, assignment)


def tellers_of(
    connection: Connection, assignment: Assignment, others: list[Assignment], now: int
) -> list[Assignment]:
    """The open ones among `others` that show words which `assignment` is holding back."""
    if assignment.tells_answers(now):
        return []

    def spellings(each: Assignment) -> set[str]:
        return {word["written"] for word in assigned_words(connection, each)}

    held = spellings(assignment)
    telling = (each for each in others if each.state(now) == OPEN and each.tells_answers(now))
    return [each for each in telling if held & spellings(each)]


def set_named(connection: Connection, build_id: str, set_name: str) -> list[Word]:
    if words := sets_in(words_of(connection, build_id)).get(set_name):
        return words
    raise Refusal(422, "no_such_set", "The game no longer has that set. Choose another.")


def assign(
    connection: Connection, group_id: str, build_id: str, set_name: str, terms: Terms
) -> str:
    """The new assignment's id."""
    words = set_named(connection, build_id, set_name)
    return assign_words(connection, group_id, build_id, set_name, words, terms)


def assign_words(
    connection: Connection,
    group_id: str,
    build_id: str,
    set_name: str,
    words: list[Word],
    terms: Terms,
) -> str:
    """Likewise, with only some of the set's words."""
    if len(words) > MOST_WORDS:
        message = f"An assignment has up to {MOST_WORDS:,} words. Divide the list into sets."
        raise Refusal(422, "too_many_words", message)
    so_far = select(func.count(), func.max(assignments.c.number))
    count, last = connection.execute(so_far.where(assignments.c.group_id == group_id)).one()
    if count >= MOST_ASSIGNMENTS:
        message = f"A class has up to {MOST_ASSIGNMENTS} assignments. Delete one."
        raise Refusal(409, "too_many_assignments", message)
    assignment_id, terms = new_id(), _named_apart(connection, group_id, build_id, set_name, terms)
    fields = {"id": assignment_id, "group_id": group_id, "number": (last or 0) + 1}
    fields |= {"build_id": build_id, "set_name": set_name, "words": words, "size": len(words)}
    connection.execute(insert(assignments).values(fields | asdict(terms)))
    return assignment_id


def _named_apart(
    connection: Connection, group_id: str, build_id: str, set_name: str, terms: Terms
) -> Terms:
    """A second "Week 1" is "Week 1 (2)", since pupils and the CSV know it only by its name."""
    game_title = face_of(connection, build_id)["data"]["title"]
    taken = {each.name or game_title for each in assignments_of(connection, group_id)}
    wanted = name = terms.title or set_name or game_title
    number = 1
    while name in taken:
        number += 1
        name = f"{wanted[: LONGEST_NAME - len(f' ({number})')]} ({number})"
    return terms if name == wanted else replace(terms, title=name)


def set_terms(connection: Connection, assignment: Assignment, terms: Terms) -> None:
    connection.execute(update(assignments).filter_by(id=assignment.id).values(asdict(terms)))


def delete_assignment(connection: Connection, assignment: Assignment) -> None:
    connection.execute(delete(assignments).filter_by(id=assignment.id))


def follow_edit(connection: Connection, game_id: str, build_id: str, words: list[Word]) -> None:
    """A class's assignments that nobody has begun take the edited words, to mend a typo."""
    unplayed = ~select(rounds.c.id).where(rounds.c.assignment_id == assignments.c.id).exists()
    query = select(assignments.c.id, assignments.c.set_name).join_from(assignments, groups)
    query = query.where(groups.c.game_id == game_id, groups.c.kind == "class", unplayed)
    sets = sets_in(words)
    for each in connection.execute(query).all():
        if 0 < len(own := sets.get(each.set_name, [])) <= MOST_WORDS:
            fields = {"build_id": build_id, "words": own, "size": len(own)}
            connection.execute(update(assignments).filter_by(id=each.id).values(fields))
