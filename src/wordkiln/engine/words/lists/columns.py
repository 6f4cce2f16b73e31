"""Finds which column holds the words, and which the clues, meanings and the rest."""

from wordkiln.engine.words.lists.entries import is_grammar, is_mark, unmarked
from wordkiln.engine.words.lists.evidence import ARTICLES, Evidence, is_number, most, spread
from wordkiln.engine.words.lists.header import same_form
from wordkiln.engine.words.lists.labels import is_label
from wordkiln.engine.words.lists.names import describe, plain
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, cell_at, filled

ROLES = ("word", "clue", "meaning", "date", "set", "picture", "audio")

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri".split()


def by_name(rows: list[Row], reading: Reading) -> None:
    evidence, header, line = reading.evidence, reading.header, reading.header_line
    kinds = [describe(name, evidence) for name in header]
    content = _content(rows)
    forms = [same_form(name, evidence) for name in header]
    columns = {role: forms.index(same_form(name, evidence)) for role, name in reading.names.items()}
    if not columns and not any([role in ROLES[:4] + ("language",) for role, _ in kinds]):
        reading.leave_out("header", line, ", ".join(header))
        by_content(rows, reading)
        return
    free = [at for at in range(len(header)) if at not in columns.values()]
    if "word" not in columns:
        columns["word"] = _word_column(free, kinds, content, reading)
        if columns["word"] < 0:
            reading.ask("which_column", line)
            return
    # A column named "clue" outranks one named "hint", wherever they stand.
    for _, at in sorted([(plain(header[at], evidence) != kinds[at][0], at) for at in free]):
        role = kinds[at][0]
        is_media = role in ("picture", "audio")
        if is_media and not any([evidence.is_file(cell, role) for cell in content.get(at, [])]):
            continue
        if role in ROLES and role not in columns and at not in columns.values():
            columns[role] = at
    for at in free:
        role, code = kinds[at]
        translates = role == "language" or (role == "word" and code != kinds[columns["word"]][1])
        if translates and not reading.names and at not in columns.values():
            columns.setdefault("meaning" if "clue" in columns else "clue", at)
    words, notes = [content.get(columns.get(role, -1), []) for role in ("word", "meaning")]
    is_vague = not reading.names and kinds[columns["word"]][1] != evidence.code
    if is_vague and notes and _are_swapped(words, notes, evidence):
        reading.ask("which_column", line)
    for at in sorted(content):
        if at not in columns.values() and (at < len(header) or reading.layout != "table"):
            name = header[at] if at < len(header) and header[at] else _letter(at)
            rival = columns.get(kinds[at][0], -1) if at < len(header) else -1
            code = "numbers" if is_numbering(content[at]) else "column"
            reading.leave_out(code, line, name, cell_at(header, rival))
    for row_line, cells in rows if reading.layout == "table" else []:
        if len(cells) > len(header):
            reading.ask("extra_cell", row_line, cells[-1])
    reading.columns = columns


def _word_column(
    free: list[int], kinds: list[tuple[str, str]], content: dict[int, list[str]], reading: Reading
) -> int:
    """One in the game's language, else one named for words, else the first that looks the part."""
    evidence = reading.evidence
    named = [
        (code != evidence.code, role != "word", plain(reading.header[at], evidence) != "word", at)
        for at, (role, code) in enumerate(kinds)
        if at in free and (role == "word" or (role == "language" and code == evidence.code))
    ]
    if named:
        return min(named)[3]
    texts = [at for at in free if at in content and not is_numbering(content[at])]
    languages = [at for at in texts if kinds[at][0] == "language"]
    unnamed = [at for at in texts if not kinds[at][0]]
    if len(languages) > 1 and not unnamed:
        return -1
    likely = unnamed or languages or [at for at in texts if kinds[at][0] not in ROLES[:4]]
    if len(likely) > 1:  # a column that repeats itself holds kinds of word
        likely = [at for at in likely if not _are_kinds_or_clues(content[at], evidence)]
    if len(likely) > 1:
        first, second = [evidence.likeness(content[at]) for at in likely[:2]]
        return -1 if second - first > 0.45 else likely[0]
    return likely[0] if likely else -1


def _are_kinds_or_clues(cells: list[str], evidence: Evidence) -> bool:
    return len(set(cells)) * 3 <= len(cells) * 2 or most(
        [evidence.is_clue(c) for c in spread(cells)]
    )


def by_content(rows: list[Row], reading: Reading) -> None:
    """With no header, the text columns are taken for word, clue and meaning, in that order."""
    evidence = reading.evidence
    if all([len(cells) == 1 for _, cells in rows]):
        reading.columns = {"word": 0}
        return
    line = rows[0][0]
    if len(rows) == 1 and len(filled(rows[0])) > 2 and not evidence.is_clue(rows[0][1][-1]):
        rows[:] = [(line, [cell]) for cell in filled(rows[0])]
        reading.columns = {"word": 0}
        return
    content = _content(rows)
    columns = {}
    texts = []
    for at in sorted(content):
        cells = content[at]
        if len(content) > 1 and is_numbering(cells):
            reading.leave_out("numbers", line, _letter(at))
        elif len(content) > 1 and all([is_label(cell, evidence) for cell in spread(cells)]):
            if "set" not in columns and 1 < len(set(cells)) < len(cells):
                columns["set"] = at
            else:
                reading.leave_out("column", line, _letter(at))
        elif len(content) > 2 and len(cells) > 2 and all([is_grammar(c) for c in spread(cells)]):
            reading.leave_out("column", line, _letter(at))
        elif "date" not in columns and most([evidence.is_date(cell) for cell in spread(cells)]):
            columns["date"] = at
        else:
            texts.append(at)
    if not 0 < len(texts) < 4 or not _is_in_order([content[at] for at in texts], reading):
        reading.ask("which_column", line)
        return
    for role, at in zip(ROLES, texts):
        columns[role] = at
    if len(texts) == 3 and reading.layout == "table" and reading.delimiter not in "\t|":
        # A third column that only a few rows have is more likely a comma inside their clue.
        long = [row for row in rows if len(row[1]) > texts[2]]
        if len(long) * 2 < len(rows):
            reading.ask("meaning_or_clue", long[0][0], long[0][1][texts[2]])
    reading.columns = columns


def _is_in_order(texts: list[list[str]], reading: Reading) -> bool:
    """False for a grid of words, and where the words seem not to come first."""
    evidence = reading.evidence
    if len(texts) == 1:
        return True
    first = [unmarked(cell, evidence, True) for cell in spread(texts[0])]
    second = spread(texts[1])
    is_timetable = all([cell.lower() in _WEEKDAYS for cell in first])
    if is_timetable and not most([" " in c for c in second]) and evidence.likeness(second) > 0.5:
        return False  # Monday - tiger
    later = [cell for cells in texts[1:] for cell in spread(cells)]
    phrases = [cell for cell in later if " " in cell]
    is_grid = len(phrases) * 3 < len(later) and not any([evidence.is_clue(c) for c in later])
    likeness = evidence.likeness(second[:10] + texts[-1][:10])
    is_translated = likeness < 0.4 and evidence.likeness(first) - evidence.likeness(second) >= 0.45
    if len(texts) == 3 and is_grid and not is_translated:
        return False
    if reading.layout != "lines" and len(first) > 3 and len(set(first)) * 2 <= len(first):
        return len(set(second)) < len(second) or most([" " in cell for cell in second])
    if not most([" " in cell for cell in second]):
        bare = [cell.split("(")[0].split(",")[0].split() for cell in first]
        phrased = [
            len(words) > 1 + (" ".join(words[:1]).lower() in ARTICLES + ["to"]) for words in bare
        ]
        if most(phrased) and (reading.layout != "lines" or _are_kinds_or_clues(first, evidence)):
            return False
    return not _are_swapped(first, second, evidence)


def _are_swapped(words: list[str], notes: list[str], evidence: Evidence) -> bool:
    """Whether it is the notes that are in the game's language."""
    # In an English game, the words may be terms that no dictionary has.
    if evidence.code == "en" or len(words) < 2 or most([" " in note for note in notes[:20]]):
        return False
    likeness = evidence.likeness(words)
    return likeness <= 0.35 and evidence.likeness(notes) > max(likeness + 0.3, 0.5)


def _content(rows: list[Row]) -> dict[int, list[str]]:
    """The cells that are filled in, by column."""
    content: dict[int, list[str]] = {}
    for _, cells in rows:
        for at, cell in enumerate(cells):
            if cell and at in content:
                content[at].append(cell)
            elif cell:
                content[at] = [cell]
    return content


def is_numbering(cells: list[str]) -> bool:
    return all(is_number(cell) or is_mark(cell) for cell in cells)


def _letter(column: int) -> str:
    """As a spreadsheet names it: A to Z, then AA."""
    return (_letter(column // 26 - 1) if column > 25 else "") + chr(65 + column % 26)
