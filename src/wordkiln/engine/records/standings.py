"""How players who share a daily word rank. Only a server reads this.

A day that was not played is left out of an average, so it neither helps nor harms. What keeps one
lucky day from the top is that a place takes several.
"""

MOST_DAYS_NEEDED = 10
RESTING_AFTER = 30  # days without a round, so that nobody keeps a place by stopping


def score(won: bool, guesses: int, tries: int) -> int:
    """Lower is better. Leaving a round costs as much as losing it, or it would pay to leave."""
    return guesses if won else tries + 1


class Tally:
    """Of one player's rounds."""

    def __init__(self, days: int = 0, wins: int = 0, total: int = 0, last_day: int = 0) -> None:
        self.days = days
        self.wins = wins
        self.total = total
        self.last_day = last_day

    def add(self, day: int, won: bool, guesses: int, tries: int) -> None:
        self.days += 1
        self.wins += won
        self.total += score(won, guesses, tries)
        self.last_day = max(self.last_day, day)

    @property
    def average(self) -> float:
        return self.total / self.days if self.days else 0


def days_needed(tallies: list[Tally]) -> int:
    """Half as many as the keenest player's, so that a young table has places too."""
    most = max([1] + [tally.days for tally in tallies])
    return min(MOST_DAYS_NEEDED, (most + 1) // 2)


def places(tallies: list[Tally], day: int) -> list[tuple[int, int]]:
    """As of that day, best first: each one's index, and its place or 0. Equals share a place."""
    needed = days_needed(tallies)
    order = sorted(
        [
            (
                each.days < needed or day - each.last_day > RESTING_AFTER,
                not each.days,
                each.average,
                -each.days,
                at,
            )
            for at, each in enumerate(tallies)
        ]
    )
    first_with: dict[float, int] = {}
    return [
        (at, 0 if unplaced else first_with.setdefault(average, rank + 1))
        for rank, (unplaced, _, average, _, at) in enumerate(order)
    ]


def overall(figures: list[int | None]) -> int | None:
    """A round's skill or luck, from that of each guess which has one."""
    known = [figure for figure in figures if figure is not None]
    return (2 * sum(known) + len(known)) // (2 * len(known)) if known else None
