"""What commands print. A maker's words stay text: no markup, and no terminal escapes."""

import errno
import os
import re
import shlex
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

import typer

from wordkiln.compiler.problems import Problem

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_ADVICE = {
    errno.EACCES: "Close any program that has it open, or use a folder of your own.",
    errno.EPERM: "Close any program that has it open, or use a folder of your own.",
    errno.EROFS: "Use a folder that can be written to.",
    errno.ENOSPC: "Free some space and try again.",
}


def _inert(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "") -> None:
    typer.echo(_inert(text))


def tell(problem: Problem) -> None:
    label = f"{problem.severity}:"
    if not os.environ.get("NO_COLOR"):
        label = typer.style(label, fg=_COLOURS[problem.severity], bold=True)
    typer.echo(f"{label} {_inert(str(problem))}", err=True)


def report(problems: Iterable[Problem]) -> None:
    """Errors come last, where the eye lands."""
    order = ["note", "warning", "error"]
    for problem in sorted(problems, key=lambda problem: order.index(problem.severity)):
        tell(problem)


def tally(problems: Iterable[Problem]) -> str:
    """Such as "2 errors, 1 warning"; empty when there are only notes."""
    found = Counter(problem.severity for problem in problems)
    return ", ".join(count(found[kind], kind) for kind in ("error", "warning") if found[kind])


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shown(path: Path) -> str:
    """From the current folder when it lies inside it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def typed(path: Path) -> str:
    """As it must be typed in a command."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def fail(message: str) -> NoReturn:
    tell(Problem("error", None, message))
    raise typer.Exit(1)


def describe(error: OSError) -> str:
    path = error.filename2 or error.filename
    where = f"{path}: " if path else ""
    advice = _ADVICE.get(error.errno or 0, "")
    return f"{where}{error.strerror or error}. {advice}".rstrip()
