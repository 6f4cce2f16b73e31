"""What a live game makes of the routes that all groups share."""

from typing import Any

from fastapi import Request, Response
from sqlalchemy import Connection

from wordkiln.server.assignments import Assignment
from wordkiln.server.builds import face_of
from wordkiln.server.context import Context
from wordkiln.server.feeds import Says
from wordkiln.server.group_kind import GroupKind, NewGroup
from wordkiln.server.groups import LIVE, Group
from wordkiln.server.limits import LONGEST_LIVE_WORD
from wordkiln.server.live import page_replies, players
from wordkiln.server.live.moments import moment_text
from wordkiln.server.live.plays import WORD, add_play, latest_play, play_of, plays_of
from wordkiln.server.live.sitting import LiveSitting, sitting_at, word_on_show
from wordkiln.server.live.steps import current_play
from wordkiln.server.member_page import member_site
from wordkiln.server.members import Member
from wordkiln.server.page_requests import PageRequest
from wordkiln.server.pages import go_to
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.refusal import Refusal
from wordkiln.server.spreadsheet import results_csv

_SECONDS_FOR_A_GUESS = 30


class Live(GroupKind):
    sitting = LiveSitting

    def begin(self, connection: Connection, group: Group, new: NewGroup, now: int) -> None:
        data = face_of(connection, group.build_id)["data"]
        usual = data["time_limit"] or max(2, data["tries"]) * _SECONDS_FOR_A_GUESS
        seconds = new.seconds or min(usual, LONGEST_LIVE_WORD)
        add_play(connection, group, new.set, new.count, seconds, new.nicknames)

    def join_page(self, connection: Connection, group: Group, refusal: Refusal | None) -> Response:
        status, reason = (refusal.status, refusal.reason) if refusal else (200, "")
        play = latest_play(connection, group.id)
        face = face_of(connection, play.assignment.build_id)
        return pupil_page("live/join.html", face, status, group=group, reason=reason, play=play)

    def join(self, connection: Connection, group: Group, name: str, now: int) -> str:
        return players.join(connection, group, name, now)

    def remove(self, connection: Connection, member: Member) -> None:
        players.remove(connection, member)

    def first_stop(self, connection: Connection, group: Group, now: int) -> str:
        return f"/{latest_play(connection, group.id).assignment.id}/"

    def home(self, connection: Connection, request: Request, member: Member, now: int) -> Response:
        play = latest_play(connection, member.group_id)
        return go_to(f"/join/{member.code}/{play.assignment.id}/")

    def site(self, connection: Connection, assignment: Assignment) -> dict[str, bytes]:
        return member_site(connection, assignment.build_id, LIVE)

    def answer(
        self,
        connection: Connection,
        member: Member,
        assignment_id: str,
        asked: PageRequest,
        now: int,
    ) -> tuple[dict[str, Any], bool]:
        return page_replies.answer(connection, member, assignment_id, asked, now)

    def round_due(self, connection: Connection, member: Member, now: int) -> LiveSitting | None:
        play = current_play(connection, member.group_id, now)
        if play.stage != WORD:
            return None
        sitting = sitting_at(connection, member, play, play.place, now)
        if not sitting.is_stored:
            sitting.save(sitting.played)
        return None if sitting.played.over else sitting

    def shows_media(
        self, connection: Connection, member: Member, assignment: Assignment, handle: str, now: int
    ) -> bool:
        play = play_of(connection, assignment)
        notes = word_on_show(connection, play)[1] if play.number else {}
        is_on_show = handle in (notes.get("picture"), notes.get("audio"))
        return is_on_show or super().shows_media(connection, member, assignment, handle, now)

    def word_in_play(self, connection: Connection, assignment: Assignment) -> int | None:
        play = play_of(connection, assignment)
        return play.place if play.stage == WORD else None

    def event_text(self, server: Context, group_id: str) -> Says:
        return lambda: server.database.read(moment_text, group_id)

    async def results(self, server: Context, group: Group) -> Response:
        await server.database.write(current_play, group.id, server.clock())
        plays = await server.database.read(plays_of, group.id)
        opened = [play.opened for play in plays if play.number]
        return await results_csv(server, group, opened, with_points=True)
