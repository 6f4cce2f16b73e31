"""A group's days, in its own time zone, and the word that is drawn for each."""

import secrets
from dataclasses import asdict, dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, func, insert, select

from wordkiln.engine.rules.round import GIVEN_UP
from wordkiln.server.assignments import Assignment, Terms
from wordkiln.server.builds import Word, face_of, words_of
from wordkiln.server.groups import Group
from wordkiln.server.keys import new_id
from wordkiln.server.pupil_text import day_text, local_time
from wordkiln.server.refusal import not_yours
from wordkiln.server.results import outcome_at
from wordkiln.server.storage.tables import assignments, friend_days, friend_groups

ONE_DAY = timedelta(1)
_OPEN_FOR = 2 * ONE_DAY
PLAYING = "playing"  # a state, beside the engine's outcomes


@dataclass(frozen=True)
class Day:
    """One whose word has been drawn. It is an assignment of that one word."""

    date: date
    assignment_id: str
    tries: int


@dataclass(frozen=True)
class Now:
    """A moment, as a group's calendar has it."""

    at: int
    zone: str
    today: date

    @classmethod
    def in_zone(cls, zone: str, at: int) -> "Now":
        return cls(at, zone, local_time(at, zone).date())

    @classmethod
    def of(cls, connection: Connection, group_id: str, at: int) -> "Now":
        """After a move to a zone further west, its date stands still until that catches up."""
        query = select(friend_groups.c.timezone, friend_groups.c.day_reached)
        if row := connection.execute(query.filter_by(group_id=group_id)).first():
            zone, reached = row
            return cls(at, zone, max(local_time(at, zone).date(), date.fromordinal(reached)))
        raise not_yours()  # It has just been deleted.

    def start_of(self, day: date) -> int:
        """Right also where the clocks skip or repeat midnight."""
        return int(datetime.combine(day, time(), ZoneInfo(self.zone)).timestamp()) * 1000

    def closing_of(self, day: date) -> int:
        return self.start_of(day + _OPEN_FOR)

    def state(self, day: date, outcome: str, guesses: int, deadline: int | None) -> str:
        """Of a round of that day: its outcome, PLAYING, or "" if it was only looked at.

        One that was begun in its day has all the next to be finished in.
        """
        if ended := outcome_at(outcome, deadline, self.at):
            return ended
        if not guesses and deadline is None:
            return ""
        return PLAYING if self.today <= day + ONE_DAY else GIVEN_UP

    def may_play(self, day: date, state: str) -> bool:
        """While a member may, the day's word, boards and scores are kept from them."""
        return state == PLAYING or (not state and day >= self.today)


def date_of(assignment: Assignment) -> date:
    terms = assignment.terms
    return local_time(terms.closes_at or 0, terms.timezone).date() - _OPEN_FOR


def days_between(connection: Connection, group_id: str, first: date, last: date) -> list[Day]:
    within = friend_days.c.day.between(first.toordinal(), last.toordinal())
    query = select(friend_days.c.day, friend_days.c.assignment_id, friend_days.c.tries)
    rows = connection.execute(query.filter_by(group_id=group_id).where(within).order_by("day"))
    return [Day(date.fromordinal(day), assignment_id, tries) for day, assignment_id, tries in rows]


def day_on(connection: Connection, group_id: str, day: date) -> Day | None:
    return next(iter(days_between(connection, group_id, day, day)), None)


def day_before(connection: Connection, group_id: str, day: date) -> date | None:
    """The nearest that has a word, as for `day_after`."""
    column = friend_days.c.day
    return _nearest(connection, group_id, func.max(column), column < day.toordinal())


def day_after(connection: Connection, group_id: str, day: date) -> date | None:
    column = friend_days.c.day
    return _nearest(connection, group_id, func.min(column), column > day.toordinal())


def _nearest(
    connection: Connection, group_id: str, pick: ColumnElement[int], side: ColumnElement[bool]
) -> date | None:
    found = connection.scalar(select(pick).where(friend_days.c.group_id == group_id, side))
    return date.fromordinal(found) if found else None


def draw(connection: Connection, group: Group, now: Now) -> Day:
    """Gives today its word, from the game as it is now. Later edits do not reach it."""
    word, lap = _unused_word(connection, group)
    data, number = face_of(connection, group.build_id)["data"], now.today.toordinal()
    day = Day(now.today, new_id(), data["tries"])
    terms = Terms(
        title=day_text(day.date, "medium", data["language"]["code"]),
        closes_at=now.closing_of(day.date),
        timezone=now.zone,
    )
    fields = {"id": day.assignment_id, "group_id": group.id, "build_id": group.build_id}
    connection.execute(
        insert(assignments).values(
            **fields, **asdict(terms), number=number, set_name="", words=[word], size=1
        )
    )
    fields = {"group_id": group.id, "assignment_id": day.assignment_id, "word": word["written"]}
    connection.execute(insert(friend_days).values(**fields, day=number, lap=lap, tries=day.tries))
    return day


def _unused_word(connection: Connection, group: Group) -> tuple[Word, int]:
    """With its lap of the list. Nothing but chance decides, so nothing can foretell it."""
    own = select(friend_days.c.word, friend_days.c.lap).filter_by(group_id=group.id)
    latest = connection.execute(own.order_by(friend_days.c.day.desc()).limit(1)).first()
    last_word, lap = latest or ("", 0)
    used = set(connection.scalars(own.filter_by(lap=lap)))
    words = words_of(connection, group.build_id)
    if unused := [word for word in words if word["written"] not in used]:
        return secrets.choice(unused), lap
    others = [word for word in words if word["written"] != last_word]
    return secrets.choice(others or words), lap + 1
