"""Words that might be answers, the likeliest first, for a reader to choose from."""

from collections import Counter
from collections.abc import Callable

from wordkiln.compiler.shipped import MAIN_LENGTH

from .frequency import frequency_in, lemmas
from .recipe import Words
from .sources import ENTRY, NAME, entries, listed

_LOAN = 20  # times as common in English as in the language


def candidates(words: Words, *, any_form: bool = False) -> list[str]:
    """Without names, English words, and those already chosen or set aside."""
    kinds, lemma_of = listed(words), lemmas(words)
    settled = {
        words.folded(word)
        for name in ("answers", "blocked", "removed", "unreal")
        for word in words.read(name)
    }

    def is_dictionary_form(word: str) -> bool:
        return lemma_of[word] == word if word in lemma_of else kinds[word] == ENTRY

    pool = [
        word
        for word, kind in kinds.items()
        if kind != NAME and (any_form or is_dictionary_form(word))
    ]
    own, english = frequency_in(words), frequency_in(words, "en")
    if own and english:
        pool = [word for word in pool if english(word) <= _LOAN * own(word)]
    likelihood = own or _guessed_frequency(words, pool, lemma_of)
    best: dict[str, str] = {}
    for word in sorted(pool, key=lambda word: (-likelihood(word), word not in lemma_of, word)):
        best.setdefault(words.folded(word), word)
    return [word for folded, word in best.items() if folded not in settled]


def _guessed_frequency(
    words: Words, pool: list[str], lemma_of: dict[str, str]
) -> Callable[[str], float]:
    """Everyday words are in several dictionaries, head many others, and have cousins abroad."""
    wanted, family = set(pool), Counter[str]()
    for entry in entries(words):
        for size in range(MAIN_LENGTH, min(len(entry), MAIN_LENGTH + 3)):
            family.update({entry[:size], entry[-size:]} & wanted)
    related = [each for code in words.recipe.related if (each := frequency_in(words, code))]

    def score(word: str) -> float:
        abroad = max((frequency(word) for frequency in related), default=0)
        return float((1 + family[word]) * (1 + 2 * (word in lemma_of)) * (1 + abroad * 1e7) ** 0.5)

    return score
