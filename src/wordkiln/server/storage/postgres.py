"""PostgreSQL: writes run side by side, and any that would not have come out the same in turn is
run again. So what is right for SQLite's one writer is right here, with no locks in the work."""

import logging
import random
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection, create_engine, exc

from wordkiln.server.storage.backend import PATIENCE, READERS, Away, Unfit, Work

T = TypeVar("T")

WRITERS = 4  # threads
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# The lock on `settings` is a gate: any number pass together, unless one asks to be alone. Unlike an
# advisory lock, it is taken before the snapshot, so that one sees all that it has waited for.
_TOGETHER = "BEGIN ISOLATION LEVEL SERIALIZABLE; LOCK settings IN ROW SHARE MODE"
_ALONE = "BEGIN ISOLATION LEVEL SERIALIZABLE; LOCK settings IN EXCLUSIVE MODE"
_RESHAPE = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = 0; "
    "SET LOCAL idle_in_transaction_session_timeout = 0; "
    "SELECT pg_advisory_xact_lock(hashtext('wordkiln'))"
)
_HOPEFUL_TRIES = 2
# Not serializable, deadlock, unique, foreign key, and no room for predicate locks. Those pile up
# while writes overlap and none changes anything, as when a room asks for its ranks.
_CLASHES = ("40001", "40P01", "23505", "23503", "53200")
_REST = 0.5  # seconds after a failure to connect, in which all are refused without a try

# A machine that has vanished sends no goodbye. The URL's own parameters overrule these.
_CONNECTION = {
    "application_name": "wordkiln",
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}
_SESSION = {
    "synchronous_commit": "on",
    "lock_timeout": f"{PATIENCE}s",
    "idle_in_transaction_session_timeout": f"{PATIENCE}s",  # A frozen server may hold the gate.
    "enable_seqscan": "off",  # A write that scans a small table clashes with all that change it.
    "jit": "off",  # It would take the scans that remain for costly.
}
_log = logging.getLogger(__name__)


class _TextDumper(StrDumperUnknown):
    """PostgreSQL's text cannot hold a NUL. With this, an address that has one finds nothing."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\0", "\ufffd").encode(errors="replace")


def connect(url: URL) -> psycopg.Connection[Any]:
    given = url.translate_connect_args(username="user", database="dbname") | dict(url.query)
    options: dict[str, Any] = _CONNECTION | given
    driver = psycopg.connect(make_conninfo(**options), autocommit=True)
    driver.execute("; ".join(f"SET {name} = '{value}'" for name, value in _SESSION.items()))
    driver.adapters.register_dumper(str, _TextDumper)
    return driver


class Postgres:
    def __init__(self, url: URL) -> None:
        self._url = url
        self._engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=READERS + WRITERS,
            hide_parameters=True,
        )
        self._writers = ThreadPoolExecutor(WRITERS, "writer")
        self._has_connected = False
        self._outage: tuple[float, Exception] | None = None  # when it last failed, and how

    def read(self, work: Work[T]) -> T:
        return self._transact(_READ, work)

    def write(self, work: Work[T], queue: str = "") -> T:
        """Its last try is alone, where nothing can clash with it."""
        for _ in range(_HOPEFUL_TRIES):
            try:
                return self._transact(_TOGETHER, work, queue)
            except exc.DBAPIError as error:
                if _code(error) not in _CLASHES:
                    raise
            time.sleep(random.uniform(0, 0.01))
        return self._transact(_ALONE, work, queue)

    def write_soon(self, work: Work[T], queue: str = "") -> Future[T]:
        return self._writers.submit(self.write, work, queue)

    def reshape(self, work: Work[T]) -> T:
        encoding = self.read(lambda on: on.exec_driver_sql("SHOW server_encoding").scalar())
        if encoding != "UTF8":
            raise Unfit(f"the database's encoding is {encoding}. Create one with ENCODING 'UTF8'.")
        return self._transact(_RESHAPE, work)

    def scrub(self) -> None:
        """PostgreSQL overwrites deleted rows in its own time."""

    def close(self) -> None:
        self._writers.shutdown()
        self._engine.dispose()

    def _transact(
        self, begin: str, work: Work[T], queue: str = "", *, may_be_stale: bool = True
    ) -> T:
        has_begun = False
        try:
            with self._engine.connect() as connection, _turn(connection, queue), connection.begin():
                connection.exec_driver_sql(begin)
                has_begun = True
                return work(connection)
        except exc.DBAPIError as error:
            is_away = error.connection_invalidated or isinstance(error, exc.OperationalError)
            if _code(error) in _CLASHES or not is_away:
                raise
            if has_begun or not (error.connection_invalidated and may_be_stale):
                if _code(error) and not error.connection_invalidated:  # as for a full disk
                    _log.error("PostgreSQL refused a request: %s", error.orig)
                raise Away from error.orig
        # The connection had broken while it lay in the pool, which has now been emptied.
        return self._transact(begin, work, queue, may_be_stale=False)

    def _connect(self) -> psycopg.Connection[Any]:
        """Without the rest, each of a long queue would wait for its own timeout."""
        if (outage := self._outage) and time.monotonic() < outage[0] + _REST:
            raise Away from outage[1]
        try:
            driver = connect(self._url)
        except psycopg.OperationalError as error:
            if self._has_connected and not self._outage:
                _log.error("PostgreSQL cannot be reached: %s", str(error).splitlines()[0])
            self._outage = time.monotonic(), error
            raise Away from error
        self._has_connected, self._outage = True, None
        return driver


@contextmanager
def _turn(connection: Connection, queue: str) -> Iterator[None]:
    """It is held from before the transaction, whose snapshot would otherwise be out of date."""
    if not queue:
        yield
        return
    with connection.begin():
        connection.exec_driver_sql("SELECT pg_advisory_lock(1, hashtext(%s))", (queue,))
    try:
        yield
    finally:
        # A connection that has broken has let go. What it has committed still stands.
        with suppress(exc.DBAPIError):
            if not connection.invalidated:
                connection.exec_driver_sql("SELECT pg_advisory_unlock_all()")


def _code(error: exc.DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
