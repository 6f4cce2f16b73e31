"""SQLite: reads run side by side, and writes one at a time."""

import sqlite3
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from wordkiln.server.storage.backend import PATIENCE, Away, Work

T = TypeVar("T")

_MOST_AT_ONCE = 32  # writes in one commit
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Sqlite:
    def __init__(self, url: URL) -> None:
        # A deferred transaction that reads and then writes fails at once if another has written.
        self._writing = _engine(url, "BEGIN IMMEDIATE")
        self._reading = _engine(url, "BEGIN")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: deque[tuple[Future[Any], Work[Any]]] = deque()

    def read(self, work: Work[T]) -> T:
        with _away_if_held(), self._reading.begin() as connection:
            return work(connection)

    def write(self, work: Work[T]) -> T:
        with _away_if_held(), self._writing.begin() as connection:
            return work(connection)

    def write_soon(self, work: Work[T], queue: str = "") -> Future[T]:
        done: Future[T] = Future()
        self._waiting.append((done, work))
        self._writer.submit(self._write_waiting)
        return done

    def reshape(self, work: Work[T]) -> T:
        # Of two that turn a new file to WAL at once, one is refused without a wait. So it is
        # told to wait for the other, by way of a write, and then finds it done.
        try:
            self._pragmas("journal_mode=WAL")
        except Away:
            self.write(lambda _: None)
            self._pragmas("journal_mode=WAL")
        return self.write(work)

    def scrub(self) -> None:
        """A long read, such as a backup, would hold up every guess; then it is left for later."""
        steps = "busy_timeout=500", "wal_checkpoint(TRUNCATE)", f"busy_timeout={PATIENCE * 1000}"
        self._writer.submit(self._pragmas, *steps).result()

    def close(self) -> None:
        self._writer.shutdown()
        self._reading.dispose()
        self._writing.dispose()

    def _write_waiting(self) -> None:
        """Those that have queued up share one commit, which is the dearest part of a write."""
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_AT_ONCE))]
        jobs = [(done, work) for done, work in taken if done.set_running_or_notify_cancel()]
        if not jobs:
            return
        outcomes: list[tuple[Any, Exception | None]]
        try:
            outcomes = self.write(lambda on: [_attempt(on, work) for _, work in jobs])
        except Exception as failure:
            outcomes = [(None, failure)] * len(jobs)
        for (done, _), (result, error) in zip(jobs, outcomes, strict=True):
            if error:
                done.set_exception(error)
            else:
                done.set_result(result)

    def _pragmas(self, *pragmas: str) -> None:
        """Outside any transaction."""
        with _away_if_held(), closing(self._writing.raw_connection()) as driver:
            for pragma in pragmas:
                driver.cursor().execute(f"PRAGMA {pragma}").fetchall()


@contextmanager
def _away_if_held() -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, exc.OperationalError) as error:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise Away from cause
        raise


def _attempt(connection: Connection, work: Work[Any]) -> tuple[Any, Exception | None]:
    cursor = connection.connection.cursor()  # SQLAlchemy's own savepoints cost far more.
    cursor.execute("SAVEPOINT job")
    try:
        return work(connection), None
    except Exception as error:
        cursor.execute("ROLLBACK TO SAVEPOINT job")
        return None, error


def _engine(url: URL, begin: str) -> Engine:
    # An error's text goes to the log, and must not bring names or answers with it.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE})

    @event.listens_for(engine, "connect")
    def prepare(driver: Any, _: object) -> None:
        driver.isolation_level = None  # or sqlite3 would begin only at the first write
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.connection.cursor().execute(begin)

    return engine
