"""Makes one table of parts that stand side by side: columns headed "Week 1" and "Week 2", say."""

from wordkiln.engine.words.lists.columns import is_numbering
from wordkiln.engine.words.lists.evidence import Evidence, most, spread
from wordkiln.engine.words.lists.header import HEADER_DEPTH
from wordkiln.engine.words.lists.labels import are_labels, is_label
from wordkiln.engine.words.lists.names import describe
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, cell_at, filled, is_comment, tidy_row


def by_label(rows: list[Row], reading: Reading) -> list[Row]:
    """Its header and rows, with each part's label as its set; or nothing if there are no parts."""
    evidence = reading.evidence
    wide = [at for at, row in enumerate(rows[:HEADER_DEPTH]) if filled(row)[1:]]
    if reading.names or not wide:
        return []
    line, top = rows[wide[0]]
    below = [row for row in rows[wide[0] + 1 :] if not is_comment(row)]
    starts = [at for at, cell in enumerate(top) if cell and is_label(cell, evidence)]
    under = [cell_at(cells, at) for _, cells in below[:1] for at in starts]
    if starts[1:] and not any([is_label(cell, evidence) for cell in under]):
        below = _without_other_columns(top, line, below, reading)
        table = _down_columns(top, starts, below, evidence) if below else [(line, ["set", "word"])]
    else:
        table = _along_rows([rows[wide[0]]] + below, evidence)
    for row in rows[: wide[0]] if table else []:
        if not is_comment(row):
            reading.leave_out("above_header", row[0], filled(row)[0])
    return [(line, table[0][1])] + table[1:] if table else []


def _without_other_columns(
    top: list[str], line: int, below: list[Row], reading: Reading
) -> list[Row]:
    """Empties those headed "No." or "Notes". One headed "Clue" belongs to the label before it."""
    others = []
    for at, name in enumerate(top):
        if name and not (is_label(name, reading.evidence) or _is_note(name, reading.evidence)):
            others.append(at)
            is_numbers = is_numbering([cells[at] for _, cells in below if cell_at(cells, at)])
            reading.leave_out("numbers" if is_numbers else "column", line, name)
    return [(n, [c * (at not in others) for at, c in enumerate(cells)]) for n, cells in below]


def _is_note(name: str, evidence: Evidence) -> bool:
    return describe(name, evidence)[0] in ("clue", "meaning")


def _down_columns(
    top: list[str], starts: list[int], below: list[Row], evidence: Evidence
) -> list[Row]:
    width = max([len(cells) for _, cells in below])
    spans = list(zip(starts, starts[1:] + [width]))
    headers = [tidy_row(0, below[0][1][start:end])[1] for start, end in spans]
    roles = [describe(name, evidence)[0] for name in headers[0]]
    is_headed = headers.count(headers[0]) == len(headers) and ("word" in roles or all(roles))
    header = headers[0] if is_headed else []
    bands: dict[int, list[Row]] = {}  # by their labels' line, since more may stand under the first
    for start, end in spans:
        body = [(line, cells[start:end]) for line, cells in below if any(cells[start:end])]
        body = [row for row in body if tidy_row(0, row[1])[1] != header]
        is_named = header[1:] or any([_is_note(name, evidence) for name in top[start:end]])
        groups = [list(range(end - start))] if is_named else _groups(body, evidence)
        for columns in groups:
            band, label = 0, top[start]
            for line, cells in body:
                picked = [cell_at(cells, at) for at in columns]
                if is_label(cells[0], evidence):
                    band, label = line, cells[0]
                elif any(picked):
                    bands.setdefault(band, []).append(tidy_row(line, [label.rstrip(": ")] + picked))
    table = [row for band in sorted(bands) for row in bands[band]]
    used = max([len(cells) for _, cells in table] + [1]) - 1
    names = header if header[1:] else ["word", "clue", "meaning"][:used]
    return [(0, ["set"] + names)] + table if table else []


def _groups(body: list[Row], evidence: Evidence) -> list[list[int]]:
    """The columns under one label are the words and their clues, or else all hold words."""
    width = max([len(cells) for _, cells in body] + [0])
    content = [[cell_at(cells, at) for _, cells in spread(body)] for at in range(width)]
    columns = [at for at in range(width) if not is_numbering([c for c in content[at] if c])]
    if columns[1:]:
        pairs = [[a, b] for a, b in zip(content[columns[0]], content[columns[1]]) if b]
        are_notes = [" " in b or evidence.is_clue(b) or evidence.is_foreign(b) for _, b in pairs]
        if most(are_notes) or evidence.is_translated(pairs):
            return [columns]
    return [[at] for at in columns]


def _along_rows(rows: list[Row], evidence: Evidence) -> list[Row]:
    """Of "Week 1, cat, dog, hen". With fewer cells, a row may be a word and its clue."""
    sample = [filled(row) for row in spread(rows)]
    if not most([len(cells) > 3 for cells in sample]):
        return []
    labels, words = [cells[0] for cells in sample], [c for cells in sample for c in cells[1:]]
    if len(set(labels)) < len(labels) or not are_labels(labels, evidence):
        return []
    if any([evidence.is_clue(word) for word in words]):
        return []
    table = [(row[0], [filled(row)[0].rstrip(": "), c]) for row in rows for c in filled(row)[1:]]
    return [(0, ["set", "word"])] + table


def stacked(rows: list[Row], reading: Reading) -> list[Row]:
    """Tables with the same header that stand side by side become one."""
    header = reading.header
    first = filled((0, header))[0]
    starts = [at for at, name in enumerate(header) if name == first]
    spans = list(zip(starts, starts[1:] + [None]))
    headers = [tidy_row(0, header[start:end])[1] for start, end in spans]
    if len(headers) < 2 or headers.count(headers[0]) < len(headers):
        return rows
    reading.header, reading.first_column = headers[0], starts[0]
    rows = [tidy_row(line, cells[start:end]) for start, end in spans for line, cells in rows]
    return [row for row in rows if row[1]]
