"""What a player's finished rounds add up to, for each mode apart."""

from typing import Callable

from wordkiln.engine import modes
from wordkiln.engine.history import History
from wordkiln.engine.round import Round


class Statistics:
    def __init__(self, history: History, mode: str, today: int) -> None:
        rounds = [played for played in history.rounds() if played.over and played.mode == mode]
        wins = [len(played.guesses) for played in rounds if played.won]
        self.played = len(rounds)
        self.win_rate = (200 * len(wins) + len(rounds)) // (2 * len(rounds)) if rounds else 0
        self.wins_by_guesses: dict[int, int] = {}
        for guesses in wins:
            self.wins_by_guesses[guesses] = self.wins_by_guesses.get(guesses, 0) + 1
        runs = _daily_runs(rounds, today) if modes.is_daily(mode) else _runs(rounds)
        self.streak = runs[-1]
        self.best_streak = max(runs)

    def figures(self, say: Callable[..., str]) -> list[tuple[str, str]]:
        """(name, value) as they are shown."""
        return [
            (say("played"), str(self.played)),
            (say("win_rate"), say("percent", n=self.win_rate)),
            (say("streak"), str(self.streak)),
            (say("best_streak"), str(self.best_streak)),
        ]

    def chart(self, mode: str, tries: int) -> list[tuple[int, int]]:
        """(guesses, wins) for each bar, from the fewest guesses that can win."""
        boards = modes.size(mode) if modes.family(mode) == "boards" else 1
        most = max([tries + boards - 1] + list(self.wins_by_guesses))
        return [(n, self.wins_by_guesses.get(n, 0)) for n in range(boards, most + 1)]


def modes_played(history: History) -> list[str]:
    return sorted({played.mode for played in history.rounds() if played.over})


def _runs(rounds: list[Round]) -> list[int]:
    """The lengths of the runs of wins, ending with the present one."""
    runs = [0]
    for _, _, won in sorted([(played.at, played.id, played.won) for played in rounds]):
        if won:
            runs[-1] += 1
        else:
            runs.append(0)
    return runs


def _daily_runs(rounds: list[Round], today: int) -> list[int]:
    """A missed day ends a run as a lost one does; today is not missed yet."""
    runs = [0]
    last = 0
    for day, won in sorted([(played.day or 0, played.won) for played in rounds]):
        if day != last + 1 or not won:
            runs.append(0)
        runs[-1] += won
        last = day
    return runs + [0] if last < today - 1 else runs
