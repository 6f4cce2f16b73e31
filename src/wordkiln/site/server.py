"""The server behind `play`: the latest good build, from memory, and news of the next one."""

import asyncio
import hashlib
import ipaddress
import json
import socket
import threading
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files as package_files
from typing import NamedTuple

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from wordkiln.site.hosting import file_name, media_type, redirect_to_folder

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_SECONDS_BETWEEN_LOOKS = 0.05
_BEFORE_A_GOOD_BUILD = b"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Wordkiln</title><link rel="icon" href="data:,">
<script src="_live.js" defer></script>
"""
_FOR_OTHER_DEVICES = "The details are on the computer that runs the game."


class Notice(NamedTuple):
    """Where today's puzzle does not follow the list, and the command that makes it."""

    reasons: list[str]
    command: str


class Shown(NamedTuple):
    files: Mapping[str, bytes]
    build: str  # changes whenever the files do; empty before the first good build
    errors: list[str]
    notice: Notice | None = None


class LiveGame:
    """Written by the thread that builds and read by the server's, one `Shown` at a time."""

    def __init__(self) -> None:
        self.shown = Shown({"index.html": _BEFORE_A_GOOD_BUILD}, "", [])
        self.closed = False

    def show(self, files: dict[str, bytes], notice: Notice | None = None) -> None:
        digest = hashlib.sha256()
        for name in sorted(files):
            digest.update(name.encode() + files[name])
        self.shown = Shown(files, digest.hexdigest()[:16], [], notice)

    def show_unchanging(self, files: Mapping[str, bytes]) -> None:
        """Without reading them, so that they can be made as they are asked for."""
        self.shown = Shown(files, hashlib.sha256(files["index.html"]).hexdigest()[:16], [])

    def show_errors(self, errors: list[str]) -> None:
        self.shown = self.shown._replace(errors=errors)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _is_from_this_computer(request: Request) -> bool:
    client = request.client.host if request.client else ""
    return _is_loopback(client) or client == request.scope["server"][0]


def application(game: LiveGame, *, private: bool) -> Starlette:
    script = package_files("wordkiln.site").joinpath("_live.js").read_bytes()

    async def news(detailed: bool) -> AsyncIterator[str]:
        told = None
        yield "retry: 500\n\n"
        while not game.closed:
            if game.shown is not told:
                told = game.shown
                # An error may quote an answer, which is not for the players' phones.
                errors = told.errors if detailed or not told.errors else [_FOR_OTHER_DEVICES]
                latest: dict[str, object] = {"build": told.build, "errors": errors}
                if detailed and told.notice:
                    latest["notice"] = told.notice._asdict()
                yield f"data: {json.dumps(latest)}\n\n"
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def respond(request: Request) -> Response:
        # Otherwise a web site could point its own name at this computer and read the game.
        if private and not _is_loopback(request.url.hostname or ""):
            return PlainTextResponse("Open this game at localhost, or use --host.", 400, _HEADERS)
        name, shown = file_name(request.path_params["name"]), game.shown
        if name == "_live":
            stream = news(_is_from_this_computer(request))
            return StreamingResponse(stream, 200, _HEADERS, "text/event-stream")
        content = script if name == "_live.js" else shown.files.get(name)
        if content is None:
            missing = PlainTextResponse("This is not part of the game.", 404, _HEADERS)
            return redirect_to_folder(shown.files, name) or missing
        if name.endswith("index.html") and shown.build:
            # A page that knows its own build cannot miss one made while it was loading.
            content = content.replace(b'_live.js" defer', f'_live.js?{shown.build}" defer'.encode())
        return Response(content, 200, _HEADERS, media_type(name))

    return Starlette(routes=[Route("/{name:path}", respond)])


@contextmanager
def serving(game: LiveGame, listener: socket.socket) -> Iterator[None]:
    with running(application(game, private=_is_loopback(listener.getsockname()[0])), listener):
        try:
            yield
        finally:
            game.closed = True


@contextmanager
def running(app: ASGIApp, listener: socket.socket) -> Iterator[None]:
    """Serves from a thread of its own until the block ends."""
    # asyncio does not set this on a socket that it is handed, and each reply would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(
        uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_level="critical",
            timeout_graceful_shutdown=1,
        )
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
