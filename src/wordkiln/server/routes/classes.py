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
from wordkiln.server.games import StoredGame, drop_unused_builds
from wordkiln.server.groups import Group
from wordkiln.server.limits import MOST_WORDS
from wordkiln.server.pages import go_to
from wordkiln.server.pupil_text import pupil_page
from wordkiln.server.refusal import Refusal
from wordkiln.server.routes.roster import OwnGroup, Text, changed, invitation, teacher_page
from wordkiln.server.terms_form import TermsForm

router = APIRouter(prefix="/games/{game_id}/classes", include_in_schema=False)
GRID_WIDTH = 50  # words on one page of the grid


async def _own_assignment(
    group: OwnGroup, assignment_id: str, server: Server
) -> assignments.Assignment:
    return await server.database.read(assignments.assignment_of, group.id, assignment_id)


OwnAssignment = Annotated[assignments.Assignment, Depends(_own_assignment)]
SentTerms = Annotated[TermsForm, Form()]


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


def _form_page(
    connection: Connection,
    game: StoredGame,
    group: Group,
    assignment: assignments.Assignment | None,
    form: TermsForm,
    refusal: Refusal | None = None,
) -> Response:
    """After a refusal, it has what was typed."""
    sets = {} if assignment else assignments.sets_in(words_of(connection, group.build_id))
    status, fault = (refusal.status, refusal.message) if refusal else (200, "")
    values = {"sets": sets, "assignment": assignment, "form": form, "fault": fault}
    return teacher_page(connection, "teacher/assignment.html", game, group, status, **values)


@router.get("/{code}/assignments/new")
async def new_assignment_page(game: OwnGame, group: OwnGroup, server: Server) -> Response:
    form = TermsForm.showing(assignments.Terms())
    return await server.database.read(_form_page, game, group, None, form)


@router.post("/{code}/assignments")
async def assign(game: OwnGame, group: OwnGroup, server: Server, form: SentTerms) -> Response:
    try:
        made = await server.database.write(
            assignments.assign, group.id, group.build_id, form.set_name, form.terms()
        )
    except Refusal as refusal:
        return await server.database.read(_form_page, game, group, None, form, refusal)
    return changed(server, group, f"{group.path}?assignment={made}")


@router.get("/{code}/assignments/{assignment_id}")
async def assignment_page(
    game: OwnGame, group: OwnGroup, assignment: OwnAssignment, server: Server
) -> Response:
    form = TermsForm.showing(assignment.terms)
    return await server.database.read(_form_page, game, group, assignment, form)


@router.post("/{code}/assignments/{assignment_id}")
async def set_terms(
    game: OwnGame, group: OwnGroup, assignment: OwnAssignment, server: Server, form: SentTerms
) -> Response:
    try:
        await server.database.write(assignments.set_terms, assignment, form.terms())
    except Refusal as refusal:
        return await server.database.read(_form_page, game, group, assignment, form, refusal)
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
