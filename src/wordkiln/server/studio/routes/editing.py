"""A game's secret page, and the edits that it sends."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import URL

from wordkiln.compiler import settings
from wordkiln.compiler.colours import THEMES
from wordkiln.compiler.media.finding import ENDINGS
from wordkiln.server.access import GAME_COOKIE, OwnGame, remember_game, secret_link
from wordkiln.server.builds import media_file
from wordkiln.server.context import Server, is_loopback, origin
from wordkiln.server.erasing import erase_game
from wordkiln.server.files import file_response
from wordkiln.server.games import replace_token
from wordkiln.server.groups import groups_of
from wordkiln.server.pages import page
from wordkiln.server.refusal import Refusal
from wordkiln.server.studio import limits
from wordkiln.server.studio.compiling import check_project
from wordkiln.server.studio.languages import choices
from wordkiln.server.studio.reading import Read
from wordkiln.server.studio.report import Finding, Report
from wordkiln.server.studio.routes.bodies import body_of, draft_in, list_in
from wordkiln.server.studio.sites import site_file
from wordkiln.server.studio.store import kept_of, save_build, save_draft
from wordkiln.server.studio.uploads import Kind, keep_upload, prepare
from wordkiln.server.studio.workers import workers
from wordkiln.site import scorm

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
async def editor(request: Request, game: OwnGame, server: Server) -> Response:
    return page(
        "game.html",
        game=game,
        groups=await server.database.read(groups_of, game.id),
        secret_link=secret_link(request, request.cookies[GAME_COOKIE]),
        public_link=f"{origin(request)}/g/{game.id}/",
        is_local=is_loopback(URL(origin(request)).hostname),
        languages=choices(),
        themes=THEMES,
        endings=ENDINGS,
        studio=limits,
        settings=settings,
        scorm=scorm,
    )


@router.get("/draft")
async def draft(game: OwnGame, server: Server) -> Response:
    kept = await server.database.read(kept_of, game.id)
    written = kept.project.draft.model_dump(mode="json")
    return JSONResponse({"revision": kept.revision, "draft": written})


@router.put("/draft")
async def save(request: Request, game: OwnGame, server: Server, revision: int) -> Response:
    """The draft is kept first, whatever the compiler will make of it."""
    now = server.clock()
    kept = await server.database.write(save_draft, game.id, revision, await draft_in(request), now)
    reply: dict[str, Any] = {
        "revision": kept.revision,
        "public_revision": kept.public_revision,
        "has_days": bool(kept.project.schedule),
    }
    try:
        report, packed = await workers.run(check_project, kept.project, now)
    except Refusal as refusal:
        reply["is_busy"] = refusal.reason == "busy"
        findings = [Finding(row=None, level="error", text=refusal.message)]
        report = Report(findings=findings, words=0, start="", is_today_outdated=False, sets=[])
        packed = None
    if packed:
        await server.database.write(save_build, kept, packed)
    return JSONResponse({**reply, **report})


@router.post("/list", response_model_exclude_defaults=True)
async def read_another_list(game: OwnGame, read: Annotated[Read, Depends(list_in)]) -> Read:
    return read


@router.post("/media", status_code=201)
async def add_media(request: Request, game: OwnGame, server: Server, kind: Kind) -> dict[str, str]:
    sent = await body_of(request, limits.LARGEST_MEDIA_FILE, "The file")
    handle, content = await workers.run(prepare, kind, sent)
    await server.database.write(keep_upload, game.id, handle, content)
    return {"handle": handle}


@router.get("/media/{handle}")
async def own_media(request: Request, game: OwnGame, server: Server, handle: str) -> Response:
    content = await server.database.read(media_file, game.id, handle)
    if content is None:
        raise HTTPException(404)
    return file_response(request, handle, content, "private, max-age=3600")


@router.get("/preview/{path:path}")
async def preview(request: Request, game: OwnGame, path: str) -> Response:
    return await site_file(request, game.id, game.build_id, path, is_preview=True)


@router.post("/key")
async def replace_secret_link(request: Request, game: OwnGame, server: Server) -> Response:
    token = await server.database.write(replace_token, game.id)
    response = JSONResponse({"link": secret_link(request, token)})
    remember_game(request, response, game.id, token)
    return response


@router.delete("/key", status_code=204)
async def forget_here(request: Request, response: Response, game: OwnGame) -> None:
    remember_game(request, response, game.id, "")


@router.delete("", status_code=204)
async def delete(request: Request, response: Response, game: OwnGame, server: Server) -> None:
    await erase_game(server.database, game.id)
    remember_game(request, response, game.id, "")
