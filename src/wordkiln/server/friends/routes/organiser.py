"""The organiser's page. It lies under the game's, whose cookie opens it, and shows no letters."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from wordkiln.server import groups, members
from wordkiln.server.access import GAME_COOKIE, OwnGame, secret_link
from wordkiln.server.builds import words_of
from wordkiln.server.context import Server, address_of
from wordkiln.server.erasing import erase_game, erase_group
from wordkiln.server.friends.days import Now
from wordkiln.server.friends.kind import Friends
from wordkiln.server.friends.standings import results_in
from wordkiln.server.friends.topics import finishes_topic
from wordkiln.server.friends.zones import change_zone
from wordkiln.server.groups import Group
from wordkiln.server.routes import roster
from wordkiln.server.routes.roster import (
    OwnGroup,
    OwnPupil,
    Text,
    changed,
    invitation,
    teacher_page,
)
from wordkiln.server.streams import event_stream, terms_topic
from wordkiln.server.terms_form import zone_named

router = APIRouter(prefix="/games/{game_id}/friends/{code}")
router.get("/results.csv")(roster.spreadsheet)
router.post("/name")(roster.rename_group)
router.post("/joining")(roster.set_joining)


@router.get("")
async def group_page(request: Request, game: OwnGame, group: OwnGroup, server: Server) -> Response:
    def render(connection: Connection) -> Response:
        now = Now.of(connection, group.id, server.clock())
        results = results_in(connection, group.id, now.today, now.today, now)
        values = {
            "timezone": now.zone,
            "words": len(words_of(connection, group.build_id)),
            "members": members.members_of(connection, group.id),
            "results": results.get(now.today, {}),
            **invitation(request, group),
            "secret_link": secret_link(request, request.cookies[GAME_COOKIE]),
            "is_alone": _is_alone(connection, group),
        }
        return teacher_page(connection, "friends/organiser.html", game, group, **values)

    return await server.database.read(render)


@router.get("/events")
async def events(request: Request, group: OwnGroup, server: Server) -> Response:
    topics = [terms_topic(group.id), finishes_topic(group.id)]
    return event_stream(server, request.cookies[GAME_COOKIE], group.id, topics)


@router.post("/zone")
async def set_zone(group: OwnGroup, server: Server, timezone: Text = "") -> Response:
    await server.database.write(change_zone, group.id, zone_named(timezone), server.clock())
    return changed(server, group)


@router.post("/delete")
async def delete_group(
    group: OwnGroup, server: Server, with_game: Annotated[bool, Form()] = False
) -> Response:
    if with_game and await server.database.read(_is_alone, group):
        await erase_game(server.database, group.game_id)
        return changed(server, group, "/")
    await erase_group(server.database, group)
    return changed(server, group, f"/games/{group.game_id}#share")


@router.get("/members/{member_id}")
async def member_page(game: OwnGame, group: OwnGroup, member: OwnPupil, server: Server) -> Response:
    return await server.database.read(
        teacher_page, "friends/member.html", game, group, member=member
    )


@router.post("/members/{member_id}/name")
async def rename_member(
    group: OwnGroup, member: OwnPupil, server: Server, name: Text = ""
) -> Response:
    await server.database.write(Friends().rename, member, name)
    return changed(server, group)


@router.post("/members/{member_id}/pass")
async def give_pass(
    request: Request, game: OwnGame, group: OwnGroup, member: OwnPupil, server: Server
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
    return await server.database.read(teacher_page, "friends/pass.html", game, group, **values)


@router.post("/members/{member_id}/delete")
async def remove_member(group: OwnGroup, member: OwnPupil, server: Server) -> Response:
    await server.database.erase(Friends().remove, member)
    return changed(server, group)


def _is_alone(connection: Connection, group: Group) -> bool:
    return len(groups.groups_of(connection, group.game_id)) == 1
