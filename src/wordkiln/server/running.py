"""Runs the server in this process, until it is told to stop."""

import gc
import socket
import sys
from contextlib import suppress

import uvicorn

from wordkiln.server.app import create_app
from wordkiln.server.context import Context

BACKLOG = 8192  # connections not yet accepted; a hall full of phones arrives at once
_MOST_FILES = 65_536


class _Server(uvicorn.Server):
    def __init__(self, context: Context) -> None:
        config = uvicorn.Config(
            create_app(context),
            ws="none",
            log_level="warning",
            access_log=False,  # It would pair pupils' addresses with their classes.
            server_header=False,
            backlog=BACKLOG,
            timeout_keep_alive=65,  # longer than nginx's, which must be the one to hang up
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._context = context

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._context.feeds.close()
        await super().shutdown(sockets)


def run(context: Context, listener: socket.socket) -> None:
    # asyncio sets this only on sockets of its own making. Without it, each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    allow_many_files()
    server = _Server(context)
    gc.freeze()  # Each full collection would otherwise stop to look through every library.
    server.run([listener])


def allow_many_files() -> None:
    """Each connection is one, and the usual limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):  # macOS may allow fewer than it says.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
