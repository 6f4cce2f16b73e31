"""Where a live game stands, as all its players may know it."""

from typing import Literal, cast

from pydantic import BaseModel, Field
from sqlalchemy import Connection, bindparam, select

from wordkiln.engine.words.tiles import split_tiles
from wordkiln.server.live.plays import ANSWER, COUNTDOWN, RANKING, WORD, Play, latest_play
from wordkiln.server.live.sitting import word_on_show
from wordkiln.server.storage.tables import groups

Stage = Literal["lobby", "countdown", "word", "answer", "ranking", "podium"]

_SIZE = select(groups.c.size).where(groups.c.id == bindparam("id"))


class OpenWord(BaseModel):
    length: int
    tries: int
    opens_at: int = Field(description="In milliseconds since 1970.")
    closes_at: int
    answer: list[str] | None = Field(description="Its tiles, once it has closed.")
    notes: dict[str, object] = Field(description="Its `clue`; once closed, `spelling` and more.")


class Moment(BaseModel):
    play: str = Field(description="Changes when the group plays again.")
    step: int = Field(description="Grows with every change.")
    stage: Stage
    number: int = Field(description="Of the latest word, from 1.")
    count: int
    players: int
    nicknames: bool
    word: OpenWord | None
    next_at: int | None = Field(description="In a countdown: when the next word is to open.")


def moment_of(connection: Connection, play: Play) -> Moment:
    word = None
    if play.stage in (WORD, ANSWER, RANKING):
        blank, notes = word_on_show(connection, play)
        word = OpenWord(
            length=blank.length,
            tries=blank.tries,
            opens_at=play.opens_at,
            closes_at=play.closes_at,
            answer=split_tiles(blank.answers[0]) if blank.answers else None,
            notes=dict(notes),
        )
    return Moment(
        play=play.assignment.id,
        step=play.step,
        stage=cast(Stage, play.stage),
        number=play.number,
        count=play.assignment.size,
        players=connection.execute(_SIZE, {"id": play.assignment.group_id}).scalar_one(),
        nicknames=play.nicknames,
        word=word,
        next_at=play.closes_at if play.stage == COUNTDOWN else None,
    )


def moment_text(connection: Connection, group_id: str) -> str:
    return moment_of(connection, latest_play(connection, group_id)).model_dump_json()
