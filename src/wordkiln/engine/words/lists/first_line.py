"""Judges a first line that nothing in the layout sets apart, by how it differs from the rest."""

from wordkiln.engine.words.lists.entries import commas_in
from wordkiln.engine.words.lists.evidence import Evidence, most, spread
from wordkiln.engine.words.lists.labels import is_part
from wordkiln.engine.words.lists.names import is_kind, is_plural, role_of
from wordkiln.engine.words.lists.reading import Entry, Reading
from wordkiln.engine.words.lists.rows import Row, filled, lone_cell


def is_first_a_heading(rows: list[Row], reading: Reading) -> bool:
    """Asks where it may be one, since "Paris" or a phone's "Tiger" may begin a list too."""
    evidence, first, line = reading.evidence, lone_cell(rows[0]), rows[0][0]
    rest = spread(rows[1:])
    others = [word.strip() for row in rest for word in filled(row)[0].split(",", 20)]
    others = [word for word in others if word]
    if not first and _is_titled_topic(rows[0][1], rest, evidence):
        reading.ask("heading_or_word", line, ": ".join(rows[0][1]))
    is_item = line in reading.marked and len(reading.marked) > 1
    if not first or commas_in(first) or is_item or len(others) < 2:
        return False
    is_capitalised = evidence.is_capitalised(first)
    smalls = [not evidence.is_capitalised(word) for word in others]
    stands_out = is_capitalised and all(smalls)
    lacks_columns = not any([lone_cell(row) for row in rest])
    if stands_out and lacks_columns:
        reading.leave_out("heading", line, first)
        return True
    is_shouted = len(first) > 4 and evidence.lower(first[-2:])[0] != first[-2]
    is_only_plural = first[-1] == "s" and not any([word[-1] == "s" for word in others])
    is_only_plural = is_only_plural and is_plural(first, evidence)
    # More headings may follow, as in Nouns, cat, dog, Verbs, run.
    leads = is_capitalised and smalls[0] and most(smalls)
    words = first.split()
    is_name = evidence.is_name(words) and not is_plural(words[-1], evidence)
    is_topic = stands_out and len(words) > 1 and not is_name
    is_only_kind = is_capitalised and first[-1] in "sS" and is_kind(first, evidence)
    is_only_kind = is_only_kind and not any([is_kind(word, evidence) for word in others])
    is_suspect = (
        is_only_kind
        or _is_odd_one_out(first, others, evidence)
        or (leads and (is_shouted or is_topic or is_plural(first, evidence)))
        or (is_capitalised and lacks_columns and (" " in first or is_plural(first, evidence)))
        or (evidence.may_be_title(first) and lacks_columns and len(rest) > 2)
    )
    is_odd = stands_out or lacks_columns or is_only_plural or role_of(first, evidence) == "word"
    if is_suspect and not evidence.was_dealt(first):
        reading.ask("heading_or_word", line, first)
    elif is_suspect or is_odd:
        reading.doubtful.append(Entry(line, first, "", "", []))
    return False


def _is_titled_topic(cells: list[str], rest: list[Row], evidence: Evidence) -> bool:
    """Whether it is like "Science: Forces", above words of which none has a clue."""
    if len(cells) != 2 or len(rest) < 3 or not all([lone_cell(row) for row in rest]):
        return False
    if not evidence.may_be_title(cells[0]) or evidence.was_dealt(cells[0]):
        return False
    are_small = not any([evidence.is_capitalised(lone_cell(row)) for row in rest])
    return is_part(cells[0], evidence) or (are_small and evidence.is_capitalised(cells[1]))


def _is_odd_one_out(first: str, others: list[str], evidence: Evidence) -> bool:
    """A list's only name or phrase seldom comes first by chance, once the list has some length."""
    if len(others) < 3 or not evidence.may_be_title(first):
        return False
    capitalised = [word for word in others if evidence.is_capitalised(word)]
    if " " in first:
        alike = [word for word in others if " " in word and evidence.may_be_title(word)]
        is_among_small = evidence.is_capitalised(first) and len(capitalised) * 3 <= len(others)
        return not alike or (is_among_small and len(alike) * 4 <= len(others))
    if role_of(first, evidence) == "word":
        return not capitalised or not evidence.is_capitalised(others[0])
    if not evidence.is_capitalised(first) or evidence.code == "de":  # German nouns have capitals.
        return False
    # It belongs if it has the length that all have, or its place in the alphabet.
    in_order = [evidence.lower(word) for word in [first] + others[:20]]
    is_sorted = len(others) > 5 and all([a <= b for a, b in zip(in_order, in_order[1:])])
    is_fitting = all([len(word) == len(first) for word in others])
    if is_sorted or (is_fitting and not evidence.is_everyday(first)):
        return False
    # "Space" may head a list that has "Mars" in it.
    are_names = not any([evidence.is_everyday(word) for word in capitalised[:20]])
    are_few = len(capitalised) * 4 <= len(others) and others[0] not in capitalised
    return not capitalised or (are_few and are_names and evidence.is_everyday(first) is True)
