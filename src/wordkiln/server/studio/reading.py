"""A pasted list or a dropped file, as the rows of a draft."""

import re
from bisect import bisect
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import BaseModel

from wordkiln.compiler.known_words import KnownWords
from wordkiln.compiler.language import load_language, shipped_code
from wordkiln.compiler.lists.dates import read_dates
from wordkiln.compiler.lists.evidence import ListEvidence
from wordkiln.compiler.lists.files import read_sheets
from wordkiln.compiler.lists.messages import report_cells
from wordkiln.compiler.lists.sheet import Request, Sheet, quoted
from wordkiln.compiler.problems import Place, Problems
from wordkiln.engine.words.alphabet import MOST_TILES
from wordkiln.engine.words.lists.names import is_sure_name
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import cell_at
from wordkiln.server.limits import LONGEST_TITLE
from wordkiln.server.refusal import Refusal
from wordkiln.server.studio.advice import reworded
from wordkiln.server.studio.draft import MEDIA_ROLES, Entry
from wordkiln.server.studio.limits import MOST_ROWS
from wordkiln.server.studio.questions import Interview, Question, Reply, Unanswered, settled
from wordkiln.server.studio.sets import FoundSets, found_sets

_MOST_NOTES = 12
_MOST_PARTS = 30  # sheets or arrays, to choose among
_NOT_LISTS = re.compile(
    r"\.(css|svg|html?|ya?ml|zip|png|jpe?g|gif|webp|heic|mp[34]|m4a|wav|g(doc|sheet))"
)
_LINK = re.compile(rb"\W*+https?://\S++\s*")
_TOO_MANY = f"The list has more than {MOST_ROWS:,} words, which is the limit. Divide it."
_BARE_HEADER = "{0} looks like a header with no words under it. Write one word on each line."
_UNSETTLED = {
    "empty": "The list has no words. Write one on each line.",
    "too_many": _TOO_MANY,
    "open_quote": 'Line {line} opens a quotation mark (") and never closes it. Mend that.',
}
# After a date that can be read only one way, the reader takes all the others that way.
_DAY_FIRST, _MONTH_FIRST = "25/12/2026", "12/25/2026"


class Note(BaseModel):
    text: str
    word: str = ""
    offer: Literal["", "add", "remove"] = ""  # what the maker may want done with the word


class Read(BaseModel):
    entries: list[Entry] = []
    notes: list[Note] = []
    title: str = ""
    question: Question | None = None  # Nothing is read until it has its reply.


def read_upload(
    folder: Path, content: bytes, name: str, language: str, replies: list[Reply] | None
) -> Read:
    """Only the ending of its `name` is used. Without `replies`, a question is a refusal."""
    ending = PurePosixPath(name.lower()).suffix
    if _NOT_LISTS.fullmatch(ending):
        raise _refusal(f"A {ending} file is not a word list. Use text, CSV, xlsx or ods.")
    if _LINK.fullmatch(content):
        raise _refusal("That is a link. Open it, and copy the words themselves.")
    path = folder / ("upload" + (ending if re.fullmatch(r"\.[a-z]{1,8}", ending) else ".txt"))
    path.write_bytes(content)
    try:
        return _read(path, language, Interview(replies))
    except Unanswered as unanswered:
        if replies is None:
            advice = 'Add a first row that names the columns, such as "word,clue".'
            raise _refusal(f"{unanswered.question.text} {advice}") from None
        return Read(question=unanswered.question)


def _read(path: Path, language: str, interview: Interview) -> Read:
    def choose(names: list[str]) -> list[str]:
        shown = names[:_MOST_PARTS]
        at = interview.choose("Which part of the file has the words?", *shown, "All of them")
        return shown[at : at + 1] or names

    problems, read = Problems(), Read()
    request = Request("", _evidence(language), MOST_ROWS, {}, is_answers=True, choose=choose)
    sheets = read_sheets(path, request, problems)
    for error in problems.errors:
        raise _refusal(reworded(error.message))
    for sheet in sheets:
        reading = settled(sheet.reading, interview)
        for code, line, text, _ in reading.questions:
            if code == "empty" and text and len(sheets) == 1:
                raise _refusal(_BARE_HEADER.format(quoted(text)))
            if code in _UNSETTLED and (code != "empty" or len(sheets) == 1):
                raise _refusal(_UNSETTLED[code].format(line=line))
        _note_cells(sheet if reading is sheet.reading else Sheet("", reading), read)
        sets = found_sets(reading)
        _note_layout(reading, sets, read)
        read.entries += _entries(reading, sets, interview)
    if not 0 < len(read.entries) <= MOST_ROWS:
        raise _refusal(_TOO_MANY if read.entries else _UNSETTLED["empty"])
    for problem in problems.all:
        if not problem.message.startswith("entries on this sheet"):
            where = f"{problem.place.file.strip(' ()')}: " if problem.place else ""
            read.notes.append(Note(text=where.removeprefix(": ") + reworded(problem.message)))
    if more := read.notes[_MOST_NOTES:]:
        read.notes[_MOST_NOTES:] = [Note(text=f"There are {len(more):,} more such notes.")]
    return read


def _evidence(code: str) -> ListEvidence:
    language = load_language(code, None, None, Problems()) if shipped_code(code) else None
    if language is None:
        return ListEvidence(code)
    return ListEvidence(language.code, language.alphabet, KnownWords(language).is_word)


def _entries(reading: Reading, sets: FoundSets, interview: Interview) -> list[Entry]:
    placed = []
    for at, each in enumerate(reading.entries):
        cells = {
            role: cell_at(each.cells, reading.columns.get(role, -1))
            for role in ("date", "set", "picture", "audio")
        }
        if sets.names:
            cells["set"] = sets.names[at]
        for role in MEDIA_ROLES:  # "-" says that there is none.
            cells[role] *= any(map(str.isalnum, cells[role]))
        if at and each.cells is reading.entries[at - 1].cells:
            cells["date"] = ""  # Of "kai, kainga", only the first can be that day's word.
        placed.append(Entry(word=each.word, clue=each.clue, meaning=each.meaning, **cells))
    note = "clue" if "clue" in reading.columns else "meaning"
    for code, line, text, _ in reversed(reading.questions):
        if code == "no_word":
            at = bisect(reading.entries, line, key=lambda entry: entry.line)
            placed.insert(at, Entry.model_validate({note: text}))
    _settle_dates([entry for entry in placed if entry.date], interview)
    return placed


def _settle_dates(entries: list[Entry], interview: Interview) -> None:
    """A cell that is no date stays as it was written, and is pointed out at its row."""
    cells = [entry.date for entry in entries]

    def dates(*more: str) -> list[date | None]:
        places = [Place("")] * (len(cells) + len(more))
        return read_dates([*cells, *more], places, Problems())[: len(cells)]

    found, ways = dates(), (dates(_DAY_FIRST), dates(_MONTH_FIRST))
    for cell, day, one, other in zip(cells, found, *ways, strict=True):
        if one and other and not day:
            names = (f"{each.day} {each:%B}" for each in (one, other))
            found = ways[interview.choose(f"Which day is {quoted(cell)}?", *names)]
            break
    for entry, day in zip(entries, found, strict=True):
        entry.date = str(day or entry.date)


def _note_cells(sheet: Sheet, read: Read) -> None:
    problems = Problems()
    report_cells(sheet, problems)
    words = {entry.line: entry.word for entry in sheet.reading.entries}
    for problem in problems.all:
        word = words[problem.place.line] if problem.place else ""
        read.notes.append(Note(text=f"{quoted(word)}: {reworded(problem.message)}"))


def _note_layout(reading: Reading, sets: FoundSets, read: Read) -> None:
    headings, columns, asides = [], [], []
    for code, line, text, other in reading.left_out:
        if text in sets.sources:
            continue
        is_lone_header = code == "header" and reading.header == [text]
        if code in ("heading", "above_header"):
            headings.append(text)
            if line == 1 and not read.title and "_" not in text:  # not a worksheet's "Name ____"
                read.title = text.rstrip(":")[:LONGEST_TITLE]
        elif is_lone_header and not is_sure_name(text, reading.evidence):
            headings.append(text)
        elif code == "affix":
            told = f"{quoted(text)} was taken for a prefix or suffix, and left out."
            read.notes.append(Note(text=told, word=text, offer="add"))
        elif code == "column":
            columns.append(text)
        elif code == "aside":
            asides.append(other)
    wordlike = [text for text in headings if text.replace(" ", "").isalpha()]
    wordlike = [text for text in wordlike if len(text) <= MOST_TILES]
    for text in wordlike:
        told = f"{quoted(text)} was taken for a heading, and left out."
        read.notes.append(Note(text=told, word=text, offer="add"))
    others = [text for text in headings if text not in wordlike]
    for kind, texts in (("Headings", others), ("Columns", columns)):
        if texts:
            named = ", ".join(map(quoted, texts[:_MOST_NOTES])) + "…" * bool(texts[_MOST_NOTES:])
            read.notes.append(Note(text=f"{kind} that were left out: {named}."))
    if asides:
        read.notes.append(Note(text=f"Remarks such as {quoted(asides[0])} were left out."))
    for entry in reading.doubtful:
        told = f"{quoted(entry.word)} was taken for a word, but may be a heading."
        read.notes.append(Note(text=told, word=entry.word, offer="remove"))


def _refusal(message: str) -> Refusal:
    return Refusal(422, "bad_list", message)
