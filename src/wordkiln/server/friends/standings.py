"""Gathers members' results for the engine to rank.

Days that can no longer change are added to running totals, so no table reads more than a week.
Each is read once a snapshot, and ranked once for all who have the same days still to play.
"""

from copy import copy
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from wordkiln.engine.records.standings import Tally, days_needed, places
from wordkiln.engine.rules.round import WON
from wordkiln.server.cache import Cache
from wordkiln.server.friends.days import ONE_DAY, PLAYING, Day, Now, days_between
from wordkiln.server.friends.snapshots import Snapshot
from wordkiln.server.members import Member, members_of
from wordkiln.server.storage.tables import (
    friend_days,
    friend_groups,
    friend_totals,
    members,
    rounds,
)

# A day closes as the second after it begins. One more lets the last guesses reach the disk.
_SETTLED_AFTER = 3 * ONE_DAY
_FIGURES = ("days", "wins", "total", "last_day")


class Result(NamedTuple):
    state: str  # see Now.state
    guesses: int

    @property
    def is_over(self) -> bool:
        return self.state not in ("", PLAYING)

    @property
    def won(self) -> bool:
        return self.state == WON


NOT_PLAYED = Result("", 0)
Results = dict[date, dict[str, Result]]  # by day and member


@dataclass(frozen=True)
class Line:
    member: Member
    place: int  # 0 for none
    tally: Tally


@dataclass(frozen=True)
class Table:
    """As some members may see it. They share it, so nothing may change it."""

    lines: list[Line]
    positions: dict[str, int]  # in `lines`, by member
    needed: int  # days, for a place
    results: Results
    hidden: frozenset[date]  # the days that it leaves out, since they can still play them

    def result(self, member: Member, day: date) -> Result:
        return _result(self.results, day, member)


class _Sheet(NamedTuple):
    """All that a table is made from."""

    members: list[Member]
    days: list[Day]
    results: Results
    totals: dict[str, Tally]  # of the days before those


_sheets: Cache[_Sheet] = Cache(64)
_tables: Cache[Table] = Cache(128)


def results_in(
    connection: Connection, group_id: str, first: date, last: date, now: Now, only: str = ""
) -> Results:
    """Of every member, or `only` of that one."""
    own = rounds.c.member_id, rounds.c.outcome, rounds.c.guesses, rounds.c.deadline
    query = select(friend_days.c.day, *own).where(
        friend_days.c.group_id == group_id,
        friend_days.c.day.between(first.toordinal(), last.toordinal()),
        rounds.c.assignment_id == friend_days.c.assignment_id,
    )
    query = query.where(rounds.c.member_id == only) if only else query
    found: Results = {}
    for number, member_id, outcome, guesses, deadline in connection.execute(query):
        day = date.fromordinal(number)
        result = Result(now.state(day, outcome, guesses, deadline), guesses)
        found.setdefault(day, {})[member_id] = result
    return found


def table_for(
    connection: Connection,
    viewer: Member,
    snapshot: Snapshot,
    first: date | None,
    last: date,
    now: Now,
) -> Table:
    """Without `first`, of all time."""
    key = snapshot, first, last
    sheet = _sheets.get(key, lambda: _read(connection, snapshot.group_id, first, last, now))
    hidden = frozenset(
        day.date
        for day in sheet.days
        if now.may_play(day.date, _result(sheet.results, day.date, viewer).state)
    )
    return _tables.get((key, hidden), lambda: _rank(sheet, hidden, first, last, now))


def _read(
    connection: Connection, group_id: str, first: date | None, last: date, now: Now
) -> _Sheet:
    first, totals = (first, {}) if first else _totals(connection, group_id)
    days = days_between(connection, group_id, first, last)
    results = results_in(connection, group_id, first, last, now)
    return _Sheet(members_of(connection, group_id), days, results, totals)


def _rank(
    sheet: _Sheet, hidden: frozenset[date], first: date | None, last: date, now: Now
) -> Table:
    tallies = {member_id: copy(tally) for member_id, tally in sheet.totals.items()}
    _count([day for day in sheet.days if day.date not in hidden], sheet.results, tallies)
    own = [tallies.get(member.id, Tally()) for member in sheet.members]
    ranked = places(own, min(last, now.today).toordinal())
    lines = [Line(sheet.members[at], place, own[at]) for at, place in ranked]
    if first == last:  # Of those without a place: who has finished, who is playing, and the rest.
        lines.sort(key=lambda line: _progress(_result(sheet.results, last, line.member)))
    positions = {line.member.id: at for at, line in enumerate(lines)}
    return Table(lines, positions, days_needed(own), sheet.results, hidden)


def _progress(result: Result) -> tuple[bool, bool]:
    return not result.is_over, not result.state


def _result(results: Results, day: date, member: Member) -> Result:
    return results.get(day, {}).get(member.id, NOT_PLAYED)


def settle(connection: Connection, group_id: str, now: Now) -> None:
    (first, tallies), last = _totals(connection, group_id), now.today - _SETTLED_AFTER
    if not (days := days_between(connection, group_id, first, last)):
        return
    _count(days, results_in(connection, group_id, first, last, now), tallies)
    own = select(members.c.id).filter_by(group_id=group_id)
    connection.execute(delete(friend_totals).where(friend_totals.c.member_id.in_(own)))
    if rows := [{"member_id": member_id, **vars(tally)} for member_id, tally in tallies.items()]:
        connection.execute(insert(friend_totals), rows)
    unsettled = (last + ONE_DAY).toordinal()
    connection.execute(
        update(friend_groups).filter_by(group_id=group_id).values(unsettled_from=unsettled)
    )


def _totals(connection: Connection, group_id: str) -> tuple[date, dict[str, Tally]]:
    """With the first day that they lack. One query, so that the two agree."""
    figures = [friend_totals.c[name] for name in _FIGURES]
    query = (
        select(friend_groups.c.unsettled_from, friend_totals.c.member_id, *figures)
        .outerjoin_from(friend_groups, members, members.c.group_id == friend_groups.c.group_id)
        .outerjoin(friend_totals)
        .where(friend_groups.c.group_id == group_id)
    )
    rows = connection.execute(query).all()
    tallies = {row.member_id: Tally(*row[2:]) for row in rows if row.member_id}
    return date.fromordinal(rows[0].unsettled_from), tallies


def _count(days: list[Day], results: Results, tallies: dict[str, Tally]) -> None:
    for day in days:
        for member_id, result in results.get(day.date, {}).items():
            if result.is_over:
                tally = tallies.setdefault(member_id, Tally())
                tally.add(day.date.toordinal(), result.won, result.guesses, day.tries)
