"""Keeps what is slow to make in the user's cache, outside the repository."""

import hashlib
import json
from collections.abc import Callable

from platformdirs import user_cache_path

from wordkiln.site.folder import replace_file

from .recipe import Words

FOLDER = user_cache_path("wordkiln") / "wordlists"
FORMAT = 1  # Raise it when a source would give other words.


def cached(words: Words, depends_on: object, make: Callable[[], dict[str, str]]) -> dict[str, str]:
    """The language's letters and the recipe's marks are part of every key."""
    spelling = {key: words.language.spelling.get(key) for key in ("letters", "same", "gaps")}
    key = json.dumps([FORMAT, spelling, words.recipe.marks, depends_on], sort_keys=True)
    path = FOLDER / f"{words.code}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
    if not path.exists():
        replace_file(path, json.dumps(make(), ensure_ascii=False).encode())
    found: dict[str, str] = json.loads(path.read_bytes())
    return found
