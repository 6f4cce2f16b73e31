"""What every route works with."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from wordkiln.server.clock import Clock, system_clock
from wordkiln.server.events import Events
from wordkiln.server.feeds import Feeds
from wordkiln.server.storage.database import Database
from wordkiln.server.throttle import Throttle


class Context:
    def __init__(
        self,
        database: Database,
        maker_key: str = "",
        url: str = "",
        network_url: str = "",
        clock: Clock = system_clock,
    ) -> None:
        """Without `maker_key`, the database's counts. For the addresses, see `origin`."""
        self.database = database
        self.maker_key = maker_key
        self.url = url
        self.network_url = network_url
        self.clock = clock
        self.pass_on: Callable[[str], None] = lambda message: None  # to any other processes
        self.events = Events(lambda topic: self.pass_on(topic))
        database.publish = self.events.publish
        self.feeds = Feeds(database, self.events)
        self.reviewing = asyncio.Lock()  # see friends/reviews.py
        self.codes = Throttle(clock, lambda news: self.pass_on(f"codes {news}"))
        self.keys = Throttle(clock, lambda news: self.pass_on(f"keys {news}"))

    def hear(self, messages: list[str]) -> None:
        """What another process has passed on."""
        throttles = {"codes": self.codes, "keys": self.keys}
        for message in messages:
            subject, _, news = message.partition(" ")
            if subject in throttles:
                throttles[subject].hear(news)
            else:
                self.events.deliver(message)


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


async def _context(request: Request) -> Context:
    return context_of(request)  # FastAPI would give a plain function a thread


Server = Annotated[Context, Depends(_context)]


def origin(request: Request) -> str:
    """What begins a link to this server, such as https://words.example.org."""
    context = context_of(request)
    # A teacher on the server's own computer needs links that pupils' devices can follow.
    instead = context.network_url if is_loopback(request.url.hostname) else ""
    return context.url or instead or str(request.base_url).rstrip("/")


def is_loopback(host: str | None) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""
