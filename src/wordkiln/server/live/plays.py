"""A play is one run through some words. Its row says where it stands, so that any process knows."""

import secrets
from dataclasses import dataclass, fields, replace
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from wordkiln.server.assignments import (
    COLUMNS,
    Assignment,
    Terms,
    assign_words,
    assigned_words,
    from_columns,
    set_named,
)
from wordkiln.server.groups import Group
from wordkiln.server.refusal import not_yours
from wordkiln.server.storage.database import announce
from wordkiln.server.storage.tables import assignments, live_plays
from wordkiln.server.streams import terms_topic

LOBBY, COUNTDOWN, WORD = "lobby", "countdown", "word"
ANSWER, RANKING, PODIUM = "answer", "ranking", "podium"


@dataclass(frozen=True)
class Play:
    assignment: Assignment  # its words, in the order that they come
    seconds: int  # for each word
    nicknames: bool
    step: int  # grows with every change, from one play of a group to the next
    stage: str
    number: int  # of words that have been opened
    opens_at: int  # of the latest word
    closes_at: int  # likewise; or, in a countdown, its end

    @property
    def place(self) -> int:
        """Of the latest word."""
        return self.number - 1

    @property
    def has_more(self) -> bool:
        return self.number < self.assignment.size

    @property
    def opened(self) -> Assignment:
        """Without the words that were never reached."""
        return replace(self.assignment, size=self.number)

    def is_open(self, place: int) -> bool:
        return self.stage == WORD and place == self.place

    def is_overdue(self, now: int) -> bool:
        return self.stage in (COUNTDOWN, WORD) and now >= self.closes_at


_OWN = [live_plays.c[field.name] for field in fields(Play)[1:]]
_PLAYS = select(*_OWN, *COLUMNS).join_from(live_plays, assignments)
_OF_GROUP = _PLAYS.where(assignments.c.group_id == bindparam("group"))
_LATEST = _OF_GROUP.order_by(assignments.c.number.desc()).limit(1)
_ONE = select(*_OWN).where(live_plays.c.assignment_id == bindparam("id"))


def latest_play(connection: Connection, group_id: str) -> Play:
    if row := connection.execute(_LATEST, {"group": group_id}).first():
        return _from_row(row)
    raise not_yours()


def plays_of(connection: Connection, group_id: str) -> list[Play]:
    """Oldest first."""
    rows = connection.execute(_OF_GROUP.order_by(assignments.c.number), {"group": group_id})
    return [_from_row(row) for row in rows]


def play_of(connection: Connection, assignment: Assignment) -> Play:
    return Play(assignment, *connection.execute(_ONE, {"id": assignment.id}).one())


def add_play(
    connection: Connection, group: Group, set_name: str, size: int, seconds: int, nicknames: bool
) -> Play:
    """Its words are drawn at random, and first from those that the group has not had."""
    earlier = plays_of(connection, group.id)
    had = {
        word["written"]
        for play in earlier
        for word in assigned_words(connection, play.assignment)[: play.number]
    }
    words = set_named(connection, group.build_id, set_name)
    secrets.SystemRandom().shuffle(words)
    words.sort(key=lambda word: word["written"] in had)
    made = assign_words(connection, group.id, group.build_id, set_name, words[:size], Terms())
    row = {"assignment_id": made, "seconds": seconds, "nicknames": nicknames, "stage": LOBBY}
    row |= {"step": earlier[-1].step + 1 if earlier else 0}
    connection.execute(insert(live_plays).values(**row, number=0, opens_at=0, closes_at=0))
    return latest_play(connection, group.id)


def change_play(connection: Connection, play: Play, **changes: Any) -> Play:
    """The room is told, since any request may be the one to find that a time has run out."""
    announce(connection, terms_topic(play.assignment.group_id))
    changes["step"] = play.step + 1
    own = update(live_plays).filter_by(assignment_id=play.assignment.id)
    connection.execute(own.values(changes))
    return replace(play, **changes)


def _from_row(row: Any) -> Play:
    return Play(from_columns(row[len(_OWN) :]), *row[: len(_OWN)])
