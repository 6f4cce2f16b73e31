"""Reads lists that are text: a word a line, words between commas, CSV and TSV."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from wordkiln.compiler.lists.headers import HEADER_DEPTH, role_of
from wordkiln.compiler.lists.sheet import Row, Sheet, make_row, quoted, visible
from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.source import read_text

# What Windows calls "ANSI" depends on the language. A list is too short for its code page to be
# told from all the others, so only this one competes with Unicode.
_CODE_PAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp932": "ja",
    "cp949": "ko",
}
_BETWEEN_WORDS = re.compile("[,;，、،；]")
_BEFORE_CLUE = re.compile(r" +[-–—=] +|: +")
_BULLET = re.compile(r"^ *(?:\d+[.)]|[-*•·]) +", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a list copied from a chat
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
_HUNSPELL_EXTRAS = re.compile(r"\A\d+\s*$|[/\t].*", re.MULTILINE)


def read_text_list(path: Path, name: str, problems: Problems, language: str) -> list[Sheet]:
    suffix = path.suffix.lower()
    text = _decode(path, name, problems, language)
    if text is None:
        return []
    text = visible(re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text))
    text = _CODE_FENCE.sub("", text)
    if suffix == ".dic":
        problems.note(Place(name), "a Hunspell file gives only its stems, not their other forms.")
        text = _HUNSPELL_EXTRAS.sub("", text)
    if hint := _EXCEL_HINT.match(text):
        return _read_delimited(text[hint.end() - 1 :], hint[1], name, problems)
    if delimiter := _find_delimiter(text, is_table=suffix in (".csv", ".tsv")):
        return _read_delimited(text, delimiter, name, problems)
    return _read_free_text(text, name, problems)


def _decode(path: Path, name: str, problems: Problems, language: str) -> str | None:
    base = language.partition("-")[0]
    page = next((page for page, codes in _CODE_PAGES.items() if base in codes.split()), "cp1252")
    try:
        text = read_text(path, page)
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        problems.error(
            Place(name),
            'this is not text that can be read. Save it as "CSV UTF-8", or as UTF-8 text. '
            "A spreadsheet's name must end in .xlsx or .ods.",
        )
        return None
    if text.startswith("{\\rtf"):
        problems.error(
            Place(name),
            "this is rich text. In TextEdit, choose Format > Make Plain Text, and save.",
        )
        return None
    # An old Mac's "café" reads as "cafŽ" here, which only the maker can see to be wrong.
    if not text.isascii() and text.encode(page, "replace") == path.read_bytes():
        sample = next(word for word in re.split(r"[\s,;]", text, flags=re.A) if not word.isascii())
        problems.note(
            Place(name),
            f"the file is not Unicode and was read as {page}, giving {quoted(visible(sample))}. "
            "If that is wrong, save it as UTF-8.",
        )
    return text


def _find_delimiter(text: str, *, is_table: bool) -> str | None:
    """None for free text, where a comma parts two words and not a word from its clue."""
    lines = list(islice(filter(str.strip, io.StringIO(text)), HEADER_DEPTH * 5))
    for line in lines[:-1][:HEADER_DEPTH]:
        for delimiter in "\t;,|":
            names = [cell.strip(' "\n') for cell in line.split(delimiter)]
            roles = {role_of(name) for name in names} - {None}
            if len(roles) > 1 and (is_table or len(roles) * 2 > len(names)):
                return delimiter
    if not is_table:
        return "\t" if any("\t" in line.strip() for line in lines) else None
    # A word holds no delimiter, so the first one on a line is the real one.
    firsts = [found[0] for line in lines if (found := re.search("[,;\t]", _unquoted(line)))]
    return max(",;\t", key=firsts.count)


def _unquoted(line: str) -> str:
    return re.sub('"[^"]*"', "", line.strip())


def _read_delimited(text: str, delimiter: str, name: str, problems: Problems) -> list[Sheet]:
    # The reader is strict, so that an unclosed quotation mark cannot swallow the lines after it.
    text = re.sub(f'" +(?=[{re.escape(delimiter)}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if row := make_row(line, cells):
                rows.append(row)
            line = reader.line_num + 1
    except csv.Error:
        problems.error(
            Place(name, line),
            'a cell here is too long, or starts with a quotation mark (") and does not end with '
            'one. Put the whole cell in quotation marks, and double those inside it ("").',
        )
        return []
    if len(rows) == 1 and _is_a_line_of_words(rows[0].cells):
        return [Sheet(name, "words", [Row(rows[0].line, (c,)) for c in rows[0].cells if c])]
    return [Sheet(name, "delimited", rows)]


def _is_a_line_of_words(cells: tuple[str, ...]) -> bool:
    """Rather than a header with nothing under it, or one word and its clue."""
    is_header = len(cells) > 1 and role_of(cells[0]) == "word" and all(map(role_of, cells))
    return not is_header and not (len(cells) == 2 and " " in cells[1])


def _read_free_text(text: str, name: str, problems: Problems) -> list[Sheet]:
    text, bullets = _BULLET.subn("", text)
    if bullets:
        problems.note(Place(name), "the numbers or bullets before the words are left out.")
    rows = []
    with_commas = []
    for line, content in enumerate(text.split("\n"), 1):
        if content.isalpha():
            rows.append(Row(line, (content,)))
            continue
        content = " ".join(content.split())
        word, *clue = _BEFORE_CLUE.split(content, maxsplit=1)
        if content.startswith("#"):
            rows.append(Row(line, (content,)))
        elif clue and not _BETWEEN_WORDS.search(word):
            rows.append(Row(line, (word, *clue)))
        else:
            words = [word for part in _BETWEEN_WORDS.split(content) if (word := part.strip(' "'))]
            rows += (Row(line, (word,)) for word in words)
            if len(words) > 1:
                with_commas.append((line, words))
    _question_commas(with_commas, name, problems)
    return [Sheet(name, "words", rows)]


def _question_commas(lines: list[tuple[int, list[str]]], name: str, problems: Problems) -> None:
    """What follows a comma is read as a word, but the maker may have meant a clue."""
    phrases = [(line, words) for line, words in lines if " " in words[1]]
    if len(phrases) > 1 and len(phrases) * 2 > len(lines):
        line, words = phrases[0]
        problems.error(
            Place(name, line),
            f"is {quoted(words[1])} a word, or the clue to {quoted(words[0])}? For clues, add the "
            'first line "word,clue". For words, put each on a line of its own.',
        )
    elif len(lines) > 2 and all(len(words) == 2 for _, words in lines):
        line, words = lines[0]
        problems.warn(
            Place(name, line),
            f"both {quoted(words[0])} and {quoted(words[1])} are read as words. If the second of "
            'each pair is a clue, add the first line "word,clue".',
        )
