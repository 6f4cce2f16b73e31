"""How many of a language's commonest real words are accepted as guesses.

wordfreq says which words are common, but counts names, foreign words and misspellings too. A word
is real if simplemma knows it in small letters, the sources do not have it only as a name, and it is
not in the recipe's unreal.txt. A word that the sources merely lack is therefore a miss.
"""

from dataclasses import dataclass

from .frequency import frequency_in, lemmas
from .making import folded_guesses
from .recipe import Words
from .sources import NAME, listed

COUNT = 2000


@dataclass
class Coverage:
    checked: int
    refused: list[str]
    # The same test of the sources alone, before any word was added or labelled.
    uncorrected: float
    labelled: int  # how many of that test's words are in unreal.txt

    @property
    def share(self) -> float:
        return 1 - len(self.refused) / self.checked


def measure(words: Words, count: int = COUNT) -> Coverage | None:
    """None if wordfreq or simplemma lacks the language."""
    frequency, known = frequency_in(words), lemmas(words)
    if not (frequency and known):
        return None
    kinds = listed(words)
    common = sorted((-share, word) for word in known if (share := frequency(word)))
    real = [word for _, word in common if kinds.get(word) != NAME]

    def first(spellings: list[str]) -> dict[str, str]:
        """The commonest spelling of each row of tiles."""
        rows: dict[str, str] = {}
        for word in spellings:
            if len(rows) < count:
                rows.setdefault(words.folded(word), word)
        return rows

    in_sources = {words.folded(word) for word, kind in kinds.items() if kind != NAME}
    unreal = words.read("unreal")
    before, after = first(real), first([word for word in real if word not in unreal])
    accepted = folded_guesses(words)
    refused = [word for row, word in after.items() if row not in accepted]
    uncorrected = len(before.keys() & in_sources) / len(before)
    return Coverage(len(after), refused, uncorrected, len(unreal.intersection(before.values())))
