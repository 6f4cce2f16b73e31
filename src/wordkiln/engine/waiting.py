"""The one way to ask for something and wait.

Work that may have to wait is a generator. It yields a `Need`, and is sent the text that meets it,
or has `Unavailable` raised in it. Whoever runs the work meets its needs: a session through its
front end, and `finish` at once.
"""

from typing import Callable, Generator, TypeAlias, TypeVar

# Each kind of need, with its subject and what meets it.
PART = "part"  # a part's name; its text
RANKING = "ranking"  # the coach's jobs; their rankings, as JSON
REFEREE = "referee"  # a request to a referee elsewhere; its reply
PAUSE = "pause"  # milliseconds; nothing
HISTORY = "history"  # nothing; nothing, once every stored round has been handed over whole
FILE = "file"  # the most bytes; a file that the player chose

# The parts with code that a first guess does not need.
LATER, COACH, MAKING = "later", "coach", "making"

T = TypeVar("T")
Need: TypeAlias = tuple[str, str]  # kind and subject
Waiting: TypeAlias = Generator[Need, str, T]


class Unavailable(Exception):
    """A need could not be met."""


def finish(work: Waiting[T], meet: Callable[[Need], str]) -> T:
    try:
        need = next(work)
        while True:
            need = work.send(meet(need))
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def pause(milliseconds: int) -> Waiting[None]:
    yield PAUSE, str(milliseconds)


class Parts:
    """The texts of a game that load only when they are needed."""

    def __init__(self, names: list[str], loaded: dict[str, str]) -> None:
        self._names = names
        self._loaded = loaded

    def load(self, name: str) -> Waiting[str]:
        """Empty if the game has no such part."""
        if name not in self._loaded and name in self._names:
            self._loaded[name] = yield PART, name
        return self._loaded.get(name, "")
