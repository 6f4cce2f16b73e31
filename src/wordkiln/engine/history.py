"""Everything a player has played, kept in a store that other tabs also write to.

A record lives in a numbered slot (`round/ID`, `round/ID~1`, ...). A slot is overwritten only by
a record that continues what is there, so rival records and unreadable ones are all kept.
"""

import json
from typing import Any, Iterator, Protocol

from wordkiln.engine.json_text import to_json
from wordkiln.engine.round import Round, read_round

ROUND_KEY = "round/"
OPEN_KEY = "open/"


class Store(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether the text was kept."""


def parse(text: str) -> Any:
    """The value of JSON text, or None."""
    try:
        return json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        return None


def slots(store: Store, name: str) -> Iterator[tuple[str, str | None]]:
    """The key and text of each slot under a name, ending with the first free one."""
    key, number = name, 0
    while True:
        text = store.read(key)
        yield key, text
        if text is None:
            return
        number += 1
        key = name + "~" + str(number)


def _precedence(version: Round) -> tuple[bool, int, int, list[str], list[str]]:
    lead = 0 if version.over else -len(version.guesses)
    return not version.over, lead, version.at, version.guesses, version.answers


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._versions: dict[str, list[Round]] = {}  # the one that counts comes first
        self.totals: dict[str, int] = {}  # points by visit
        self.last_played: dict[str, int] = {}  # by answer
        self.unreadable: set[str] = set()
        self.revision = 0
        self._open: dict[str, str] = {}  # the id of the round last played here, by mode
        # The round in play is read back twice for every guess.
        self._last_read: tuple[str, Round | None] = ("", None)

    def rounds(self) -> list[Round]:
        return [versions[0] for versions in self._versions.values()]

    def all_versions(self) -> list[Round]:
        return [version for versions in self._versions.values() for version in versions]

    def get(self, name: str) -> Round | None:
        versions = self._versions.get(name)
        return versions[0] if versions else None

    def fetch(self, name: str) -> Round | None:
        """Like `get`, but first looks at what the store holds now."""
        for key, text in slots(self._store, ROUND_KEY + name):
            if text is not None:
                self.absorb(key, text)
        return self.get(name)

    def mark_open(self, played: Round) -> None:
        """Makes it the round that its mode comes back to."""
        self._open[played.mode] = played.id
        if self._store.read(OPEN_KEY + played.mode) != played.id:
            self._store.write(OPEN_KEY + played.mode, played.id)

    def left_open(self, mode: str) -> Round | None:
        """A mode's unfinished round: the one played here, or else one that the store knows of."""
        for name in (self._open.get(mode), self._store.read(OPEN_KEY + mode)):
            played = self.fetch(name) if name else None
            if played and played.mode == mode and not played.over:
                return played
        return None

    def absorb(self, key: str, text: str) -> None:
        """Takes in one stored item."""
        version = self._read(text)
        if version:
            self._add(version)
        else:
            self.unreadable.add(key)

    def save(self, version: Round) -> bool:
        """Whether the store now holds it. The history remembers it either way."""
        self._add(version)
        for key, text in slots(self._store, ROUND_KEY + version.id):
            there = self._read(text) if text else None
            if there and there.covers(version):
                return True
            if text is None or (there and version.covers(there)):
                self._last_read = to_json(version.record), version
                return self._store.write(key, self._last_read[0])
        return False

    def _read(self, text: str) -> Round | None:
        if text != self._last_read[0]:
            self._last_read = text, read_round(parse(text))
        return self._last_read[1]

    def _add(self, version: Round) -> None:
        known = self._versions.get(version.id, [])
        if version in known or any([other.covers(version) for other in known]):
            return
        versions = [other for other in known if not version.covers(other)] + [version]
        if len(versions) > 1:
            versions.sort(key=_precedence)
        self._versions[version.id] = versions
        if known:
            self._tally(known[0], -1)
        self._tally(versions[0], 1)
        for answer in version.answers:
            self.last_played[answer] = max(version.at, self.last_played.get(answer, 0))
        self.revision += 1

    def _tally(self, version: Round, sign: int) -> None:
        if version.won:
            visit = version.record["visit"]
            self.totals[visit] = self.totals.get(visit, 0) + sign * version.points
