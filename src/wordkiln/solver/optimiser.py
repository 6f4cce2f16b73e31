"""Finds the lowest total for a position, by branch and bound.

Of the answers in a part, one at most is won by the next guess and the rest take two or more. So
a guess that splits n answers into k parts costs at least 3n - k in all, or one less if it may
itself be the answer. Call k, plus one in that case, the guess's *merit*.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wordkiln.solver.hard import Demand
from wordkiln.solver.matrix import Numbers, count_parts, highest_first
from wordkiln.solver.positions import MOST_POSITIONS, NEVER, Position, Positions
from wordkiln.solver.table import Answers

_FEW_ANSWERS = 30  # beyond this, the best guess is rarely one of them
_MERITS_BYTES = 16 << 20
_BEFORE_COMPARING = 40  # guesses tried before it pays to drop those that split alike


class Optimiser:
    """With a `width`, only that many guesses are tried a position, and no floor rests on it."""

    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self._width: int | None = None
        self._not_below: dict[Position, int] = {}  # stands in for `floor` under a width
        self._merits = lru_cache(_MERITS_BYTES // (4 * len(positions.words) + 1000))(self._scan)
        self._best_own = lru_cache(1 << 15)(self._find_best_own)

    def improve(self, position: Position, width: int | None) -> None:
        """Leaves the best plan found in `position`; with no width, its total meets its floor."""
        self._width = width
        self._not_below.clear()
        self._search(position, NEVER)

    def _search(self, position: Position, limit: int) -> int:
        """The lowest total if it is under `limit`, else a bound that is not."""
        if position.stage < 1:
            self._bound_by_own_answers(position)
        if position.stage < 2 and position.floor < limit:
            self._bound_by_every_guess(position)
        floor = max(position.floor, self._not_below.get(position, 0))
        best = min(limit, position.total)
        if floor >= best:
            return min(floor, position.total)

        for guess, least in self._candidates(position, best):
            if max(least, floor) >= best:
                break
            best = min(best, self._attempt(position, guess, best))
        if self._width is None:
            position.floor = best
        elif len(self._not_below) < MOST_POSITIONS:
            self._not_below[position] = best
        return best

    def _attempt(self, position: Position, guess: int, limit: int) -> int:
        """Tightens the bound for one guess in ever dearer steps, until it reaches `limit`."""
        total, after = self._positions.split(position, guess)
        total += sum(later.floor for later in after)
        for stage, tighten in enumerate((self._bound_by_own_answers, self._bound_by_every_guess)):
            for later in after:
                if total >= limit:
                    return total
                if later.stage == stage:
                    total -= later.floor
                    tighten(later)
                    total += later.floor
        for later in after:
            if total >= limit:
                return total
            total -= later.floor
            total += self._search(later, limit - total)
        if total < limit:
            position.plan = guess, after
            position.total = total
        return total

    def _candidates(self, position: Position, limit: int) -> Iterator[tuple[int, int]]:
        """Guesses that might come in under `limit`, with the least that each can cost."""
        count = len(position.answers)
        merits = self._merits(position.answers, position.demand)
        needed = count if position.tries == 2 else max(2, 3 * count - limit + 1)
        chosen = np.flatnonzero(merits >= needed)
        chosen = chosen[highest_first(merits[chosen])[: self._width]]
        legal = self._positions.legal(position.demand)
        guesses, costs = chosen if legal is None else legal[chosen], 3 * count - merits[chosen]
        first = slice(_BEFORE_COMPARING)
        yield from zip(guesses[first].tolist(), costs[first].tolist(), strict=True)
        if len(guesses) > _BEFORE_COMPARING:
            rest = self._positions.distinct(position, guesses[costs < position.total])
            rest = rest[rest >= _BEFORE_COMPARING]
            yield from zip(guesses[rest].tolist(), costs[rest].tolist(), strict=True)

    def _bound_by_own_answers(self, position: Position) -> None:
        """Only an answer can cost less than 2n, so most small positions need no other word."""
        count = len(position.answers)
        if count <= _FEW_ANSWERS and position.floor < NEVER:
            guess, parts = self._best_own(position.answers)
            if parts == count or (parts == count - 1 and position.tries > 2):
                position.plan = guess, []
                position.floor = position.total = 3 * count - parts - 1
                position.stage = 2
                return
            position.floor = max(position.floor, 2 * count)
        position.stage = 1

    def _bound_by_every_guess(self, position: Position) -> None:
        if position.floor < NEVER:
            merit = int(self._merits(position.answers, position.demand).max())
            position.floor = max(position.floor, 3 * len(position.answers) - merit)
        position.stage = 2

    def _find_best_own(self, answers: Answers) -> tuple[int, int]:
        patterns = self._positions.table.reader(answers)
        best = most = 0
        for guess in answers:
            parts = len(set(patterns(guess)))
            if parts > most:
                best, most = guess, parts
                if parts == len(answers):
                    break
        return best, most

    def _scan(self, answers: Answers, demand: Demand | None) -> Numbers:
        legal = self._positions.legal(demand)
        merits = self._positions.table.measure(count_parts, answers, legal)
        merits[list(answers) if legal is None else legal.searchsorted(answers)] += 1
        return merits
