"""Decides whether a position can be won at all, whatever the total."""

import numpy as np

from wordkiln.solver.matrix import count_parts, highest_first, largest_parts
from wordkiln.solver.positions import MOST_POSITIONS, NEVER, Position, Positions

WIDTHS = (2, 12, 60, None)  # guesses tried a position, pass by pass; None is all of them
MANY_ANSWERS = 500  # a capped pass does not mark every guess against more than this
_OWN_SAMPLE = 24


class Prover:
    """True leaves a plan in the position, False is a proof, and None means that a cap was met."""

    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self._gave_up: dict[Position, int] = {}  # at which width

    def decide(self, position: Position) -> bool:
        """May take very long: the positions' pulse is the way out."""
        outcomes = (self.wins(position, width) for width in WIDTHS)
        return next(outcome for outcome in outcomes if outcome is not None)

    def wins(self, position: Position, width: int | None) -> bool | None:
        if position.total < NEVER or position.floor >= NEVER:
            return position.total < NEVER
        if width and self._gave_up.get(position, 0) >= width:
            return None
        # On a first pass, or where a search is dear, a cheap guess goes first.
        count = len(position.answers)
        is_hasty = width == WIDTHS[0] or not position.tries < count <= MANY_ANSWERS
        won = is_hasty and self._attempt(position, self._own_guess(position), width)
        outcome = won or self._search(position, width)
        if outcome is False:
            position.floor = NEVER
        elif outcome is None and width and len(self._gave_up) < MOST_POSITIONS:
            self._gave_up[position] = width
        return outcome

    def _own_guess(self, position: Position) -> int:
        """One of the answers: enough for most positions, and found without the dictionary."""
        answers = position.answers
        if len(answers) <= position.tries:
            return answers[0]
        sample = np.array(answers[:: len(answers) // _OWN_SAMPLE + 1])
        return int(sample[self._positions.table.measure(count_parts, answers, sample).argmax()])

    def _search(self, position: Position, width: int | None) -> bool | None:
        positions, count, tries = self._positions, len(position.answers), position.tries
        if width and count > MANY_ANSWERS:
            return self._try(position, positions.shortlist(position)[:width], width) or None

        legal = positions.legal(position.demand)
        parts = positions.table.measure(count_parts, position.answers, legal)
        most_parts = int(parts.max())  # no later guess can do better on fewer answers
        if most_parts ** (tries - 1) < count:
            return False
        order = highest_first(parts)[: np.count_nonzero(parts > 1)]
        guesses = order if legal is None else legal[order]
        if width == WIDTHS[0] or tries == 2:
            return self._try(position, guesses[: WIDTHS[0]].tolist(), width) or None

        guesses = guesses[positions.distinct(position, guesses)]
        largest = positions.table.measure(largest_parts, position.answers, guesses)
        # An adversary who keeps the largest part loses no more than this many answers a guess.
        most_removed = count - int(largest.min())
        if (tries - 1) * most_removed < count - 1:
            return False
        guesses = guesses[largest <= min(count, most_parts ** (tries - 2))]
        outcome = self._try(position, guesses[:width].tolist(), width)
        return None if outcome is False and width and len(guesses) > width else outcome

    def _try(self, position: Position, guesses: list[int], width: int | None) -> bool | None:
        """False only if each of `guesses` is proved to lose."""
        all_lose = True
        for guess in guesses:
            outcome = self._attempt(position, guess, width)
            if outcome:
                return True
            all_lose &= outcome is False
        return False if all_lose else None

    def _attempt(self, position: Position, guess: int, width: int | None) -> bool | None:
        spent, after = self._positions.split(position, guess)
        if spent >= NEVER or any(later.floor >= NEVER for later in after):
            return False
        for later in reversed(after):
            outcome = self.wins(later, width)
            if not outcome:
                return outcome
        position.plan = guess, after
        position.total = spent + sum(later.total for later in after)
        return True
