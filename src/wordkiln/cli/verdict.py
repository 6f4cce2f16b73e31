"""What `check` says of whether every answer can be won."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordkiln.cli.output import say, tell
from wordkiln.cli.phrases import MOST_WORDS_NAMED, Speller, either, tries_text
from wordkiln.compiler.problems import Problem
from wordkiln.engine.game import Game
from wordkiln.solver.lists import families

if TYPE_CHECKING:
    from wordkiln.solver.verdict import Verdict

OWN_SCORE = "`rules.score` makes its own marks, and a maker's Python runs only in the browser."
OWN_REFUSALS = "`rules.refuse` runs only in the browser, so what it forbids is not known here."
TOO_MANY_STRINGS = "any letters are accepted as a guess, and not every string can be tried."


def print_verdict(game: Game) -> bool:
    """Says whether every answer can be won. False only when that is proved impossible."""
    data = game["data"]
    if not data["page"]["plays"]:
        return True
    within = f"in {tries_text(data['tries'])}"
    if "score" in data["rules"]:
        say(f"Undecided whether every answer can be won {within}: {OWN_SCORE}")
        return True

    from wordkiln.solver.verdict import judge_game

    verdicts, speller = judge_game(game), Speller(game)

    def which(chosen: list["Verdict"]) -> str:
        lengths = [verdict.listed.length for verdict in chosen]
        return "every answer" + (f" of {either(lengths)} tiles" if chosen != verdicts else "")

    if won := [verdict for verdict in verdicts if verdict.strategy]:
        if "refuse" in data["rules"]:
            say(
                f"Undecided whether {which(won)} can be won {within}. It can by the standard "
                f"rules, but {OWN_REFUSALS}"
            )
        else:
            say(f"{which(won).capitalize()} can be won {within}: a strategy was found and played.")
    for verdict in verdicts:
        subject = f"{which([verdict])} can be won {within}"
        if verdict.trap:
            trap = name_trap(verdict.trap, speller)
            tell(Problem("error", None, f"not {subject}: {trap}"))
        elif not verdict.strategy and not verdict.listed.complete:
            say(f"Undecided whether {subject}: {TOO_MANY_STRINGS}")
        elif not verdict.strategy:
            say(
                f"Undecided whether {subject}: the search ran out of time. For a longer one, "
                f"run `wordkiln solve` with --length {verdict.listed.length}."
            )
    return not any(verdict.trap for verdict in verdicts)


def name_trap(trap: Sequence[str], speller: Speller) -> str:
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
