"""A first `language:` mapping, from nothing but a word list."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from wordkiln.compiler.language import scripts
from wordkiln.compiler.language.keyboard import default_rows, letter_keys
from wordkiln.compiler.language.scripts import decomposed, is_mark, nfc
from wordkiln.compiler.language.settings import tidy_code

# Accents are part of a letter, as in x̱. Other marks, such as vowel signs, go with any letter.
_ACCENTS = range(0x300, 0x370)


def draft_language(code: str, words: Iterable[str]) -> dict[str, Any]:
    """Anything in the list that is not a letter is left for `check` to point out."""
    import regex

    text = nfc("\n".join(words))
    dotted = "ı" in text or "İ" in text
    if dotted:
        text = text.translate({ord(capital): i for i, capital in scripts.DOTTED_CASE.items()})
    text = text.translate({ord(c): scripts.jamo_in(scripts.small_form(c)) for c in set(text)})

    final = {letter: form for letter, form in scripts.FINAL_FORMS.items() if form in text}
    text = text.translate({ord(form): letter for letter, form in final.items()})

    letters: set[str] = set()
    signs: set[str] = set()
    others: set[str] = set()
    for grapheme in set(regex.findall(r"\X", nfc(text))):
        if grapheme[0].isalpha():
            for part in regex.findall(r"\p{L}[\u0300-\u036f]*|\p{M}", grapheme):
                (signs if is_mark(part[0]) else letters).add(part)
        elif is_mark(grapheme[0]):
            signs.update(c for c in grapheme if is_mark(c) and ord(c) not in _ACCENTS)
        elif unicodedata.category(grapheme[0])[0] in "NS" and grapheme not in scripts.GAPS:
            others.add(grapheme)
    apostrophes = [c for c in scripts.APOSTROPHES if c in letters]
    letters -= set(apostrophes[1:])

    # A list without any letters is a game of numbers or emoji.
    ordered = sorted(letters or others, key=decomposed)
    direction = scripts.direction_of(ordered)
    draft: dict[str, Any] = {"code": tidy_code(code), "letters": ordered}
    case = dict(scripts.DOTTED_CASE) if dotted else {}
    optional = {"signs": sorted(signs), "final": final, "case": case}
    draft |= {key: value for key, value in optional.items() if value}
    if ordered and (rows := default_rows(ordered, sorted(signs), direction)):
        draft["keyboard"] = [" ".join(keys) for row in rows if (keys := letter_keys([row]))]
    return draft | {"direction": direction}
