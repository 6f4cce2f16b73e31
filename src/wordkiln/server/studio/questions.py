"""The list reader's questions as a page can put them, and the reading that each reply gives."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from wordkiln.compiler.lists.sheet import quoted
from wordkiln.engine.words.lists import read_rows
from wordkiln.engine.words.lists.columns import ROLES
from wordkiln.engine.words.lists.evidence import is_number, most, spread
from wordkiln.engine.words.lists.reading import Entry, Reading
from wordkiln.engine.words.lists.rows import Row, cell_at, filled, is_comment

MOST_COLUMNS = 60
_SAMPLE_ROWS, _SAMPLE_WIDTH = 4, 60
_DELIMITER = re.compile(r"\s*[,;\t，、،；]\s*")

Role = Literal["", "word", "clue", "meaning", "date", "set", "picture", "audio"]


class Reply(BaseModel):
    """One of a question's choices, or else a role for each column."""

    model_config = ConfigDict(extra="forbid")

    choice: int = Field(default=0, ge=0)
    roles: list[Role] = Field(default=[], max_length=MOST_COLUMNS)
    has_header: bool = False


class Question(BaseModel):
    text: str
    choices: list[str] = []
    sample: list[list[str]] = []  # the first rows, where it asks for roles
    guess: Reply = Reply()


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Interview:
    """The list is read again with each new reply, and comes to the same questions in turn."""

    def __init__(self, replies: list[Reply] | None) -> None:
        self.is_with_a_person = replies is not None
        self._replies: Iterator[Reply] = iter(replies or [])

    def ask(self, question: Question) -> Reply:
        reply = next(self._replies, None)
        if reply is None or reply.choice >= max(len(question.choices), 1):
            raise Unanswered(question)
        if question.sample and "word" not in reply.roles:
            raise Unanswered(question)
        return reply

    def choose(self, text: str, *choices: str) -> int:
        return self.ask(Question(text=text, choices=list(choices))).choice


def settled(reading: Reading, interview: Interview) -> Reading:
    """With no question left but those that the table shows or that no reply could settle."""
    asked = {code: (text, other) for code, _, text, other in reversed(reading.questions)}
    rows = [row for row in reading.rows if not is_comment(row) or row[1] == reading.header]
    if asked.keys() & {"empty", "too_many", "open_quote"} or not rows:
        return reading
    if "word_or_clue" in asked:
        return _word_or_clue(reading, rows, interview, *asked["word_or_clue"])
    if "phrase_or_words" in asked:
        text = f"Is {quoted(asked['phrase_or_words'][0])} one answer, or several?"
        if interview.choose(text, "One answer on each line", "Several words"):
            rows = [(line, [word, *cells[1:]]) for line, cells in rows for word in cells[0].split()]
        return _with_roles(reading, rows, ["word", "clue"])
    if "header_or_entry" in asked:
        named = asked["header_or_entry"][0]
        at = next((at for at, row in enumerate(rows) if ", ".join(filled(row)) == named), 0)
        text = f"Does {quoted(named)} name the columns?"
        is_entry = interview.choose(text, "Yes, leave it out", "No, it is a word and its clue")
        rows = rows if is_entry else rows[at + 1 :]
        return _with_roles(reading, rows, _likely_roles(reading, rows))
    if "meaning_or_clue" in asked:
        text = f"Is {quoted(asked['meaning_or_clue'][0])} a meaning, or the end of the clue?"
        third: Role = (
            "clue" if interview.choose(text, "A meaning", "The end of the clue") else "meaning"
        )
        roles = _likely_roles(reading, rows)
        return _with_roles(reading, rows, [third if each == "meaning" else each for each in roles])
    is_bare = reading.columns.keys() == {"word"} and any(r[0] == "column" for r in reading.left_out)
    may_have_clues = is_bare and reading.header and interview.is_with_a_person
    if asked.keys() & {"which_column", "extra_cell"} or may_have_clues:
        return _which_columns(reading, rows, interview)
    if "heading_or_word" in asked:
        _heading_or_word(reading, interview)
    return reading


def _word_or_clue(
    reading: Reading, rows: list[Row], interview: Interview, text: str, word: str
) -> Reading:
    question = f"Is {quoted(text)} the clue to {quoted(word)}?"
    if not interview.choose(question, "Yes, clues follow the words", "No, it is not a clue"):
        is_spaced = any(cells[0].startswith(f"{word} {text}") for _, cells in rows)
        between = re.compile(" ") if is_spaced else _DELIMITER
        rows = [(n, cells if cells[1:] else between.split(cells[0], 1)) for n, cells in rows]
    return _with_roles(reading, rows, ["word", "clue", "clue"])


def _which_columns(reading: Reading, rows: list[Row], interview: Interview) -> Reading:
    header_at = next((at for at, row in enumerate(rows) if row[1] == reading.header), None)
    first_wide = next((at for at, row in enumerate(rows) if filled(row)[1:]), 0)
    top = first_wide if header_at is None else header_at
    for row in rows[:top]:
        reading.leave_out("heading", row[0], filled(row)[0])
    rows = rows[top:]
    roles = _likely_roles(reading, rows[1:] or rows, width=max(len(cells) for _, cells in rows))
    widest = max(rows, key=lambda row: len(row[1]))
    shown = rows[:_SAMPLE_ROWS] + ([] if widest in rows[:_SAMPLE_ROWS] else [widest])
    sample = [
        [cell_at(cells, at)[:_SAMPLE_WIDTH] for at in range(len(roles))] for _, cells in shown
    ]
    guess = Reply(roles=roles, has_header=header_at is not None)
    reply = interview.ask(Question(text="What is in each column?", sample=sample, guess=guess))
    answered = _with_roles(reading, rows[reply.has_header :], reply.roles)
    answered.left_out += [each for each in reading.left_out if each[0] == "heading"]
    return answered


def _likely_roles(reading: Reading, rows: list[Row], width: int = 0) -> list[Role]:
    """Those that the reader found, or else word, clue and meaning for the columns of text."""
    width = min(max([width, *(len(cells) for _, cells in rows)]), MOST_COLUMNS)
    found = {at: role for role, at in reading.columns.items()}
    if not found:
        texts = [at for at in range(width) if _has_text(rows, at)]
        texts.sort(key=lambda at: _unlike_words(reading, rows, at))
        found = dict(zip(texts, ROLES[:3], strict=False))
    elif reading.header:  # What runs past the header is most often the rest of its last column.
        last = found.get(len(reading.header) - 1, "")
        found |= dict.fromkeys(range(len(reading.header), width), last)
    return Reply.model_validate({"roles": [found.get(at, "") for at in range(width)]}).roles


def _unlike_words(reading: Reading, rows: list[Row], column: int) -> tuple[bool, bool]:
    """Whether it holds clues, and whether it is in another language."""
    cells, evidence = [cell_at(cells, column) for _, cells in spread(rows)], reading.evidence
    return most([evidence.is_clue(cell) for cell in cells]), evidence.likeness(cells) < 0.5


def _has_text(rows: list[Row], column: int) -> bool:
    return any((cell := cell_at(cells, column)) and not is_number(cell) for _, cells in rows)


def _with_roles(reading: Reading, rows: list[Row], roles: list[Role]) -> Reading:
    """Several columns of words are all words, and several of another role are joined."""
    table: list[Row] = [(1, list(ROLES))]
    for _, cells in rows:
        by_role: dict[str, list[str]] = {role: [] for role in ("", *ROLES)}
        for role, cell in zip(roles, cells, strict=False):
            by_role[role] += [cell] if cell else []
        others = [", ".join(by_role[role]) for role in ROLES[1:]]
        for word in by_role["word"] or [""]:
            table.append((len(table) + 1, [word, *others]))
    return read_rows(table, reading.evidence, reading.limit, {role: role for role in ROLES})


def _heading_or_word(reading: Reading, interview: Interview) -> None:
    lines = {line for code, line, *_ in reading.questions if code == "heading_or_word"}
    name, following = next(each[2:] for each in reading.questions if each[0] == "heading_or_word")
    reading.questions = [each for each in reading.questions if each[0] != "heading_or_word"]
    if interview.choose(f"Is {quoted(name)} a heading, or a word?", "A heading", "A word"):
        return
    is_capitalised = reading.evidence.is_capitalised
    # The first lines of the later blocks are headings too, if they look the same.
    lines |= {
        entry.line
        for before, entry in pairwise(reading.entries)
        if entry.line > before.line + 1 and entry.cells == [entry.word]
        if is_capitalised(name) and is_capitalised(entry.word)
    }
    entries = []
    for entry in reading.entries:
        if entry.line in lines:
            reading.leave_out("heading", entry.line, entry.word)
            # Words follow in "Animals: cat, dog, hen", but not in "Topic: Animals".
            words = filter(None, _DELIMITER.split(entry.clue) if following else ())
            entries += [Entry(entry.line, word, "", "", []) for word in words]
        else:
            entries.append(entry)
    reading.entries = entries
