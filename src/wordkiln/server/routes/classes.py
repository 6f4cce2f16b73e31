"""The teacher's pages for a class. They lie under the game's, whose cookie opens them."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from sqlalchemy import Connection

from wordkiln.server import assignments, members, results
from wordkiln.server.access import OwnGame
from wordkiln.server.builds import face_of, words_of
from wordkiln.server.classroom import create_by_sets
from wordkiln.server.context import Server
from wordkiln.server.games import drop_unused_builds
from wordkiln.server.limits import MOST_WORDS
from wordkiln.server.pages import go_to
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.routes.roster import OwnGroup, Text, changed, invitation, teacher_page
from wordkiln.server.terms_form import TermsForm

router = APIRouter(prefix="/games/{game_id}/classes", include_in_schema=False)
GRID_WIDTH = 50  # words on one page of the grid


async def _own_assignment(
    group: OwnGroup, assignment_id: str, server: Server
) -> assignments.Assignment:
    return await server.database.read(assignments.assignment_of, group.id, assignment_id)


OwnAssignment = Annotated[assignments.Assignment, Depends(_own_assignment)]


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
    group: OwnGroup,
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
            **invitation(request, group),
        }
        return teacher_page(connection, "teacher/class.html", game, group, **values)

    return await server.database.read(render)


@router.get("/{code}/projector")
async def projector(request: Request, group: OwnGroup, server: Server) -> Response:
    """Nothing here is secret from the class."""
    face = await server.database.read(face_of, group.build_id)
    values = {"group": group, **invitation(request, group)}
    return pupil_page("teacher/projector.html", face, 200, **values)


@router.get("/{code}/assignments/new")
async def new_assignment_page(game: OwnGame, group: OwnGroup, server: Server) -> Response:
    sets = assignments.sets_in(await server.database.read(words_of, group.build_id))
    values = {"sets": sets, "assignment": None, "terms": assignments.Terms()}
    return await server.database.read(
        teacher_page, "teacher/assignment.html", game, group, **values
    )


@router.post("/{code}/assignments")
async def assign(group: OwnGroup, server: Server, form: Annotated[TermsForm, Form()]) -> Response:
    made = await server.database.write(
        assignments.assign, group.id, group.build_id, form.set_name, form.terms()
    )
    return changed(server, group, f"{group.path}?assignment={made}")


@router.get("/{code}/assignments/{assignment_id}")
async def assignment_page(
    game: OwnGame, group: OwnGroup, assignment: OwnAssignment, server: Server
) -> Response:
    values = {"assignment": assignment, "terms": assignment.terms}
    return await server.database.read(
        teacher_page, "teacher/assignment.html", game, group, **values
    )


@router.post("/{code}/assignments/{assignment_id}")
async def set_terms(
    group: OwnGroup, assignment: OwnAssignment, server: Server, form: Annotated[TermsForm, Form()]
) -> Response:
    await server.database.write(assignments.set_terms, assignment, form.terms())
    return changed(server, group, f"{group.path}?assignment={assignment.id}")


@router.post("/{code}/assignments/{assignment_id}/close")
async def close_now(
    group: OwnGroup, assignment: OwnAssignment, server: Server, timezone: Text = ""
) -> Response:
    zone = assignment.terms.timezone or TermsForm(timezone=timezone).terms().timezone
    terms = replace(assignment.terms, opens_at=None, closes_at=server.clock(), timezone=zone)
    await server.database.write(assignments.set_terms, assignment, terms)
    return changed(server, group, f"{group.path}?assignment={assignment.id}")


@router.post("/{code}/assignments/{assignment_id}/delete")
async def delete_assignment(group: OwnGroup, assignment: OwnAssignment, server: Server) -> Response:
    await server.database.erase(assignments.delete_assignment, assignment)
    await server.database.write(drop_unused_builds, group.game_id)
    return changed(server, group)
