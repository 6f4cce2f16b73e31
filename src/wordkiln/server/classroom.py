"""A class: each pupil plays its assignments alone, in an order of their own."""

from typing import Any

from fastapi import Request, Response
from sqlalchemy import Connection

from wordkiln.server import page_requests, rounds
from wordkiln.server.assignments import OPEN, Terms, assign, assigned_words, assignments_of, sets_in
from wordkiln.server.builds import face_of, words_of
from wordkiln.server.games import StoredGame
from wordkiln.server.group_kind import GroupKind, NewGroup
from wordkiln.server.groups import CLASS, Group, create_group
from wordkiln.server.limits import MOST_WORDS
from wordkiln.server.members import Member, group_of
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.results import Tally, outcome_at, progress_of, rounds_by_word


class Classroom(GroupKind):
    def begin(self, connection: Connection, group: Group, new: NewGroup, now: int) -> None:
        _assign_first(connection, group, by_sets=False)

    def first_stop(self, connection: Connection, group: Group, now: int) -> str:
        due = [each for each in assignments_of(connection, group.id) if each.state(now) == OPEN]
        # Opening a timed assignment starts its clock, so that waits until the pupil presses Play.
        if len(due) != 1 or face_of(connection, due[0].build_id)["data"]["time_limit"]:
            return ""
        return f"/{due[0].id}/"

    def home(self, connection: Connection, request: Request, member: Member, now: int) -> Response:
        progress, listed = progress_of(connection, member, now), []
        for assignment in reversed(assignments_of(connection, member.group_id)):
            words, tells = assigned_words(connection, assignment), assignment.tells_answers(now)
            met = [
                (words[at] if tells or played.won else None, played)
                for at, played in rounds_by_word(connection, member, assignment).items()
                if outcome_at(played.outcome, played.deadline, now)
            ]
            # The list's own order, such as the alphabet's, would say something of a hidden word.
            met.sort(key=lambda pair: pair[1].record["place"])
            listed.append((assignment, progress.get(assignment.id, Tally()), met))
        listed.sort(key=lambda each: each[0].state(now) != OPEN or each[1].played == each[0].size)
        group = group_of(connection, member)
        values: dict[str, Any] = {"group": group, "member": member, "listed": listed, "now": now}
        return pupil_page("pupil/assignments.html", face_of(connection, group.build_id), **values)

    def answer(
        self,
        connection: Connection,
        member: Member,
        assignment_id: str,
        asked: page_requests.PageRequest,
        now: int,
    ) -> tuple[dict[str, Any], bool]:
        return page_requests.answer(connection, member, assignment_id, asked, now)

    def round_due(self, connection: Connection, member: Member, now: int) -> rounds.Sitting | None:
        return rounds.round_due(connection, member, now)


def create_by_sets(connection: Connection, game: StoredGame, name: str, now: int) -> Group:
    """It starts with the first of several sets, so that later weeks are not given away."""
    group = create_group(connection, game, name, CLASS, now)
    _assign_first(connection, group, by_sets=True)
    return group


def _assign_first(connection: Connection, group: Group, *, by_sets: bool) -> None:
    """Unless that is too long for one assignment."""
    sets = sets_in(words_of(connection, group.build_id))
    whole, *named = sets
    first = named[0] if by_sets and len(named) > 1 else whole
    if len(sets[first]) <= MOST_WORDS:
        assign(connection, group.id, group.build_id, first, Terms())
