"""The teacher's pages for a live game: its results, and the projector with its controls."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from wordkiln.server import groups, members
from wordkiln.server.access import OwnGame
from wordkiln.server.builds import face_of, media_file
from wordkiln.server.context import Context, Server
from wordkiln.server.files import media_response
from wordkiln.server.group_kind import NewGroup
from wordkiln.server.groups import LIVE, Group
from wordkiln.server.kinds import KINDS
from wordkiln.server.limits import LONGEST_LIVE_WORD, LONGEST_NAME, MOST_LIVE_WORDS, MOST_PLAYERS
from wordkiln.server.live import steps
from wordkiln.server.live.plays import Play, change_play, latest_play
from wordkiln.server.live.projector import view_of
from wordkiln.server.live.report import report_of
from wordkiln.server.pages import go_to, templates
from wordkiln.server.pupil_text import PupilText, pupil_page
from wordkiln.server.routes.roster import OwnGroup, invitation, teacher_page
from wordkiln.server.streams import terms_topic

router = APIRouter(prefix="/games/{game_id}/live", include_in_schema=False)
Handle = Annotated[str, Path(pattern=r"^[\w.-]+$")]


class Terms(BaseModel):
    set: str = ""
    count: int = Field(5, ge=1, le=MOST_LIVE_WORDS)
    seconds: int = Field(120, ge=5, le=LONGEST_LIVE_WORD)
    nicknames: bool = False


class Order(BaseModel):
    """`step` is the one that the teacher saw, so that two presses or two tabs move on only once."""

    do: Literal["advance", "skip", "time", "finish", "again", "nicknames", "lock", "open", "remove"]
    step: int = -1
    member: str = Field("", max_length=100, pattern=r"^\w*$")


@router.post("")
async def start(game: OwnGame, server: Server, terms: Annotated[Terms, Form()]) -> Response:
    def work(connection: Connection) -> Group:
        number = 1 + sum(each.kind == LIVE for each in groups.groups_of(connection, game.id))
        name = f"Live game {number}" + (f": {terms.set}" if terms.set else "")
        new = NewGroup(name=name[:LONGEST_NAME], kind=LIVE, **terms.model_dump())
        return KINDS[LIVE].create(connection, game, new, server.clock())

    group = await server.database.write(work)
    return go_to(f"{group.path}/projector")


@router.get("/{code}")
async def results_page(
    request: Request,
    game: OwnGame,
    group: OwnGroup,
    server: Server,
    play: str = "",
    start: Annotated[int, Query(ge=0, le=MOST_PLAYERS)] = 0,
) -> Response:
    def render(connection: Connection) -> Response:
        values = report_of(connection, group, play, start, server.clock())
        values |= invitation(request, group)
        return teacher_page(connection, "live/results.html", game, group, **values)

    await _caught_up(server, group)
    return await server.database.read(render)


@router.get("/{code}/projector")
async def projector(request: Request, group: OwnGroup, server: Server) -> Response:
    face = await server.database.read(
        face_of, (await _caught_up(server, group)).assignment.build_id
    )
    return pupil_page("live/projector.html", face, group=group, **invitation(request, group))


@router.get("/{code}/stage")
async def stage(request: Request, game: OwnGame, group: OwnGroup, server: Server) -> Response:
    def render(connection: Connection) -> dict[str, object]:
        fresh, play = (
            groups.own_group(connection, game, group.code),
            latest_play(connection, group.id),
        )
        face = face_of(connection, play.assignment.build_id)
        values = view_of(connection, fresh, play) | invitation(request, group)
        values |= {"say": PupilText(face).say, "title": face["data"]["title"]}
        return {
            "html": templates.get_template("live/stage.html").render(values),
            "step": play.step,
            "stage": play.stage,
            "opensAt": play.opens_at,
            "closesAt": play.closes_at,
            "isDone": values.get("is_done", False),
        }

    await _caught_up(server, group)
    return JSONResponse(await server.database.read(render) | {"now": server.clock()})


@router.post("/{code}/stage", status_code=204)
async def control(order: Order, group: OwnGroup, server: Server) -> None:
    change = server.database.erase if order.do == "remove" else server.database.write
    await change(_obey, group, order, server.clock())
    server.events.publish(terms_topic(group.id))


@router.get("/{code}/media/{handle}")
async def media(request: Request, group: OwnGroup, handle: Handle, server: Server) -> Response:
    if content := await server.database.read(media_file, group.game_id, handle):
        return media_response(request, handle, content)
    raise HTTPException(404)


async def _caught_up(server: Context, group: Group) -> Play:
    play = await server.database.read(latest_play, group.id)
    if play.is_overdue(server.clock()):
        play = await server.database.write(steps.current_play, group.id, server.clock())
    return play


def _obey(connection: Connection, group: Group, order: Order, now: int) -> None:
    play = steps.current_play(connection, group.id, now)
    if order.do == "remove":
        KINDS[LIVE].remove(connection, members.member_of(connection, group, order.member))
    elif order.do in ("lock", "open"):
        groups.change_group(connection, group, joining=order.do == "open")
    elif order.do == "nicknames":
        change_play(connection, play, nicknames=True)
    elif order.do == "time":
        steps.add_time(connection, play)
    elif order.do == "finish":
        steps.finish(connection, play, now)
    elif order.do == "again":
        steps.play_again(connection, group, play)
    elif order.step == play.step:
        (steps.advance if order.do == "advance" else steps.count_down)(connection, play, now)
