"""Starting a group: from nothing, with the maker key, or from a game that one holds."""

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from wordkiln.server.access import OwnGame, maker_by_cookie, remember_game
from wordkiln.server.builds import PackedBuild
from wordkiln.server.context import Server
from wordkiln.server.games import create_game, game_with_token
from wordkiln.server.group_kind import NewGroup
from wordkiln.server.groups import FRIENDS, Group
from wordkiln.server.kinds import KINDS
from wordkiln.server.names import tidy_name
from wordkiln.server.pages import go_to, page
from wordkiln.server.refusal import Refusal
from wordkiln.server.routes.roster import Text
from wordkiln.server.studio.compiling import compile_pasted, get_ready
from wordkiln.server.studio.draft import Draft
from wordkiln.server.studio.languages import with_own_words
from wordkiln.server.studio.workers import workers
from wordkiln.server.terms_form import zone_named

router = APIRouter()


@router.get("/make/friends", dependencies=[Depends(maker_by_cookie)])
def first_page() -> Response:
    workers.start_one(get_ready)
    return _form(200, name="", chosen="", timezone="", fault="")


@router.post("/make/friends", dependencies=[Depends(maker_by_cookie)])
async def start_with_a_game(
    request: Request, server: Server, name: Text = "", language: Text = "en", timezone: Text = ""
) -> Response:
    """The group gets a game of its own, with the language's words."""
    try:
        new = _new_group(name, timezone)
        if language not in with_own_words():
            raise Refusal(422, "bad_game", "Choose one of the languages in the list.")
    except Refusal as refusal:
        return _form(422, name=name, chosen=language, timezone=timezone, fault=refusal.message)
    draft, build = await compile_pasted(new.name, None, language, Draft().tries)
    packed, now = await run_in_threadpool(PackedBuild, build), server.clock()

    def work(connection: Connection) -> tuple[Group, str]:
        _, token = create_game(connection, draft.model_dump(mode="json"), packed, now)
        game = game_with_token(connection, token)
        assert game
        return KINDS[FRIENDS].create(connection, game, new, now), token

    group, token = await server.database.write(work)
    response = go_to(group.path)
    remember_game(request, response, group.game_id, token)
    return response


@router.post("/games/{game_id}/friends")
async def start(game: OwnGame, server: Server, name: Text = "", timezone: Text = "") -> Response:
    new = _new_group(name.strip() or "Friends", timezone)
    group = await server.database.write(KINDS[FRIENDS].create, game, new, server.clock())
    return go_to(group.path)


def _new_group(name: str, timezone: str) -> NewGroup:
    return NewGroup(name=tidy_name(name), kind=FRIENDS, timezone=zone_named(timezone))


def _form(status: int, **values: str) -> Response:
    return page("friends/start.html", None, status, languages=with_own_words(), **values)
