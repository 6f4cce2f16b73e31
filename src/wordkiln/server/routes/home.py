"""What anybody may open: the home page, the door for secret links, and the built-in game."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response

from wordkiln.api.builtin_site import BuiltinSite
from wordkiln.server.access import (
    MAKER_COOKIE,
    group_by_code,
    is_maker_key,
    remember_game,
    remember_member,
    set_cookie,
)
from wordkiln.server.context import Context, Server, address_of
from wordkiln.server.files import FOREVER, file_response, own_files, own_version, site_response
from wordkiln.server.games import game_with_token
from wordkiln.server.keys import hashed, tidy_code
from wordkiln.server.limits import LONGEST_KEY
from wordkiln.server.members import PASS_LENGTH, member_with_pass, use_pass
from wordkiln.server.pages import go_to, page

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home() -> Response:
    return page("home.html")


@router.post("/join")
async def find_class(
    request: Request, server: Server, code: Annotated[str, Form(max_length=LONGEST_KEY)] = ""
) -> Response:
    """By a class's code, or by a pupil's way back in."""
    code = tidy_code(code.split("/join/")[-1].split("/key#")[-1])
    if response := await _enter_with_pass(request, server, code):
        return response
    return go_to(f"/join/{(await group_by_code(request, code)).code}")


@router.get("/key")
async def door() -> Response:
    return page("key.html", wrong=False)


@router.post("/key")
async def open_with_key(
    request: Request, server: Server, key: Annotated[str, Form(max_length=LONGEST_KEY)] = ""
) -> Response:
    """Trades a secret for a cookie, and leads to what it opens."""
    key = key.strip().split("/key#")[-1]
    response: Response = page("key.html", status=401, wrong=True)
    if await is_maker_key(request, hashed(key)):
        response = go_to("/make")
        set_cookie(request, response, MAKER_COOKIE, key, "/")
    elif game := await server.database.read(game_with_token, key):
        response = go_to(f"/games/{game.id}")
        remember_game(request, response, game.id, key)
        return response  # A token is too long to guess, so nothing slows it.
    elif entered := await _enter_with_pass(request, server, tidy_code(key)):
        return entered
    server.keys.attempt(address_of(request), key, is_right=response.status_code != 401)
    return response


@router.get("/files/{version}/{name}")
async def own_file(request: Request, version: str, name: str) -> Response:
    if name not in own_files():
        raise HTTPException(404)
    caching = FOREVER if version == own_version() else "no-store"
    return file_response(request, name, own_files()[name], caching)


@router.get("/builtin/{path:path}")
def builtin_file(request: Request, path: str) -> Response:
    return site_response(request, _builtin_site(), path)


async def _enter_with_pass(request: Request, server: Context, code: str) -> Response | None:
    if len(code) != PASS_LENGTH:
        return None
    member = await server.database.read(member_with_pass, code, server.clock())
    server.codes.attempt(address_of(request), code, is_right=bool(member))
    token = await server.database.write(use_pass, code, server.clock()) if member else ""
    if not (member and token):
        return None
    response = go_to(f"/join/{member.code}")
    remember_member(request, response, member.code, token)
    return response


@cache
def _builtin_site() -> BuiltinSite:
    return BuiltinSite()
