"""Running a live game from a program."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from fastapi import APIRouter, FastAPI
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from wordkiln.server.access import Token, group_with_token
from wordkiln.server.context import Context, Server
from wordkiln.server.groups import LIVE
from wordkiln.server.live.moments import Moment, moment_of
from wordkiln.server.live.steps import allow_for_outage, current_play, next_word
from wordkiln.server.refusal import Refusal
from wordkiln.server.storage.backend import Away


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    server: Context = app.state.context
    server.database.amends = lambda: partial(allow_for_outage, now=server.clock())
    with suppress(Away):  # A worker must be able to start while the database is down.
        await server.database.write(allow_for_outage, server.clock())
    yield


router = APIRouter(prefix="/api", lifespan=_lifespan)


class Next(BaseModel):
    after: int | None = Field(
        None, description="Moves on only if this is the latest word's number, so it can be resent."
    )


@router.post("/groups/{code}/next")
async def open_next_word(
    code: str, token: Token, server: Server, asked: Next | None = None
) -> Moment:
    """Closes the open word and opens the next, with no countdown. The podium follows the last."""

    def work(connection: Connection) -> Moment:
        group, now = group_with_token(connection, token, code), server.clock()
        if group.kind != LIVE:
            raise Refusal(409, "not_live", "Only a live game has a next word to open.")
        play = current_play(connection, group.id, now)
        if not asked or asked.after in (None, play.number):
            play = next_word(connection, play, now)
        return moment_of(connection, play)

    return await server.database.write(work)
