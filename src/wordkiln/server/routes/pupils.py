"""A member's pages, in any kind of group: joining, the group's own page, and playing."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Depends, Form, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from wordkiln.engine.rules.round import Round
from wordkiln.server import members, page_requests
from wordkiln.server.access import (
    MEMBER_COOKIE,
    GroupByCode,
    group_by_code,
    remember_member,
    secret_link,
)
from wordkiln.server.assignments import assignment_of
from wordkiln.server.builds import face_of, media_file
from wordkiln.server.context import Server, context_of
from wordkiln.server.files import FOREVER, file_response, media_response
from wordkiln.server.group_kind import Move
from wordkiln.server.keys import tidy_code
from wordkiln.server.kinds import KINDS
from wordkiln.server.member_page import SHARED, shared_files
from wordkiln.server.members import Member
from wordkiln.server.pages import go_to
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.refusal import Refusal, no_key, not_yours
from wordkiln.server.storage.backend import Away
from wordkiln.server.streams import event_stream, results_topic

router = APIRouter(include_in_schema=False)


async def _visitor(request: Request, code: str, server: Server) -> Member | None:
    """A form names its member, since the device may have changed hands while it was open."""
    token, meant = request.cookies.get(MEMBER_COOKIE), request.query_params.get("member")
    member = await server.database.read(members.member_with_token, token) if token else None
    return member if member and member.code == code and meant in (None, member.id) else None


Visitor = Annotated[Member | None, Depends(_visitor)]


@router.get("/join/{code}")
async def class_page(request: Request, code: str, member: Visitor, server: Server) -> Response:
    if member:
        return await server.database.read(KINDS[member.kind].home, request, member, server.clock())
    group = await group_by_code(request, code)
    if group.code != code:  # Its cookie is sent only to the address as it is written.
        return go_to(f"/join/{group.code}")
    return await server.database.read(KINDS[group.kind].join_page, group, None)


@router.post("/join/{code}")
async def join(
    request: Request,
    group: GroupByCode,
    member: Visitor,
    server: Server,
    name: Annotated[str, Form()] = "",
) -> Response:
    home, now, kind = f"/join/{group.code}", server.clock(), KINDS[group.kind]
    if member:  # from a form that was left open
        return go_to(home)
    try:
        token = await server.database.write_in_turn(group.id, kind.join, group, name, now)
    except Away:  # The form would blame the name.
        raise
    except Refusal as refusal:
        return await server.database.read(kind.join_page, group, refusal)
    server.events.publish(results_topic(group.id))
    kind.after_joining(server, group)
    response = go_to(home + await server.database.read(kind.first_stop, group, now))
    remember_member(request, response, group.code, token)
    return response


@router.post("/join/{code}/leave")
async def change_pupil(request: Request, code: str, member: Visitor, server: Server) -> Response:
    response = go_to(f"/join/{tidy_code(code)}")
    if member:
        await server.database.write(members.sign_out, request.cookies[MEMBER_COOKIE])
        remember_member(request, response, member.code, "")
    return response


@router.post("/join/{code}/pass")
async def own_pass(request: Request, code: str, member: Visitor, server: Server) -> Response:
    if not member:
        return go_to(f"/join/{tidy_code(code)}")
    key = await server.database.write(members.new_pass, member, server.clock())
    group = await server.database.read(members.group_of, member)
    face = await server.database.read(face_of, group.build_id)
    values = {"code": key, "link": secret_link(request, key), "days": members.PASS_DAYS}
    template = KINDS[member.kind].pass_template
    return pupil_page(template, face, 200, group=group, member=member, **values)


@router.get("/join/{code}/events")
async def events(request: Request, member: Visitor, server: Server) -> Response:
    if not member:
        raise no_key()
    token = request.cookies[MEMBER_COOKIE]
    kind = KINDS[member.kind]
    says = kind.event_text(server, member.group_id)
    return event_stream(server, token, member.group_id, kind.member_topics(member), says)


@router.get("/join/{code}/{assignment_id}/{name:path}")
async def game_page(
    request: Request, code: str, assignment_id: str, name: str, member: Visitor, server: Server
) -> Response:
    """The page, its game's public half, and the media of the words that this member has met."""
    read, now = server.database.read, server.clock()
    assignment = None
    with suppress(Refusal):
        assignment = await read(assignment_of, member.group_id, assignment_id) if member else None
    is_playable = member and assignment and KINDS[member.kind].is_playable(assignment, now)
    if not name and not is_playable:
        return go_to(f"/join/{tidy_code(code)}")
    if not (member and assignment):
        raise not_yours()
    site = await read(KINDS[member.kind].site, assignment)
    if not name:
        return file_response(request, "index.html", site["index.html"], "no-store")
    if name in site:
        return file_response(request, name, site[name], "private, no-cache")
    handle = name.split("/")[-1]
    return media_response(request, handle, await read(_media, member, assignment_id, handle, now))


@router.post("/join/{code}/{assignment_id}/referee")
async def referee(
    request: Request,
    code: str,
    assignment_id: str,
    asked: page_requests.PageRequest,
    later: BackgroundTasks,
    member: str = "",
) -> Response:
    """Every guess comes here, so it has no dependencies, and finds its pupil in the one write."""
    server, token = context_of(request), request.cookies.get(MEMBER_COOKIE, "")
    now = server.clock()

    def work(connection: Connection) -> tuple[Member, dict[str, Any], bool]:
        pupil = members.member_with_token(connection, token)
        if not pupil or pupil.code != code:
            raise no_key()
        if member not in ("", pupil.id):  # a tab from before the device changed hands
            raise not_yours()
        return pupil, *KINDS[pupil.kind].answer(connection, pupil, assignment_id, asked, now)

    pupil, reply, moved = await server.database.write(work)
    if moved:
        server.events.publish(results_topic(pupil.group_id))
    if moved and "round" in reply:
        move = Move(pupil.group_id, pupil.id, assignment_id, Round(reply["round"]))
        KINDS[pupil.kind].after_move(server, move, later)
    return JSONResponse(reply | {"now": server.clock()}, headers={"Wordkiln-Member": pupil.id})


@router.get(SHARED + "{name}")
def engine_file(request: Request, name: str) -> Response:
    """The same for every class, so that a browser fetches them once."""
    if name not in shared_files():
        raise HTTPException(404)
    return file_response(request, name, shared_files()[name], FOREVER)


def _media(
    connection: Connection, member: Member, assignment_id: str, handle: str, now: int
) -> bytes:
    assignment = assignment_of(connection, member.group_id, assignment_id)
    if not KINDS[member.kind].shows_media(connection, member, assignment, handle, now):
        raise not_yours()
    return media_file(connection, members.group_of(connection, member).game_id, handle) or b""
