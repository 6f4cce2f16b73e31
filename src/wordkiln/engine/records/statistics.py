"""What a player's finished rounds add up to, for each mode apart."""

from wordkiln.engine.calendar import parse_day
from wordkiln.engine.puzzle_days import PuzzleDays
from wordkiln.engine.records.digest import Results
from wordkiln.engine.records.history import History
from wordkiln.engine.records.totals import Totals
from wordkiln.engine.rules.modes import TODAY, Mode
from wordkiln.engine.rules.round import Round
from wordkiln.engine.rules.rulebook import Rulebook


class Statistics:
    """`counts` has how many rounds were won in each number of guesses or, where the words come
    in turn, how many ended with each number of words solved."""

    def __init__(
        self, history: History, book: Rulebook, mode: Mode, today: int, brought: Totals
    ) -> None:
        """`brought` is from another game, or empty."""
        results = history.results(mode.name)
        rounds = results[0]
        in_turn = book.rules(mode.name).in_turn
        kinds: dict[Round, int] = {}
        for kind in rounds:
            kinds[kind] = kinds.get(kind, 0) + 1
        self.played = len(rounds)
        self.wins = sum([times for kind, times in kinds.items() if kind.won])
        self.counts: dict[int, int] = {}
        for kind, times in kinds.items():
            if kind.won or in_turn:
                count = count_of(kind, in_turn)
                self.counts[count] = self.counts.get(count, 0) + times
        if mode.source == TODAY:
            record = _daily_record(results, book.days, today)
        else:
            record = "".join(["w" if kind.won else " " for kind in rounds])
        self.streak = self.best_streak = 0
        self._take_streaks(record)
        if "played" in brought:
            self._add(brought)
            first = book.days.index(parse_day(brought["day"]) + brought["with_day"])
            since = _daily_record(results, book.days, today, first)
            self._take_streaks("w" * brought["streak"] + since)

    def _take_streaks(self, record: str) -> None:
        runs = [len(run) for run in record.split(" ")]
        self.streak = max(self.streak, runs[-1])
        self.best_streak = max(self.best_streak, max(runs))

    def _add(self, brought: Totals) -> None:
        self.played += brought["played"]
        self.wins += sum(brought["wins"])
        self.best_streak = max(self.best_streak, brought["best_streak"])
        for at, times in enumerate(brought["wins"]):
            if times:
                self.counts[at + 1] = self.counts.get(at + 1, 0) + times

    @property
    def win_rate(self) -> int:
        return (200 * self.wins + self.played) // (2 * self.played) if self.played else 0

    @property
    def mean_tenths(self) -> int | None:
        rounds = sum(self.counts.values())
        total = sum([count * times for count, times in self.counts.items()])
        return (20 * total + rounds) // (2 * rounds) if rounds else None


def count_of(played: Round, in_turn: bool) -> int:
    return played.solved if in_turn else len(played.guesses)


def _daily_record(results: Results, days: PuzzleDays, today: int, first: int | None = None) -> str:
    """A "w" for each puzzle won, and a space for a loss or a gap. Today is not missed yet.

    It begins at the puzzle with the index `first`, or else at the first one played.
    """

    def place(day: int) -> int:
        return day - days.first if day < days.first else days.index(day)

    won: dict[int, bool] = {}
    for kind, date in zip(results[0], results[1]):
        if date:
            won.setdefault(place(parse_day(date)), kind.won)
    last = max([place(today) - 1] + list(won))
    first = min([last + 1] + list(won)) if first is None else first
    return "".join(["w" if won.get(puzzle) else " " for puzzle in range(first, last + 1)])
