"""A friend's round of the day: dealing it, and what the game's page asks about it."""

from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from wordkiln.engine.referee.requests import Reply, Request
from wordkiln.engine.rules.round import Round
from wordkiln.server import page_requests
from wordkiln.server.assignments import Assignment, assignment_of
from wordkiln.server.builds import face_of
from wordkiln.server.friends.days import (
    ONE_DAY,
    PLAYING,
    Day,
    Now,
    date_of,
    day_on,
    draw,
)
from wordkiln.server.friends.snapshots import mark_change
from wordkiln.server.friends.standings import settle
from wordkiln.server.groups import FRIENDS
from wordkiln.server.members import Member, group_of
from wordkiln.server.pupil_text import PupilText
from wordkiln.server.refusal import not_yours
from wordkiln.server.rounds import CLOSED, Sitting, current_round, own_round, rounds_in


class FriendSitting(Sitting):
    kind = FRIENDS

    @property
    def state(self) -> str:
        played = self.played
        facts = played.outcome, len(played.guesses), played.deadline
        return self._calendar.state(date_of(self.assignment), *facts)

    @property
    def is_open(self) -> bool:
        return self._calendar.may_play(date_of(self.assignment), self.state)

    @cached_property
    def _calendar(self) -> Now:
        return Now.of(self.connection, self.assignment.group_id, self.now)

    def move(self, request: Request) -> Reply:
        """A board that was only looked at closes at midnight, when its word is shown."""
        return super().move(request) if self.state or self.is_open else {"refusal": CLOSED}

    def save(self, played: Round) -> None:
        super().save(played)
        if others_notice(played):
            mark_change(self.connection, self.assignment.group_id)


def others_notice(played: Round) -> bool:
    """They see that a round has begun or ended, and nothing in between."""
    return played.over or len(played.guesses) == 1 or _has_just_started_clock(played)


def _has_just_started_clock(played: Round) -> bool:
    return played.deadline is not None and not played.guesses


def today_of(connection: Connection, member: Member, at: int) -> Day:
    """Whoever comes first draws its word."""
    now = Now.of(connection, member.group_id, at)
    if day := day_on(connection, member.group_id, now.today):
        return day
    settle(connection, member.group_id, now)
    mark_change(connection, member.group_id)
    return draw(connection, group_of(connection, member), now)


def round_due(connection: Connection, member: Member, at: int) -> Sitting | None:
    """Yesterday's, if it was begun and can be finished, and then today's."""
    yesterday = Now.of(connection, member.group_id, at).today - ONE_DAY
    if day := day_on(connection, member.group_id, yesterday):
        begun = _dealt(connection, member, day.assignment_id, at)
        if begun and begun.state == PLAYING:
            return begun
    today = today_of(connection, member, at)
    assignment = assignment_of(connection, member.group_id, today.assignment_id)
    sitting = current_round(connection, member, assignment, at, "normal")
    if sitting and sitting.moved and _has_just_started_clock(sitting.played):
        mark_change(connection, member.group_id)
    return sitting


def answer(
    connection: Connection,
    member: Member,
    assignment_id: str,
    asked: page_requests.PageRequest,
    at: int,
) -> tuple[dict[str, Any], bool]:
    """A refusal sends the page back to the group's, which offers what can be played."""
    if asked.ask in ("series", "open"):
        if not _may_open(connection, member, assignment_id, at):
            raise not_yours()
        reply, moved = page_requests.answer(connection, member, assignment_id, asked, at)
        if moved and _has_just_started_clock(Round(reply["round"])):
            mark_change(connection, member.group_id)
        return reply, moved
    sitting = own_round(connection, member, asked.round.id, at, FriendSitting)
    assert isinstance(sitting, FriendSitting)
    if asked.ask == "time":
        sitting.watch_clock()
        if not (sitting.played.over or sitting.is_open):
            raise not_yours()
    reply = page_requests.about_round(sitting, asked)
    if reply.get("refusal") == CLOSED:
        face = face_of(connection, sitting.assignment.build_id)
        reply["message"] = PupilText(face).say("friends_closed")
    return reply, sitting.moved


def may_play(connection: Connection, member: Member, assignment: Assignment, now: Now) -> bool:
    if sitting := _dealt(connection, member, assignment.id, now.at):
        return sitting.is_open
    return now.may_play(date_of(assignment), "")


def _may_open(connection: Connection, member: Member, assignment_id: str, at: int) -> bool:
    if sitting := _dealt(connection, member, assignment_id, at):
        return bool(sitting.state) or sitting.is_open
    day = date_of(assignment_of(connection, member.group_id, assignment_id))
    return Now.of(connection, member.group_id, at).may_play(day, "")


def _dealt(
    connection: Connection, member: Member, assignment_id: str, at: int
) -> FriendSitting | None:
    assignment = assignment_of(connection, member.group_id, assignment_id)
    for each in rounds_in(connection, member, assignment, at):
        return FriendSitting(connection, member.id, assignment, each.played, at)
    return None
