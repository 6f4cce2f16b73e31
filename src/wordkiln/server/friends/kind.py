"""What the routes that all groups share do for friends."""

from typing import Any

from fastapi import BackgroundTasks, Request, Response
from sqlalchemy import Connection, insert, select

from wordkiln.server.assignments import Assignment
from wordkiln.server.context import Context
from wordkiln.server.friends import playing
from wordkiln.server.friends.days import Now
from wordkiln.server.friends.exports import group_csv
from wordkiln.server.friends.home import home_page
from wordkiln.server.friends.reveal import picture_of
from wordkiln.server.friends.reviews import review_day
from wordkiln.server.friends.snapshots import mark_change
from wordkiln.server.friends.topics import finishes_topic, moves_topic
from wordkiln.server.group_kind import GroupKind, Move, NewGroup
from wordkiln.server.groups import FRIENDS, Group
from wordkiln.server.limits import MOST_FRIENDS
from wordkiln.server.member_page import member_site
from wordkiln.server.members import Member, join, remove, rename
from wordkiln.server.page_requests import PageRequest
from wordkiln.server.rounds import Sitting
from wordkiln.server.storage.tables import friend_groups, groups
from wordkiln.server.streams import terms_topic
from wordkiln.server.terms_form import zone_named


class Friends(GroupKind):
    sitting = playing.FriendSitting
    join_template = "friends/join.html"
    pass_template = "friends/own_pass.html"

    def begin(self, connection: Connection, group: Group, new: NewGroup, now: int) -> None:
        zone = zone_named(new.timezone)
        first = Now.in_zone(zone, now).today.toordinal()
        fields = {"group_id": group.id, "timezone": zone, "unsettled_from": first}
        connection.execute(insert(friend_groups).values(fields))

    def join(self, connection: Connection, group: Group, name: str, now: int) -> str:
        mark_change(connection, group.id)
        return join(connection, group, name, now, MOST_FRIENDS)

    def rename(self, connection: Connection, member: Member, name: str) -> None:
        mark_change(connection, member.group_id)
        rename(connection, member, name)

    def remove(self, connection: Connection, member: Member) -> None:
        mark_change(connection, member.group_id)
        remove(connection, member)

    def after_joining(self, server: Context, group: Group) -> None:
        server.events.publish(finishes_topic(group.id))

    def home(self, connection: Connection, request: Request, member: Member, now: int) -> Response:
        return home_page(connection, request, member, now)

    def site(self, connection: Connection, assignment: Assignment) -> dict[str, bytes]:
        name = connection.scalar(select(groups.c.name).filter_by(id=assignment.group_id))
        return member_site(connection, assignment.build_id, FRIENDS, name or "")

    def answer(
        self,
        connection: Connection,
        member: Member,
        assignment_id: str,
        asked: PageRequest,
        now: int,
    ) -> tuple[dict[str, Any], bool]:
        return playing.answer(connection, member, assignment_id, asked, now)

    def round_due(self, connection: Connection, member: Member, now: int) -> Sitting | None:
        return playing.round_due(connection, member, now)

    def after_move(self, server: Context, move: Move, later: BackgroundTasks) -> None:
        server.events.publish(moves_topic(move.member_id))
        if playing.others_notice(move.played):
            server.events.publish(finishes_topic(move.group_id))
        if move.played.over:
            later.add_task(review_day, server, move.group_id, move.assignment_id)

    def shows_media(
        self, connection: Connection, member: Member, assignment: Assignment, handle: str, now: int
    ) -> bool:
        if super().shows_media(connection, member, assignment, handle, now):
            return True
        calendar = Now.of(connection, member.group_id, now)
        if playing.may_play(connection, member, assignment, calendar):
            return False
        return bool(handle) and handle == picture_of(connection, assignment, calendar)

    def member_topics(self, member: Member) -> list[str]:
        group_id = member.group_id
        return [terms_topic(group_id), finishes_topic(group_id), moves_topic(member.id)]

    async def results(self, server: Context, group: Group) -> Response:
        return await group_csv(server, group)
