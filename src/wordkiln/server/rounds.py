"""Members' rounds. Both the API and the game's page come here, each move in one transaction."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from sqlalchemy import Connection, bindparam, insert, select, update

from wordkiln.engine.referee.requests import Notes, Reply, Request
from wordkiln.engine.rules.round import Round
from wordkiln.server.assignments import (
    COLUMNS,
    OPEN,
    Assignment,
    assigned_words,
    assignments_of,
    from_columns,
)
from wordkiln.server.groups import CLASS
from wordkiln.server.keys import hashed
from wordkiln.server.members import Member, member_with_token
from wordkiln.server.referees import ClassReferee, referee_for
from wordkiln.server.refusal import no_key, not_yours
from wordkiln.server.storage.tables import assignments, groups, member_keys, rounds

CLOSED, ROW_TAKEN, TIME_UP = "closed", "row_taken", "time_up"  # refusals, beside the engine's

_ONE = (
    select(rounds.c.record, rounds.c.member_id, groups.c.kind, *COLUMNS)
    .join_from(rounds, assignments)
    .join(groups)
    .where(rounds.c.id == bindparam("id"))
)
_OF_MEMBER = _ONE.where(rounds.c.member_id == bindparam("member"))
_OF_TOKEN = _ONE.where(
    member_keys.c.member_id == rounds.c.member_id, member_keys.c.key_hash == bindparam("hash")
)
_SAVE = update(rounds).where(rounds.c.id == bindparam("round"))


@dataclass
class Sitting:
    """One member's round, at one moment. `played` has the secret; only `told` may be sent.

    These are a class's rules. Another kind of group has a subclass.
    """

    kind: ClassVar[str] = CLASS  # whose `after_move` hears of its guesses

    connection: Connection
    member_id: str
    assignment: Assignment
    played: Round
    now: int
    moved: bool = False

    @property
    def referee(self) -> ClassReferee:
        return referee_for(self.connection, self.assignment.build_id)

    @property
    def tells_answer(self) -> bool:
        return self.played.won or (self.played.over and self.assignment.tells_answers(self.now))

    @property
    def told(self) -> Round:
        record = self.on_todays_terms().record.copy()
        record.pop("ticket", None)
        if not self.tells_answer:
            kept = ("marks", "won")
            record["boards"] = [
                {k: each[k] for k in kept if k in each} for each in record["boards"]
            ]
        return Round(record)

    def notes(self) -> Notes:
        [notes] = self.ask({"ask": "notes"})["notes"]
        early = ("clue", "shape", *self.referee.book.game["as_clue"])
        if not self.tells_answer:
            return cast(Notes, {name: note for name, note in notes.items() if name in early})
        # As in a link's list, a clue stands in for a missing meaning.
        return notes | {"meaning": notes["meaning"] or notes["clue"]}

    def guess(self, row: int, word: str) -> Reply:
        """Sent again, it spends nothing."""
        if self.referee.is_guess(self.played, row, word):
            return {}
        if row != len(self.played.guesses) or self.played.over:
            return {"refusal": ROW_TAKEN}
        reply = self.move({"ask": "guess", "word": word})
        return reply if reply or len(self.played.guesses) > row else {"refusal": TIME_UP}

    def move(self, request: Request) -> Reply:
        """Empty, unless it is refused."""
        if self.assignment.state(self.now) != OPEN:
            return {"refusal": CLOSED}
        return self.ask(request)

    def watch_clock(self) -> None:
        self.ask({"ask": "time"})

    def ask(self, request: Request) -> Reply:
        """Saves whatever comes of it, and keeps the round out of the reply."""
        before = request["round"] = self.on_todays_terms()
        reply = self.referee.ask(request, self.now)
        after = reply.pop("round", before)
        if after is not before:
            self.save(after)
        return reply

    def save(self, played: Round) -> None:
        self.played, self.moved = played, True
        self.connection.execute(_SAVE, _columns(played, self.now) | {"round": played.id})

    def on_todays_terms(self) -> Round:
        """The teacher may allow or forbid hints in the middle of a round."""
        record = self.played.record
        if ("hintless" in record) != self.assignment.terms.hints:
            return self.played
        if "hintless" in record:
            return Round({name: record[name] for name in record if name != "hintless"})
        return self.played.changed(hintless=True)


def series_name(member: Member, assignment: Assignment) -> str:
    return f"{member.id}-{assignment.id}"


def own_round(
    connection: Connection,
    member: Member,
    round_id: str,
    now: int,
    sitting: type[Sitting] = Sitting,
) -> Sitting:
    row = connection.execute(_OF_MEMBER, {"id": round_id, "member": member.id}).first()
    if not row:
        raise not_yours()
    return sitting(connection, member.id, from_columns(row[3:]), Round(row.record), now)


def round_by_token(
    connection: Connection,
    token: str,
    round_id: str,
    now: int,
    sittings: Mapping[str, type[Sitting]],
) -> Sitting:
    """One query does it all, since this is on the way of every guess."""
    row = connection.execute(_OF_TOKEN, {"id": round_id, "hash": hashed(token)}).first()
    if not row:
        raise not_yours() if member_with_token(connection, token) else no_key()
    assignment, played = from_columns(row[3:]), Round(row.record)
    return sittings[row.kind](connection, row.member_id, assignment, played, now)


def rounds_in(
    connection: Connection,
    member: Member,
    assignment: Assignment,
    now: int,
    start: int = 0,
    sitting: type[Sitting] = Sitting,
) -> list[Sitting]:
    """In the order that they were played, from the place `start` on."""
    query = select(rounds.c.record).filter_by(member_id=member.id, assignment_id=assignment.id)
    records = connection.scalars(query.where(rounds.c.place >= start).order_by(rounds.c.place))
    return [sitting(connection, member.id, assignment, Round(record), now) for record in records]


def round_name(member: Member, assignment: Assignment, place: int) -> str:
    return f"{series_name(member, assignment)}:{place}"


def add_round(sitting: Sitting, word: int) -> None:
    """Stores one that has just been dealt. `word` is its place in the assignment's words."""
    played, sitting.moved = sitting.played, True
    fields = {"id": played.id, "place": played.record["place"], "word": word}
    fields |= {"member_id": sitting.member_id, "assignment_id": sitting.assignment.id}
    sitting.connection.execute(insert(rounds), fields | _columns(played, sitting.now))


def save_rounds(connection: Connection, moved: list[Round]) -> None:
    if moved:
        connection.execute(_SAVE, [_columns(each, each.at) | {"round": each.id} for each in moved])


def current_round(
    connection: Connection, member: Member, assignment: Assignment, now: int, difficulty: str
) -> Sitting | None:
    """The round in progress, or else the next word's. None if all are played, or it is not open."""
    if assignment.state(now) != OPEN:
        return None
    query = select(rounds.c.word, rounds.c.outcome, rounds.c.id)
    dealt = connection.execute(query.filter_by(member_id=member.id, assignment_id=assignment.id))
    unplayed = set(range(assignment.size))
    for word, outcome, round_id in dealt.all():
        unplayed.remove(word)
        if not outcome:
            sitting = own_round(connection, member, round_id, now)
            sitting.watch_clock()
            if not sitting.played.over:
                return sitting
    if not unplayed:
        return None
    # Drawn only now, so there is no order or seed that could give a later word away.
    word, place = secrets.choice(list(unplayed)), assignment.size - len(unplayed)
    written = assigned_words(connection, assignment)[word]["written"]
    round_id = round_name(member, assignment, place)
    played = referee_for(connection, assignment.build_id).deal(written, round_id, place, difficulty)
    sitting = Sitting(connection, member.id, assignment, played, now)
    add_round(sitting, word)
    if "seconds" in played.record:  # Its clue can be read from now on, so its clock must run.
        sitting.ask({"ask": "start"})
    return sitting


def round_due(connection: Connection, member: Member, now: int) -> Sitting | None:
    """Of any assignment: a round in progress first, and then whatever closes soonest."""
    query = select(rounds.c.assignment_id).filter_by(member_id=member.id, outcome="")
    begun = set(connection.scalars(query))
    for assignment in sorted(
        assignments_of(connection, member.group_id),
        key=lambda each: (each.id not in begun, each.terms.closes_at or float("inf")),
    ):
        if sitting := current_round(connection, member, assignment, now, "normal"):
            return sitting
    return None


def _columns(played: Round, now: int) -> dict[str, Any]:
    return {
        "record": played.record,
        "outcome": played.outcome,
        "guesses": len(played.guesses),
        "hints": played.hints,
        "deadline": played.deadline,
        "moved_at": played.at or now,
    }
