"""What each kind of database must do. Every write acts as if no other ran beside it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from wordkiln.server.refusal import Refusal

T = TypeVar("T")
Work = Callable[[Connection], T]

READERS = 4  # threads
PATIENCE = 30  # seconds to wait for another process's write


class Away(Refusal):
    """The database cannot be reached, or is held up. Its cause says why."""

    def __init__(self) -> None:
        message = "The server cannot use its database just now. Try again in a moment."
        super().__init__(503, "unavailable", message, {"Retry-After": "2"})


class Unfit(Exception):
    """Its text says what is wrong, and what to do."""


class Backend(Protocol):
    def read(self, work: Work[T]) -> T:
        """It sees the database as it was at one moment."""

    def write(self, work: Work[T]) -> T: ...

    def write_soon(self, work: Work[T], queue: str = "") -> Future[T]:
        """Those with the same `queue` would clash, so they may as well wait for each other."""

    def reshape(self, work: Work[T]) -> T:
        """A write that needs no table to exist, and that waits for any other such."""

    def scrub(self) -> None:
        """Leaves no copy of what has been deleted, as far as it can."""

    def close(self) -> None: ...
