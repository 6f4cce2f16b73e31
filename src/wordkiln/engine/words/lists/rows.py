"""Text to tidy lines, and lines to rows of cells as CSV has them."""

from typing import TypeAlias

Row: TypeAlias = tuple[int, list[str]]  # its line, and cells of which the last is never empty

# Unseen marks come with text from pages and documents. U+200C and U+200D belong to spellings.
_REPLACED = (
    ("\r\v\f\x85\u2028\u2029", "\n"),
    ("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    ("\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff", ""),
)
_FORMULA_ERRORS = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! #ERROR!".split()


def tidy_lines(text: str) -> list[str]:
    text = text.replace("\r\n", "\n")
    for characters, replacement in _REPLACED:
        for character in characters:
            text = text.replace(character, replacement)
    return text.split("\n")


def tidy_row(line: int, cells: list[str]) -> Row:
    tidy = [" ".join(cell.split()) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return line, tidy


def filled(row: Row) -> list[str]:
    return [cell for cell in row[1] if cell]


def lone_cell(row: Row) -> str:
    """Its one cell, or "" if it has more."""
    cells = row[1]
    return cells[-1] if len(cells) == 1 or not any(cells[:-1]) else ""


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if 0 <= column < len(cells) else ""


def is_formula_error(text: str) -> bool:
    return text in _FORMULA_ERRORS


def is_comment(row: Row) -> bool:
    """A spreadsheet's #N/A or #REF! is no comment, but a word that went missing."""
    return row[1][0].startswith("#") and not is_formula_error(row[1][0])


def split_rows(lines: list[str], delimiter: str) -> tuple[list[Row], int]:
    """The rows, and the line of a quotation mark that is never closed, or 0."""
    rows: list[Row] = []
    at = 0
    while at < len(lines):
        start, cells = at + 1, lines[at].split(delimiter)
        if '"' in lines[at] and not lines[at].startswith("# "):
            cells, at = _split_quoted(lines, at, delimiter)
            if not cells:
                return rows, start
        at += 1
        row = tidy_row(start, cells)
        if row[1]:
            rows.append(row)
    return rows, 0


def _split_quoted(lines: list[str], at: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that starts on this line, and the line on which it ends."""
    cells = []
    pieces = lines[at].split(delimiter)
    pieces.reverse()
    while pieces:
        cell = pieces.pop().lstrip(" ")
        if cell.startswith('"'):
            first = at
            parts, quotes = [cell], cell.count('"')
            while quotes % 2:
                if pieces:
                    parts.append(delimiter)
                elif at + 1 == len(lines):
                    return [], at
                else:
                    at += 1
                    pieces = lines[at].split(delimiter)
                    pieces.reverse()
                    parts.append("\n")
                parts.append(pieces.pop())
                quotes += parts[-1].count('"')
            cell = "".join(parts).rstrip(" ")
            # In `"To be" is one`, the marks are part of the text.
            if cell.endswith('"') and '"' not in cell[1:-1].replace('""', ""):
                cell = cell[1:-1].replace('""', '"')
            elif at > first:
                return [], at
        cells.append(cell)
    return cells, at
