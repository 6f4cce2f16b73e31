"""What every kind of list file is read into: rows of tidy text."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple

# Control characters, and the unseen marks that come with text pasted from pages and documents.
# The joiners U+200C and U+200D are not among them: they belong to spellings and to emoji.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # the last one is never empty


@dataclass
class Sheet:
    name: str  # the file, and the sheet where there are several
    kind: Literal["words", "delimited", "spreadsheet"]  # "words": free text, a row for each word
    rows: list[Row]  # none is blank


class SheetDate(str):
    """The text of a cell that the spreadsheet holds as a date or a time."""


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def make_row(line: int, cells: list[str]) -> Row | None:
    """Without stray spaces and empty last cells; None when nothing is left."""
    tidy = [cell if isinstance(cell, SheetDate) else " ".join(cell.split()) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return Row(line, tuple(tidy)) if tidy else None


def quoted(text: str) -> str:
    """For a message: in quotation marks, and cut short if it is long."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:49]}…"'
