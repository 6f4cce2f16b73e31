"""The organiser's page. It lies under the game's, whose cookie opens it, and shows no letters."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlalchemy import Connection
from starlette.datastructures import URL

from wordkiln.server import groups, members
from wordkiln.server.access import GAME_COOKIE, OwnGame, secret_link
from wordkiln.server.builds import face_of, words_of
from wordkiln.server.context import Context, Server, address_of, is_loopback, origin
from wordkiln.server.friends.days import Now
from wordkiln.server.friends.exports import group_csv
from wordkiln.server.friends.standings import results_in
from wordkiln.server.friends.topics import finishes_topic
from wordkiln.server.games import StoredGame, delete_game
from wordkiln.server.groups import FRIENDS, Group
from wordkiln.server.members import Member
from wordkiln.server.names import tidy_name
from wordkiln.server.pages import go_to, page
from wordkiln.server.streams import event_stream, terms_topic

router = APIRouter(prefix="/games/{game_id}/friends/{code}")


async def _own_group(request: Request, game: OwnGame, code: str, server: Server) -> Group:
    group = await server.database.read(groups.own_group, game, code, FRIENDS)
    server.codes.vouch(address_of(request), group.code)
    return group


OwnGroup = Annotated[Group, Depends(_own_group)]


async def _own_member(group: OwnGroup, member_id: str, server: Server) -> Member:
    return await server.database.read(members.member_of, group, member_id)


OwnMember = Annotated[Member, Depends(_own_member)]
Text = Annotated[str, Form()]


@router.get("")
async def group_page(request: Request, game: OwnGame, group: OwnGroup, server: Server) -> Response:
    def render(connection: Connection) -> Response:
        now, home = Now.of(connection, group.id, server.clock()), origin(request)
        results = results_in(connection, group.id, now.today, now.today, now)
        values = {
            "zone": now.zone,
            "words": len(words_of(connection, group.build_id)),
            "members": members.members_of(connection, group.id),
            "results": results.get(now.today, {}),
            "link": f"{home}/join/{group.code}",
            "is_local": is_loopback(URL(home).hostname),
            "secret_link": secret_link(request, request.cookies[GAME_COOKIE]),
            "is_alone": _is_alone(connection, group),
        }
        return _page(connection, "organiser.html", game, group, values)

    return await server.database.read(render)


@router.get("/events")
async def events(request: Request, group: OwnGroup, server: Server) -> Response:
    topics = [terms_topic(group.id), finishes_topic(group.id)]
    return event_stream(server, request.cookies[GAME_COOKIE], group.id, topics)


@router.get("/results.csv")
async def spreadsheet(group: OwnGroup, server: Server) -> Response:
    return await group_csv(server, group)


@router.post("/name")
async def rename_group(group: OwnGroup, server: Server, name: Text = "") -> Response:
    await server.database.write(groups.change_group, group, name=tidy_name(name))
    return _changed(server, group)


@router.post("/joining")
async def set_joining(
    group: OwnGroup, server: Server, joining: Annotated[bool, Form()]
) -> Response:
    await server.database.write(groups.change_group, group, joining=joining)
    return _changed(server, group)


@router.post("/delete")
async def delete_group(
    group: OwnGroup, server: Server, with_game: Annotated[bool, Form()] = False
) -> Response:
    if with_game and await server.database.read(_is_alone, group):
        await server.database.erase(delete_game, group.game_id)
        return _changed(server, group, "/")
    await server.database.erase(groups.delete_group, group)
    return _changed(server, group, f"/games/{group.game_id}#share")


@router.get("/members/{member_id}")
async def member_page(
    game: OwnGame, group: OwnGroup, member: OwnMember, server: Server
) -> Response:
    return await server.database.read(_page, "member.html", game, group, {"member": member})


@router.post("/members/{member_id}/name")
async def rename_member(
    group: OwnGroup, member: OwnMember, server: Server, name: Text = ""
) -> Response:
    await server.database.write(members.rename, member, name)
    return _changed(server, group)


@router.post("/members/{member_id}/pass")
async def give_pass(
    request: Request, game: OwnGame, group: OwnGroup, member: OwnMember, server: Server
) -> Response:
    """It signs the member out, so that an organiser cannot look through their eyes unnoticed."""

    def work(connection: Connection) -> str:
        members.sign_out_everywhere(connection, member)
        return members.new_pass(connection, member, server.clock())

    code = await server.database.write(work)
    server.events.publish(terms_topic(group.id))
    server.codes.vouch(address_of(request), code)
    values = {"member": member, "code": code, "days": members.PASS_DAYS}
    values |= {"link": secret_link(request, code)}
    return await server.database.read(_page, "pass.html", game, group, values)


@router.post("/members/{member_id}/delete")
async def remove_member(group: OwnGroup, member: OwnMember, server: Server) -> Response:
    await server.database.erase(members.remove, member)
    return _changed(server, group)


def _is_alone(connection: Connection, group: Group) -> bool:
    return len(groups.groups_of(connection, group.game_id)) == 1


def _changed(server: Context, group: Group, then: str = "") -> Response:
    server.events.publish(terms_topic(group.id))
    return go_to(then or group.path)


def _page(
    connection: Connection, template: str, game: StoredGame, group: Group, values: dict[str, Any]
) -> Response:
    face = face_of(connection, group.build_id)
    return page(f"friends/{template}", face, 200, game=game, group=group, **values)
