"""Opens a list file of any kind."""

from pathlib import Path

from wordkiln.compiler.lists.sheet import Sheet
from wordkiln.compiler.lists.text import read_text_list
from wordkiln.compiler.problems import Place, Problems

MAX_BYTES = 50_000_000
SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# Some of these are text inside, and would otherwise be read as a list of nonsense.
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pdf", ".pages", ".numbers", ".html", ".json")


def read_sheets(path: Path, name: str, problems: Problems, language: str) -> list[Sheet]:
    suffix = path.suffix.lower()
    try:
        if suffix in _DOCUMENTS:
            problems.error(
                Place(name),
                f"a {suffix} file cannot be read as a word list. "
                "Save it as plain text, CSV, xlsx or ods.",
            )
        elif path.stat().st_size > MAX_BYTES:
            problems.error(
                Place(name), f"the file is over the limit of {MAX_BYTES // 10**6} MB for a list."
            )
        elif suffix in SPREADSHEETS:
            from wordkiln.compiler.lists.spreadsheet import read_spreadsheet

            return read_spreadsheet(path.read_bytes(), name, problems)
        else:
            return read_text_list(path, name, problems, language)
    except OSError as error:
        problems.error(Place(name), f"the file cannot be read: {error.strerror}.")
    return []
