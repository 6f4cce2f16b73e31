"""Reads a word list, from a file's text, a sheet's cells or what a player pasted.

    reading = read_text(text, Evidence("es", alphabet, is_word), limit=50)

Text is cut into rows by the layout that explains it (`layouts`). The rows lose their header
(`header`) and headings (`headings`), their columns get roles (`columns`), and each word is freed
of what surrounds it (`entries`). Where two readings are as good, a step asks instead of choosing.
Whether the words can be played is for the caller to check.
"""

from wordkiln.engine.words.lists.abreast import by_label, stacked
from wordkiln.engine.words.lists.affixes import without_affixes
from wordkiln.engine.words.lists.columns import by_content, by_name
from wordkiln.engine.words.lists.entries import add_entries, strip_marks
from wordkiln.engine.words.lists.evidence import Evidence, spread
from wordkiln.engine.words.lists.header import find_header, may_be_bare_header
from wordkiln.engine.words.lists.headings import without_headings
from wordkiln.engine.words.lists.layouts import cut_rows
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, filled, is_comment, tidy_lines, tidy_row
from wordkiln.engine.words.lists.senses import without_sense_numbers
from wordkiln.engine.words.lists.signs import clue_signs, split_at_sign
from wordkiln.engine.words.lists.totals import without_total


def read_text(
    text: str,
    evidence: Evidence,
    limit: int,
    delimiter: str = "",
    is_table: bool = False,
    names: dict[str, str] | None = None,
) -> Reading:
    """`is_table` says that it was saved as one, and `names` gives the header of each role."""
    reading = Reading(evidence, limit, names or {}, is_table)
    rows = cut_rows(tidy_lines(text), delimiter, is_table, reading)
    return _read(rows, reading)


def read_rows(
    rows: list[Row],
    evidence: Evidence,
    limit: int,
    names: dict[str, str] | None = None,
    stressed: set[int] | None = None,
) -> Reading:
    """A sheet. If it has one column, its cells are read as lines of text."""
    reading = Reading(evidence, limit, names or {}, True)
    reading.stressed = stressed or set()
    tidy = [row for row in [tidy_row(line, cells) for line, cells in rows] if row[1]]
    if len({len(cells) for _, cells in tidy}) == 1 and all([len(filled(r)) == 1 for r in tidy]):
        reading.first_column = len(tidy[0][1]) - 1
        lines = [""] * rows[-1][0]
        for line, cells in rows:
            lines[line - 1] = "".join(cells).replace("\n", " ")
        tidy = cut_rows(lines, "", False, reading)
    return _read(tidy, reading)


def _read(rows: list[Row], reading: Reading) -> Reading:
    reading.rows, lone_row = rows, None
    if not reading.questions:
        if table := by_label(rows, reading):
            rows = reading.rows = table
        at = 0 if table else find_header(rows, reading)
        if at >= 0:
            _take_header(rows, at, reading)
        rows = [row for row in rows[at + 1 :] if row[1][0][:1] != "#" or not is_comment(row)]
    if not reading.questions and rows:
        rows = without_total(rows, reading)
        if len(reading.header) > 1:
            rows = stacked([row for row in rows if row[1] != reading.header], reading)
        rows = without_headings(rows, reading)
        lone_row = rows[0] if len(rows) == 1 else None
        (by_name if len(reading.header) > 1 else by_content)(rows, reading)
    if reading.columns:
        if reading.layout != "lines":
            _tidy_word_column(rows, reading)
        add_entries(rows, reading)
        without_sense_numbers(reading)
        without_affixes(reading)
        if lone_row and may_be_bare_header(reading):
            reading.ask("empty", lone_row[0], ", ".join(filled(lone_row)))
            reading.entries = []
    if not reading.entries and not reading.questions:
        reading.ask("empty", 0)
    return reading


def _take_header(rows: list[Row], at: int, reading: Reading) -> None:
    for row in rows[:at]:
        if not is_comment(row):
            reading.leave_out("above_header", row[0], filled(row)[0])
    reading.header_line, cells = rows[at]
    names = filled(rows[at])
    reading.header = cells if len(names) > 1 else names
    if len(names) == 1:
        reading.leave_out("header", reading.header_line, names[0])


def _tidy_word_column(rows: list[Row], reading: Reading) -> None:
    """A table's cell may hold "1. perro - dog". Such clues become a last column."""
    column, evidence = reading.columns["word"], reading.evidence
    having = [row for row in rows if column < len(row[1]) and row[1][column]]
    if all([cells[column].isalpha() for _, cells in having]):
        return
    texts = strip_marks([(line, cells[column]) for line, cells in having], reading)
    sample = [text for _, text in spread(texts)]
    signs = [] if "clue" in reading.columns else clue_signs(sample, evidence)
    width = max([len(cells) for _, cells in rows] + [len(reading.header)])
    for (_, cells), (_, text) in zip(having, texts):
        parts = [text] if text.isalpha() else split_at_sign(text, signs, evidence)
        cells[column] = parts[0]
        if len(parts) > 1:
            cells += [""] * (width - len(cells)) + parts[1:]
            reading.columns["clue"] = width
