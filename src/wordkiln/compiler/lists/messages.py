"""The reader's questions, and what it left out, in English."""

import re

from wordkiln.compiler.lists.set_names import set_headings
from wordkiln.compiler.lists.sheet import Request, Sheet, quoted
from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.engine.words.lists.labels import is_part
from wordkiln.engine.words.lists.names import is_sure_name, role_of
from wordkiln.engine.words.lists.reading import Remark
from wordkiln.engine.words.lists.rows import cell_at, is_formula_error

_SHOWN = 10  # remarks of one kind
_NAME_THEM = 'Add a first row that names the columns, from "word", "clue", "meaning" and "date".'
_QUESTIONS = {
    "empty": "the list has no words. Write one word on each line.",
    "word_or_clue": "is {0} a word, or the clue to {1}? For clues, add the first line "
    '"word,clue", with a comma after each word. For words, put each on a line of its own, '
    'under a first line "word".',
    "phrase_or_words": "is {0} one answer, or several? For several, put commas between them. "
    'For phrases, add the first line "word".',
    "heading_or_word": 'is {0} a heading, or a word? If it is a heading, put "#" before it '
    'and any other heading. If it is a word, add a header "word" above it.',
    "header_or_entry": "does {0} name the columns, or is it a word and its clue? If it names them, "
    'change it to "word" and "clue". If not, add those two names as a first row.',
    "which_column": f"it is not clear which column holds the words. {_NAME_THEM} "
    'If all hold words, name each "word".',
    "meaning_or_clue": "is {0} a meaning, or the end of the clue? Put a clue that holds a comma in "
    'quotation marks, or add the first row "word,clue,meaning".',
    "extra_cell": "{0} is beyond the header's last column. Put a cell that holds a comma or a "
    "semicolon in quotation marks.",
    "no_word": "{0} has no word. Add the word, or delete the row.",
    "open_quote": 'a cell here starts with a quotation mark (") and does not end with one. Put the '
    'whole cell in quotation marks, and double those inside it ("").',
    "missing_column": "`words.columns` names the column {0}, which the header lacks.",
}
_HEADING_IN_LINE = (
    "is {0} a heading, or a word? If it is a heading, start a new line after it and its colon. "
    'If it is a word, add a first line "word".'
)
_BARE_HEADER = (
    "{0} is the only row, and looks like a header with no words under it. Add the words below. "
    'If these are the words, put each on a line of its own, under a first line "word".'
)
_NO_WORD_COLUMN = (
    'no column holds the words, as far as the header shows. Name one of them "word", or choose '
    "it with `words.columns` (for `wordkiln new`, --column word=NAME)."
)
_SETS_UNUSED = (
    ' For a named list of each, name it "set" (for `wordkiln new`, add --column set={0}).'
)
_NOTES = {
    "heading": "{0} is read as a heading, not as a word. "
    'If it is a word, put a header "word" above it.',
    "header": "{0} is read as the header, not as a word.",
    "above_header": "{0} is above the header, so it is not read as a word.",
    "total": "{0} is read as a total, not as a word.",
    "affix": "{0} is read as a prefix or suffix, and left out. To play it, remove its hyphen.",
    "marks": "the numbers or bullets before the words are left out.",
    "counts": "the numbers after the words are left out.",
    "aside": "{1} is left out of {0}.",
    "numbers": "column {0} holds numbers, and is not used.",
    "row": "this row has no word, and is not used.",
    "column": 'column {0} is not used. To use it, name it "clue" or "meaning", or give it a role '
    "under `words.columns`.",
}
# These rows are reported and the others read; after any other question, nothing is.
_ABOUT_ONE_ROW = ("no_word", "extra_cell")
_LOST = re.compile(r"[?\s,.;()-]*\?\?[?\s,.;()-]*")


def too_many(request: Request) -> str:
    told = f"the list has more than {request.limit:,} entries, which is the limit"
    if request.is_answers:
        return f"{told} for answers. A dictionary belongs under `words.guesses`."
    return f"{told} for guesses."


def report(sheet: Sheet, request: Request, problems: Problems) -> bool:
    """Whether the entries can be used."""
    reading = sheet.reading
    questions = reading.questions
    if not request.is_answers:
        questions = [asked for asked in questions if asked[0] != "heading_or_word"]
    for code, line, text, other in _first_few(questions):
        if code == "too_many":
            told = too_many(request)
        elif code == "empty" and text:
            told = _BARE_HEADER.format(quoted(text))
        elif code == "heading_or_word" and other:
            told = _HEADING_IN_LINE.format(quoted(text))
        elif code == "which_column" and line == reading.header_line:
            told = _NO_WORD_COLUMN
        else:
            told = _QUESTIONS[code].format(quoted(text), quoted(other))
        if code == "missing_column":
            told += did_you_mean(text, other.split(", "), 0.6) or f" It has: {other[:200]}."
        problems.error(Place(sheet.name, line), told)
    if any(code not in _ABOUT_ONE_ROW for code, *_ in questions):
        return False
    named = set_headings(reading)
    if named:
        problems.note(Place(sheet.name, min(named)), "each heading makes a set of the words below.")
    left_out = [each for each in reading.left_out if each[0] != "heading" or each[1] not in named]
    for code, line, text, other in _first_few(left_out):
        is_lost = code in ("heading", "affix") or (code == "column" and not request.columns)
        tell = problems.warn if is_lost and request.is_answers else problems.note
        told = _NOTES[code].format(quoted(text), quoted(other))
        if code == "header" and ", " not in text and not is_sure_name(text, reading.evidence):
            tell, told = problems.warn, f'{told} If it is a word, put a header "word" above it.'
        if code == "column" and request.columns:
            told = f"column {quoted(text)} is not used."
        elif code == "column" and other:
            role = role_of(text, reading.evidence) or "same"
            told = f"column {quoted(text)} is not used, because {quoted(other)} gives the {role}."
        is_unused = code in ("column", "numbers") and request.is_answers
        if is_unused and "set" not in reading.columns and is_part(text, reading.evidence):
            told += _SETS_UNUSED.format(quoted(text))
        tell(Place(sheet.name, line), told)
    for entry in reading.doubtful if request.is_answers else ():
        problems.warn(
            Place(sheet.name, entry.line),
            f'{quoted(entry.word)} is read as a word. If it is a heading, put "#" before it.',
        )
    if not reading.header and reading.layout != "lines" and len(reading.columns) > 1:
        read_as = ", ".join(sorted(reading.columns, key=reading.columns.__getitem__))
        problems.note(
            Place(sheet.name, reading.entries[0].line if reading.entries else 0),
            f"with no header, the columns are read as {read_as}, from this line on. "
            "If that is wrong, add a first row that names them.",
        )
    return True


def _first_few(remarks: list[Remark]) -> list[Remark]:
    kinds: dict[str, list[Remark]] = {}
    for remark in remarks:
        kinds.setdefault(remark[0], []).append(remark)
    return [remark for kind in kinds.values() for remark in kind[:_SHOWN]]


def report_cells(sheet: Sheet, problems: Problems) -> None:
    """What a spreadsheet, or saving from one, did to the cells. A failed formula is emptied."""
    reading = sheet.reading
    for entry in reading.entries:
        for role in ("clue", "meaning") if entry.clue or entry.meaning else ():
            text = getattr(entry, role)
            if text[:1] == "#" and is_formula_error(text):
                problems.warn(
                    Place(sheet.name, entry.line),
                    f"the {role} is the spreadsheet's error {text}, so it is left out.",
                )
                setattr(entry, role, "")
            elif "\ufffd" in text or ("??" in text and _LOST.fullmatch(text)):
                problems.error(
                    Place(sheet.name, entry.line),
                    f"the {role} {quoted(text)} lost its letters when the file was saved. "
                    'Type it again, and save as "CSV UTF-8" or xlsx.',
                )
    for entry in reading.entries if sheet.oddities else ():
        for role in ("word", "clue", "meaning"):
            if (at := reading.columns.get(role)) is None:
                continue
            oddity = sheet.oddities.get((entry.line, at + reading.first_column))
            place, text = Place(sheet.name, entry.line), cell_at(entry.cells, at)
            if oddity == "date" and role == "word":
                problems.error(
                    place,
                    f"the spreadsheet turned this word into a date or time, {text}. "
                    "Format the column as text, and type the word again.",
                )
            elif oddity:
                held = "a date or time" if oddity == "date" else "a formatted number"
                problems.warn(
                    place,
                    f"the spreadsheet holds {held} here, which players will see as {text}. "
                    "To keep what you typed, format the column as text.",
                )
