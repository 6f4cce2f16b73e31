"""Text to tiles and back, by a language's tables.

Text is first *folded*: put in lower case, with each spelling replaced by what it counts as and
each gap by a break. Folded text is then cut into tiles.
"""

from wordkiln.engine.language import AlphabetTables, Syllables

BREAK = "|"
FEWEST_TILES, MOST_TILES = 2, 20  # in a word
LONGEST_TILE = 12  # code points
FIRST_CODE = 0xE000  # Unicode's private use area
LAST_CODE = 0xF8FF
NO_CODE = "\ufffd"
_MOST_REMEMBERED = 500


class Alphabet:
    def __init__(self, tables: AlphabetTables) -> None:
        self.letters = set(tables["letters"])
        self.signs = tables["signs"]
        self.joiners = tables["joiners"]
        self.coded = tables["coded"].split()
        self._tables = tables
        self._same = tables["same"]
        typed = [key for key in self._same if len(key) > 1 and BREAK not in key]
        self._short_forms = [key for key in typed if BREAK in self._same[key][1:-1]]
        self._codes = {tile: chr(FIRST_CODE + i) for i, tile in enumerate(self.coded)}
        spellings = tables["letters"] + typed
        self._longest = max([len(spelling) for spelling in spellings + list(self._same)])
        starting = [text for text in spellings if text[0] not in self.signs]
        self._beginnings = {text[:end] for text in starting for end in range(1, len(text))}
        self._characters = "".join(spellings) + self.signs
        self.is_plain = self._longest == 1 and not self.signs  # a tile is always one character
        # Of keys and tiles, which are recased several times at each key press.
        self._uppers: dict[str, str] = {}
        self._lowers: dict[str, str] = {}

    def upper(self, text: str) -> str:
        return self._uppers.get(text) or self._recased(text, True)

    def lower(self, text: str) -> str:
        return self._lowers.get(text) or self._recased(text, False)

    def show(self, tile: str) -> str:
        alone = tile and tile[0] in self._tables["marks"]
        return ("◌" if alone else "") + self.upper(tile)

    def keys_of(self, tile: str) -> list[str]:
        """The keys that take this tile's colour: those that type it in one press."""
        return [tile] + self._tables["twins"].get(tile, [])

    def may_need(self, key: str, absent: list[str], unlisted: bool) -> bool:
        """Whether a key whose own tile is absent may yet be part of another, as か is of が."""
        # Signs make tiles without number, so only those that this game has are thought of, unless
        # the word is `unlisted`.
        if self.signs and (unlisted or key in self._tables["coded"]):
            return True
        return any([letter not in absent for letter in self._tables["builds"].get(key, [])])

    def at_end(self, tile: str) -> str:
        """Its form at the end of a word."""
        return self._tables["final"].get(tile, tile)

    def spell(self, tiles: list[str]) -> str:
        text = self.as_written(BREAK.join(tiles))
        syllables = self._tables["syllables"]
        if syllables:
            return _compose(text, syllables)
        return text[:-1] + self.at_end(text[-1:])

    def as_written(self, folded: str) -> str:
        """Without breaks, and with sz|sz as the ssz that stands for it."""
        for spelling in self._short_forms:
            folded = folded.replace(self._same[spelling], spelling)
        return folded.replace(BREAK, "")

    def spell_code(self, code: str) -> str:
        return self.spell(self.decode(code))

    def encode(self, tiles: list[str]) -> str:
        """A tile not met before gets a new code, which decodes but is in no dictionary."""
        return "".join([self._code(tile) for tile in tiles])

    def decode(self, code: str) -> list[str]:
        count = len(self.coded)
        return [
            self.coded[ord(c) - FIRST_CODE] if 0 <= ord(c) - FIRST_CODE < count else c for c in code
        ]

    def knows(self, text: str) -> bool:
        if text in self.letters:
            return True
        return any(character in self._characters for character in self.expand(text))

    def read(self, text: str) -> tuple[list[str], str]:
        """The tiles of a word and "", or those before the first non-letter and that character."""
        return self.read_folded(self.fold(text))

    def read_folded(self, folded: str) -> tuple[list[str], str]:
        found = self.cut(folded, 0, len(folded), 1)
        if found:
            return found[0], ""
        tiles: list[str] = []
        at = 0
        while True:
            while folded[at] == BREAK:
                at += 1
            ends = self._ends(folded, at, at)
            if not ends:
                return tiles, folded[at]
            tiles.append(folded[at : ends[0]])
            at = ends[0]

    def fold(self, text: str) -> str:
        folded = ""
        for character in self.expand(text):
            folded = self.append(folded, character)
        return folded

    def expand(self, text: str) -> str:
        """The part of folding that looks at one character at a time."""
        syllables = self._tables["syllables"]
        parts = []
        for character in self.lower(text):
            if character in self._tables["gaps"]:
                parts.append(BREAK)
            else:
                jamo = syllables and _decompose(character, syllables)
                parts.append(jamo or self._same.get(character, character))
        return "".join(parts)

    def append(self, folded: str, character: str) -> str:
        """The rest of folding: a character may complete a longer spelling, as ゛ does after か."""
        folded += character
        for size in range(min(self._longest, len(folded)), 1, -1):
            if folded[-size:] in self._same:
                return folded[:-size] + self._same[folded[-size:]]
        return folded

    def cut(
        self, folded: str, fewest: int, most: int, limit: int, unfinished: bool = False
    ) -> list[list[str]]:
        """Up to `limit` ways to cut folded text into so many tiles, longest matches first.

        If `unfinished`, the last tile may be only the beginning of a letter.
        """
        if self.is_plain:
            tiles = list(folded.replace(BREAK, ""))
            return [tiles] if fewest <= len(tiles) <= most and self.letters >= set(tiles) else []
        size = len(folded)
        ends = {}
        # Bit n of counts[at] says that the text from `at` on can make n tiles, so that the
        # search below meets no dead end.
        counts = [0] * size + [1]
        for at in range(size - 1, -1, -1):
            if folded[at] == BREAK:
                counts[at] = counts[at + 1]
                continue
            ends[at] = self._ends(folded, at, at)
            if unfinished and folded[at:] in self._beginnings:
                ends[at].append(size)
            for end in ends[at]:
                counts[at] |= counts[end] << 1
        wanted = (2 << most) - (1 << fewest)
        found: list[list[str]] = []
        waiting: list[tuple[int, list[str]]] = [(0, [])]
        while waiting and len(found) < limit:
            at, tiles = waiting.pop()
            if not counts[at] & (wanted >> len(tiles)):
                continue
            if at == size:
                found.append(tiles)
            elif at in ends:
                waiting += [(end, tiles + [folded[at:end]]) for end in reversed(ends[at])]
            else:
                waiting.append((at + 1, tiles))
        return found

    def _ends(self, folded: str, start: int, at: int) -> list[int]:
        """Where a tile from `start` may end, furthest first, if its next letter is at `at`."""
        ends: list[int] = []
        size = len(folded)
        for end in range(min(at + self._longest, size), at, -1):
            if folded[at:end] in self.letters:
                while end < size and folded[end] in self.signs and folded[end] != folded[end - 1]:
                    end += 1
                if end - start <= LONGEST_TILE and end not in ends:
                    if folded[end - 1] in self.joiners:
                        ends += self._ends(folded, start, end)
                    ends.append(end)
        return ends

    def _recased(self, text: str, upward: bool) -> str:
        small, capital = self._tables["small"], self._tables["capital"]
        before, after = (small, capital) if upward else (capital, small)
        changed = []
        for character in text:
            at = before.find(character)
            if at >= 0:
                character = after[at]
            elif ord(character) < 128:  # beyond that, the two interpreters disagree
                character = character.upper() if upward else character.lower()
            changed.append(character)
        recased, known = "".join(changed), self._uppers if upward else self._lowers
        if len(text) <= LONGEST_TILE and len(known) < _MOST_REMEMBERED:
            known[text] = recased
        return recased

    def _code(self, tile: str) -> str:
        if len(tile) == 1 and (ord(tile) < FIRST_CODE or LAST_CODE < ord(tile) < 0xFFFD):
            return tile
        if tile not in self._codes:
            if FIRST_CODE + len(self.coded) > LAST_CODE:
                return NO_CODE
            self._codes[tile] = chr(FIRST_CODE + len(self.coded))
            self.coded.append(tile)
        return self._codes[tile]


def _decompose(character: str, block: Syllables) -> str:
    rest, final = divmod(ord(character) - block["first"], len(block["finals"]))
    initial, vowel = divmod(rest, len(block["vowels"]))
    if 0 <= initial < len(block["initials"]):
        return block["initials"][initial] + block["vowels"][vowel] + block["finals"][final]
    return ""


def _compose(text: str, block: Syllables) -> str:
    """From the end, so that a consonant between vowels begins a syllable rather than ends one."""
    composed = ""
    while text:
        rest = text
        number = 0
        scale = 1
        for parts in (block["finals"], block["vowels"], block["initials"]):
            size, at = max(
                [(len(p), -i) for i, p in enumerate(parts) if rest.endswith(p)] or [(-1, 0)]
            )
            if size < 0:
                composed, text = text[-1] + composed, text[:-1]
                break
            rest = rest[: len(rest) - size]
            number -= at * scale
            scale *= len(parts)
        else:
            composed, text = chr(block["first"] + number) + composed, rest
    return composed
