"""A game's secret words, some of which arrive only when they are needed."""

import sys
from typing import Any, Callable

from wordkiln.engine.calendar import daily_word, iso
from wordkiln.engine.game import Secret
from wordkiln.engine.waiting import Parts, Waiting
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.engine.words.tiles import Tiles, join_tiles, split_tiles

# MicroPython counts from a string's start to reach a place in it, but can view it as bytes.
_SLICES_BYTES = sys.implementation.name == "micropython"


class Lexicon:
    def __init__(self, secret: Secret, alphabet: Alphabet, parts: Parts) -> None:
        self.parts = parts
        self.answers = secret["answers"].split()
        self._secret = secret
        self._alphabet = alphabet
        self._days = secret["days"].split()
        self._pools: dict[int, list[str]] = {}
        self._lines: dict[str, list[str]] = {}  # already searched for

    def word(self, code: str) -> str:
        """A coded word as rounds store it."""
        return join_tiles(self._alphabet.decode(code))

    def code(self, word: str) -> str:
        return self._alphabet.encode(split_tiles(word))

    def daily(self, index: int) -> str:
        return daily_word(self._days, self.answers, index)

    def kept_boards(self, day: int) -> list[str]:
        return self._secret["boards"].get(iso(day), "").split()

    def held_until(self, code: str) -> str:
        """An ISO date, or empty."""
        return self._secret["held"].get(code, "")

    def pool(self, length: int, day: int) -> Waiting[list[str]]:
        """The coded answers of one length, or of any for 0, that may be dealt on that day."""
        if length not in self._pools:
            extra = yield from self.parts.load("answers-" + str(length))
            listed = [code for code in self.answers if len(code) == length or not length]
            self._pools[length] = extra.split() or listed
        held, date = self._secret["held"], iso(day) if self._secret["held"] else ""
        pool = self._pools[length]
        return [code for code in pool if held.get(code, date) <= date] if held else pool

    def dictionary(self, length: int) -> Waiting[str]:
        """Empty where any letters are accepted."""
        return self.parts.load("dictionary-" + str(length))

    def is_in(self, dictionary: str, tiles: Tiles) -> bool:
        """`dictionary` is that of as many tiles."""
        word = " " + self._alphabet.encode(tiles) + " "
        if _SLICES_BYTES:
            return _holds(memoryview(dictionary), word.encode(), bytes)  # type: ignore[arg-type]
        return _holds(dictionary, word, str)

    def notes(self, word: str) -> Waiting[tuple[str, str, str]]:
        """An answer's spelling, clue and meaning."""
        spelling, clue, meaning = (yield from self._line("notes-", word)) or ["", "", ""]
        return spelling or self._alphabet.spell(split_tiles(word)), clue, meaning

    def media(self, word: str) -> Waiting[list[str]]:
        """The handles of an answer's picture and sound, if it has either."""
        return self._line("media-", word)

    def _line(self, part: str, word: str) -> Waiting[list[str]]:
        if part + word not in self._lines:
            code = self.code(word)
            text = yield from self.parts.load(part + str(len(code)))
            after = text.split("\n" + code + "\t", 1)[1:]
            self._lines[part + word] = after[0].split("\n", 1)[0].split("\t") if after else []
        return self._lines[part + word]

    def spellings(self, length: int) -> Waiting[dict[str, str]]:
        """By code, for the answers and everyday words whose tiles do not spell them."""
        everyday = yield from self.parts.load("everyday-" + str(length))
        notes = yield from self.parts.load("notes-" + str(length))
        lines = [line.split("\t", 2) for line in (everyday + notes).split("\n") if line]
        return {line[0]: line[1] for line in lines if line[1]}


def _holds(words: Any, wanted: Any, read: Callable[[Any], Any]) -> bool:
    """Bisects sorted words of one length. Like `wanted`, each has a space on either side."""
    reach = 8 * len(wanted)  # enough for two words, even in bytes
    low, high = 0, len(words)
    while high - low > 1000:
        middle = (low + high) // 2
        near = read(words[middle : middle + reach])
        start = near.find(wanted[:1])
        if near[start : start + len(wanted)] <= wanted:
            low = middle
        else:
            high = middle
    return wanted in read(words[low : high + reach])
