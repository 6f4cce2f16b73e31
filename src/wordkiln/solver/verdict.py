"""Whether every answer can be won in the allowed tries, and if not, the trap."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordkiln.engine.game import Game
from wordkiln.solver.lists import WordList, answers_by_length, families, word_list
from wordkiln.solver.positions import Position, Positions
from wordkiln.solver.prover import MANY_ANSWERS, WIDTHS, Prover
from wordkiln.solver.strategy import Strategy
from wordkiln.solver.table import Answers, Pulse

SECONDS = 3.0  # of processor time, over all the lengths of a game
_SUSPECTS = 30  # families tried on their own
_SAMPLE = 200


class OutOfTime(Exception):
    """Raised by a pulse to end a search."""


@dataclass(frozen=True)
class Verdict:
    """Undecided when it has neither a strategy nor a trap."""

    listed: WordList
    strategy: Strategy | None = None  # wins every answer
    trap: Sequence[str] = ()  # answers that no strategy wins all of, even were there no others


def judge_game(game: Game, seconds: float = SECONDS) -> list[Verdict]:
    """A verdict for each length, shortest first, in normal mode and with standard marks."""
    end = time.process_time() + seconds
    # Short lists go first and leave the time that they do not need to the long ones.
    waiting = sorted(answers_by_length(game).values(), key=len)
    verdicts = []
    for done, answers in enumerate(waiting):
        now = time.process_time()
        pulse = _until(now + (end - now) / (len(waiting) - done))
        verdicts.append(judge(word_list(game, answers), game["data"]["tries"], False, pulse))
    return sorted(verdicts, key=lambda verdict: verdict.listed.length)


def judge(listed: WordList, tries: int, hard: bool, pulse: Pulse) -> Verdict:
    """Searches until it knows, or `pulse` raises `OutOfTime`."""
    positions = Positions(listed, hard, pulse)
    start = positions.at(positions.answers, tries)
    trap: Answers = ()
    with suppress(OutOfTime):
        trap = find_trap(positions, listed, start)
        if listed.complete and not _is_family([listed.answers[number] for number in trap]):
            for smaller in _shrink(positions, positions.at(trap, tries)):
                trap = smaller
    if start.plan is None:
        return Verdict(listed, trap=[listed.answers[number] for number in trap])
    strategy = Strategy(positions.paths(start))
    strategy.replay(listed, tries, hard)
    return Verdict(listed, strategy)


def find_trap(positions: Positions, listed: WordList, start: Position) -> Answers:
    """Empty if there is none. Then `start` has gained a plan, unless the list is incomplete."""
    tries, prover = start.tries, Prover(positions)
    if tries == 1 and len(start.answers) > 1:
        return start.answers[:2]
    if prover.wins(start, WIDTHS[0]):
        return ()
    suspects = [tuple(group) for group in families(listed.answers) if len(group) > tries]
    # Whatever its letters, a guess rules out no more of a family than it has tiles.
    if suspects and (tries - 1) * listed.length < len(suspects[0]) - 1:
        return suspects[0]
    if not listed.complete:
        prover.decide(start)
        return ()
    # With a very large alphabet, words share so few tiles that any sample of them is a trap.
    sample = start.answers[:: len(start.answers) // _SAMPLE + 1]
    for width in WIDTHS:
        for suspect in [*suspects[:_SUSPECTS], sample]:
            if prover.wins(positions.at(suspect, tries), width) is False:
                return suspect
        if prover.wins(start, width) is not None:
            break
    return () if start.plan else start.answers


def _is_family(words: list[str]) -> bool:
    return sum(len(set(tiles)) > 1 for tiles in zip(*words, strict=True)) <= 1


def _shrink(positions: Positions, lost: Position) -> Iterator[Answers]:
    """Drops runs of answers, long and then short, for as long as the rest still cannot be won."""
    prover = Prover(positions)
    trap, run = lost.answers, len(lost.answers)
    while run > 1 and len(trap) <= MANY_ANSWERS:
        run = (run + 1) // 2
        at = 0
        while at < len(trap):
            rest = trap[:at] + trap[at + run :]
            position = positions.at(rest, lost.tries) if len(rest) > lost.tries else None
            if position and prover.wins(position, WIDTHS[-2]) is False:
                trap = rest
                yield trap
            else:
                at += run


def _until(end: float) -> Pulse:
    def pulse() -> None:
        if time.process_time() > end:
            raise OutOfTime

    return pulse
