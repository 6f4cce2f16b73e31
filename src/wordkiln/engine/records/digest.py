"""Finished rounds in bulk, which is all that statistics need of a long history.

MicroPython takes seconds to read ten thousand records, so the browser sorts them into kinds that
are alike but for their words, ids and times (web/digest.js), and only one of each kind is read.
It is slow to make strings and large numbers too, so ids and times stay one text each.
"""

from typing import Any, TypeAlias

from wordkiln.engine.rules.round import Round

# Oldest first: for each round one that ended just as it did, and its day as an ISO date or "".
Results: TypeAlias = tuple[list[Round], list[str]]

_DIGITS = 16  # of a time


class Digest:
    """Rounds are numbered from the oldest. For each, `names` has a tab, its id, a newline and its
    visit."""

    def __init__(self, kinds: list[Round], lists: dict[str, Any], times: str, names: str) -> None:
        self._kinds = [kind if kind.over else None for kind in kinds] + [None]
        self._kind_of: list[int] = lists["kinds"]
        self._days: list[tuple[int, str]] = lists["days"]
        self._times = times.encode()
        self._names = names
        points = [kind.points if kind else 0 for kind in self._kinds]
        self.totals: dict[str, int] = {
            visit: sum([points[kind] for kind in own]) for visit, own in lists["visits"]
        }

    def modes(self) -> list[str]:
        return [kind.mode for n, kind in enumerate(self._kinds) if kind and n in self._kind_of]

    def results(self, mode: str, others: list[Round]) -> Results:
        """With `others`, which are oldest first, in their places."""
        kinds = [kind if kind and kind.mode == mode else None for kind in self._kinds]
        found = [kinds[kind] for kind in self._kind_of]
        days = [""] * len(found)
        for at, day in self._days:
            days[at] = day
        for played in reversed(others):
            at = self._count_until(played.at)
            found.insert(at, played)
            days.insert(at, played.record.get("day", ""))
        return [kind for kind in found if kind], [days[at] for at in range(len(days)) if found[at]]

    def drop(self, name: str) -> tuple[str, int]:
        """Leaves out a round that is now known whole. Returns a visit, and its total's change."""
        opening = "\t" + name + "\n"
        if opening not in self._names:
            return "", 0
        before, after = self._names.split(opening, 1)
        at, visit = before.count("\t"), after.split("\t", 1)[0]
        kind = self._kinds[self._kind_of[at]]
        self._kind_of[at] = -1
        self.totals[visit] -= kind.points if kind else 0
        return visit, -kind.points if kind else 0

    def _count_until(self, time: int) -> int:
        low, high = 0, len(self._kind_of)
        while low < high:
            middle = (low + high) // 2
            if int(self._times[middle * _DIGITS : (middle + 1) * _DIGITS]) <= time:
                low = middle + 1
            else:
                high = middle
        return low
