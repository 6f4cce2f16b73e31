"""How common words are, from wordfreq, and which are dictionary forms, from simplemma."""

import re
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version

from wordkiln.compiler.shipped import MAIN_LENGTH

from .cache import cached
from .recipe import Words


def commonest(code: str) -> list[str]:
    """A language's words in lower case, the commonest first. Names are among them."""
    words: list[str] = import_module("wordfreq").top_n_list(code, 400_000)
    # wordfreq folds case, which gives Greek words the wrong last letter.
    return [word.removesuffix("σ") + "ς" * word.endswith("σ") for word in words if word.isalpha()]


def frequency_in(words: Words, code: str = "") -> Callable[[str], float] | None:
    """A word's share of running text, by default in its own language. None if there is no list."""
    wordfreq = import_module("wordfreq")
    respelt = str if code else _respeller(words)
    code = code or words.recipe.wordfreq or words.code
    if code not in wordfreq.available_languages():
        return None
    shares: dict[str, float] = {}
    for word, share in wordfreq.get_frequency_dict(code).items():
        if len(word) <= 3 * MAIN_LENGTH:
            shares.setdefault(respelt(word), share)
    # The list has ss for ß, and so on.
    as_listed = import_module("wordfreq.preprocess").preprocess_text
    return lambda word: shares.get(word) or shares.get(as_listed(word, code), 0)


def lemmas(words: Words) -> dict[str, str]:
    """The dictionary form of each word that fills a row and is not written as a name."""
    code = words.recipe.simplemma or words.code
    if (
        code
        not in import_module(
            "simplemma.strategies.dictionaries.dictionary_factory"
        ).SUPPORTED_LANGUAGES
    ):
        return {}
    recipe, lower, respelt = words.recipe, words.language.alphabet.lower, _respeller(words)
    longest = MAIN_LENGTH + 4 * any(len(tile) > 1 for tile in words.language.spelling["letters"])

    def make() -> dict[str, str]:
        known = (
            import_module("simplemma.strategies").DefaultDictionaryFactory().get_dictionary(code)
        )
        found: dict[str, str] = {}
        for written in known:
            if len(written) <= longest + 2 and words.fits(word := respelt(written)):
                lemma = respelt(known[written])
                start = int(recipe.capitals)
                is_plain = all(each[start:] == each[start:].lower() for each in (word, lemma))
                if is_plain and found.get(word := lower(word)) != word:
                    found[word] = lower(lemma)
        return found

    return cached(words, [code, version("simplemma"), recipe.respell, recipe.capitals], make)


def _respeller(words: Words) -> Callable[[str], str]:
    table = words.recipe.respell
    if not table:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return lambda word: pattern.sub(lambda found: table[found[0]], word)
