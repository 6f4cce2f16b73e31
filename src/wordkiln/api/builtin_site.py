"""The built-in game's site, with an edition for every language that has words of its own."""

import threading
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from wordkiln.api.openers import with_openers
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.language.cldr import own_name
from wordkiln.compiler.language.shipped import playable_codes
from wordkiln.compiler.source import BUILTIN
from wordkiln.site.editions import Edition
from wordkiln.site.publish import publish

MAIN = "en"


class BuiltinSite(Mapping[str, bytes]):
    """Its files by name. An edition is built when one of them is first wanted."""

    def __init__(self, *, live: bool = False) -> None:
        named = [(code, own_name(code)) for code in playable_codes()]
        # Without their accents, code points give each script's names together and in order.
        named.sort(key=lambda pair: unicodedata.normalize("NFKD", pair[1]).casefold())
        self.names = dict(named)
        self._live = live
        self._built: dict[str, dict[str, bytes]] = {}
        self._building = threading.Lock()

    def __getitem__(self, name: str) -> bytes:
        folder = name.partition("/")[0]
        return self.edition(folder if folder in self.names else MAIN)[name]

    def __iter__(self) -> Iterator[str]:
        return (name for code in self.names for name in self.edition(code))

    def __len__(self) -> int:
        return sum(len(self.edition(code)) for code in self.names)

    def edition(self, code: str) -> dict[str, bytes]:
        with self._building:
            if code not in self._built:
                game = compile_game(locate(BUILTIN), language=code, now=datetime.now(UTC)).game
                assert game is not None
                edition = Edition(code, MAIN, self.names)
                files = publish(with_openers(game), live=self._live, edition=edition)
                folder = "" if code == MAIN else code + "/"
                self._built[code] = {folder + name: content for name, content in files.items()}
            return self._built[code]
