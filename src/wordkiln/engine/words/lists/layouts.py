"""Cuts lines into rows. Each layout is tried against the whole list.

    table    cells between tabs, commas, semicolons, bars or wide spaces
    fields   a word's parts on lines of their own, as "Word: comet" and "Clue: icy" (`fields`)
    counted  a word and how often it occurs
    paired   a word on one line, and its clue on the next
    spaced   words with only spaces between them
    lines    on each line a word, a word and its clue, or words between commas

The last explains any text, so another wins only where it explains it better. Where one explains
it just as well, the maker is asked.
"""

from wordkiln.engine.words.alphabet import MOST_TILES
from wordkiln.engine.words.lists.entries import COMMAS, is_defined, strip_marks, unmarked
from wordkiln.engine.words.lists.evidence import DIGITS, Evidence, most, spread
from wordkiln.engine.words.lists.fields import field_rows
from wordkiln.engine.words.lists.furniture import above_table_rule, without_furniture
from wordkiln.engine.words.lists.header import HEADER_DEPTH, header_delimiter
from wordkiln.engine.words.lists.labels import is_label
from wordkiln.engine.words.lists.names import is_sure_name, role_of
from wordkiln.engine.words.lists.reading import Reading
from wordkiln.engine.words.lists.rows import Row, split_rows, tidy_row
from wordkiln.engine.words.lists.signs import clue_signs, is_within, split_at_sign, with_plain_signs

_FULL_LINE, _NARROW_LINE = 45, 20  # characters


def cut_rows(lines: list[str], delimiter: str, is_table: bool, reading: Reading) -> list[Row]:
    evidence = reading.evidence
    ruled = above_table_rule(lines)
    reading.stressed |= set(ruled)
    lines = without_furniture(lines, reading)
    delimiter = delimiter or ("|" if ruled else "") or header_delimiter(lines, is_table, reading)
    if delimiter:
        return _table(lines, delimiter, reading)
    numbered = [(at + 1, line.strip()) for at, line in enumerate(lines) if line.strip()]
    texts = strip_marks([pair for pair in numbered if pair[1][0] != "#"], reading)
    texts = [pair for pair in texts if pair[1]]
    if records := field_rows(texts, reading):
        return records
    is_one = len(texts) == 1
    if any([with_plain_signs(text, is_one, evidence) != text for _, text in spread(texts)]):
        texts = [(line, with_plain_signs(text, is_one, evidence)) for line, text in texts]
    sample = spread(texts)
    signs = clue_signs([text for _, text in sample], evidence)
    delimiter = _usual_delimiter([text for _, text in sample], signs, is_table, evidence)
    # A comma that ends each line leads on to more words.
    if not is_table and most([text[-1] == delimiter == "," for _, text in sample]):
        delimiter = ""
    if delimiter:
        cut = list(lines)
        for line, text in texts:
            if text != lines[line - 1].strip() or delimiter == "   ":
                cut[line - 1] = _with_tabs(text) if delimiter == "   " else text
        delimiter = "\t" if delimiter == "   " else delimiter
        if _is_table(split_rows(cut[:2000], delimiter)[0], delimiter, is_table, reading):
            return _table(cut, delimiter, reading)
        if delimiter in "\t|":
            texts = [(line, cut[line - 1].replace(delimiter, ",")) for line, _ in texts]
    reading.layout = "lines"
    if len(texts) == 1:
        texts = [(texts[0][0], text) for text in _pairs_in(texts[0][1], signs, evidence)]
    if _is_counted(sample, evidence):
        reading.leave_out("counts", texts[0][0])
        rows = [(line, [_without_count(text)]) for line, text in texts]
    elif _is_paired(texts, signs, evidence) or _is_translated_below(texts, reading):
        rows = [
            tidy_row(texts[at][0], [texts[at][1], texts[at + 1][1]])
            for at in range(0, len(texts), 2)
        ]
    elif _is_spaced(sample, signs, reading):
        rows = [(line, [",".join(text.split())]) for line, text in texts]
    else:
        rows = [
            (line, [text])
            if text.isalpha()
            else tidy_row(line, split_at_sign(text, signs, evidence))
            for line, text in _unwrapped(texts, signs, evidence)
        ]
    # A formula's error looks like a comment, but stands for a word.
    remarks = [(line, [text]) for line, text in numbered if text[0] == "#"]
    return sorted(rows + remarks) if remarks else rows


def _table(lines: list[str], delimiter: str, reading: Reading) -> list[Row]:
    reading.layout, reading.delimiter = "table", delimiter
    rows, unclosed = split_rows(lines, delimiter)
    if unclosed:
        reading.ask("open_quote", unclosed)
    widths = [len(cells) for _, cells in spread(rows)] if delimiter == "|" else []
    usual = max(sorted(set(widths)), key=widths.count) if widths else 0
    for _, cells in rows if usual > 1 else []:  # dan|gos|to show
        if (
            len(cells) > usual
            and cells[0]
            and is_within(cells[0], False, cells[1], reading.evidence)
        ):
            cells[:2] = ["|".join(cells[:2])]
    return rows


def _pairs_in(text: str, signs: list[str], evidence: Evidence) -> list[str]:
    """The parts of a line such as "cat - pet; hen - bird", or else the line."""
    for comma in ";,":
        parts = [part.strip() for part in text.split(comma, 1000) if part.strip()]
        if len(parts) > 1 and all([split_at_sign(p, signs, evidence)[1:] for p in parts]):
            return parts
    pairs = [[cell.strip() for cell in part.split(",")] for part in text.split(";", 1000) if part]
    are_pairs = len(pairs) > 1 and all([len(pair) == 2 and all(pair) for pair in pairs])
    if are_pairs and (
        evidence.is_translated(pairs) or most([evidence.is_clue(p[1]) for p in pairs])
    ):
        return [" - ".join(pair) for pair in pairs]  # as Quizlet can write them
    return [text]


def _unwrapped(
    texts: list[tuple[int, str]], signs: list[str], evidence: Evidence
) -> list[tuple[int, str]]:
    """A PDF ends a long clue on the next line."""
    joined: list[tuple[int, str]] = []
    heads = [text for _, text in spread(texts) if split_at_sign(text, signs, evidence)[1:]]
    are_capitalised = len(heads) > 2 and all([evidence.is_capitalised(text) for text in heads])
    is_open = False
    for at, (line, text) in enumerate(texts):
        is_full = len(text) > _FULL_LINE or (len(text) > _NARROW_LINE and _needs_a_noun(text))
        has_clue = (is_open or is_full) and len(split_at_sign(text, signs, evidence)) > 1
        goes_on = is_open and not has_clue and texts[at - 1][0] == line - 1
        if (
            goes_on
            and not evidence.is_capitalised(text)
            and (
                are_capitalised
                or text[-1] == "."
                or evidence.is_clue(text)
                or _breaks_off(joined[-1][1], evidence)
            )
        ):
            joined[-1] = (joined[-1][0], joined[-1][1] + " " + text)
            has_clue = True
        else:
            joined.append((line, text))
        is_open = has_clue and is_full and text[-1] not in ".?!"
    return joined


def _needs_a_noun(text: str) -> bool:
    """Unlike "on" or "with", these end no clue."""
    return text.split()[-1] in ("a", "an", "the", "and", "or", "its", "your")


def _breaks_off(text: str, evidence: Evidence) -> bool:
    return text[-1] == "," or _needs_a_noun(text) or evidence.is_linking(text.split()[-1])


def _with_tabs(text: str) -> str:
    return "\t".join([part.strip() for part in text.split("   ") if part.strip()])


def _usual_delimiter(texts: list[str], signs: list[str], is_table: bool, evidence: Evidence) -> str:
    """A word holds no delimiter or sign, so the first on each line has a vote."""
    delimiters = (
        ["\t"] + ["   "] * ("   " in signs) + [c for c in COMMAS if c not in evidence.letters]
    )
    delimiters += ["|"] if "|" in signs or any([" | " in text for text in texts]) else []
    votes = []
    for text in texts:
        if text.startswith('"'):
            text = text[max(text.find('"', 1), 0) :]
        parts = split_at_sign(text, [s for s in signs if s.strip() not in ("", "|")], evidence)
        # What stands before a tab is one cell, be it "kai, kainga".
        head = parts[0] if len(parts) > 1 and not is_table else text
        places = [(head.find(d) * (d != "\t"), d) for d in delimiters if d in head]
        if places and (len(parts) == 1 or is_table or min(places)[1] in "\t|"):
            votes.append(min(places)[1])
        elif len(parts) > 1:
            votes.append("")
    # Among dashed lines, a tab is just another sign.
    return max([""] + delimiters, key=votes.count) if votes else ""


def _is_table(rows: list[Row], delimiter: str, is_table: bool, reading: Reading) -> bool:
    """Whether what follows the first delimiter is about the word, rather than more words."""
    evidence = reading.evidence
    rows = [(line, [c for c in cells if c]) for line, cells in rows if cells[0][:1] != "#"]
    lines = [line for line, cells in rows if len(cells) > 1]
    wide = [cells for _, cells in rows if len(cells) > 1]
    if not wide:
        return is_table or delimiter in "\t|"
    if most([unmarked(cells[1], evidence) != cells[1] and cells[1][0] in DIGITS for cells in wide]):
        return False  # a worksheet's numbered words, side by side
    clued = [any([evidence.is_clue(cell) for cell in cells]) for cells in wide]
    widths = {len(cells) for cells in wide}
    are_pairs = widths == {2}
    if len(rows) == 1:
        first = wide[0]
        is_clued = len(first) < 4 and evidence.is_clue(first[-1])
        is_clued = is_clued and (delimiter in "\t|" or evidence.is_clue(first[1]))
        if are_pairs and (delimiter in "\t|" or is_table):
            is_clued = (
                is_clued or " " in first[1] or delimiter == "|" or evidence.is_translated(wide)
            )
            if not is_clued and delimiter == "\t":
                reading.ask("word_or_clue", lines[0], first[1], first[0])
        return is_clued
    if is_table or delimiter in "\t|":
        return True
    # Only a table has a reason to use two kinds of delimiter.
    inner = any([comma in cell for cells in wide for cell in cells for comma in COMMAS])
    is_regular = len(wide) > 1 and len(widths) == 1 and len(wide) * 2 > len(rows)
    seconds = most([evidence.is_clue(cells[1]) or evidence.is_clue(cells[0]) for cells in wide])
    if (seconds and (len(wide) > 1 or are_pairs)) or (is_regular and (inner or all(clued))):
        return True
    is_translated = is_regular and (are_pairs or len(wide) > 2) and evidence.is_translated(wide)
    if is_translated and are_pairs:
        return True
    doubts = [len(cells) == 2 and evidence.is_clue(cells[1]) for cells in wide]
    phrases = [" " in cells[1] for cells in wide]
    if len(wide) > 1 and most(phrases):
        doubts = phrases
    elif is_translated or (
        is_regular and are_pairs and not _are_two_lines_of_words(wide, evidence)
    ):
        doubts = [True]
    if True in doubts:
        at = doubts.index(True)
        reading.ask("word_or_clue", lines[at], wide[at][1], wide[at][0])
    return False


def _are_two_lines_of_words(rows: list[list[str]], evidence: Evidence) -> bool:
    return len(rows) == 2 and evidence.likeness(rows[0] + rows[1]) == 1


def _without_count(text: str) -> str:
    words = text.split()
    while len(words) > 1 and words[-1][0] in DIGITS and not words[-1].strip(DIGITS + ".,%e-"):
        words.pop()
    return " ".join(words)


def _is_counted(texts: list[tuple[int, str]], evidence: Evidence) -> bool:
    rest = [text for _, text in texts if not is_label(text, evidence) or " " not in text]
    words = [_without_count(text) for text in rest]
    counted = [w for w, text in zip(words, rest) if w != " ".join(text.split()) and " " not in w]
    return not evidence.has_digits and len(counted) * 3 >= max(len(rest), 2) * 2


def _is_paired(texts: list[tuple[int, str]], signs: list[str], evidence: Evidence) -> bool:
    if len(texts) % 2 or len(texts) < 4 or " " not in texts[1][1] + texts[3][1]:
        return False
    pairs = [(texts[at][1], texts[at + 1][1]) for at in spread(list(range(0, len(texts), 2)))]
    are_words = not any(
        [evidence.is_clue(word) or any([sign in word for sign in signs]) for word, _ in pairs]
    )
    clues = [clue.split(",")[0] for _, clue in pairs]  # "cat, dog" under a heading is no clue
    is_clued = [evidence.is_clue(clue) or clue.count(" ") > 1 for clue in clues]
    are_parted = any([split_at_sign(clue, signs, evidence)[1:] for clue in clues])
    has_clues = most(is_clued) and any([evidence.is_clue(clue) for clue in clues])
    return are_words and has_clues and not are_parted and is_clued.count(False) * 4 < len(clues)


def _is_translated_below(texts: list[tuple[int, str]], reading: Reading) -> bool:
    """Of perro, dog, gato, cat. Unless blank lines or the script bear it out, it is a question."""
    evidence = reading.evidence
    if len(texts) % 2 or len(texts) < 4:
        return False
    starts = spread(list(range(0, len(texts), 2)))
    pairs = [[texts[at][1], texts[at + 1][1]] for at in starts]
    if all([evidence.is_foreign(b) and not evidence.is_foreign(a) for a, b in pairs]):
        return True
    if evidence.code == "en" or len(pairs) < 3 or not evidence.is_translated(pairs):
        return False
    if all(
        [
            texts[at][0] > texts[at - 1][0] + 1 and texts[at + 1][0] == texts[at][0] + 1
            for at in starts[1:]
        ]
    ):
        return True
    # A few short words may look English by chance, as Spanish pan, sol and mar do.
    is_english = len(pairs) > 3 and evidence.likeness([second for _, second in pairs]) < 0.2
    if is_english and role_of(pairs[0][0], evidence) != "word":
        reading.ask("word_or_clue", texts[1][0], pairs[0][1], pairs[0][0])
    return False


def _is_spaced(texts: list[tuple[int, str]], signs: list[str], reading: Reading) -> bool:
    """Phrases are told from rows of words by their length, and by words such as "of"."""
    evidence = reading.evidence
    top = [text for _, text in texts[:HEADER_DEPTH]]
    if evidence.has_digits or any([is_sure_name(text, evidence) for text in top]):
        return False
    lines = [
        (line, text.split())
        for line, text in texts
        if not any([mark in text for mark in signs + list(COMMAS + DIGITS + "(/")])
    ]
    if len(lines) * 2 < len(texts):
        return False
    loose = [(n, words) for n, words in lines if not any([evidence.is_linking(w) for w in words])]
    # Words in a row are all capitalised, or none is. A title or a name may have just the first.
    loose = [p for p in loose if len({evidence.is_capitalised(word) for word in p[1]}) == 1]
    rows = [(n, words) for n, words in loose if len(words) > 2 + evidence.is_name(words)]
    every = [word for _, words in rows for word in words]
    if len(set(every)) < len(every) < 40 and max([len(words) for _, words in rows]) < 5:
        rows = []  # a list repeats no word, as red blood cell and white blood cell do
    long = [len("".join(words)) > MOST_TILES and len(words) > 3 for _, words in lines]
    if len(texts) == 1 and rows and len(rows[0][1]) > 4:
        return True
    if most(long) and (len(rows) * 2 > len(lines) or min([len(w) for _, w in lines[:2]]) > 9):
        return True
    if len(rows) * 3 < len(lines) * 2:
        rows = [pair for pair in rows if len(pair[1]) > 3 and len(pair[1]) * 2 > len(lines)]
    if len(texts) == 1 and len(lines[0][1]) > 4:
        rows = lines
    pairs = [words for _, words in lines if len(words) == 2 and not evidence.is_linking(words[0])]
    defined = [(line, words) for line, words in lines if is_defined(words)]
    if len(defined) > 1 and len(defined) * 3 > len(texts) * 2:
        reading.ask("word_or_clue", defined[0][0], " ".join(defined[0][1][1:]), defined[0][1][0])
    elif rows:
        reading.ask("phrase_or_words", rows[0][0], " ".join(rows[0][1]))
    elif len(pairs) == len(texts) > 1 and (
        all(["  " in text for text in top]) or (len(pairs) > 2 and evidence.is_translated(pairs))
    ):
        reading.ask("word_or_clue", lines[0][0], pairs[0][1], pairs[0][0])
    return False
