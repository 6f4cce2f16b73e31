"""Runs plain functions of a connection, each as one transaction, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection

from wordkiln.server.storage.backend import READERS, Away, Backend, Work
from wordkiln.server.storage.sqlite import Sqlite

P = ParamSpec("P")
T = TypeVar("T")

FILE = "wordkiln.sqlite3"
_TOPICS = "topics"


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def is_file(url: URL) -> bool:
    return url.drivername == "sqlite"


def announce(connection: Connection, topic: str) -> None:
    """Publishes it once the write is committed, for a change that its caller cannot foresee."""
    connection.info.setdefault(_TOPICS, set()).add(topic)


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.publish: Callable[[str], None] = lambda topic: None  # see `announce`
        # Asked whenever the database is away. What it last gave begins the next write.
        self.amends: Callable[[], Work[None] | None] = lambda: None
        self._owed: Work[None] | None = None
        self._backend = _backend_for(url)
        self._readers = ThreadPoolExecutor(READERS, "reader")

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        job = self._readers.submit(self._backend.read, lambda on: work(on, *args, **named))
        return await self._outcome(job)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Returns once it is on the disk. If `work` raises, nothing is written.

        It needs no lock. It may be run more than once, so it must change only the database.
        """
        return await self.write_in_turn("", work, *args, **named)

    async def write_in_turn(
        self,
        queue: str,
        work: Callable[Concatenate[Connection, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """As `write`, but quicker when a crowd changes one row. `queue` names that row."""

        def attempt(connection: Connection) -> tuple[T, set[str], Work[None] | None]:
            topics = connection.info[_TOPICS] = set[str]()
            if owed := self._owed:
                owed(connection)
            return work(connection, *args, **named), topics, owed

        result, topics, paid = await self._outcome(self._backend.write_soon(attempt, queue))
        if paid is self._owed:
            self._owed = None
        for topic in topics:
            self.publish(topic)
        return result

    async def erase(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """A write that deletes what people gave, and then leaves no copy of it in SQLite's log."""
        result = await self.write(work, *args, **named)
        await asyncio.to_thread(self._backend.scrub)
        return result

    def read_now(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """For commands, which have no event loop to keep free."""
        return self._backend.read(lambda on: work(on, *args, **named))

    def write_now(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        return self._backend.write(lambda on: work(on, *args, **named))

    def reshape(self, work: Callable[[Connection], T]) -> T:
        """For making tables. Servers that start at the same moment take turns."""
        return self._backend.reshape(work)

    def migrate(self, revision: str = "head") -> None:
        self.reshape(lambda connection: upgrade(connection, revision))

    def close(self) -> None:
        self._readers.shutdown()
        self._backend.close()

    async def _outcome(self, job: Future[T]) -> T:
        try:
            return await asyncio.wrap_future(job)
        except Away:
            self._owed = self.amends()
            raise


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection, revision: str) -> None:
    command.upgrade(migrations(connection), revision)


def _backend_for(url: URL) -> Backend:
    if is_file(url):
        return Sqlite(url)
    from wordkiln.server.storage.postgres import Postgres  # Its driver is an extra.

    return Postgres(url)
