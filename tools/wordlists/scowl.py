"""Read SCOWL, the English word lists in Debian's `scowl` package."""

import gzip
import re
import unicodedata
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
README = Path("/usr/share/doc/scowl/README.gz")


def words(max_level: int, spelling: str = "*") -> set[str]:
    """Plain a-z words up to a level; the higher the level, the rarer the word.

    The spelling "english" holds the words that every country spells alike. Names, abbreviations
    and contractions are in files of their own, which are never opened.
    """
    found: set[str] = set()
    for path in FOLDER.glob(f"{spelling}-words.*"):
        if int(path.suffix[1:]) <= max_level:
            folded = _fold_accents(path.read_text(encoding="utf-8"))
            found.update(re.findall(r"^[a-z]+$", folded, re.MULTILINE))
    return found


def names() -> set[str]:
    """In small letters."""
    paths = [*FOLDER.glob("*-upper.*"), *FOLDER.glob("*-proper-names.*")]
    return {name for path in paths for name in path.read_text(encoding="utf-8").lower().split()}


def notice() -> str:
    """The README's copyright section, which quotes the notice of every list in SCOWL."""
    readme = gzip.decompress(README.read_bytes()).decode()
    section = readme.split("COPYRIGHT, SOURCES, and CREDITS:")[1].split("FUTURE PLANS:")[0]
    return section.strip()


def _fold_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
