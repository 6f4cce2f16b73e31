"""Which set each row is in, from a `set` column as teachers fill it in, or from headings."""

from bisect import bisect
from collections import Counter
from itertools import pairwise

from wordkiln.compiler.lists.sheet import Sheet, quoted
from wordkiln.compiler.problems import Place, Problems
from wordkiln.engine.words.lists.labels import counted, is_label
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import cell_at


def set_names(sheet: Sheet, problems: Problems) -> list[str]:
    """For each entry. A name written once, as in a merged cell, may stand for a block of rows."""
    reading = sheet.reading
    at = reading.columns.get("set")
    if at is None:
        return names_under(set_headings(reading), reading)
    header = cell_at(reading.header, at).rstrip(" :#")
    # Tables that stand side by side share their lines, and "kai, kainga" shares its cells.
    rows = list({id(entry.cells): entry for entry in reading.entries}.values())
    names = [_in_full(cell_at(row.cells, at), header) for row in rows]
    counts = Counter(filter(None, names))
    heads = [
        (Place(sheet.name, row.line), quoted(name))
        for row, (name, below) in zip(rows, pairwise(names), strict=False)
        if counts[name] == 1 and not below
    ]
    if heads and len(counts) > 1 and max(counts.values()) == 1:
        for row in range(1, len(names)):
            names[row] = names[row] or names[row - 1]
        problems.note(heads[0][0], "each set is named once, so it takes the rows below its name.")
    elif heads:
        problems.warn(
            heads[0][0],
            f"only this row is in the set {heads[0][1]}. If the rows below belong to it, write "
            "its name in each.",
        )
    by_row = {id(row.cells): name for row, name in zip(rows, names, strict=True)}
    return [by_row[id(entry.cells)] for entry in reading.entries]


def set_headings(reading: Reading) -> dict[int, str]:
    """By line. None unless they group the words: a lone "Week 3" only names the list."""
    evidence = reading.evidence
    headings = {
        line: text
        for code, line, text, _ in reading.left_out
        if code == "heading" and not text.lower().startswith("page ")
        if text.endswith(":") or is_label(text, evidence) or counted(text, evidence)[0]
    }
    if len(headings) < 2 or "set" in reading.columns:
        return {}
    named = list(filter(None, names_under(headings, reading)))
    used = set(named)
    if not 1 < len(used) < len(named):
        return {}
    return {line: text for line, text in headings.items() if text.rstrip(": ") in used}


def names_under(headings: dict[int, str], reading: Reading) -> list[str]:
    """For each entry, the heading above it."""
    lines = sorted(headings)
    names = ["", *(headings[line].rstrip(": ") for line in lines)]
    return [names[bisect(lines, entry.line)] for entry in reading.entries]


def _in_full(name: str, header: str) -> str:
    """Under "Week", 3 is "Week 3"."""
    is_unit = header.isalpha() and header.lower() != "set"
    return f"{header} {name}" if name.isdecimal() and is_unit else name
