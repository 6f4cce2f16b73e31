"""The teacher's pages for a class. They lie under the game's, whose cookie opens them."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from sqlalchemy import Connection
from starlette.datastructures import URL

from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.server import assignments, groups, members, results
from wordkiln.server.access import GAME_COOKIE, OwnGame, secret_link
from wordkiln.server.builds import face_of, words_of
from wordkiln.server.classroom import create_by_sets
from wordkiln.server.context import Context, Server, address_of, is_loopback, origin
from wordkiln.server.games import StoredGame, drop_unused_builds
from wordkiln.server.groups import Group
from wordkiln.server.limits import MOST_WORDS
from wordkiln.server.members import Member
from wordkiln.server.names import tidy_name
from wordkiln.server.pages import go_to, page
from wordkiln.server.pupil_text import moment, pupil_page
from wordkiln.server.spreadsheet import RESULTS, results_csv
from wordkiln.server.streams import event_stream, results_topic, terms_topic
from wordkiln.server.terms_form import TermsForm, field_text

router = APIRouter(prefix="/games/{game_id}/classes", include_in_schema=False)
GRID_WIDTH = 50  # words on one page of the grid


async def _own_class(request: Request, game: OwnGame, code: str, server: Server) -> Group:
    group = await server.database.read(groups.own_group, game, code, groups.CLASS)
    server.codes.vouch(address_of(request), group.code)
    return group


OwnClass = Annotated[Group, Depends(_own_class)]


async def _own_pupil(group: OwnClass, member_id: str, server: Server) -> Member:
    return await server.database.read(members.member_of, group, member_id)


async def _own_assignment(
    group: OwnClass, assignment_id: str, server: Server
) -> assignments.Assignment:
    return await server.database.read(assignments.assignment_of, group.id, assignment_id)


OwnPupil = Annotated[Member, Depends(_own_pupil)]
OwnAssignment = Annotated[assignments.Assignment, Depends(_own_assignment)]
Text = Annotated[str, Form()]


@router.post("")
async def make_class(game: OwnGame, server: Server, name: Text = "") -> Response:
    name = name.strip() or "My class"
    now = server.clock()
    group = await server.database.write(create_by_sets, game, name, now)
    return go_to(group.path)


@router.get("/{code}")
async def class_page(
    request: Request,
    game: OwnGame,
    group: OwnClass,
    server: Server,
    assignment: str = "",
    start: Annotated[int, Query(ge=0, le=MOST_WORDS)] = 0,
) -> Response:
    def render(connection: Connection) -> Response:
        now, listed = server.clock(), assignments.assignments_of(connection, group.id)
        shown = max(
            reversed(listed),
            key=lambda each: (each.id == assignment, each.state(now) != assignments.WAITING),
            default=None,
        )
        columns = range(start, min(start + GRID_WIDTH, shown.size if shown else 0))
        found = results.results_of(connection, group.id, shown, now, columns) if shown else None
        values: dict[str, Any] = {
            "assignments": listed,
            "shown": shown,
            "results": found,
            "now": now,
        }
        values["is_outdated"] = shown and assignments.is_outdated(connection, shown, group.build_id)
        values["tellers"] = shown and assignments.tellers_of(connection, shown, listed, now)
        values |= {"pupils": members.members_of(connection, group.id)}
        values |= {
            "start": start,
            "columns": columns,
            "width": GRID_WIDTH,
            **_invitation(request, group),
        }
        return _page(connection, "class.html", game, group, **values)

    return await server.database.read(render)


@router.get("/{code}/projector")
async def projector(request: Request, group: OwnClass, server: Server) -> Response:
    """Nothing here is secret from the class."""
    face = await server.database.read(face_of, group.build_id)
    values = {"group": group, **_invitation(request, group)}
    return pupil_page("teacher/projector.html", face, 200, **values)


@router.get("/{code}/events")
async def events(request: Request, group: OwnClass, server: Server) -> Response:
    topics = [terms_topic(group.id), results_topic(group.id)]
    return event_stream(server, request.cookies[GAME_COOKIE], group.id, topics)


@router.get("/{code}/results.csv")
async def spreadsheet(group: OwnClass, server: Server) -> Response:
    return await results_csv(server, group)


@router.post("/{code}/name")
async def rename_class(group: OwnClass, server: Server, name: Text = "") -> Response:
    await server.database.write(groups.change_group, group, name=tidy_name(name))
    return _changed(server, group)


@router.post("/{code}/joining")
async def set_joining(
    group: OwnClass, server: Server, joining: Annotated[bool, Form()]
) -> Response:
    await server.database.write(groups.change_group, group, joining=joining)
    return _changed(server, group)


@router.post("/{code}/delete")
async def delete_class(group: OwnClass, server: Server) -> Response:
    await server.database.erase(groups.delete_group, group)
    return _changed(server, group, f"/games/{group.game_id}#share")


@router.get("/{code}/assignments/new")
async def new_assignment_page(game: OwnGame, group: OwnClass, server: Server) -> Response:
    sets = assignments.sets_in(await server.database.read(words_of, group.build_id))
    values = {"sets": sets, "assignment": None, "terms": assignments.Terms()}
    return await server.database.read(_page, "assignment.html", game, group, **values)


@router.post("/{code}/assignments")
async def assign(group: OwnClass, server: Server, form: Annotated[TermsForm, Form()]) -> Response:
    made = await server.database.write(
        assignments.assign, group.id, group.build_id, form.set_name, form.terms()
    )
    return _changed(server, group, f"{group.path}?assignment={made}")


@router.get("/{code}/assignments/{assignment_id}")
async def assignment_page(
    game: OwnGame, group: OwnClass, assignment: OwnAssignment, server: Server
) -> Response:
    values = {"assignment": assignment, "terms": assignment.terms}
    return await server.database.read(_page, "assignment.html", game, group, **values)


@router.post("/{code}/assignments/{assignment_id}")
async def set_terms(
    group: OwnClass, assignment: OwnAssignment, server: Server, form: Annotated[TermsForm, Form()]
) -> Response:
    await server.database.write(assignments.set_terms, assignment, form.terms())
    return _changed(server, group, f"{group.path}?assignment={assignment.id}")


@router.post("/{code}/assignments/{assignment_id}/close")
async def close_now(
    group: OwnClass, assignment: OwnAssignment, server: Server, timezone: Text = ""
) -> Response:
    zone = assignment.terms.timezone or TermsForm(timezone=timezone).terms().timezone
    terms = replace(assignment.terms, opens_at=None, closes_at=server.clock(), timezone=zone)
    await server.database.write(assignments.set_terms, assignment, terms)
    return _changed(server, group, f"{group.path}?assignment={assignment.id}")


@router.post("/{code}/assignments/{assignment_id}/delete")
async def delete_assignment(group: OwnClass, assignment: OwnAssignment, server: Server) -> Response:
    await server.database.erase(assignments.delete_assignment, assignment)
    await server.database.write(drop_unused_builds, group.game_id)
    return _changed(server, group)


@router.get("/{code}/pupils/{member_id}")
async def one_pupil(game: OwnGame, group: OwnClass, pupil: OwnPupil, server: Server) -> Response:
    def render(connection: Connection) -> Response:
        work = []
        for each in reversed(assignments.assignments_of(connection, group.id)):
            language = face_of(connection, each.build_id)["data"]["language"]
            words = assignments.assigned_words(connection, each)
            played = results.rounds_by_word(connection, pupil, each)
            work.append((each, language, Alphabet(language["alphabet"]), words, played))
        values = {"pupil": pupil, "work": work, "now": server.clock()}
        return _page(connection, "pupil.html", game, group, **values)

    return await server.database.read(render)


@router.post("/{code}/pupils/{member_id}/name")
async def rename_pupil(
    group: OwnClass, pupil: OwnPupil, server: Server, name: Text = ""
) -> Response:
    await server.database.write(members.rename, pupil, name)
    return _changed(server, group, f"{group.path}/pupils/{pupil.id}")


@router.post("/{code}/pupils/{member_id}/pass")
async def give_pass(
    request: Request,
    game: OwnGame,
    group: OwnClass,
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
    return await server.database.read(_page, "pass.html", game, group, **values)


@router.post("/{code}/pupils/{member_id}/delete")
async def remove_pupil(group: OwnClass, pupil: OwnPupil, server: Server) -> Response:
    await server.database.erase(members.remove, pupil)
    return _changed(server, group)


def _changed(server: Context, group: Group, then: str = "") -> Response:
    server.events.publish(terms_topic(group.id))
    return go_to(then or group.path)


def _invitation(request: Request, group: Group) -> dict[str, Any]:
    home = origin(request)
    is_local = is_loopback(URL(home).hostname)
    return {"home": home, "link": f"{home}/join/{group.code}", "is_local": is_local}


def _page(
    connection: Connection, template: str, game: StoredGame, group: Group, /, **values: Any
) -> Response:
    values |= {"moment": moment, "field_text": field_text, "outcomes": RESULTS}
    values |= {"game": game, "group": group, "outcome_at": results.outcome_at}
    return page(f"teacher/{template}", face_of(connection, game.build_id), 200, **values)
