"""Answers what the game's page asks of its referee. See page/member_app.py."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from wordkiln.engine.rules.modes import LINK
from wordkiln.server.assignments import OPEN, assignment_of
from wordkiln.server.builds import face_of
from wordkiln.server.limits import LONGEST_GUESS, MOST_WORDS
from wordkiln.server.members import Member
from wordkiln.server.pupil_text import PupilText
from wordkiln.server.refusal import not_yours
from wordkiln.server.rounds import (
    CLOSED,
    ROW_TAKEN,
    TIME_UP,
    Sitting,
    current_round,
    own_round,
    rounds_in,
    series_name,
)

_LONGEST_IN_CAPTION = 20
_TEXT_OF = {CLOSED: "class_closed", ROW_TAKEN: "class_played_elsewhere"}


class Seen(BaseModel):
    """A round, and how far the page has seen it."""

    id: str = Field(default="", max_length=100, pattern=r"^[\w:-]*$")
    row: int = 0
    hints: int = 0


class PageRequest(BaseModel):
    ask: Literal["series", "open", "guess", "ease", "time", "notes", "hints", "hint"]
    round: Seen = Seen()
    place: int = Field(0, ge=0, le=MOST_WORDS)
    word: str = Field("", max_length=LONGEST_GUESS)
    difficulty: Literal["normal", "hard", "strict"] = "normal"


def answer(
    connection: Connection, member: Member, assignment_id: str, asked: PageRequest, now: int
) -> tuple[dict[str, Any], bool]:
    """The reply, and whether results have changed."""
    if asked.ask not in ("series", "open"):
        sitting = own_round(connection, member, asked.round.id, now)
        return about_round(sitting, asked), sitting.moved
    assignment = assignment_of(connection, member.group_id, assignment_id)
    if asked.ask == "open":
        current_round(connection, member, assignment, now, asked.difficulty)
    # Another device may have played on, past the place that this one asks for.
    dealt = rounds_in(connection, member, assignment, now, asked.place)
    finished = [[each.told.record, each.notes()] for each in dealt if each.played.over]
    reply: dict[str, Any] = {"finished": finished}
    if asked.ask == "series":
        # Isolated, or a name in a script of the other direction would pull a date apart.
        label = f"\u2068{_short(member.label)}\u2069"
        title = " · ".join(filter(None, [label, _short(assignment.name)]))
        name, count = series_name(member, assignment), assignment.size
        series = {"name": name, "mode": LINK.name, "address": "", "title": title, "count": count}
        return reply | {"series": series | {"once": True}}, False
    if assignment.state(now) != OPEN or not dealt:  # The class's page will say why.
        raise not_yours()
    return reply | {"round": dealt[-1].told.record}, True


def _short(name: str) -> str:
    """For the caption, which takes its room from the board."""
    return name if len(name) <= _LONGEST_IN_CAPTION else name[: _LONGEST_IN_CAPTION - 1] + "…"


def about_round(sitting: Sitting, asked: PageRequest) -> dict[str, Any]:
    if asked.ask == "notes":
        return {"notes": [sitting.notes()]}
    if asked.ask == "hints":
        return dict(sitting.ask({"ask": "hints"}))
    reply: dict[str, Any] = {}
    if asked.ask == "guess":
        reply |= sitting.guess(asked.round.row, asked.word)
    elif asked.ask == "time":
        sitting.watch_clock()
    elif asked.ask == "ease" or asked.round.hints == sitting.played.hints:
        reply |= sitting.move({"ask": asked.ask, "difficulty": asked.difficulty})
    if reply.get("refusal") == TIME_UP:  # The round itself says so.
        reply = {}
    elif key := _TEXT_OF.get(reply.get("refusal", "")):
        face = face_of(sitting.connection, sitting.assignment.build_id)
        reply["message"] = PupilText(face).say(key)
    return reply | {"round": sitting.told.record}
