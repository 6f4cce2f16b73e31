"""What differs between kinds of group. The routes that they share ask this, by way of kinds.py."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from fastapi import BackgroundTasks, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from wordkiln.engine.rules.round import Round
from wordkiln.server.assignments import OPEN, Assignment
from wordkiln.server.builds import face_of
from wordkiln.server.context import Context
from wordkiln.server.feeds import Says
from wordkiln.server.games import StoredGame
from wordkiln.server.groups import CLASS, Group, create_group
from wordkiln.server.limits import LONGEST_LIVE_WORD, LONGEST_NAME, MOST_LIVE_WORDS, MOST_MEMBERS
from wordkiln.server.member_page import member_site
from wordkiln.server.members import Member, join, remove
from wordkiln.server.page_requests import PageRequest
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.refusal import Refusal
from wordkiln.server.rounds import Sitting, rounds_in
from wordkiln.server.spreadsheet import results_csv
from wordkiln.server.streams import terms_topic


class NewGroup(BaseModel):
    """Each kind reads the fields that are its own."""

    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    kind: str = Field(default=CLASS, examples=[CLASS])
    timezone: str = Field(
        default="UTC", description="For friends: where midnight brings the next word."
    )
    set: str = Field(default="", description="For live: the set that words are drawn from, if any.")
    count: int = Field(
        default=MOST_LIVE_WORDS, ge=1, le=MOST_LIVE_WORDS, description="For live: words."
    )
    seconds: int | None = Field(
        default=None, ge=5, le=LONGEST_LIVE_WORD, description="For a live word."
    )
    nicknames: bool = Field(
        default=False, description="For live: the room sees these, and no names."
    )


class Move(NamedTuple):
    """What a round has become."""

    group_id: str
    member_id: str
    assignment_id: str
    played: Round


class GroupKind(ABC):
    sitting: type[Sitting] = Sitting  # rules on a guess, and on what may be told
    join_template = "pupil/join.html"
    pass_template = "pupil/own_pass.html"  # gives a member a code for another device

    def create(self, connection: Connection, game: StoredGame, new: NewGroup, now: int) -> Group:
        group = create_group(connection, game, new.name, new.kind, now)
        self.begin(connection, group, new, now)
        return group

    @abstractmethod
    def begin(self, connection: Connection, group: Group, new: NewGroup, now: int) -> None:
        """Gives a new group its words."""

    def join_page(self, connection: Connection, group: Group, refusal: Refusal | None) -> Response:
        status, reason = (refusal.status, refusal.reason) if refusal else (200, "")
        face = face_of(connection, group.build_id)
        return pupil_page(self.join_template, face, status, group=group, reason=reason)

    def join(self, connection: Connection, group: Group, name: str, now: int) -> str:
        """The new member's token."""
        return join(connection, group, name, now, MOST_MEMBERS)

    def after_joining(self, server: Context, group: Group) -> None:  # noqa: B027
        """Once the new member is stored."""

    def remove(self, connection: Connection, member: Member) -> None:
        remove(connection, member)

    def first_stop(self, connection: Connection, group: Group, now: int) -> str:
        """Where a new member goes, under /join/CODE."""
        return ""

    @abstractmethod
    def home(self, connection: Connection, request: Request, member: Member, now: int) -> Response:
        """What /join/CODE shows a member."""

    def is_playable(self, assignment: Assignment, now: int) -> bool:
        """Whether its page opens, at /join/CODE/ASSIGNMENT/."""
        return assignment.state(now) == OPEN

    def site(self, connection: Connection, assignment: Assignment) -> dict[str, bytes]:
        """That page, and the files beside it."""
        return member_site(connection, assignment.build_id)

    @abstractmethod
    def answer(
        self,
        connection: Connection,
        member: Member,
        assignment_id: str,
        asked: PageRequest,
        now: int,
    ) -> tuple[dict[str, Any], bool]:
        """The reply to that page's request, and whether results have changed."""

    @abstractmethod
    def round_due(self, connection: Connection, member: Member, now: int) -> Sitting | None:
        """For the API: the round in progress, or else the next."""

    def after_move(self, server: Context, move: Move, later: BackgroundTasks) -> None:  # noqa: B027
        """Once it is stored. `later` runs after the reply has been sent."""

    def shows_media(
        self, connection: Connection, member: Member, assignment: Assignment, handle: str, now: int
    ) -> bool:
        met = reversed(rounds_in(connection, member, assignment, now, sitting=self.sitting))
        told = (each.notes() for each in met)
        return any(handle in (notes.get("picture"), notes.get("audio")) for notes in told)

    def word_in_play(self, connection: Connection, assignment: Assignment) -> int | None:
        """The place of one that the teacher's pages leave out, since the room may see them."""
        return None

    def member_topics(self, member: Member) -> list[str]:
        """What wakes a member's stream of events."""
        return [terms_topic(member.group_id)]

    def event_text(self, server: Context, group_id: str) -> Says | None:
        """What makes its events, if they tell more than that something has changed."""
        return None

    async def results(self, server: Context, group: Group) -> Response:
        return await results_csv(server, group)
