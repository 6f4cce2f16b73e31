"""`wordkiln solve`: find a strategy for a game."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.api.errors import NoStrategy
from wordkiln.api.phrases import TOO_MANY_STRINGS, Speller, either
from wordkiln.api.solving import Search, why_unproven
from wordkiln.cli.loading import GameArgument, LanguageOption, load_game
from wordkiln.cli.output import fail, say, tell
from wordkiln.cli.strategy_report import as_json_text, describe, heading
from wordkiln.compiler.collecting import without_collecting
from wordkiln.compiler.problems import Problem

if TYPE_CHECKING:
    from wordkiln.solver.solution import Progress

SECONDS_BEFORE_PROGRESS = 2.0


def solve(
    game: GameArgument = None,
    opener: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="The first guess. Left out: the best of ten."),
    ] = None,
    length: Annotated[
        int | None,
        typer.Option(metavar="N", help="Which answers, in a game with several lengths."),
    ] = None,
    hard: Annotated[bool, typer.Option("--hard", help="Play in hard mode.")] = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="Prove the strategy best for its opener.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print opener, total, mean, worst, proven and paths.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Find a strategy that wins every answer in few guesses. Ctrl+C keeps the best so far.

    Example: wordkiln solve --opener slate --exact
    """
    compiled = load_game(game, language)
    data = compiled["data"]
    if not data["page"]["plays"]:
        fail("there is nothing to solve: this page has none of the game's blocks or actions.")
    try:
        search = Search(compiled, opener, length, hard, lambda name: f"--{name}")
    except (NoStrategy, ValueError) as error:
        fail(str(error))
    listed, speller, doubt = search.listed, search.speller, why_unproven(compiled)
    if search.passed_over:
        others = either(search.passed_over)
        _note(f"solving the answers of {listed.length} tiles; --length picks those of {others}.")

    with without_collecting(), _progress_line(speller, len(listed.answers)) as watch:
        found = search.run(exact, watch)
    if not found.strategies:
        tell(Problem("error", None, search.why_none(found)))
        raise typer.Exit(130 if found.stopped else 1)

    if found.stopped:
        _note("stopped; this is the best strategy found so far.")
    if doubt:
        _note(f"nothing is proven, and the game may not let these guesses win: {doubt}")
    elif not (found.proven or listed.complete):
        _note(f"a better strategy may exist: {TOO_MANY_STRINGS}")
    if as_json:
        say(as_json_text(found.strategies[0], found.proven, speller))
        return
    say(heading(listed, data["tries"], hard))
    say(describe(found.strategies, speller))
    if found.proven:
        say("Proven: no strategy with this opener has a lower total.")
        return
    say("Not proven best.")
    if listed.complete and not (exact or doubt):
        say("Add --exact to find the best for this opener and prove it.")


@contextmanager
def _progress_line(speller: Speller, answers: int) -> Iterator[Callable[["Progress"], None]]:
    """One line that is rewritten on a terminal; elsewhere, a new line now and then."""
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + SECONDS_BEFORE_PROGRESS
    width = 0

    def watch(progress: "Progress") -> None:
        nonlocal due, width
        if time.monotonic() < due:
            return
        due = time.monotonic() + (0.2 if on_terminal else 5)
        line = progress.task
        if progress.opener:
            line += f" {speller.capitals(progress.opener)}: {progress.done:,} of {answers:,}"
        if progress.best:
            line += f", best total {progress.best:,}"
        line += ". Ctrl+C stops."
        if on_terminal:
            typer.echo(f"\r{line:{width}}", err=True, nl=False)
            width = len(line)
        else:
            _note(line)

    try:
        yield watch
    finally:
        if width:
            typer.echo(f"\r{'':{width + 10}}\r", err=True, nl=False)


def _note(message: str) -> None:
    tell(Problem("note", None, message))
