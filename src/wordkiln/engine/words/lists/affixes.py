"""Leaves out a dictionary's prefixes and suffixes: "whaka-", "-tanga"."""

from wordkiln.engine.words.lists.reading import Reading

_HYPHENS = "-‐‑–"


def without_affixes(reading: Reading) -> None:
    """Where over two thirds of the entries are such, they are what the list is about, and stay."""
    entries, evidence = reading.entries, reading.evidence
    dashed = [e for e in entries if e.word[0] in _HYPHENS or e.word[-1] in _HYPHENS]
    dashed = [e for e in dashed if " " not in e.word and _stem(e.word)]
    if not dashed or len(dashed) * 3 > len(entries) * 2 or "-" in evidence.letters:
        return
    # Or are the dashes stray bullets? Alone, "-ness" is not taken for a word that has one.
    stems = [_stem(entry.word) for entry in dashed[:20]]
    if stems[1:]:
        are_words = all([evidence.is_word(stem) for stem in stems])
    else:
        are_words = bool(evidence.is_everyday(stems[0]) and not dashed[0].clue + dashed[0].meaning)
    lines = set()
    for entry in dashed:
        if are_words:
            entry.word = _stem(entry.word)
        else:
            reading.leave_out("affix", entry.line, entry.word)
            lines.add((entry.line, entry.word))
    reading.entries = [entry for entry in entries if (entry.line, entry.word) not in lines]


def _stem(word: str) -> str:
    return word[word[0] in _HYPHENS : len(word) - (word[-1] in _HYPHENS)]
