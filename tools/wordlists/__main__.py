"""Makes the shipped word lists: `uv run --group words python -m tools.wordlists --help`."""

import sys
from typing import Annotated

import typer

from . import coverage, making
from .candidates import candidates as ranked
from .recipe import Words, recipe_codes
from .table import write_table

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)

Codes = Annotated[list[str] | None, typer.Argument(help="By default, all that have a recipe.")]
_PER_LINE = 50


@app.command()
def candidates(code: str, count: int = 2000, skip: int = 0, any_form: bool = False) -> None:
    """Print dictionary forms that are not yet answers, the commonest first."""
    found = ranked(Words(code), any_form=any_form)
    shown = found[skip : skip + count]
    for start in range(0, len(shown), _PER_LINE):
        print(*shown[start : start + _PER_LINE])
    print(f"({len(shown):,} of {len(found):,})")


@app.command()
def put(code: str, name: str) -> None:
    """Add the words on standard input to answers, blocked, added, removed or unreal."""
    print(making.put(_editable(code, name), name, sys.stdin.read().split()))


@app.command()
def drop(code: str, name: str) -> None:
    """Take the words on standard input out of a list."""
    words = _editable(code, name)
    kept = words.read(name) - set(sys.stdin.read().split())
    words.write(name, kept)
    print(f"{code} {name}: {len(kept):,} words")


@app.command()
def make(codes: Codes = None) -> None:
    """Write a language's guesses, notice and openers, unless its lists have a fault."""
    for words in map(Words, codes or recipe_codes()):
        making.make_lists(words)
        making.make_openers(words)
        print(f"Wrote {words.folder}")


@app.command()
def openers(codes: Codes = None) -> None:
    """Rank the openers again, after a change to the coach. This needs no sources."""
    for words in map(Words, codes or recipe_codes()):
        making.make_openers(words)


@app.command(name="coverage")
def print_coverage(codes: Codes = None, count: int = coverage.COUNT) -> None:
    """Measure how many of the commonest real words are accepted, and print the rest."""
    for words in map(Words, codes or recipe_codes()):
        if found := coverage.measure(words, count):
            shares = f"{found.share:.2%} of {found.checked:,} ({found.uncorrected:.1%} uncorrected)"
            print(f"{words.code}: {shares}. Refused:", *found.refused)
        else:
            print(f"{words.code}: wordfreq or simplemma lacks it, so it cannot be measured.")


@app.command()
def table() -> None:
    """Measure every language, and rewrite the table in docs/word-data.md."""
    write_table()


def _editable(code: str, name: str) -> Words:
    if name not in making.LISTS:
        raise typer.BadParameter(f"choose from {', '.join(making.LISTS)}.")
    if code == "en" and name != "blocked":
        raise typer.BadParameter("English is corrected in the files of its recipe's folder.")
    return Words(code)


app()
