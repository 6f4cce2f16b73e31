"""Tells a list's header and title from its words."""

import re
from typing import Literal

from wordkiln.compiler.lists.dates import looks_like_date
from wordkiln.compiler.lists.sheet import Row, Sheet

Role = Literal["word", "clue", "meaning", "date"]

HEADER_DEPTH = 20  # the rows in which a header is looked for

# Alone at the top of a list, these are a header. The other names might be its first word.
_SURE_NAMES = (
    "word, words, word list, wordlist, answers, terms, key terms, keywords, key words, "
    "vocabulary, vocab, vocabulary words, spelling words, spellings, solutions, guesses"
)
_NAMES: dict[Role, str] = {
    "word": f"{_SURE_NAMES}, answer, term, key term, keyword, key word, vocabulary word, "
    "vocab word, spelling word, solution, entry, headword, palabra, palabras, mot, mots, palavra, "
    "palavras, wort, wörter, parola, parole, woord, słowo, sana, szó, kelime, слово, λέξη, מילה, "
    "كلمة, gair, 단어, शब्द, 単語",
    "clue": "clue, clues, hint, hints, question, prompt, pista, indice, dica, hinweis, indizio, "
    "aanwijzing, wskazówka, vihje, ipucu, подсказка, רמז, cliw, 힌트, ヒント",
    "meaning": "meaning, meanings, definition, definitions, def, description, explanation, "
    "translation, gloss, significado, definición, définition, signification, definição, "
    "bedeutung, significato, definizione, betekenis, znaczenie, merkitys, jelentés, anlam, "
    "значение, σημασία, פירוש, معنى, ystyr, 뜻, अर्थ, 意味",
    "date": "date, dates, fecha, data, datum, dátum, tarih, дата, ημερομηνία, תאריך, تاريخ, "
    "dyddiad, 날짜, 日付",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split(", ")}


def _plain(cell: str) -> str:
    """ "Clue (optional):" is "clue"."""
    return re.sub(r"\(.*", "", cell.lower()).replace("_", " ").strip(" :*")


def role_of(cell: str) -> Role | None:
    return _ROLES.get(_plain(cell))


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def is_comment(row: Row) -> bool:
    """A spreadsheet's #N/A or #REF! is no comment, but a word that went missing."""
    first = row.cells[0]
    return first.startswith("#") and not re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", first)


def find_header(sheet: Sheet) -> int | None:
    """The header's index among the rows."""
    rows = sheet.rows
    for index, row in enumerate(rows[:HEADER_DEPTH]):
        if index and index == len(rows) - 1:
            break
        cells = filled(row)
        roles = {role_of(cell) for cell in cells} - {None}
        above = [other for other in rows[:index] if not is_comment(other)]
        if not roles:
            continue
        if len(cells) == 1:
            if roles == {"word"} and _heads_one_column(sheet, index, above):
                return index
        elif "word" in roles and len(roles) > 1:
            return index
        elif all(len(filled(other)) == 1 for other in above) and _heads_columns(rows, index):
            return index
    return None


def _heads_one_column(sheet: Sheet, index: int, above: list[Row]) -> bool:
    row = sheet.rows[index]
    if any(other.line == row.line for other in sheet.rows[index + 1 : index + 2]):
        return False
    if sheet.kind == "words" and _plain(row.cells[-1]) not in _SURE_NAMES.split(", "):
        return False
    if not above:
        # Over several columns it is a title, and the header may yet come.
        return not any(
            len({role_of(cell) for cell in below.cells} - {None}) > 1
            or _plain(below.cells[0]) == "word"
            for below in sheet.rows[index + 1 : index + 3]
        )
    set_apart = len(above) <= 2 and row.line > above[-1].line + 1
    return set_apart or all(reads_as_title(" ".join(filled(other))) for other in above)


def _heads_columns(rows: list[Row], index: int) -> bool:
    """For a row with some unknown names: "Animal, Clue" is a header, "date, a fruit" is not."""
    cells = rows[index].cells
    below = rows[index + 1].cells if index + 1 < len(rows) else ()
    if any(len(cell.split()) > 2 for cell in cells if not role_of(cell)):
        return False
    for column, cell in enumerate(cells):
        role = role_of(cell)
        if role == "word" or (role in ("clue", "meaning") and column > 0):
            return True
        if role == "date" and column < len(below) and looks_like_date(below[column]):
            return True
    return False


def reads_as_title(text: str) -> bool:
    """Whether a first line is more like "Week 3 spellings" than like "cell wall"."""
    words = text.lower().split()
    return text.endswith(":") or (
        len(words) > 1
        and (
            any(character.isdigit() or character in ":(" for character in text)
            or words[-1] in ("words", "list", "vocabulary", "vocab", "spellings", "terms")
            or words[0] in ("words", "vocabulary", "vocab", "spelling", "spellings")
            or sum(map(len, words)) > 20
        )
    )
