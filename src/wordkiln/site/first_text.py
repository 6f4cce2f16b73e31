"""Divides the interface text, so that a first guess does not wait for the words of every panel."""

from typing import Any

from wordkiln.engine.game import GameData
from wordkiln.engine.json_text import to_json

# These begin the keys of what only a server's own pages show.
_ON_A_SERVER = ("class_", "friends_", "live_")


def divide_text(
    data: GameData, named: list[str], for_members: bool = False
) -> tuple[dict[str, Any], dict[str, Any]]:
    """What the page or the engine's first part can show, and what comes with any later code.

    `named` are the strings in that part's code. One that ends in "_" begins keys.
    """
    text, page = data["language"]["text"], to_json(data["page"])
    kept = named if for_members else []
    text = {key: text[key] for key in text if key in kept or not key.startswith(_ON_A_SERVER)}
    if not data["page"]["plays"] or '"text"' in page or '"text."' in page:
        return text, {}  # No later code may come, or the page computes its keys.
    beginnings = tuple(name for name in named if name.endswith("_"))
    first = {
        key: text[key]
        for key in text
        if key in named or key.startswith(beginnings) or f'"text.{key}' in page
    }
    return first, {key: text[key] for key in text if key not in first}
