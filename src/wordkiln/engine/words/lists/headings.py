"""Tells titles and headings from words, by how they stand among the other rows."""

from wordkiln.engine.words.alphabet import MOST_TILES
from wordkiln.engine.words.lists.entries import commas_in
from wordkiln.engine.words.lists.evidence import DIGITS, Evidence, most, spread
from wordkiln.engine.words.lists.first_line import is_first_a_heading
from wordkiln.engine.words.lists.labels import counted, is_label, is_series
from wordkiln.engine.words.lists.names import is_plural, is_sure_name, role_of
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, filled, lone_cell

_LIST_WORDS = ("words", "vocabulary", "vocab", "spellings")


def is_title(text: str, evidence: Evidence) -> bool:
    """Whether it is more like "Week 3 spellings" than like "cell wall"."""
    words = text.lower().split()
    if words[1:] in (["1"], ["2"]) and not evidence.is_capitalised(text):  # a numbered headword
        return False
    marks = [c for c in DIGITS + ":" if c in text.split("(")[0] and c not in evidence.letters]
    return (text.endswith(":") and bool(marks)) or (
        len(words) > 1
        and not commas_in(text)
        and (
            bool(marks)
            or words[-1] in _LIST_WORDS + ("list", "terms")
            or words[0] in _LIST_WORDS + ("spelling",)
            or len("".join(words).split("(")[0]) > MOST_TILES
        )
    )


def is_set_apart(row: Row, following: Row) -> bool:
    return following[0] > row[0] + 1


def without_headings(rows: list[Row], reading: Reading) -> list[Row]:
    evidence = reading.evidence
    # In "Day 1: tiger", "Day 2: otter" and so on, the labels are a column.
    if reading.layout == "lines" and not all(
        [
            cells[1:] and is_label(cells[0], evidence) and "," not in cells[1]
            for _, cells in spread(rows)
        ]
    ):
        rows = [_without_label(row, reading) for row in rows]
    found = set(_labels(rows, evidence) + _series(rows, evidence) + _stressed(rows, reading))
    if not reading.header:
        # A title may stand right above the first heading.
        if rows[1:] and rows[1][0] in found and evidence.may_be_title(lone_cell(rows[0])):
            found |= set() if commas_in(lone_cell(rows[0])) else {rows[0][0]}
        for find in (_greetings, _numbered, _unmarked, _titles, _block_heads):
            found |= set(find([row for row in rows if row[0] not in found], reading))
    for row in rows if found else []:
        if row[0] in found:
            reading.leave_out("heading", row[0], " ".join(filled(row)))
    rows = [row for row in rows if row[0] not in found] if found else rows
    if reading.header or reading.questions or not rows[1:]:
        return rows
    # Right under a title, a phrase may be its second line.
    if not found or (max(found) == rows[0][0] - 1 and " " in lone_cell(rows[0])):
        return rows[1:] if is_first_a_heading(rows, reading) else rows
    return rows


def _without_label(row: Row, reading: Reading) -> Row:
    """Makes "Week 1: cat, dog" into its words, and "Week 1: Pets" into one heading."""
    line, cells = row
    evidence = reading.evidence
    if len(cells) == 1 or (cells[0].isalpha() and "," not in cells[1]):
        return row
    parts = cells[1].split(", ")
    if is_label(cells[0], evidence) or (len(parts) > 1 and _is_list_name(cells[0], evidence)):
        if "," not in cells[1]:
            return line, [": ".join(cells)]
        if not any([evidence.is_clue(part) for part in parts]):
            reading.leave_out("heading", line, cells[0])
            return line, cells[1:]
    elif (
        not reading.header
        and len(parts) > 2
        and " " not in "".join(parts)
        and (is_plural(cells[0], evidence) or _speaks_of_words(cells[0], evidence))
    ):
        reading.ask("heading_or_word", line, cells[0], cells[1])
    return row


def _is_list_name(text: str, evidence: Evidence) -> bool:
    return is_title(text, evidence) or (
        evidence.is_capitalised(text) and text[-1:] == "s" and is_sure_name(text, evidence)
    )


def _speaks_of_words(text: str, evidence: Evidence) -> bool:
    """As Norwegian "Ukas ord" does."""
    roles = [role_of(word, evidence) for word in text.split()]
    return evidence.code != "en" and evidence.may_be_title(text) and "word" in roles


def _series(rows: list[Row], evidence: Evidence) -> list[int]:
    """Rows such as "Blok 7" and "Blok 8", the first at the top and each with words under it."""
    top = [counted(lone_cell(row), evidence)[0] for row in rows[:3]]
    for stem in [stem for stem in top if stem]:
        places = [at for at, row in enumerate(rows) if lone_cell(row).startswith(stem)]
        are_apart = all([at + 1 < after for at, after in zip(places, places[1:] + [len(rows)])])
        if places and are_apart and is_series([lone_cell(rows[at]) for at in places], evidence):
            return [rows[at][0] for at in places]
    return []


def _greetings(rows: list[Row], reading: Reading) -> list[int]:
    """What a letter has around its list, beyond a blank line: "Hi all,", "Good luck!"."""
    if not 3 < len(rows) < 5000:
        return []
    gaps = [at for at in range(1, len(rows)) if is_set_apart(rows[at - 1], rows[at])]
    ends = [
        block
        for block in ([rows[: gaps[0]], rows[gaps[-1] :]] if gaps else [])
        if len(block) < 3 and block[0][0] not in reading.marked
        if _is_spoken(lone_cell(block[0]), reading.evidence)
    ]
    found = [line for block in ends for line, _ in block]
    body = [filled(row)[0] for row in rows if row[0] not in found]
    return found if len(body) > 2 and not any([text[-1] in ",.!" for text in body]) else []


def _is_spoken(text: str, evidence: Evidence) -> bool:
    is_ended = text[-1:] == "," or (" " in text and text[-1] in ".!")
    return is_ended and evidence.may_be_title(text) and not commas_in(text[:-1])


def _stressed(rows: list[Row], reading: Reading) -> list[int]:
    """Bold rows that begin the list or its blocks. Elsewhere bold may mark hard words."""
    stressed = [row for row in rows if row[0] in reading.stressed and lone_cell(row)]
    if not stressed or len(stressed) * 2 > len(rows):
        return []
    if stressed[0] != rows[0] or not reading.evidence.is_capitalised(lone_cell(rows[0])):
        return []
    are_all_lone = len([row for row in rows if lone_cell(row)]) == len(stressed)
    if are_all_lone if stressed[1:] else not reading.header:
        return [line for line, _ in stressed]
    for row in [] if reading.header else stressed:
        reading.ask("heading_or_word", row[0], lone_cell(row))
    return []


def _labels(rows: list[Row], evidence: Evidence) -> list[int]:
    """Those that say what they are wherever they stand: "Week 2", "Animals:"."""
    narrow = [row for row in rows if len(row[1]) == 1 or not row[1][0]]
    lone = [(row[0], lone_cell(row)) for row in narrow if not row[1][-1].isalpha()]
    labels = [(line, text) for line, text in lone if is_label(text, evidence)]
    # Alone and in small letters, "day one" is a phrase.
    if len(labels) == 1 and "a" <= labels[0][1].split()[-1][0] <= "z":
        is_first = labels[0][0] == rows[0][0]
        labels = labels if is_first and evidence.is_capitalised(labels[0][1]) else []
    labels += [
        (line, text)
        for line, text in lone
        if " " in text and text.split()[-1] in _LIST_WORDS and evidence.is_capitalised(text)
    ]
    colons = [line for line, text in lone if text[-1:] == ":" and ":" not in evidence.letters]
    # Among "cat: a pet" and "hen: a bird", "dog:" is a word that has no clue yet.
    has_clues = most([len(cells) > 1 for _, cells in spread(rows)])
    small = {line for line, text in lone if has_clues and not evidence.is_capitalised(text)}
    found = [line for line, _ in labels] + [line for line in colons if line not in small]
    found += [  # a glossary's A, B, C
        row[0]
        for row, after in zip(rows, rows[1:5000])
        if len(row[1][0]) == 1 == len(row[1])
        and evidence.is_capitalised(row[1][0])
        and evidence.lower(after[1][0][:1]) == evidence.lower(row[1][0])
    ]
    return found if len(found) < len(rows) else []


def _numbered(rows: list[Row], reading: Reading) -> list[int]:
    """As in "1. Pets", "cat", "dog", "2. Trees": the numbered rows each have bare words below."""
    evidence = reading.evidence
    if not 1 < len(reading.marked) < 300:
        return []
    places = [at for at, row in enumerate(rows) if row[0] in reading.marked]
    are_apart = all([at + 2 < after for at, after in zip(places, places[1:] + [len(rows)])])
    if places[:1] != [0] or not are_apart:
        return []
    body = [filled(row)[0] for row in spread(rows) if row[0] not in reading.marked]
    are_titles = all([evidence.may_be_title(lone_cell(rows[at])) for at in places])
    are_words = not most([" " in text for text in body])
    return [rows[at][0] for at in places] if are_titles and are_words else []


def _unmarked(rows: list[Row], reading: Reading) -> list[int]:
    """In a numbered or bulleted list, the bare lines that stand before, between and after."""
    evidence = reading.evidence
    marked = {line for line, _ in rows if line in reading.marked} if reading.marked else set()
    if len(marked) * 2 < len(rows) or len(marked) < 2:
        return []
    found = []
    bare = [at for at, row in enumerate(rows) if row[0] not in marked]
    are_bare = all([lone_cell(row) for row in rows if row[0] in marked])
    for count, at in enumerate(bare):
        line, text = rows[at][0], filled(rows[at])[0]
        is_apart = at > 0 and is_set_apart(rows[at - 1], rows[at])
        if at + 1 == len(rows) or rows[at + 1][0] not in marked:
            is_heading = at == count or (is_apart and " " in text)
            if not is_heading and rows[at][1][1:] and are_bare:  # Bonus: necessary
                reading.ask("heading_or_word", line, text, rows[at][1][-1])
        else:
            is_heading = at == count or (bool(lone_cell(rows[at])) and (is_apart or bare[0] == 0))
        # The first number is easily missed in copying, and a word is easily added without one.
        is_wordlike = " " not in text and not evidence.is_capitalised(text) and not is_apart
        if is_heading and is_wordlike:
            reading.ask("heading_or_word", line, text)
        elif is_heading:
            found.append(line)
    return found


def _titles(rows: list[Row], reading: Reading) -> list[int]:
    """The first rows, if they read as a title or stand above the only blank line."""
    evidence, top = reading.evidence, rows[:20]
    gaps = [at for at in range(1, len(top)) if is_set_apart(top[at - 1], top[at])]
    if len(gaps) == 1 and gaps[0] < 3 and gaps[0] * 2 < len(top) + commas_in(top[-1][1][0]):
        texts = [lone_cell(row) for row in top[: gaps[0]]]
        is_name = len(texts) == 1 and evidence.is_capitalised(texts[0])
        if (is_name or all([" " in text for text in texts])) and not commas_in("".join(texts)):
            # Or is the blank line a stray one, after the first of "Tiger", "Otter", "Zebra"?
            is_alike = " " not in texts[0] and evidence.is_capitalised(filled(top[1])[0])
            if is_alike and not is_plural(texts[0], evidence):
                reading.ask("heading_or_word", top[0][0], texts[0])
                return []
            return [row[0] for row in top[: gaps[0]]]
    # In a whole list of long phrases, the first is no more a title than the last.
    if not top or is_title(filled(top[-1])[0], evidence):
        return []
    count, ends_alone = 0, lone_cell(top[-1])
    while is_title(filled(top[count])[0], evidence) and (ends_alone or lone_cell(top[count])):
        count += 1
    return [row[0] for row in top[:count]]


def _block_heads(rows: list[Row], reading: Reading) -> list[int]:
    """The first rows of several blocks, if they differ from all the rest in the same way."""
    evidence = reading.evidence
    if len(rows) > 5000 or len(rows) < 4:
        return []
    last = len(rows) - 1
    starts = [at for at in range(last) if not at or is_set_apart(rows[at - 1], rows[at])]
    if len(starts) * 2 > len(rows):  # double spacing
        starts = [0]
    if len(starts) == 1 and lone_cell(rows[0]):  # rows with no clue may mark the blocks instead
        texts = [lone_cell(row) for row in rows[:last]]
        starts = [at for at, text in enumerate(texts) if text and not commas_in(text)]
        if any([at + 1 in starts for at in starts[:20]]):
            return []
    heads = [lone_cell(rows[at]) for at in starts]
    titled = [rows[at][0] for at, text in zip(starts, heads) if at and is_title(text, evidence)]
    if len(starts) < 2 or not all([evidence.may_be_title(t) and not commas_in(t) for t in heads]):
        return titled
    body = [row for at, row in enumerate(rows) if at not in starts]
    are_single = len(body) >= len(heads) * 2 and not any([" " in filled(row)[0] for row in body])
    if are_single and all([" " in text for text in heads]):
        return [rows[at][0] for at in starts]
    if not all([evidence.is_capitalised(text) for text in heads]):
        return titled
    are_small = not any([evidence.is_capitalised(filled(row)[0]) for row in body])
    are_wide = all([not lone_cell(row) or commas_in(lone_cell(row)) for row in body])
    are_shouted = all([evidence.lower(text[1:]) != text[1:] and " " not in text for text in heads])
    are_quiet = all([evidence.lower(filled(row)[0][1:]) == filled(row)[0][1:] for row in body])
    # German gives every noun a capital.
    if (are_small and evidence.code != "de") or (are_shouted and are_quiet):
        return [rows[at][0] for at in starts]
    plural = [is_plural(filled(row)[0], evidence) for row in body[:20]]
    if (
        are_small
        or (are_wide and is_set_apart(rows[starts[1] - 1], rows[starts[1]]))
        or (all([is_plural(text, evidence) for text in heads]) and not most(plural))
    ):
        reading.ask("heading_or_word", rows[0][0], heads[0])
    return titled
