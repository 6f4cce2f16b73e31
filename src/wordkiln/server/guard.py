"""What every request passes first: no other site's forms, no huge bodies, and safe headers."""

import re
from collections.abc import Awaitable, Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordkiln.server.limits import LARGEST_LIST, LARGEST_REQUEST, LARGEST_UPLOAD
from wordkiln.server.refusal import Refusal

_GROUP_PAGES = re.compile(r"/games/\w+/(classes|live|friends)")
# Unless a response has its own.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    # With no-referrer, a form's own Origin would be "null", like that of a sandboxed stranger.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(
        self, app: ASGIApp, url: str, refuse: Callable[[Request, Refusal], Awaitable[Response]]
    ) -> None:
        self._app = app
        self._url = url
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers, largest, received = Headers(scope=scope), _largest_body(scope["path"]), 0

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    sent.setdefault(name, value)
            await send(message)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > largest:  # FastAPI lets only this kind out of its reading of a body.
                raise HTTPException(413, _too_large(largest).message)
            return message

        app = self._app
        if scope["method"] not in ("GET", "HEAD") and self._is_from_elsewhere(headers):
            message = "That form came from another site. Open this server's own page and try there."
            app = await self._refuse(Request(scope), Refusal(403, "cross_site", message))
        elif int(headers.get("content-length", 0)) > largest:
            app = await self._refuse(Request(scope), _too_large(largest))
        await app(scope, receive_within_limit, send_safely)

    def _is_from_elsewhere(self, headers: Headers) -> bool:
        """Browsers send the first header only over HTTPS, and other clients send neither."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        sender = headers.get("origin")
        own = (self._url, f"http://{headers.get('host')}", f"https://{headers.get('host')}")
        return bool(sender) and sender not in own


def _largest_body(path: str) -> int:
    if path.startswith(("/make", "/games/")) and not _GROUP_PAGES.match(path):
        return LARGEST_UPLOAD
    return LARGEST_LIST if path == "/api/games" else LARGEST_REQUEST


def _too_large(largest: int) -> Refusal:
    return Refusal(413, "too_large", f"That is too much to send: the limit is {largest:,} bytes.")
