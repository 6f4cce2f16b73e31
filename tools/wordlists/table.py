"""Each language's figures, as the table in docs/word-data.md."""

import re
from pathlib import Path

from wordkiln.compiler.shipped import MAIN_LENGTH

from .coverage import COUNT, measure
from .recipe import Npm, Words, recipe_codes
from .sources import version_of

MANUAL = Path(__file__).parents[2] / "docs" / "word-data.md"
HEADINGS = ["Code", "Guesses", "Answers", "Licence", "Source", "Coverage", "Uncorrected", "Unreal"]


def counted(words: Words) -> list[str]:
    """The first cells of a row, which need nothing but the repository."""
    guesses = (words.folder / f"guesses-{MAIN_LENGTH}.txt").read_bytes().count(b"\n")
    licence = words.recipe.licence.replace("LicenseRef-Word-Data", "its own")
    return [f"`{words.code}`", f"{guesses:,}", f"{len(words.read('answers')):,}", licence]


def _measured(words: Words) -> list[str]:
    if not (found := measure(words)):
        return ["", "", ""]
    of_fewer = f" of {found.checked:,}" * (found.checked < COUNT)
    return [f"{found.share:.2%}{of_fewer}", f"{found.uncorrected:.2%}", str(found.labelled)]


def _sources(words: Words) -> str:
    named = {}
    for source in words.recipe.sources:
        package = source.npm.partition("@")[0] if isinstance(source, Npm) else source.debian
        # Debian puts an epoch before the makers' version, and a revision after it.
        named[package] = re.sub(r"^\d+:|[-+~].*$", "", version_of(source))
    return ", ".join(f"{package} {version}" for package, version in named.items())


def write_table() -> None:
    rows = [HEADINGS, ["---"] * len(HEADINGS)]
    rows += [[*counted(w), _sources(w), *_measured(w)] for w in map(Words, recipe_codes())]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    text = re.sub(r"(?m)^\| Code \| Guesses .*\n(\|.*\n)*", table, MANUAL.read_text("utf-8"))
    MANUAL.write_text(text, "utf-8", newline="\n")
