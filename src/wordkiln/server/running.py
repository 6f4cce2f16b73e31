"""One process of a server, which runs until it is told to stop."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from types import FrameType

import uvicorn
from sqlalchemy import URL

from wordkiln.server.app import create_app
from wordkiln.server.context import Context
from wordkiln.server.relays import Line, Relay
from wordkiln.server.startup import Setup
from wordkiln.server.storage.database import Database, is_file

_BACKLOG = 8192  # connections not yet accepted; a hall full of phones arrives at once
_MOST_FILES = 65_536


class Process(uvicorn.Server):
    def __init__(
        self, setup: Setup, to_workers: Line | None = None, beat: Callable[[], None] = lambda: None
    ) -> None:
        """`beat` is called ten times a second, for as long as requests can be answered."""
        database = Database(setup.database)
        self._context = Context(database, setup.maker_key, setup.url, setup.network_url)
        self._line = to_workers if is_file(setup.database) else _to_servers(setup.database)
        self._beat = beat
        self._relay: Relay | None = None
        self._first_topics: Sequence[str] = ()
        config = uvicorn.Config(
            create_app(self._context),
            ws="none",
            log_level="warning",
            access_log=False,  # It would pair pupils' addresses with their classes.
            server_header=False,
            backlog=_BACKLOG,
            timeout_keep_alive=65,  # longer than nginx's, which must be the one to hang up
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def serve_on(self, listener: socket.socket, first_topics: Sequence[str] = ()) -> None:
        # asyncio sets this only on sockets of its own making. Without it, each reply waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        allow_many_files()
        self._first_topics = first_topics
        gc.freeze()  # Each full collection would otherwise stop to look through every library.
        gc.set_threshold(10_000)  # With thousands of streams open, a full one takes half a second.
        with closing(self._context.database):
            self.run([listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._line:
            self._relay = Relay(self._line, partial(self._deliver, asyncio.get_running_loop()))
            self._context.pass_on = self._relay.put
        await super().startup(sockets)
        for topic in self._first_topics:
            self._context.events.publish(topic)

    async def on_tick(self, counter: int) -> bool:
        self._beat()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A worker hears of Ctrl+C from its supervisor too, and must not take it for a second."""
        super().handle_exit(sig, frame)
        self.force_exit = False

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._context.feeds.close()
        await super().shutdown(sockets)
        if self._relay:
            self._relay.close()

    def _deliver(self, loop: asyncio.AbstractEventLoop, messages: list[str]) -> None:
        with suppress(RuntimeError):  # The loop has closed since they arrived.
            loop.call_soon_threadsafe(self._context.hear, messages)


def allow_many_files() -> None:
    """Each connection is one, and the usual limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):  # macOS may allow fewer than it says.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _to_servers(database: URL) -> Line:
    from wordkiln.server.storage.notifications import Notifications  # Its driver is an extra.

    return Notifications(database)
