"""Who is asking. The API takes a bearer token; a page takes a cookie that is sent only to it."""

import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from sqlalchemy import Connection

from wordkiln.server.context import address_of, context_of, origin
from wordkiln.server.games import StoredGame, game_with_token
from wordkiln.server.groups import Group, group_with_code, own_group
from wordkiln.server.keys import hashed, tidy_code
from wordkiln.server.maker_key import stored_hash
from wordkiln.server.refusal import Refusal, no_key, not_yours

MAKER_COOKIE, GAME_COOKIE, MEMBER_COOKIE = "wordkiln-maker", "wordkiln-game", "wordkiln-member"
_COOKIE_LIFE = 400 * 86_400  # seconds: the most that browsers allow


def set_cookie(request: Request, response: Response, name: str, token: str, path: str) -> None:
    """An empty token removes it."""
    response.set_cookie(
        name,
        token,
        max_age=_COOKIE_LIFE if token else 0,
        path=path,
        secure=request.url.scheme == "https" or request.headers.get("origin", "")[:6] == "https:",
        httponly=True,
        samesite="lax",
    )


def remember_game(request: Request, response: Response, game_id: str, token: str) -> None:
    set_cookie(request, response, GAME_COOKIE, token, f"/games/{game_id}")


def remember_member(request: Request, response: Response, code: str, token: str) -> None:
    set_cookie(request, response, MEMBER_COOKIE, token, f"/join/{code}")


def secret_link(request: Request, token: str) -> str:
    """Browsers send what follows # to no server, so it reaches no log and no referrer."""
    return f"{origin(request)}/key#{token}"


class _Bearer(SecurityBase):
    model, scheme_name = HTTPBearer(), "Bearer"

    async def __call__(self, request: Request) -> str:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise no_key()
        return token.strip()


Token = Annotated[str, Depends(_Bearer())]


async def is_maker_key(request: Request, key_hash: str) -> bool:
    server = context_of(request)
    own = hashed(server.maker_key) if server.maker_key else await server.database.read(stored_hash)
    return secrets.compare_digest(key_hash, own or "")


async def _check_maker(request: Request, key: str) -> None:
    is_right = await is_maker_key(request, hashed(key))
    context_of(request).keys.attempt(address_of(request), key, is_right=is_right)
    if not is_right:
        raise no_key()


async def maker_by_token(request: Request, token: Token) -> None:
    await _check_maker(request, token)


async def maker_by_cookie(request: Request) -> None:
    if MAKER_COOKIE not in request.cookies:
        raise no_key()
    await _check_maker(request, request.cookies[MAKER_COOKIE])


async def _game(request: Request, game_id: str, token: str) -> StoredGame:
    game = await context_of(request).database.read(game_with_token, token)
    if not game:
        raise no_key()
    if game.id != game_id:
        raise not_yours()
    return game


async def _game_by_token(request: Request, game_id: str, token: Token) -> StoredGame:
    return await _game(request, game_id, token)


async def game_by_cookie(request: Request, game_id: str) -> StoredGame:
    return await _game(request, game_id, request.cookies.get(GAME_COOKIE, ""))


def group_with_token(connection: Connection, token: str, code: str) -> Group:
    """For the holder of its game."""
    if game := game_with_token(connection, token):
        return own_group(connection, game, tidy_code(code))
    raise no_key()


async def group_by_code(request: Request, code: str) -> Group:
    server, code = context_of(request), tidy_code(code)
    group = await server.database.read(group_with_code, code)
    server.codes.attempt(address_of(request), code, is_right=bool(group))
    if not group:
        raise Refusal(404, "no_such_code", "No group has that code. It is mistyped, or has gone.")
    return group


GroupByCode = Annotated[Group, Depends(group_by_code)]
# For routes that have {game_id} in their path: under /api/games/, and under /games/.
GameByToken = Annotated[StoredGame, Depends(_game_by_token)]
OwnGame = Annotated[StoredGame, Depends(game_by_cookie)]
