"""Finnish words from Voikko, which checks a word but lists none."""

from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module

from .frequency import commonest

_NAMES = {"etunimi", "sukunimi", "paikannimi", "nimi", "lyhenne"}  # the last is an abbreviation


def accepted(code: str, length: int) -> Iterator[tuple[str, bool, bool]]:
    """Each word, whether it is only a name, and whether it is a dictionary form."""
    voikko = import_module("libvoikko").Voikko(code)
    for word in _plausible(code, length):
        if readings := voikko.analyze(word):
            plain = [each for each in readings if each.get("CLASS") not in _NAMES]
            is_name = not (plain and voikko.spell(word))
            yield word, is_name, any(each.get("BASEFORM") == word for each in plain)


def _plausible(code: str, length: int) -> Iterator[str]:
    """Strings in which every three letters running, with the ends, occur in some common word."""
    following: defaultdict[str, set[str]] = defaultdict(set)
    for word in commonest(code)[:150_000]:
        marked = f"^^{word}$"
        for at in range(len(word) + 1):
            following[marked[at : at + 2]].add(marked[at + 2])

    def grown(start: str) -> Iterator[str]:
        if len(start) < length + 2:
            for letter in following[start[-2:]] - {"$"}:
                yield from grown(start + letter)
        elif "$" in following[start[-2:]]:
            yield start[2:]

    return grown("^^")
