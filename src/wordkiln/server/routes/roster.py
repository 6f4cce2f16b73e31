"""What a teacher does alike with a class and a live game: its name, joining, members and CSV."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlalchemy import Connection
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.datastructures import URL

from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.server import assignments, groups, members, results
from wordkiln.server.access import GAME_COOKIE, OwnGame, secret_link
from wordkiln.server.builds import face_of
from wordkiln.server.context import Context, Server, address_of, is_loopback, origin
from wordkiln.server.erasing import erase_group
from wordkiln.server.games import StoredGame
from wordkiln.server.groups import Group
from wordkiln.server.kinds import KINDS
from wordkiln.server.members import Member
from wordkiln.server.names import tidy_name
from wordkiln.server.pages import go_to, page
from wordkiln.server.pupil_text import moment
from wordkiln.server.refusal import not_yours
from wordkiln.server.spreadsheet import RESULTS
from wordkiln.server.streams import event_stream, results_topic, terms_topic


class _Taught(StringConvertor):
    regex = "classes|live"


register_url_convertor("taught", _Taught())
router = APIRouter(prefix="/games/{game_id}/{kind:taught}", include_in_schema=False)


async def own_group(request: Request, game: OwnGame, code: str, server: Server) -> Group:
    group = await server.database.read(groups.own_group, game, code)
    if not request.url.path.startswith(group.path):  # It is of another kind.
        raise not_yours()
    server.codes.vouch(address_of(request), group.code)
    return group


OwnGroup = Annotated[Group, Depends(own_group)]


async def _own_pupil(group: OwnGroup, member_id: str, server: Server) -> Member:
    return await server.database.read(members.member_of, group, member_id)


OwnPupil = Annotated[Member, Depends(_own_pupil)]
Text = Annotated[str, Form()]


@router.get("/{code}/events")
async def events(
    request: Request, group: OwnGroup, server: Server, guesses: bool = True
) -> Response:
    topics = [terms_topic(group.id)] + [results_topic(group.id)] * guesses
    return event_stream(server, request.cookies[GAME_COOKIE], group.id, topics)


@router.get("/{code}/results.csv")
async def spreadsheet(group: OwnGroup, server: Server) -> Response:
    return await KINDS[group.kind].results(server, group)


@router.post("/{code}/name")
async def rename_group(group: OwnGroup, server: Server, name: Text = "") -> Response:
    await server.database.write(groups.change_group, group, name=tidy_name(name))
    return changed(server, group)


@router.post("/{code}/joining")
async def set_joining(
    group: OwnGroup, server: Server, joining: Annotated[bool, Form()]
) -> Response:
    await server.database.write(groups.change_group, group, joining=joining)
    return changed(server, group)


@router.post("/{code}/delete")
async def delete_group(group: OwnGroup, server: Server) -> Response:
    await erase_group(server.database, group)
    return changed(server, group, f"/games/{group.game_id}#share")


@router.get("/{code}/pupils/{member_id}")
async def one_pupil(game: OwnGame, group: OwnGroup, pupil: OwnPupil, server: Server) -> Response:
    def render(connection: Connection) -> Response:
        work = []
        for each in reversed(assignments.assignments_of(connection, group.id)):
            language = face_of(connection, each.build_id)["data"]["language"]
            words = assignments.assigned_words(connection, each)
            played = results.rounds_by_word(connection, pupil, each)
            in_play = KINDS[group.kind].word_in_play(connection, each)
            played = {at: played[at] for at in played if at != in_play}
            work.append((each, language, Alphabet(language["alphabet"]), words, played))
        values = {"pupil": pupil, "work": work, "now": server.clock()}
        return teacher_page(connection, "teacher/pupil.html", game, group, **values)

    return await server.database.read(render)


@router.post("/{code}/pupils/{member_id}/name")
async def rename_pupil(
    group: OwnGroup, pupil: OwnPupil, server: Server, name: Text = ""
) -> Response:
    await server.database.write(members.rename, pupil, name)
    return changed(server, group, f"{group.path}/pupils/{pupil.id}")


@router.post("/{code}/pupils/{member_id}/pass")
async def give_pass(
    request: Request,
    game: OwnGame,
    group: OwnGroup,
    pupil: OwnPupil,
    server: Server,
    sign_out: Annotated[bool, Form()] = False,
) -> Response:
    code = await server.database.write(members.new_pass, pupil, server.clock())
    if sign_out:
        await server.database.write(members.sign_out_everywhere, pupil)
        server.events.publish(terms_topic(group.id))
    server.codes.vouch(address_of(request), code)
    values = {"pupil": pupil, "code": code, "days": members.PASS_DAYS}
    values |= {"link": secret_link(request, code), "home": origin(request)}
    return await server.database.read(teacher_page, "teacher/pass.html", game, group, **values)


@router.post("/{code}/pupils/{member_id}/delete")
async def remove_pupil(group: OwnGroup, pupil: OwnPupil, server: Server) -> Response:
    await server.database.erase(KINDS[group.kind].remove, pupil)
    return changed(server, group)


def changed(server: Context, group: Group, then: str = "") -> Response:
    server.events.publish(terms_topic(group.id))
    return go_to(then or group.path)


def invitation(request: Request, group: Group) -> dict[str, Any]:
    home = origin(request)
    is_local = is_loopback(URL(home).hostname)
    return {"home": home, "link": f"{home}/join/{group.code}", "is_local": is_local}


def teacher_page(
    connection: Connection,
    template: str,
    game: StoredGame,
    group: Group,
    status: int = 200,
    /,
    **values: Any,
) -> Response:
    values |= {"moment": moment, "outcomes": RESULTS}
    values |= {"game": game, "group": group, "outcome_at": results.outcome_at}
    return page(template, face_of(connection, game.build_id), status, **values)
