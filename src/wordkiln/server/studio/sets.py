"""The sets that a list shows without a column named "set": a Week column, or headings."""

from dataclasses import dataclass, field

from wordkiln.compiler.lists.set_names import names_under, set_headings
from wordkiln.engine.words.lists.labels import is_part
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import cell_at


@dataclass
class FoundSets:
    names: list[str] = field(default_factory=list)  # one for each entry, or none at all
    sources: set[str] = field(default_factory=set)  # the column's name, or the headings


def found_sets(reading: Reading) -> FoundSets:
    """None unless they group the words: a lone "Week 3" only names the list."""
    if "set" not in reading.columns:
        for found in (_in_column(reading), _under_headings(reading)):
            named = list(filter(None, found.names))
            if 1 < len(set(named)) < len(named):
                return found
    return FoundSets()


def _in_column(reading: Reading) -> FoundSets:
    for at, name in enumerate(reading.header):
        if at not in reading.columns.values() and is_part(name, reading.evidence):
            cells = [cell_at(entry.cells, at) for entry in reading.entries]
            label = name.strip(" :#")
            return FoundSets([f"{label} {c}" if c.isdigit() else c for c in cells], {name})
    return FoundSets()


def _under_headings(reading: Reading) -> FoundSets:
    headings = set_headings(reading)
    return FoundSets(names_under(headings, reading), set(headings.values()))
