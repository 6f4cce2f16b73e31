"""The whole search for a list: choose openers, secure a win, lower the total, prove it lowest."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from wordkiln.solver.lists import WordList
from wordkiln.solver.optimiser import Optimiser
from wordkiln.solver.positions import NEVER, Position, Positions
from wordkiln.solver.prover import WIDTHS, Prover
from wordkiln.solver.strategy import Strategy
from wordkiln.solver.table import TABLE_BYTES, Answers
from wordkiln.solver.verdict import OutOfTime, find_trap

OPENERS = 10
WIDTH = 10  # guesses tried a position, short of an exact search
PATIENCE = 30.0  # processor seconds given to a list that resists winning, unless `exact`


@dataclass
class Progress:
    task: str = "Choosing openers"
    opener: str = ""
    done: int = 0  # answers dealt with, for this opener
    best: int | None = None  # the lowest total so far


@dataclass(frozen=True)
class Solution:
    strategies: list[Strategy]  # one for each opener that won, best first; all replayed
    proven: bool  # no strategy with the first one's opener has a lower total
    trap: Sequence[str]  # answers proved impossible to win, after the opener if one was given
    stopped: bool  # by Ctrl+C


def solve(
    listed: WordList,
    tries: int,
    *,
    opener: str | None = None,
    hard: bool = False,
    exact: bool = False,
    watch: Callable[[Progress], None] = lambda progress: None,
    memory: int = TABLE_BYTES,
    patience: float = PATIENCE,
) -> Solution:
    """`watch` is called very often. Ctrl+C ends the search, and the best so far is returned."""
    listed = listed.with_guess(opener) if opener and listed.any_letters else listed
    search = _Search(listed, tries, hard, watch, memory)
    stopped = False
    try:
        search.run(opener, exact, math.inf if exact else patience)
    except KeyboardInterrupt:
        stopped = True

    found = [(search.strategy(opening), opening) for opening in search.winning()]
    found.sort(key=lambda pair: pair[0].total)
    for strategy, _ in found:
        strategy.replay(listed, tries, hard)
    return Solution(
        [strategy for strategy, _ in found],
        proven=bool(found) and found[0][1].is_proven(listed.complete),
        trap=[listed.answers[number] for number in search.trap],
        stopped=stopped,
    )


@dataclass(frozen=True)
class _Opening:
    guess: int
    spent: int
    after: list[Position]

    @property
    def total(self) -> int:
        return self.spent + sum(position.total for position in self.after)

    def is_proven(self, complete: bool) -> bool:
        # A floor above two guesses an answer holds only for the guesses that were looked at.
        return all(
            position.total == position.floor
            and (complete or position.total <= 2 * len(position.answers))
            for position in self.after
        )


class _Search:
    def __init__(
        self,
        listed: WordList,
        tries: int,
        hard: bool,
        watch: Callable[[Progress], None],
        memory: int,
    ) -> None:
        self._listed = listed
        self._progress = Progress()
        self._watch = watch
        self._deadline: float | None = None
        self._positions = Positions(listed, hard, self._pulse, memory)
        self._start = self._positions.at(self._positions.answers, tries)
        self._prover = Prover(self._positions)
        self._optimiser = Optimiser(self._positions)
        self._openings: dict[int, _Opening] = {}
        self.trap: Answers = ()

    def run(self, opener: str | None, exact: bool, patience: float) -> None:
        if self._listed.length <= 5:
            # Longer words soon leave so few answers that most rows are never wanted.
            self._positions.table.load(self._start.answers)
        if opener is None:
            self._compare_openers(patience)
        else:
            self._follow(opener, patience)
        if exact and self.winning():
            best = min(self.winning(), key=lambda opening: self.strategy(opening).total)
            self._improve(best, None)

    def winning(self) -> list[_Opening]:
        return [opening for opening in self._openings.values() if opening.total < NEVER]

    def strategy(self, opening: _Opening) -> Strategy:
        start = Position(self._start.answers, self._start.tries)
        start.plan = opening.guess, opening.after
        return Strategy(self._positions.paths(start))

    def _follow(self, opener: str, patience: float) -> None:
        opening = self._open(self._positions.words.index(opener))
        if opening.spent >= NEVER:
            self.trap = self._positions.largest_part(self._start.answers, opening.guess)
            return
        # Any win first, so that there is something to show if the search is stopped.
        lost = self._secure(opening, WIDTHS[:1])
        with self._within(patience):
            lost = lost or self._secure(opening, WIDTHS[1:])
        if lost and (self._listed.complete or lost.tries < 2):
            self.trap = lost.answers
        elif opening.total < NEVER:
            self._improve(opening, WIDTH)

    def _compare_openers(self, patience: float) -> None:
        for guess in self._positions.shortlist(self._start)[:OPENERS]:
            opening = self._open(guess)
            if opening.spent >= NEVER or self._secure(opening, WIDTHS[:1]):
                continue
            with self._within(min(patience, PATIENCE) / OPENERS / 2):
                self._secure(opening, WIDTHS[1:-1])
            if opening.total < NEVER:
                self._improve(opening, WIDTH)
        if self.winning():
            return
        self._progress = Progress("Looking for any way to win every answer")
        with self._within(patience / 2):
            self.trap = find_trap(self._positions, self._listed, self._start)
        if self._start.plan is not None:
            self._improve(self._open(*self._start.plan), WIDTH)

    def _secure(self, opening: _Opening, widths: Sequence[int | None]) -> Position | None:
        """Looks for a win of each position, and returns the first that is proved lost."""
        for width in widths:
            self._begin("Trying", opening)
            for position in opening.after:  # the smallest are the quickest to prove lost
                outcome = self._prover.wins(position, width)
                if outcome is False:
                    return position
                self._progress.done += len(position.answers) if outcome else 0
        return None

    @contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        self._deadline = time.process_time() + seconds
        with suppress(OutOfTime):
            yield
        self._deadline = None

    def _pulse(self) -> None:
        self._watch(self._progress)
        if self._deadline is not None and time.process_time() >= self._deadline:
            raise OutOfTime

    def _open(self, guess: int, planned: list[Position] | None = None) -> _Opening:
        spent, after = self._positions.split(self._start, guess)
        opening = self._openings[guess] = _Opening(guess, spent, planned or after)
        return opening

    def _improve(self, opening: _Opening, width: int | None) -> None:
        self._begin("Improving" if width else "Proving", opening)
        total = opening.total
        for position in opening.after:
            total -= position.total
            self._optimiser.improve(position, width)
            total += position.total
            self._progress.done += len(position.answers)
            self._progress.best = min(total, self._progress.best or NEVER)

    def _begin(self, task: str, opening: _Opening) -> None:
        easy = len(self._start.answers) - sum(len(position.answers) for position in opening.after)
        best = min((each.total for each in self.winning()), default=None)
        self._progress = Progress(task, self._positions.words[opening.guess], easy, best)
