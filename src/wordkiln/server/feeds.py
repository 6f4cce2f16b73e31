"""All who would hear the same events share a feed, which asks the database once for each."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from wordkiln.server.events import Events
from wordkiln.server.refusal import Refusal
from wordkiln.server.storage.database import Database
from wordkiln.server.storage.tables import games, groups, member_keys

FREQUENT = "results/"  # begins the topics that every guess publishes
PAUSE = 1.0  # seconds between their events, in which any number of changes become one
_BREATH = 0.05  # seconds between any others
_KEYS_AT_ONCE = 1000

Says = Callable[[], Awaitable[str]]

_GAME_KEY = select(games.c.key_hash).join_from(groups, games).where(groups.c.id == bindparam("id"))
_MEMBER_KEYS = select(member_keys.c.key_hash).where(
    member_keys.c.key_hash.in_(bindparam("hashes", expanding=True))
)
_log = logging.getLogger(__name__)


class Listener:
    """However slow it is, it holds only the latest event."""

    def __init__(self, key_hash: str) -> None:
        self.key_hash = key_hash
        self.event: bytes = b""
        self.is_over = False
        self.woken = asyncio.Event()

    def tell(self, event: bytes) -> None:
        self.event = event
        self.woken.set()

    def end(self) -> None:
        self.is_over = True
        self.woken.set()


class _Audience(NamedTuple):
    group_id: str
    topics: frozenset[str]
    hears_more: bool  # than that something has changed


class _Feed:
    def __init__(self, database: Database, group_id: str, says: Says) -> None:
        self.listeners: set[Listener] = set()
        self._database, self._group_id, self._says = database, group_id, says
        self._newcomers: set[Listener] = set()
        self._has_changed = False
        self._woken = asyncio.Event()
        self._quiet_until = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self._newcomers.add(listener)
        self._woken.set()

    async def run(self, events: Events, topics: frozenset[str]) -> None:
        with events.listening(topics, self._hear):
            while await self._woken.wait():
                self._woken.clear()
                due = list(self.listeners if self._has_changed else self._newcomers)
                self._has_changed, self._newcomers = False, set()
                await self._tell(due)
                await asyncio.sleep(_BREATH)

    def _hear(self, topic: str) -> None:
        if not topic.startswith(FREQUENT):
            self._change()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_at(self._quiet_until, self._change)

    def _change(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._has_changed = None, True
        self._quiet_until = asyncio.get_running_loop().time() + PAUSE
        self._woken.set()

    async def _tell(self, due: list[Listener]) -> None:
        event, valid = b"", set[str]()
        try:
            # The keys come second, so that none is told what happened after it was withdrawn.
            event = f"data: {await self._says()}\n\n".encode()
            hashes = [each.key_hash for each in due]
            valid = await self._database.read(_valid_keys, self._group_id, hashes)
        except Refusal as refusal:
            if refusal.status == 503:  # The database is away, and the streams wait for it.
                await asyncio.sleep(PAUSE)
                return self._change()
        except Exception:
            _log.exception("An event could not be made, so its streams are ended.")
        for listener in due:
            if listener.key_hash in valid:
                listener.tell(event)
            else:
                listener.end()
        return None


class Feeds:
    def __init__(self, database: Database, events: Events) -> None:
        self.open_for: Counter[str] = Counter()  # how many listeners have each key
        self._database, self._events = database, events
        self._running: dict[_Audience, tuple[_Feed, asyncio.Task[None]]] = {}
        self._are_closed = False

    @contextmanager
    def listening(
        self, listener: Listener, group_id: str, topics: frozenset[str], says: Says | None
    ) -> Iterator[None]:
        """Its first event comes at once, for whatever it has missed."""
        audience = _Audience(group_id, topics, says is not None)
        if audience not in self._running:
            feed = _Feed(self._database, group_id, says or _changed)
            task = asyncio.create_task(feed.run(self._events, topics))
            self._running[audience] = feed, task
        feed, task = self._running[audience]
        feed.add(listener)
        self.open_for[listener.key_hash] += 1
        if self._are_closed:
            listener.end()
        try:
            yield
        finally:
            self.open_for[listener.key_hash] -= 1
            if not self.open_for[listener.key_hash]:
                del self.open_for[listener.key_hash]
            feed.listeners.remove(listener)
            if not feed.listeners:
                del self._running[audience]
                task.cancel()

    def close(self) -> None:
        """Ends every stream, or they would keep a server from stopping."""
        self._are_closed = True
        for feed, _ in self._running.values():
            for listener in feed.listeners:
                listener.end()


async def _changed() -> str:
    return '{"changed":true}'


def _valid_keys(connection: Connection, group_id: str, hashes: list[str]) -> set[str]:
    """A key never changes hands, so one that has opened this group still does while it is kept."""
    valid = set(connection.scalars(_GAME_KEY, {"id": group_id}))
    for at in range(0, len(hashes), _KEYS_AT_ONCE):
        valid.update(connection.scalars(_MEMBER_KEYS, {"hashes": hashes[at : at + _KEYS_AT_ONCE]}))
    return valid
