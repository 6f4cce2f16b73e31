"""The GAME argument that commands share, and compiling it with its problems reported."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.output import report, tally, typed
from wordkiln.compiler.problems import did_you_mean

if TYPE_CHECKING:
    from wordkiln.compiler.compile import Compiled, Source
    from wordkiln.engine.game import Game


def existing(path: Path | None) -> Path | None:
    """Refuses a missing file, naming the nearest: Windows and macOS hide a name's ending."""
    if path is None or path.exists():
        return path
    beside = sorted(path.parent.iterdir()) if path.parent.is_dir() else []
    names = [each.name for each in beside if each.stem.lower() == path.stem.lower()]
    nearest = did_you_mean(path.name, names, 0) or did_you_mean(
        path.name, (each.name for each in beside), 0.7
    )
    where = "" if path.is_absolute() else f" in {Path.cwd()}"
    raise typer.BadParameter(f"there is no {typed(path)}{where}.{nearest}")


def _as_code(language: str | None) -> str | None:
    if not language:
        return language
    from wordkiln.compiler.language.shipped import code_of

    return code_of(language)


GameArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="GAME",
        callback=existing,
        show_default=False,
        help="A game folder, its game.yaml, or a word list. "
        "Left out: the game.yaml in this folder, else the built-in game.",
    ),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="CODE",
        callback=_as_code,
        show_default=False,
        help="The game's language, by code or name; `wordkiln languages` lists them.",
    ),
]

SECONDS_BEFORE_A_BAR = 1.0


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar that appears only once the work has gone on long enough to wonder about."""
    started = time.monotonic()
    bar = None

    def advance(step: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() - started < SECONDS_BEFORE_A_BAR:
                return
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

            console = Console(stderr=True)
            columns = TextColumn("{task.description}", markup=False), BarColumn()
            bar = Progress(
                *columns,
                TaskProgressColumn(),
                console=console,
                transient=True,
                disable=not console.is_terminal,
            )
            closing.enter_context(bar).add_task(step)
        bar.update(bar.task_ids[0], description=step, completed=done, total=total)

    with ExitStack() as closing:
        yield advance


def compile_now(
    source: "Source", language: str | None, *, replace_today: bool = False
) -> "Compiled":
    from wordkiln.compiler.compile import compile_game
    from wordkiln.compiler.media.cache import user_cache

    with progress_bar() as progress:
        return compile_game(
            source,
            language=language,
            now=datetime.now(UTC),
            progress=progress,
            replace_today=replace_today,
            media_cache=user_cache(),
        )


def load(
    game: Path | None, language: str | None = None, *, replace_today: bool = False
) -> "Compiled":
    """Compiles and prints every problem. Exits on errors, so `.game` is never None."""
    from wordkiln.compiler.compile import locate

    compiled = compile_now(locate(game), language, replace_today=replace_today)
    report(compiled.problems.all)
    if compiled.game is None:
        typer.echo(f"\nFound {tally(compiled.problems.all)}.", err=True)
        raise typer.Exit(1)
    return compiled


def load_game(game: Path | None, language: str | None = None) -> "Game":
    loaded = load(game, language).game
    assert loaded is not None
    return loaded


def local_id(source: "Source", language: str | None) -> str:
    """A name for this game on this computer, whatever state its files are in."""
    # The built-in game moves when Wordkiln is installed again, and must keep its history.
    where = "wordkiln" if source.kind == "builtin" else source.path.resolve()
    return "local-" + hashlib.sha256(os.fsencode(f"{where} {language or ''}")).hexdigest()[:12]
