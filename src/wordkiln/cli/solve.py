"""`wordkiln solve`, and the verdict that `check` prints."""

import gc
import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.loading import GameArgument, LanguageOption, load_game
from wordkiln.cli.output import count, fail, say, tell
from wordkiln.compiler.problems import Problem
from wordkiln.engine.alphabet import Alphabet
from wordkiln.engine.game import Game
from wordkiln.solver.lists import WordList, answers_by_length, families, word_list

if TYPE_CHECKING:
    from wordkiln.solver.solution import Progress, Solution
    from wordkiln.solver.strategy import Strategy
    from wordkiln.solver.verdict import Verdict

# The solver does no linear algebra, and OpenBLAS's threads would spin while NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

SECONDS_BEFORE_PROGRESS = 2.0
MOST_WORDS_NAMED = 16
MOST_HARDEST = 8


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
    if "score" in data["rules"]:
        fail(f"this game cannot be solved: {_OWN_SCORE}")
    speller = _Speller(compiled)
    listed = _choose_list(compiled, speller, length, opener)
    first = None if opener is None else _read_opener(opener, listed, speller.alphabet)

    from wordkiln.solver import solution

    with _without_collecting(), _progress_line(speller, len(listed.answers)) as watch:
        found = solution.solve(
            listed, data["tries"], opener=first, hard=hard, exact=exact, watch=watch
        )
    if not found.strategies:
        tell(Problem("error", None, _no_strategy(found, listed, first, hard, compiled, speller)))
        raise typer.Exit(130 if found.stopped else 1)

    proven = found.proven and "refuse" not in data["rules"]
    if found.stopped:
        _note("stopped; this is the best strategy found so far.")
    if "refuse" in data["rules"]:
        _note(f"nothing is proven, and the game may refuse these guesses: {_OWN_REFUSALS}")
    elif not (proven or listed.complete):
        _note(f"a better strategy may exist: {_TOO_MANY_STRINGS}")
    if as_json:
        say(_as_json(found.strategies[0], proven, speller))
        return
    can_prove = not exact and listed.complete and "refuse" not in data["rules"]
    say(_heading(listed, data["tries"], hard))
    say(_describe(found.strategies, speller))
    say("Proven: no strategy with this opener has a lower total." if proven else "Not proven best.")
    if can_prove and not proven:
        say("Add --exact to find the best for this opener and prove it.")


def print_verdict(game: Game) -> bool:
    """Says whether every answer can be won. False only when that is proved impossible."""
    data = game["data"]
    if not data["page"]["plays"]:
        return True
    within = f"in {_tries(data['tries'])}"
    if "score" in data["rules"]:
        say(f"Undecided whether every answer can be won {within}: {_OWN_SCORE}")
        return True

    from wordkiln.solver.verdict import judge_game

    verdicts, speller = judge_game(game), _Speller(game)

    def which(chosen: list["Verdict"]) -> str:
        lengths = [verdict.listed.length for verdict in chosen]
        return "every answer" + (f" of {_either(lengths)} tiles" if chosen != verdicts else "")

    if won := [verdict for verdict in verdicts if verdict.strategy]:
        if "refuse" in data["rules"]:
            say(
                f"Undecided whether {which(won)} can be won {within}. It can by the standard "
                f"rules, but {_OWN_REFUSALS}"
            )
        else:
            say(f"{which(won).capitalize()} can be won {within}: a strategy was found and played.")
    for verdict in verdicts:
        subject = f"{which([verdict])} can be won {within}"
        if verdict.trap:
            trap = _name_trap(verdict.trap, speller)
            tell(Problem("error", None, f"not {subject}: {trap}"))
        elif not verdict.strategy and not verdict.listed.complete:
            say(f"Undecided whether {subject}: {_TOO_MANY_STRINGS}")
        elif not verdict.strategy:
            say(
                f"Undecided whether {subject}: the search ran out of time. For a longer one, "
                f"run `wordkiln solve` with --length {verdict.listed.length}."
            )
    return not any(verdict.trap for verdict in verdicts)


_OWN_SCORE = "`rules.score` makes its own marks, and a maker's Python runs only in the browser."
_OWN_REFUSALS = "`rules.refuse` runs only in the browser, so what it forbids is not known here."
_TOO_MANY_STRINGS = "any letters are accepted as a guess, and not every string can be tried."


class _Speller:
    """Coded words as people write them."""

    def __init__(self, game: Game) -> None:
        self.alphabet = Alphabet(game["data"]["language"]["alphabet"])

    def plain(self, code: str) -> str:
        return self.alphabet.spell(self.alphabet.decode(code))

    def capitals(self, code: str) -> str:
        return self.alphabet.upper(self.plain(code))

    def several(self, codes: Sequence[str]) -> str:
        named = ", ".join(map(self.capitals, codes[:MOST_WORDS_NAMED]))
        more = len(codes) - MOST_WORDS_NAMED
        return f"{named} and {more:,} more" if more > 0 else named


def _choose_list(game: Game, speller: _Speller, length: int | None, opener: str | None) -> WordList:
    by_length = answers_by_length(game)
    if length is None:
        typed = len(speller.alphabet.read(_tidy(opener or ""))[0])
        length = typed if typed in by_length else game["data"]["length"]
        if len(by_length) > 1 and length != typed:
            others = _either([other for other in by_length if other != length])
            _note(f"solving the answers of {length} tiles; --length picks those of {others}.")
    if length not in by_length:
        fail(f"no answer has {length} tiles. --length can be {_either(list(by_length))}.")
    return word_list(game, by_length[length])


def _read_opener(opener: str, listed: WordList, alphabet: Alphabet) -> str:
    text = _tidy(opener)
    tiles, stranger = alphabet.read(text) if text else ([], "")
    if stranger:
        fail(f'--opener "{opener}" has "{stranger}", which is not a letter of this game.')
    # The same letters can make different tiles, as NG can in Welsh.
    readings = alphabet.cut(alphabet.fold(text), listed.length, listed.length, 20)
    if not readings:
        fail(
            f'--opener "{opener}" has {count(len(tiles), "tile")}, and the answers have '
            f"{listed.length}."
        )
    codes, accepted = [alphabet.encode(reading) for reading in readings], set(listed.words)
    code = next((code for code in codes if code in accepted), None)
    if code is None and not listed.any_letters:
        fail(f'--opener "{opener}" is not in this game\'s word list. Try another, or leave it out.')
    return code or codes[0]


def _tidy(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip())


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A search makes many objects and no cycles, so looking for those wastes a tenth of it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def _progress_line(speller: _Speller, answers: int) -> Iterator[Callable[["Progress"], None]]:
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


def _no_strategy(
    found: "Solution",
    listed: WordList,
    opener: str | None,
    hard: bool,
    game: Game,
    speller: _Speller,
) -> str:
    goal = f"wins every answer in {_tries(game['data']['tries'])}"
    goal += " in hard mode" if hard else ""
    if found.trap and opener:
        return (
            f"no strategy that opens with {speller.capitals(opener)} {goal}: it can leave "
            f"{speller.several(found.trap)}, with too few tries to be sure of winning. "
            "Try another opener, or leave --opener out."
        )
    if found.trap:
        return f"no strategy {goal}: {_name_trap(found.trap, speller)}"
    if found.stopped:
        return f"stopped before finding a strategy that {goal}."
    reason = "the search gave up. With --exact it goes on until it knows."
    return (
        f"found no strategy that {goal}, though there may be one: "
        f"{reason if listed.complete else _TOO_MANY_STRINGS}"
    )


def _name_trap(trap: Sequence[str], speller: _Speller) -> str:
    advice = "Raise `tries` in game.yaml"
    if len(trap) > MOST_WORDS_NAMED * 3:
        alike = [trap[number] for family in families(trap)[:1] for number in family]
        example = f", the most alike being {speller.several(alike)}" if alike else ""
        return f"no guesses tell {len(trap):,} answers apart in time{example}. {advice}."
    shared = [column[0] if len(set(column)) == 1 else "" for column in zip(*trap, strict=True)]
    frame = "".join(
        speller.alphabet.show(*speller.alphabet.decode(c)) if c else "-" for c in shared
    )
    kind = f"{frame} words" if len(trap) > 2 and shared.count("") <= len(shared) // 2 else "words"
    return (
        f"whatever is guessed, one of these {len(trap)} {kind} can be lost: "
        f"{speller.several(trap)}. {advice}, or remove some of them."
    )


def _as_json(strategy: "Strategy", proven: bool, speller: _Speller) -> str:
    spelt: dict[str, str] = {}
    taken = set()
    for code in dict.fromkeys(guess for path in strategy.paths.values() for guess in path):
        word = speller.plain(code)
        # Two words can differ only in how their letters make tiles.
        spelt[code] = "|".join(speller.alphabet.decode(code)) if word in taken else word
        taken.add(word)
    report = {
        "opener": spelt[strategy.opener],
        "total": strategy.total,
        "mean": strategy.mean,
        "worst": strategy.worst,
        "proven": proven,
        "paths": {
            spelt[end]: [spelt[code] for code in path] for end, path in strategy.paths.items()
        },
    }
    return json.dumps(report, ensure_ascii=False)


def _heading(listed: WordList, tries: int, hard: bool) -> str:
    guesses = "any letters" if listed.any_letters else count(len(listed.words), "word")
    return (
        f"{count(len(listed.answers), 'answer')} of {listed.length} tiles, {guesses} accepted, "
        f"{_tries(tries)}{', hard mode' if hard else ''}.\n"
    )


def _describe(strategies: list["Strategy"], speller: _Speller) -> str:
    best = strategies[0]
    lines = [
        f"Open with {speller.capitals(best.opener)}: total {best.total:,}, "
        f"mean {best.mean:.4f}, worst {best.worst}.",
        "",
        "Guesses  Answers",
    ]
    won = best.distribution
    for guesses in range(1, best.worst + 1):
        bar = "█" * -(-40 * won[guesses] // max(won.values()))
        lines.append(f"{guesses:7}  {won[guesses]:7,}  {bar}".rstrip())
    if len(strategies) > 1:
        lines += ["", "Best openers found", "  Total    Mean  Worst  Opener"]
        lines += (
            f"{each.total:7,}  {each.mean:.4f}  {each.worst:5}  {speller.capitals(each.opener)}"
            for each in strategies
        )
    lines += ["", "Hardest words"]
    hardest = sorted(best.paths.values(), key=len, reverse=True)[:MOST_HARDEST]
    lines += (f"{len(path):7}  {' > '.join(map(speller.capitals, path))}" for path in hardest)
    return "\n".join([*lines, ""])


def _note(message: str) -> None:
    tell(Problem("note", None, message))


def _tries(tries: int) -> str:
    return "1 try" if tries == 1 else f"{tries} tries"


def _either(numbers: list[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} or {last}" if others else last
