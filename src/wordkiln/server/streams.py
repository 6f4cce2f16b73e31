"""Server-sent events. Most say only that something has changed, so they can give nothing away."""

import asyncio
from contextlib import AbstractContextManager

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from wordkiln.server.context import Context
from wordkiln.server.feeds import FREQUENT, Listener, Says
from wordkiln.server.keys import hashed
from wordkiln.server.limits import MOST_LISTENERS
from wordkiln.server.refusal import Refusal

# Seconds of silence before a comment is sent. It keeps proxies from hanging up, and finds the dead.
KEEP_ALIVE = 25
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]


def terms_topic(group_id: str) -> str:
    """Its name, assignments or members have been changed by its teacher."""
    return f"terms/{group_id}"


def results_topic(group_id: str) -> str:
    """Somebody has joined or played, which only the teacher may hear of."""
    return FREQUENT + group_id


def event_stream(
    server: Context, token: str, group_id: str, topics: list[str], says: Says | None = None
) -> Response:
    """For a token that opens this group. It ends at the first event after the token is withdrawn.

    `says` makes an event's one line. It is called once for all who give it and these topics.
    """
    listener = Listener(hashed(token))
    if server.feeds.open_for[listener.key_hash] >= MOST_LISTENERS:
        message = f"One token has up to {MOST_LISTENERS} streams open. Close one."
        raise Refusal(429, "too_many_listeners", message)
    listening = server.feeds.listening(listener, group_id, frozenset(topics), says)
    return _Stream(listener, listening)


class _Stream(Response):
    """It needs only one more task, since thousands are open at once."""

    def __init__(self, listener: Listener, listening: AbstractContextManager[None]) -> None:
        self.background, self.raw_headers = None, list(_HEADERS)
        self._listener, self._listening = listener, listening

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        listener, loop = self._listener, asyncio.get_running_loop()
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        watching = asyncio.create_task(self._watch(receive))
        try:
            with self._listening:
                while True:
                    timer = loop.call_later(KEEP_ALIVE, listener.woken.set)
                    await listener.woken.wait()
                    listener.woken.clear()
                    timer.cancel()
                    if listener.is_over:
                        break
                    body, listener.event = listener.event or b":\n\n", b""
                    await send({"type": "http.response.body", "body": body, "more_body": True})
        finally:
            watching.cancel()
        await send({"type": "http.response.body"})

    async def _watch(self, receive: Receive) -> None:
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            self._listener.end()
