"""What the compiler knows beyond the engine: every language's names, and every way with dates."""

import re
from collections.abc import Callable
from functools import cache

from wordkiln.compiler.lists.dates import looks_like_date
from wordkiln.engine.words.lists.evidence import Evidence


class ListEvidence(Evidence):
    # Whether a name with no ending is that of a file for this role.
    finds: Callable[[str, str], bool] | None = None
    everyday: Callable[[str], bool | None] | None = None
    dealt: Callable[[str], bool] | None = None

    def was_dealt(self, text: str) -> bool:
        return bool(self.dealt and self.dealt(text))

    def is_everyday(self, text: str) -> bool | None:
        return self.everyday(text) if self.everyday else None

    def is_file(self, cell: str, role: str) -> bool:
        if "://" in cell and not cell.startswith("file:"):
            return False
        has_ending = re.search(r'\.[a-z][a-z0-9]{2,3}["\]]?$', cell, re.IGNORECASE)
        return bool(has_ending or (self.finds and self.finds(cell, role)))

    def language_named(self, name: str) -> str:
        return super().language_named(name) or _language_names(self.code).get(name, "")

    def is_date(self, text: str) -> bool:
        return looks_like_date(text)


@cache
def _language_names(own: str) -> dict[str, str]:
    """In English and in the game's language. Rare ones are left out: Ewe and Fang are words."""
    from babel import Locale, localedata

    names = {}
    for spoken in (own, "en"):
        for code, name in Locale(spoken).languages.items() if localedata.exists(spoken) else ():
            if code == own or (len(code) == 2 and (len(name) > 3 or not name.isascii())):
                names[name.lower()] = code
    return names
