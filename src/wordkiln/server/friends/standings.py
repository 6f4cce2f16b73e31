"""Gathers members' results for the engine to rank.

Days that can no longer change are added to running totals, so no table reads more than a week.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from wordkiln.engine.records.standings import Tally, days_needed, places
from wordkiln.engine.rules.round import WON
from wordkiln.server.friends.days import ONE_DAY, PLAYING, Day, Now, days_between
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
    """As one member may see it."""

    lines: list[Line]
    needed: int  # days, for a place
    results: Results
    hidden: set[date]  # the days that it leaves out, since that member can still play them

    def result(self, member: Member, day: date) -> Result:
        return self.results.get(day, {}).get(member.id, NOT_PLAYED)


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


def table_between(
    connection: Connection,
    viewer: Member,
    first: date,
    last: date,
    now: Now,
    tallies: dict[str, Tally] | None = None,
) -> Table:
    """`tallies` has the days before `first`, if they are to count."""
    group_id, tallies = viewer.group_id, tallies or {}
    days = days_between(connection, group_id, first, last)
    results = results_in(connection, group_id, first, last, now)
    hidden = {
        day.date
        for day in days
        if now.may_play(day.date, results.get(day.date, {}).get(viewer.id, NOT_PLAYED).state)
    }
    _count([day for day in days if day.date not in hidden], results, tallies)
    listed = members_of(connection, group_id)
    own = [tallies.get(member.id, Tally()) for member in listed]
    ranked = places(own, min(last, now.today).toordinal())
    lines = [Line(listed[at], place, own[at]) for at, place in ranked]
    return Table(lines, days_needed(own), results, hidden)


def table_of_all_time(connection: Connection, viewer: Member, now: Now) -> Table:
    unsettled, tallies = _totals(connection, viewer.group_id)
    return table_between(connection, viewer, unsettled, now.today, now, tallies)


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
