"""What is wrong with a game, and where: gathered so that all of it is reported together."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    file: str  # relative to the game folder, with forward slashes
    line: int = 0  # from 1; 0 means the whole file

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    severity: Severity
    place: Place | None
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class Problems:
    """Errors stop a build; warnings deserve a look; notes only inform."""

    def __init__(self) -> None:
        # A file included many times would otherwise repeat each of its mistakes.
        self._found: dict[Problem, None] = {}
        self.details: list[str] = []  # too long or too idle for any command but `check`

    def error(self, place: Place | None, message: str) -> None:
        self._found[Problem("error", place, message)] = None

    def warn(self, place: Place | None, message: str) -> None:
        self._found[Problem("warning", place, message)] = None

    def note(self, place: Place | None, message: str) -> None:
        self._found[Problem("note", place, message)] = None

    @property
    def all(self) -> list[Problem]:
        return list(self._found)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found if problem.severity == "error"]


def did_you_mean(name: str, valid: Iterable[str], likeness: float = 0.5) -> str:
    """A sentence to append that names the nearest valid name, or "" when none is near."""
    by_lower_case = {option.lower(): option for option in valid}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=likeness)
    return f' Did you mean "{by_lower_case[nearest[0]]}"?' if nearest else ""
