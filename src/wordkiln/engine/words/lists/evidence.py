"""What a piece of text looks like: a word of the game's language, a clue, a number."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordkiln.engine.words.alphabet import MOST_TILES, Alphabet

DIGITS = "0123456789"
ARTICLES = (
    "el la los las un una le les une der die das ein eine il lo o os as het de en ett το οι τα"
).split()
_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0xFF10)  # of other scripts' digits
_CLUE_OPENERS = "a an the to it is something someone what when where".split()
GRAMMAR = "n v a adj adv prep pl m f noun verb adjective adverb plural".split()
_LINKING = (
    "a an the of in on at to and for up is it my your out off from with by as you not than that "
    "which will are into und"
).split() + ARTICLES
_SAMPLE = 300
_LANGUAGES = (
    "en english inglés anglais englisch,es spanish español,fr french français,de german deutsch,"
    "it italian italiano,pt portuguese português,nl dutch nederlands,pl polish polski,"
    "cy welsh cymraeg,ru russian русский,fi finnish suomi,hu hungarian magyar,tr turkish türkçe,"
    "el greek ελληνικά,he hebrew עברית,ar arabic العربية,hi hindi,"
    "ja japanese 日本語,ko korean 한국어"
)

if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")


class Evidence:
    def __init__(
        self,
        code: str,
        alphabet: Alphabet | None = None,
        is_word: Callable[[str], bool | None] | None = None,
    ) -> None:
        """`is_word` is given text as it was written, and replies None where it cannot tell."""
        self.code = code.split("-")[0]
        self.alphabet = alphabet
        self._is_word = is_word
        self.take_as_letters("".join(alphabet.letters) if alphabet else "")

    def take_as_letters(self, letters: str) -> None:
        """A game of sums has "=" and "1" among them, and then they part and number nothing."""
        self.letters = letters
        self.has_digits = len(set(DIGITS) & set(letters)) > 3

    def is_word(self, text: str) -> bool | None:
        if len(text) > 3 * MOST_TILES or (self.alphabet and self.alphabet.read(text)[1]):
            return False
        return self._is_word(text) if self._is_word else None

    def is_everyday(self, text: str) -> bool | None:
        """Whether it is a word that everyone knows, as "city" is and "York" is not."""
        return None

    def was_dealt(self, text: str) -> bool:
        """Whether the game already has it as some day's word."""
        return False

    def is_name(self, words: list[str]) -> bool:
        """Whether they are like "New York", and not like "Solar System"."""
        are_capitalised = all([self.is_capitalised(word) for word in words])
        return are_capitalised and False in [self.is_everyday(word) for word in words]

    def is_linking(self, word: str) -> bool:
        """As "of" is. In other languages with an alphabet, the shortest words are taken to be."""
        is_short = self.code != "en" and len(word) < 3 and word < "\u0900"
        return is_short or word.lower() in _LINKING

    def is_foreign(self, text: str) -> bool:
        """Whether it starts in another script than the game's, or with an emoji."""
        first = text[:1]
        # MicroPython's `isalpha` knows only ASCII.
        is_letter = first.isalpha() if first < "\x80" else "\xc0" <= first < "\u2000"
        is_script = (is_letter and first not in "×÷") or first >= "\u3040"
        return bool(
            is_script
            and self.alphabet
            and self.alphabet.read(text[:9]) == ([], self.alphabet.fold(first)[:1])
        )

    def likeness(self, texts: list[str]) -> float:
        """From 0, if none is a word of the language, to 1. Not knowing counts for a half."""
        found = [self.is_word(text) for text in texts[:20]]
        return (found.count(True) + found.count(None) / 2) / len(found) if found else 0.5

    def is_translated(self, rows: list[list[str]]) -> bool:
        """Whether the first cells are far more like the language than the second."""
        second = self.likeness([cells[1] for cells in rows])
        gap = self.likeness([cells[0] for cells in rows]) - second
        # Other dictionaries know few lengths, so their words seldom reach a likeness of 1.
        is_english = second < 0.2 and self.code != "en" and len(rows) > 2
        return second < 0.4 and gap > (0.3 if is_english else 0.45)

    def language_named(self, name: str) -> str:
        """The code of the language with this name in lower case, or ""."""
        for names in _LANGUAGES.split(","):
            # Of the codes, those that are no common words.
            if name in names.split()[names[:2] in "it el he hi" :]:
                return names[:2]
        return ""

    def is_file(self, cell: str, role: str) -> bool:
        """Whether it names a picture or a sound. Pasted text has no files."""
        return False

    def is_date(self, text: str) -> bool:
        return len(text) > 7 and not text.strip(DIGITS + "-/.") and not is_number(text)

    def is_clue(self, text: str) -> bool:
        """Whether it could hardly be an answer, as "a red fruit" or "1066"."""
        words = text.split()
        if len(words) < 2:
            return bool(text) and text[0] in DIGITS and not self.has_digits
        return (
            words[0].lower() in _CLUE_OPENERS
            or len("".join(words)) > MOST_TILES
            or any([c in text and c not in self.letters for c in ".,?!" + DIGITS])
        )

    def lower(self, text: str) -> str:
        """Of the game's letters, and of the Latin, Greek and Cyrillic in headers."""
        text = self.alphabet.lower(text) if self.alphabet else text
        return "".join([chr(ord(c) + 32) if _is_capital(ord(c)) else c for c in text])

    def is_capitalised(self, text: str) -> bool:
        return self.lower(text[:1]) != text[:1]

    def may_be_title(self, text: str) -> bool:
        """Whether it starts with a capital, or is in a script that has none."""
        first = text[:1]
        is_caseless = "\u0590" <= first < "\u1d00" or "\u3040" <= first < "\ud7b0"
        return is_caseless or self.is_capitalised(text)


def _is_capital(point: int) -> bool:
    return 64 < point < 91 or 191 < point < 223 or 912 < point < 938 or 1039 < point < 1072


def plain_digits(text: str) -> str:
    """Makes "१" and "۱" into "1"."""
    if not text or max(text) < "\u0660":
        return text
    plain = []
    for character in text:
        values = [ord(character) - zero for zero in _ZEROS if 0 <= ord(character) - zero < 10]
        plain.append(str(values[0]) if values else character)
    return "".join(plain)


def is_number(text: str) -> bool:
    """A whole number, as a rank or a count is written: 7, 7. or 1,200."""
    text = text[2:] if text.startswith("0.") and text[2:] else text  # or a share, as 0.03
    groups = text.rstrip(".)").split(",")
    is_whole = all([group and not group.strip(DIGITS) for group in groups])
    return is_whole and all([len(group) == 3 for group in groups[1:]])


def most(facts: list[bool]) -> bool:
    return facts.count(True) * 2 > len(facts)


def spread(items: "list[Item]") -> "list[Item]":
    """All of a short list, and an even sample from end to end of a long one."""
    return [items[at] for at in range(0, len(items), len(items) // _SAMPLE + 1)]
