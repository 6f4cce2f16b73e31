"""The positions of a round, shared by the searches, with what is known about each."""

from collections.abc import Iterable

import numpy as np

from wordkiln.solver.hard import Demand, LegalGuesses, demand_of
from wordkiln.solver.lists import WordList
from wordkiln.solver.matrix import Numbers, count_parts, highest_first
from wordkiln.solver.table import TABLE_BYTES, Answers, Pulse, Table

NEVER = 10**9  # the total of a position that cannot be won
MOST_POSITIONS = 100_000
_MOST_COMPARED = 32  # answers, beyond which few guesses split them alike
_SHORTLIST_PAIRS = 2_000_000


class Position:
    """Some answers are left, and some tries. A *total* counts the guesses for all the answers.

    `plan` is the best way found to win them all: a guess, and the positions that it leads to
    where more than two answers are left. One or two are simply guessed in turn.
    """

    __slots__ = ("answers", "demand", "floor", "plan", "stage", "total", "tries")

    def __init__(self, answers: Answers, tries: int, demand: Demand | None = None) -> None:
        self.answers = answers
        self.tries = tries
        self.demand = demand
        count = len(answers)
        self.floor = 2 * count - 1 if min(count, 2) <= tries else NEVER  # no total is lower
        self.total = NEVER  # `plan` takes this many at most
        self.plan: tuple[int, list[Position]] | None = None
        self.stage = 0  # how much work has gone into `floor`


class Positions:
    def __init__(
        self, listed: WordList, hard: bool, pulse: Pulse, memory: int = TABLE_BYTES
    ) -> None:
        self.words = listed.words
        self.answers = tuple(range(len(listed.answers)))
        self.pulse = pulse
        self.table = Table(self.words, len(self.answers), pulse, memory)
        self._legal = LegalGuesses(self.words) if hard else None
        self._win = 3**listed.length - 1
        self._known: dict[tuple[Answers, int, Demand | None], Position] = {}

    def at(self, answers: Answers, tries: int, demand: Demand | None = None) -> Position:
        key = (answers, tries, demand)
        position = self._known.get(key)
        if position is None:
            if len(self._known) >= MOST_POSITIONS:
                self._known.clear()  # plans keep their own positions alive
            position = self._known[key] = Position(answers, tries, demand)
        return position

    def legal(self, demand: Demand | None) -> Numbers | None:
        """The numbers of the guesses that may be played, or None for all."""
        return self._legal.meeting(demand) if self._legal and demand and demand[1] else None

    def split(self, position: Position, guess: int) -> tuple[int, list[Position]]:
        """The guesses spent outside the positions after `guess`, and those, smallest first."""
        self.pulse()
        spent, tries, after = len(position.answers), position.tries - 1, []
        for pattern, part in self._parts(position.answers, guess).items():
            if len(part) > 2:
                demand = demand_of(self.words[guess], pattern) if self._legal else None
                after.append(self.at(tuple(part), tries, demand))
            else:
                spent += 2 * len(part) - 1 if len(part) <= tries else NEVER
        after.sort(key=lambda later: len(later.answers))
        return spent, after

    def largest_part(self, answers: Answers, guess: int) -> Answers:
        largest = max(self._parts(answers, guess).values(), key=len)
        return tuple(largest)

    def distinct(self, position: Position, guesses: Numbers) -> Numbers:
        """Where in `guesses` each way of splitting the answers first occurs, in order."""
        if self._legal or len(position.answers) > _MOST_COMPARED or len(guesses) < 2:
            # In hard mode, guesses that split alike still leave different guesses legal.
            return np.arange(len(guesses))
        shapes = self.table.measure(self._shapes, position.answers, guesses)
        return np.sort(np.unique(shapes.view(f"V{shapes.shape[1]}"), return_index=True)[1])

    def shortlist(self, position: Position) -> list[int]:
        """Guesses that split the answers finely, best first, without marking every pair."""
        answers, guesses = position.answers, self.legal(position.demand)
        # Long words have so many patterns that a small sample cannot tell guesses apart.
        sample = answers[:: len(answers) // (255 if self._win < 256 else 1000) + 1]
        for tested, kept in (sample, max(100, _SHORTLIST_PAIRS // len(answers))), (answers, 100):
            numbers = np.arange(len(self.words)) if guesses is None else guesses
            parts = self.table.measure(count_parts, tested, guesses) + np.isin(numbers, answers)
            guesses = numbers[highest_first(parts)[:kept]]
        assert guesses is not None
        best: list[int] = guesses.tolist()
        return best

    def paths(self, position: Position) -> dict[str, list[str]]:
        """Each answer's guesses under the position's plan."""
        return {
            self.words[path[-1]]: [self.words[guess] for guess in path]
            for path in sorted(self._walk(position, []), key=lambda path: path[-1])
        }

    def _walk(self, position: Position, earlier: list[int]) -> Iterable[list[int]]:
        assert position.plan is not None
        guess, after = position.plan
        earlier = [*earlier, guess]
        if guess in position.answers:
            yield earlier
        for part in self._parts(position.answers, guess).values():
            if len(part) <= 2:
                yield from (earlier + part[:count] for count in range(1, len(part) + 1))
        for later in after:
            yield from self._walk(later, earlier)

    def _parts(self, answers: Answers, guess: int) -> dict[int, list[int]]:
        """The answers still to be won after `guess`, by the pattern that they give."""
        parts: dict[int, list[int]] = {}
        for answer, pattern in zip(answers, self.table.reader(answers)(guess), strict=True):
            if pattern in parts:
                parts[pattern].append(answer)
            else:
                parts[pattern] = [answer]
        parts.pop(self._win, None)
        return parts

    def _shapes(self, matrix: Numbers) -> Numbers:
        """Names each part for its last answer, so that equal splits give equal rows."""
        by_answer = np.ascontiguousarray(matrix.T)
        shapes = np.zeros(by_answer.shape, np.uint8)
        for name, row in enumerate(by_answer, 1):
            np.maximum(shapes, (by_answer == row) * np.uint8(name), out=shapes)
        shapes[by_answer == self._win] = 0
        return np.ascontiguousarray(shapes.T)
