"""What a friend has beside the pages of any member: today's board, their data, and leaving."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from wordkiln.server import members
from wordkiln.server.access import remember_member
from wordkiln.server.builds import face_of
from wordkiln.server.context import Context, Server
from wordkiln.server.friends.exports import own_backup, own_csv
from wordkiln.server.friends.kind import Friends
from wordkiln.server.friends.playing import today_of
from wordkiln.server.groups import FRIENDS
from wordkiln.server.keys import tidy_code
from wordkiln.server.members import Member
from wordkiln.server.pages import go_to
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.refusal import Refusal
from wordkiln.server.routes.pupils import Visitor
from wordkiln.server.streams import terms_topic

router = APIRouter(prefix="/join/{code}")


async def _friend(code: str, member: Visitor) -> Member:
    """Anyone else is led to the group's door, which speaks their language."""
    if not (member and member.kind == FRIENDS):
        door = {"Location": f"/join/{tidy_code(code)}"}
        raise Refusal(303, "not_a_member", "Join the group first.", door)
    return member


Friend = Annotated[Member, Depends(_friend)]


@router.get("/today")
async def todays_board(member: Friend, server: Server) -> Response:
    day = await server.database.write(today_of, member, server.clock())
    return go_to(f"/join/{member.code}/{day.assignment_id}/")


@router.get("/rounds")
async def data_page(member: Friend, server: Server) -> Response:
    return await _page(server, "friends/rounds.html", member, is_leaving=False)


@router.get("/rounds.json")
async def backup(member: Friend, server: Server) -> Response:
    return await server.database.read(own_backup, member, server.clock())


@router.get("/rounds.csv")
async def spreadsheet(member: Friend, server: Server) -> Response:
    return await server.database.read(own_csv, member, server.clock())


@router.get("/delete")
async def leaving_page(member: Friend, server: Server) -> Response:
    return await _page(server, "friends/rounds.html", member, is_leaving=True)


@router.post("/delete")
async def leave(request: Request, member: Friend, server: Server) -> Response:
    response = await _page(server, "friends/left.html", member)
    await server.database.erase(Friends().remove, member)
    server.events.publish(terms_topic(member.group_id))
    remember_member(request, response, member.code, "")
    return response


async def _page(server: Context, template: str, member: Member, **values: object) -> Response:
    group = await server.database.read(members.group_of, member)
    face = await server.database.read(face_of, group.build_id)
    return pupil_page(template, face, 200, group=group, member=member, **values)
