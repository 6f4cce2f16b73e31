"""The page as it first appears, drawn by the engine at build time so that it paints at once."""

from html import escape
from itertools import product

from wordkiln.engine.game import GameData
from wordkiln.engine.records.store import MemoryStore
from wordkiln.engine.referee.remote import RemoteReferee
from wordkiln.engine.rules.rulebook import Rulebook
from wordkiln.engine.waiting import Parts
from wordkiln.engine.words.typed_row import TypedRow
from wordkiln.page.app import App
from wordkiln.page.elements import Element

_VOID_TAGS = {"br", "hr", "img"}


class FirstView:
    """It asks its referee nothing, and runs none of the maker's Python."""

    def __init__(self, game: GameData) -> None:
        parts = Parts(game["parts"], {})
        app = App(Rulebook(game), parts, MemoryStore(), RemoteReferee(), at_build=True)
        self._visit = app.visit
        self.say = app.visit.say
        self.html = _html(app.draw())

    def keys_are_tiles(self) -> bool:
        """Whether typed letters can be shown without the engine: no two make one tile."""
        rows = self._visit.layout["rows"]
        keys = [key for row in rows for key in row if key not in ("Enter", "Backspace")]
        alphabet = self._visit.book.alphabet
        # Where a tile is always one character, what a key types does not depend on the one before.
        for pair in zip(keys, keys, strict=True) if alphabet.is_plain else product(keys, repeat=2):
            entry = TypedRow(alphabet, 2)
            entry.type("".join(pair))
            if entry.tiles != list(pair):
                return False
        return True


def _html(element: Element) -> str:
    tag, attributes, content = element
    opening = tag + "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    if tag in _VOID_TAGS:
        return f"<{opening}>"
    inside = escape(content) if isinstance(content, str) else "".join(map(_html, content))
    return f"<{opening}>{inside}</{tag}>"
