"""Frees each word of its bullet, its quotation marks and asides such as "(n.)"."""

from wordkiln.engine.words.lists.evidence import (
    ARTICLES,
    DIGITS,
    GRAMMAR,
    Evidence,
    most,
    plain_digits,
    spread,
)
from wordkiln.engine.words.lists.labels import is_label
from wordkiln.engine.words.lists.reading import Entry, Reading
from wordkiln.engine.words.lists.rows import Row, cell_at

COMMAS = ",;，、،；"
_BULLETS = "•·◦▪▫■□●○‣⁃➢➤►▶→✓✔☐・"
_WRAPPING = '"“”„«»「」*_[]¡! '
_RAISED = "¹²³⁴⁵⁶⁷⁸⁹"


def commas_in(text: str) -> int:
    return sum([text.count(comma) for comma in COMMAS])


def is_mark(cell: str) -> bool:
    """Whether the cell holds just a bullet, or a letter such as "a)"."""
    return _is_bullet(cell) or cell in "-*" or (len(cell) == 2 and cell[1] == ")")


def _is_bullet(text: str) -> bool:
    # Word's bullets are private characters of the Symbol and Wingdings fonts.
    return len(text) == 1 and (
        text in _BULLETS or "\uf000" <= text <= "\uf0ff" or "①" <= text <= "⑳"
    )


def _is_emoji(character: str) -> bool:
    return 0x1F300 <= ord(character) < 0x1FB00 or 0x2600 <= ord(character) <= 0x2B55


def _with_plain_number(text: str, evidence: Evidence) -> str:
    """Makes "१. किताब" into "1. किताब", as long as a mark follows the digits."""
    start = plain_digits(text[:6]) if text[0] not in evidence.letters else ""
    digits = start[: len(start) - len(start.lstrip(DIGITS))]
    rest = text[len(digits) :]
    return digits + ". " + rest[1:].strip() if digits and rest[:1] in ".)-．）、" else text


def unmarked(text: str, evidence: Evidence, is_usual: bool = False) -> str:
    """Without a bullet or number. "1 apple" and "a. apple" lose theirs only if that is usual."""
    first = text[:1]
    if _is_bullet(first) and first not in evidence.letters:
        return text[1:].strip()
    text = _with_plain_number(text, evidence) if first >= "\u0660" else text
    words = text.split(None, 1)
    if len(words) == 2:
        if _is_emoji(first) and first not in evidence.letters and not _is_emoji(words[1][0]):
            return words[1]
        mark = words[0][1:] if first == "(" and words[0][-1] == ")" else words[0]
        is_counted = mark[:-1] and not mark[:-1].strip(DIGITS + ".")
        is_lettered = len(mark) == 2 or (len(mark) < 6 and not mark[:-1].strip("ivx"))
        if mark in ("-", "*", "+", "–", "—") or (mark == "o" and text[1] == "\t"):
            return words[1]
        if mark[-1] in "º°ª" and is_counted and is_usual:
            return words[1]
        if mark[-1] == ")" and (is_counted or is_lettered):
            return words[1]
        if mark[-1] == "." and (is_counted or (is_usual and is_lettered)):
            return words[1]
    rest = text.lstrip(DIGITS) if not evidence.has_digits else text
    if rest != text and rest[:1] in ".)" and rest[1:2] not in DIGITS:
        return rest[1:].strip()
    if (
        is_usual
        and rest != text
        and rest[:1] in " :-"
        and rest[1:2] not in DIGITS
        and "\t" not in rest
    ):
        return rest.lstrip(" .:-") or text
    is_mark = is_usual and first in "-*" and first not in evidence.letters and text[:2] != "**"
    return text[1:] if is_mark else text


def strip_marks(texts: list[tuple[int, str]], reading: Reading) -> list[tuple[int, str]]:
    """Of texts with their lines."""
    evidence = reading.evidence
    sample = [text for _, text in spread(texts)]
    marked = [text for text in sample if unmarked(text, evidence, True) != text]
    # "E. coli" and "S. aureus" are not lettered, and "1066 - a battle" is not numbered.
    is_usual = len(marked) * 2 > len(sample) and marked[0][0] in DIGITS + "aAiI-*аАαאأ"
    is_usual = is_usual and not _are_suffixes(marked, sample, evidence)
    # "2. hét" is a label, unless it is one item of a numbered list.
    labels = [text for text in marked if is_label(text, evidence)]
    has_labels = len(labels) > is_usual
    stripped, was_told = [], bool(reading.marked)
    for line, text in texts:
        if not (text.isalpha() or (has_labels and is_label(text, evidence))):
            bare = unmarked(text, evidence, is_usual)
            if bare != text:
                reading.marked.add(line)
            text = _unbolded(bare) if bare.startswith("**") else bare
        stripped.append((line, text))
    if reading.marked and not was_told:
        reading.leave_out("marks", min(reading.marked))
    return stripped


def _are_suffixes(marked: list[str], sample: list[str], evidence: Evidence) -> bool:
    """Like "-ful" beside "un-", or beside many plain words, and not like the bullet of "-cat"."""
    if not all([text[0] == "-" and text[1:2] != " " for text in marked]):
        return False
    plain = [text for text in sample if text[0] != "-" and not evidence.may_be_title(text)]
    has_prefixes = any([text.split()[0].rstrip(":,")[-1:] == "-" for text in plain])
    return has_prefixes or len(plain) * 2 >= len(marked)


def _unbolded(text: str) -> str:
    """In "**Comet** An icy body", the end of the bold type is all that parts word from clue."""
    word, rest = (text[2:].split("**", 1) + [""])[:2]
    is_parted = rest[:1] == " " and rest[1:2].isalpha() and word[-1:] not in ":.-"
    return (word + " -" * is_parted + rest).replace("**", "")


def is_defined(words: list[str]) -> bool:
    """Whether it is like "apple a red fruit", with nothing to part the word from its clue."""
    if len(words) < 3:
        return False
    is_shouted = words[0].isupper() and len(words[0]) > 3 and not words[-1].isupper()
    return is_shouted or words[1].lower() in ("a", "an", "to", "is", "means", "the")


def add_entries(rows: list[Row], reading: Reading) -> None:
    columns, entries = reading.columns, reading.entries
    at, clue_at, meaning_at = [columns.get(role, -1) for role in ("word", "clue", "meaning")]
    for line, cells in rows:
        size = len(cells)
        text = cells[at] if at < size else ""
        clue = cells[clue_at] if 0 <= clue_at < size else ""
        meaning = cells[meaning_at] if 0 <= meaning_at < size else ""
        if text.isalpha():
            entries.append(Entry(line, text, clue, meaning, cells))
        elif text:
            for word, aside in _words_in(text, line, size > 1, reading):
                is_gloss = not clue and _is_gloss(aside)
                if aside and not is_gloss:
                    reading.leave_out("aside", line, word, aside)
                entries.append(Entry(line, word, aside[1:-1] if is_gloss else clue, meaning, cells))
        elif clue or meaning:
            reading.ask("no_word", line, clue or meaning)
        elif "".join(cells) != cell_at(cells, columns.get("date", -1)):  # a day still to fill
            reading.leave_out("row", line)
        if len(entries) > reading.limit:
            reading.ask("too_many", 0)
            return
    if not reading.header and clue_at >= 0:
        phrases = [entry for entry in entries if " " in entry.word]
        if len(phrases) * 2 < len(entries) and not any([entry.clue for entry in phrases]):
            for entry in [entry for entry in phrases if is_defined(entry.word.split())]:
                word, clue = entry.word.split(" ", 1)
                reading.ask("word_or_clue", entry.line, clue, word)


def _words_in(text: str, line: int, has_notes: bool, reading: Reading) -> list[tuple[str, str]]:
    """Each word of "cat, dog" or "kai, kainga (1)", with what is set aside from it."""
    evidence = reading.evidence
    letters = evidence.letters
    for comma in COMMAS[1:]:
        if comma in text and comma not in letters:
            text = text.replace(comma, ",")
    parts: list[str] = []
    for part in [text] if "," in letters else text.split(",", reading.limit + 1):
        if parts and "(" in parts[-1] and ")" not in parts[-1] and ")" in text:
            parts[-1] += "," + part
        elif part.strip():
            parts.append(part.strip())
    if len(parts) > 2 and parts[-1].startswith("and "):
        parts[-1] = parts[-1][4:]
    elif (
        len(parts) > 2
        and " and " in parts[-1]
        and not reading.header
        and " " not in "".join(parts[:-1])
    ):
        reading.ask("phrase_or_words", line, parts[-1])
    words: list[tuple[str, str]] = []
    for part in parts:
        word, aside = (part, "") if part.isalpha() or part[0] == "#" else _bare(part, evidence)
        forms = [form.strip() for form in word.split("/")] if "/" not in letters else [word]
        if len(forms) > 1 and (
            len(forms[0]) < 3 or not all(forms) or evidence.is_capitalised(word[1:])
        ):
            forms = [word]
        for at, form in enumerate(forms):
            # "amigo/a", "amigo, -a" and "Hund, der" are one word each.
            is_ending = form[:1] in ("-", "¨") and text[0] != "-" and (has_notes or len(parts) == 2)
            is_tag = has_notes and is_grammar(part if len(forms) == 1 else form)
            if words and (is_ending or is_tag or (at and len(form) < 3)):
                words[-1] = (words[-1][0], form)
            elif form:
                words.append((form, aside))
    return words


def _bare(text: str, evidence: Evidence) -> tuple[str, str]:
    letters = evidence.letters
    word, aside = unmarked(text, evidence), ""
    for opening, closing in (("(", ")"), ("[", "]"), ("（", "）"), (" /", "/")):
        start = word.find(opening)
        end = word.find(closing, start + len(opening)) + 1 if start >= 0 else 0
        is_aside = end and closing not in letters and word[start : start + 3] != " / "
        if is_aside and (word[:start] + word[end:]).strip():
            # In "ceffyl (eg) ceffylau", the plural follows.
            end = len(word) if start > 2 and word[end:].startswith(" " + word[:3]) else end
            aside = aside or word[start:end].strip()
            word = " ".join((word[:start] + word[end:]).split())
    while word and word[0] in _WRAPPING and word[0] not in letters:
        word = word[1:]
    while word and word[-1] in _WRAPPING + _RAISED + ":" and word[-1] not in letters:
        word = word[:-1]
    if word[:1] == "¿" and word[-1] == "?":
        word = word[1:-1]
    if word[-1:] == "." and word.count(".") == 1 and "." not in letters:
        word = word[:-1]
    if len(word) > 2 and word[0] in "'‘`" and word[-1] in "'’`" and word[0] not in letters:
        word = word[1:-1]
    return word or text.strip('" '), aside


def is_grammar(text: str) -> bool:
    """Whether it is like "der", "f", "n.m." or "pl. tamariki"."""
    is_short = (len(text) == 1 and text < "\u0590") or (text[-1:] == "." and len(text) < 6)
    return is_short or text in ARTICLES or text.split(".")[0] in GRAMMAR


def _is_gloss(aside: str) -> bool:
    """Whether it is like "(a fruit)", and not like "(1)", "(n.)" or "(s)"."""
    inner = aside[1:-1]
    return (
        aside[:1] in ("(", "（")
        and (len(inner) > 2 or inner >= "\u3040")
        and aside[-1] in ")）"
        and not (is_grammar(inner) or (inner[-1] == "." and len(inner) < 8))
        and not most([c in DIGITS for c in inner])
    )
