"""Word lists as people keep them: text, CSV, code and spreadsheets.

The reader itself is the engine's, which pasted text shares. This package opens files for it, reads
their dates, and puts what it asks into English.
"""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from wordkiln.compiler.collecting import without_collecting
from wordkiln.compiler.lists.dates import read_dates
from wordkiln.compiler.lists.evidence import ListEvidence
from wordkiln.compiler.lists.files import read_sheets
from wordkiln.compiler.lists.messages import report, report_cells
from wordkiln.compiler.lists.set_names import set_names
from wordkiln.compiler.lists.sheet import Request, Sheet
from wordkiln.compiler.problems import Place, Problems
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.engine.words.lists.rows import cell_at

MAX_ANSWERS = 200_000
MAX_GUESSES = 3_000_000


class Listed(NamedTuple):
    word: str
    clue: str
    meaning: str
    date: date | None
    place: Place
    set: str = ""
    picture: str = ""  # a path in the game folder, as written and not yet checked
    audio: str = ""


@dataclass
class WordList:
    entries: list[Listed] = field(default_factory=list)
    has_unused: bool = False  # columns, sheets or hidden rows
    skipped: list[tuple[Listed, str]] = field(default_factory=list)  # each with the reason

    @property
    def playable(self) -> list[Listed]:
        skipped = {entry for entry, _ in self.skipped}
        return (
            [entry for entry in self.entries if entry not in skipped] if skipped else self.entries
        )


@without_collecting()  # Looking for cycles would double the time that a long list takes.
def read_list(
    path: Path,
    name: str,
    problems: Problems,
    evidence: ListEvidence,
    columns: dict[str, str] | None = None,
    *,
    skips_wordless: bool = False,
) -> WordList:
    """Every entry, in order. `columns` gives the header of each role that the maker has named."""
    request = Request(name, evidence, MAX_ANSWERS, columns or {}, is_answers=True)
    found = WordList()
    for sheet in read_sheets(path, request, problems):
        reading = sheet.reading
        if skips_wordless:
            found.skipped += [(entry, "has no word.") for entry in _take_wordless(sheet)]
        found.has_unused |= sheet.has_unread or any(
            left[0] in ("column", "numbers") for left in reading.left_out
        )
        if report(sheet, request, problems):
            report_cells(sheet, problems)
            found.entries += _listed(sheet, problems)
    return found


def _take_wordless(sheet: Sheet) -> list[Listed]:
    """The rows that have a clue or a meaning and no word, which are then not asked about."""
    reading = sheet.reading
    texts = [(line, text) for code, line, text, _ in reading.questions if code == "no_word"]
    reading.questions = [asked for asked in reading.questions if asked[0] != "no_word"]
    is_clue = "clue" in reading.columns
    return [
        Listed("", text if is_clue else "", "" if is_clue else text, None, Place(sheet.name, line))
        for line, text in texts
    ]


def _listed(sheet: Sheet, problems: Problems) -> list[Listed]:
    entries = sheet.reading.entries

    def column(role: str) -> list[str]:
        at = sheet.reading.columns.get(role)
        return [""] * len(entries) if at is None else [cell_at(each.cells, at) for each in entries]

    places = [Place(sheet.name, entry.line) for entry in entries]
    dates: list[date | None] = [None] * len(entries)
    if "date" in sheet.reading.columns:
        # Of "kai, kainga", only the first can be that day's word.
        firsts = [True, *(a.cells is not b.cells for a, b in pairwise(entries))][: len(entries)]
        days = [day * is_first for day, is_first in zip(column("date"), firsts, strict=True)]
        dates = read_dates(days, places, problems)
    texts = (map(attrgetter(role), entries) for role in ("word", "clue", "meaning"))
    sets = set_names(sheet, problems)
    return list(map(Listed, *texts, dates, places, sets, column("picture"), column("audio")))


@without_collecting()
def read_words(
    path: Path, name: str, problems: Problems, language: str, alphabet: Alphabet | None = None
) -> tuple[list[str], list[int]]:
    """The words alone and their lines, which is far lighter for a whole dictionary."""
    request = Request(name, ListEvidence(language, alphabet), MAX_GUESSES, {}, is_answers=False)
    words, lines = [], []
    for sheet in read_sheets(path, request, problems):
        if report(sheet, request, problems):
            words += [entry.word for entry in sheet.reading.entries] + sheet.more_words
            lines += [entry.line for entry in sheet.reading.entries]
            lines += sheet.more_lines
    return words, lines
