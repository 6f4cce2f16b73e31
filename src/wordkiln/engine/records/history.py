"""Everything a player has played.

A record lives in a numbered slot (`round/ID`, `round/ID~1`, ...). A slot is overwritten only by
a record that continues what is there, so rival records and unreadable ones are all kept.
"""

import json

from wordkiln.engine.json_text import from_json, to_json
from wordkiln.engine.records.digest import Digest, Results
from wordkiln.engine.records.reading import read_round
from wordkiln.engine.records.store import Store, slots
from wordkiln.engine.rules.round import Round
from wordkiln.engine.rules.rulebook import Rulebook

ROUND_KEY = "round/"
OPEN_KEY = "open/"


def _precedence(version: Round) -> tuple[bool, int, int, list[str], list[str]]:
    lead = 0 if version.over else -len(version.guesses)
    return not version.over, lead, version.at, version.guesses, version.answers or []


class History:
    def __init__(self, store: Store, book: Rulebook) -> None:
        self.whole = False  # until it is, no figure over all of it can be trusted
        self.met: dict[str, int] = {}  # when each answer was last played
        self.revision = 0
        self._store = store
        self._book = book
        self._versions: dict[str, list[Round]] = {}  # the one that counts comes first
        self._digest: Digest | None = None  # of rounds that are not among those
        self._totals: dict[str, int] = {}  # points by visit, of both
        self.unreadable: set[str] = set()
        self._notes: dict[str, str] = {}  # in case the store cannot keep them
        # The round in play is read back twice for every guess.
        self._last_read: tuple[str, Round | None] = ("", None)

    def all_versions(self) -> list[Round]:
        """But for those in the digest."""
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

    # Where the player left off

    def note(self, key: str, text: str) -> None:
        self._notes[key] = text
        if self._store.read(key) != text:
            self._store.write(key, text)

    def noted(self, key: str) -> str:
        """What this visit noted, or else another."""
        return self._notes[key] if key in self._notes else self._store.read(key) or ""

    def left_open(self, mode: str) -> Round | None:
        """A mode's unfinished round: the one played here, or else one that the store knows of."""
        for name in (self._notes.get(OPEN_KEY + mode), self._store.read(OPEN_KEY + mode)):
            played = self.fetch(name) if name else None
            if played and played.mode == mode and not played.over:
                return played
        return None

    # Figures

    def results(self, mode: str) -> Results:
        """Of the finished rounds."""
        counted = [versions[0] for versions in self._versions.values()]
        order = {(each.at, each.id) for each in counted if each.over and each.mode == mode}
        own = [self._versions[name][0] for _, name in sorted(order)]
        if self._digest:
            return self._digest.results(mode, own)
        return own, [played.record.get("day", "") for played in own]

    def modes_played(self) -> set[str]:
        own = {versions[0].mode for versions in self._versions.values() if versions[0].over}
        return own | set(self._digest.modes() if self._digest else [])

    def points_of(self, visit: str) -> int:
        return self._totals.get(visit, 0)

    def best_total(self, apart_from: str) -> int:
        own, self._totals[apart_from] = self.points_of(apart_from), 0
        best = max(self._totals.values())
        self._totals[apart_from] = own
        return best

    # Taking in what is stored

    def absorb(self, key: str, text: str) -> None:
        version = self._read(text)
        if version:
            self._add(version)
        else:
            self.unreadable.add(key)

    def absorb_digest(self, text: str) -> bool:
        """False if a sample cannot be read, which says nothing of the others of its kind."""
        head, times, names = text.split("\n", 2)
        lists = json.loads(head)
        self.forget_digest()
        samples = [read_round(record, self._book) for record in lists["samples"]]
        kinds = [sample for sample in samples if sample]
        if len(kinds) != len(samples):
            return False
        digest = self._digest = Digest(kinds, lists, times, names)
        for name in self._versions:
            digest.drop(name)
        own, self._totals = self._totals, dict(digest.totals)
        for visit, points in own.items():
            self._totals[visit] = self.points_of(visit) + points
        self.met = lists["met"] | self.met
        self.revision += 1
        return True

    def forget_digest(self) -> None:
        """Before all its rounds are handed over whole."""
        if self._digest:
            for visit, points in self._digest.totals.items():
                self._totals[visit] -= points
            self._digest = None

    def _read(self, text: str) -> Round | None:
        if text != self._last_read[0]:
            self._last_read = text, read_round(from_json(text), self._book)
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
            self._tally(known[0].record["visit"], -known[0].points)
        elif self._digest:
            self._tally(*self._digest.drop(version.id))
        self._tally(versions[0].record["visit"], versions[0].points)
        for board in version.boards:
            if board.answer:
                self.met[board.answer] = max(version.at, self.met.get(board.answer, 0))
        self.revision += 1

    def _tally(self, visit: str, points: int) -> None:
        self._totals[visit] = self.points_of(visit) + points
