"""Finds the row that names a list's columns."""

from wordkiln.engine.words.lists.evidence import DIGITS, Evidence, is_number, most
from wordkiln.engine.words.lists.headings import is_set_apart, is_title
from wordkiln.engine.words.lists.labels import are_labels, is_label
from wordkiln.engine.words.lists.names import describe, is_kind, is_sure_name, plain, role_of
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, cell_at, filled, is_comment

HEADER_DEPTH = 20  # the rows in which a header is looked for


def header_delimiter(lines: list[str], is_table: bool, reading: Reading) -> str:
    """A line that names its columns settles the layout."""
    evidence = reading.evidence
    top = [line for line in lines[: HEADER_DEPTH * 5] if line.strip()][: HEADER_DEPTH + 1]
    is_first = True  # of the lines that have several cells
    for at, line in enumerate(top):
        is_last = at + 1 == len(top)
        split = [(d, [name.strip(' "') for name in line[:2000].split(d)]) for d in "\t;,|"]
        split = [(d, [name for name in names if name]) for d, names in split]
        split = [(d, names) for d, names in split if len(names) > 1]
        for delimiter, names in split:
            if reading.names:
                if _has_names(names, reading):
                    return delimiter
                continue
            if is_first and not is_last and _heads_parts(names[:12], evidence):
                return delimiter
            roles = [role_of(name, evidence) for name in names]
            is_named = len(set(roles) & {"word", "clue", "meaning", "date"}) > 1
            if is_last:  # a header with nothing under it, or a line of words
                if not at and is_named and is_sure_name(names[0], evidence) and all(roles):
                    return delimiter
            elif (is_named and (is_table or most([role != "" for role in roles]))) or (
                is_first and _are_all_names(names, top[at + 1].split(delimiter)[0], evidence)
            ):
                return delimiter
        is_first = is_first and not split
    return ""


def _heads_parts(names: list[str], evidence: Evidence) -> bool:
    """As "Week 1, Week 2, Notes" does, but not "Week 1: cat, dog, Week 2: pig, hen"."""
    bare = [name for name in names if ":" not in name and is_label(name, evidence)]
    return are_labels(names, evidence) or len(bare) * 2 >= max(len(names), 4)


def _are_all_names(names: list[str], below: str, evidence: Evidence) -> bool:
    """As "Spanish, English" and "palabra, word" are."""
    if not (evidence.is_capitalised(names[0]) or len(names) == 2):
        return False
    kinds = [describe(name, evidence) for name in names[:12]]
    return _are_names(kinds) and describe(below, evidence)[0] != "language"


def _are_names(kinds: list[tuple[str, str]]) -> bool:
    """Two languages, or nothing but known names with one for the words."""
    roles = [role for role, _ in kinds]
    languages = {code for role, code in kinds if role == "language"}
    has_words = "word" in roles or bool(languages)
    return len(languages) > 1 or (all(roles) and len(set(kinds)) > 1 and has_words)


def _has_names(cells: list[str], reading: Reading) -> bool:
    have = [same_form(cell, reading.evidence) for cell in cells]
    return all([same_form(name, reading.evidence) in have for name in reading.names.values()])


def same_form(name: str, evidence: Evidence) -> str:
    return evidence.lower(" ".join(name.split()))


def find_header(rows: list[Row], reading: Reading) -> int:
    """Its index among the rows, or -1."""
    top = rows[:HEADER_DEPTH]
    if reading.names:
        return _named_header(top, reading)
    for at, row in enumerate(top):
        if at and at == len(rows) - 1:
            break
        above = [other for other in top[:at] if not is_comment(other)]
        below = [other for other in rows[at + 1 : at + HEADER_DEPTH] if not is_comment(other)]
        if len(filled(row)) == 1:
            found: bool | None = _heads_one_column(row, above, below, reading)
        elif any([len(filled(other)) > 1 for other in above]):
            found = _heads_later(row, above, reading.evidence)
        else:
            is_stressed = row[0] in reading.stressed and not is_comment(row)
            found = _heads_columns(row, below, reading)
            found = None if is_stressed and not found else found
        # A row of unknown names may yet be a title, with the header below it.
        if found is None and any([_heads_later(r, [row], reading.evidence) for r in below[:-1]]):
            continue
        if found is None:
            reading.ask("header_or_entry", row[0], ", ".join(filled(row)))
        if found is not False:
            return at
    return -1


def may_be_bare_header(reading: Reading) -> bool:
    """Of a table's only row: "Animal, Habitat" is more likely an empty template than a game."""
    evidence, entries = reading.evidence, reading.entries
    cells = [text for e in entries[:30] for text in (e.word, e.clue, e.meaning) if text]
    if not reading.is_table or reading.header or reading.marked or len(cells) < 2:
        return False
    if any([len(cell.split()) > 2 or evidence.is_clue(cell) for cell in cells]):
        return False
    named = [describe(cell, evidence)[0] != "" or is_kind(cell, evidence) for cell in cells]
    is_styled = all([evidence.is_capitalised(cell) for cell in cells])
    if len(cells) == 2 or entries[0].clue:
        return is_styled or not entries[0].clue
    # The longer the row, the more it takes to doubt that it is a list of words.
    is_odd = True in named or False in [evidence.is_word(cell) for cell in cells]
    if len(cells) == 3:
        return is_styled or is_odd
    return most(named) or (is_styled and (named.count(True) > 1 or (is_odd and len(cells) < 6)))


def _named_header(top: list[Row], reading: Reading) -> int:
    for at, row in enumerate(top):
        if _has_names(row[1], reading):
            return at
    wanted = [same_form(name, reading.evidence) for name in reading.names.values()]
    if top:
        forms = [[same_form(cell, reading.evidence) for cell in filled(row)] for row in top]
        ranks = [(len(set(wanted) & set(have)), len(have), -at) for at, have in enumerate(forms)]
        at = -max(ranks)[2]
        for name in sorted(reading.names.values()):
            if same_form(name, reading.evidence) not in forms[at]:
                reading.ask("missing_column", top[at][0], name, ", ".join(filled(top[at])))
    return -1


def _heads_one_column(row: Row, above: list[Row], below: list[Row], reading: Reading) -> bool:
    evidence, name = reading.evidence, row[1][-1]
    if is_comment(row) or row[0] in reading.marked:
        return False
    if role_of(name, evidence) != "word":
        # "Spanish" above perro and gato; but "English" above maths and science is a subject.
        is_first = not above and evidence.code != "en" and len(name) > 2
        is_first = is_first and evidence.is_capitalised(name)
        is_first = is_first and _are_small([cells[-1] for _, cells in below], evidence)
        return is_first and describe(name, evidence) == ("language", evidence.code)
    is_sure = is_sure_name(name, evidence)
    next_word = below[0][1][-1] if below else ""
    stands_out = evidence.is_capitalised(name) and not evidence.is_capitalised(next_word)
    if not (reading.is_table or reading.layout == "table" or is_sure or (stands_out and not above)):
        return False
    if not above:
        # Over several columns it is a title, and the header may yet come.
        return plain(name, evidence) == "word" or not any(
            [
                len(
                    {role_of(cell, evidence) for cell in cells}
                    & {"date", "word", "clue", "meaning"}
                )
                > 1
                or plain(cells[0], evidence) == "word"
                for _, cells in below[:2]
            ]
        )
    if all([is_title(filled(other)[0], evidence) for other in above]):
        return True
    # "Animals", "word", "tiger" has a title and a header; "ant", "word", "tiger" has neither.
    is_styled = evidence.is_capitalised(above[0][1][-1]) and not evidence.is_capitalised(next_word)
    is_apart = len(above) < 3 and is_set_apart(above[-1], row)
    return is_sure and (is_apart or (len(above) == 1 and is_styled))


def _heads_later(row: Row, above: list[Row], evidence: Evidence) -> bool | None:
    """Below other rows of several cells, "question, answer" may well be one more of them."""
    roles = {role_of(cell, evidence) for cell in row[1]}
    if "word" not in roles or not roles & {"clue", "meaning", "date"}:
        return False
    alike = [
        cells
        for _, cells in above
        if len(cells) == len(row[1]) and not is_title(cells[0], evidence)
        if not any([c in DIGITS for c in "".join(cells)])
    ]
    if not alike or is_set_apart(above[-1], row):
        return True
    if any([is_sure_name(cell, evidence) for cell in row[1]]):
        return True if len(alike) == 1 or len(row[1]) > 2 else None
    stands_out = evidence.is_capitalised(row[1][0]) and len(alike) == 1
    return None if stands_out else False


def _heads_columns(row: Row, below: list[Row], reading: Reading) -> bool | None:
    """Of the first row with several cells. None if it could as well be an entry."""
    evidence = reading.evidence
    columns = [at for at, cell in enumerate(row[1]) if cell]
    names = filled(row)
    kinds = [describe(name, evidence) for name in names]
    roles = [role for role, _ in kinds]
    under = [[cell_at(cells, at) for _, cells in below if cell_at(cells, at)] for at in columns]
    if "word" in roles and set(roles) & {"clue", "meaning"}:
        return True
    if is_comment(row) and names[0] != "#":
        return False
    # Its first name is capitalised, and the words are not.
    stands_out = evidence.is_capitalised(names[0]) and _are_small(under[0], evidence)
    if _are_names(kinds):
        # In a list of languages, the next row names two as well.
        return not below or describe(cell_at(below[0][1], columns[0]), evidence)[0] != "language"
    if roles[:2] == ["side", "side"]:
        return evidence.is_capitalised(names[0]) or None
    if row[0] in reading.marked:
        return False
    if "" not in roles and all([evidence.is_capitalised(name) for name in names]):
        return True
    unknown = [name for name, role in zip(names, roles) if not role and name != "#"]
    if "word" in roles and evidence.is_capitalised(names[0]):  # "Pupil-friendly definition"
        unknown = [name for name in unknown if role_of(name.split()[-1], evidence) != "meaning"]
        if not unknown and "" in roles:
            return True
    is_likely = "word" in roles or (stands_out and len(below) > 1)
    for name, role, cells in zip(names, roles, under):
        if (role or is_likely) and _names_figures(name, cells, evidence):
            return True
    if any([evidence.is_clue(name) for name in unknown]):
        return stands_out and is_sure_name(names[0], evidence)
    is_table = reading.layout != "lines"
    are_brief = all([len(name.split()) < 3 for name in unknown])
    if any([is_sure_name(name, evidence) for name in names]):
        return (is_table and are_brief) or stands_out or None
    if not are_brief:
        return False
    if set(roles[1:]) & {"clue", "meaning"}:
        return is_table or stands_out or evidence.is_capitalised(names[1]) or None
    if "word" in roles:
        return stands_out or (is_table and (len(names) > 2 or None))
    has_style = all([evidence.is_capitalised(name) for name in names]) and len(under[0]) > 1
    if has_style and _name_kinds(names, under, evidence):
        return row[0] in reading.stressed or None
    differs = _are_small(under[1], evidence) or most([c.count(" ") > 1 for c in under[1]])
    if has_style and differs and (stands_out or (is_table and _are_small(under[1], evidence))):
        return None
    # Two bare names, above nothing but sentences.
    are_sentences = len(under[1]) > 3 and all([cell.count(" ") > 2 for cell in under[1]])
    is_bare = " " not in "".join(names) and names[1][-1] != "."
    return None if has_style and is_table and is_bare and are_sentences else False


def _name_kinds(names: list[str], under: list[list[str]], evidence: Evidence) -> bool:
    """As "Country, Capital" do, and as everyday words do above nothing but proper names."""
    cells = [cell for column in under for cell in column]
    if all([is_kind(name, evidence) for name in names]):
        return not any([is_kind(cell, evidence) for cell in under[0]])
    is_everyday = all([evidence.is_everyday(name) for name in names])
    return is_everyday and len(cells) > 5 and evidence.likeness(cells) < 0.35


def _names_figures(name: str, cells: list[str], evidence: Evidence) -> bool:
    """Whether it is a short text over a column of numbers or dates."""
    is_name = len(name.split()) < 3 and not any([c in DIGITS for c in name])
    return is_name and bool(cells) and all([is_number(c) or evidence.is_date(c) for c in cells])


def _are_small(cells: list[str], evidence: Evidence) -> bool:
    return bool(cells) and not any([evidence.is_capitalised(cell) for cell in cells])
