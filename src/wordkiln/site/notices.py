"""The credits and licences that go with a built game, whatever its page shows."""

import textwrap
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from wordkiln.engine.game import Game

FILE = "NOTICES.txt"
_SOFTWARE = Path(__file__).parent / "bundled" / "notices.txt"


def credits_of(game: Game) -> str:
    """Paragraphs of one line each, parted by blank lines."""
    return "\n\n".join(filter(None, [game["parts"].get("credits"), _SOFTWARE.read_text("utf-8")]))


def notices_text(game: Game) -> str:
    wordkiln = f"Wordkiln {version('wordkiln')}"
    words = "Any words in it are its maker's own."
    if game["parts"].get("credits"):
        words = (
            "It holds word data that comes with Wordkiln. The source of that data is the plain "
            f"text lists in the folder wordkiln/languages of the {wordkiln} package, which whoever "
            "published this game has and may pass on. They derive from the works named next."
        )
    paragraphs = [f"This game was made with {wordkiln}. {words}", *credits_of(game).split("\n\n")]
    return "\n\n".join(map(_wrapped, paragraphs)) + "\n"


@lru_cache(1024)  # A site's editions have most of their licences in common.
def _wrapped(paragraph: str) -> str:
    return textwrap.fill(paragraph, 80, break_long_words=False, break_on_hyphens=False)


def notices_comment(game: Game) -> str:
    # Only "-->" and "--!>" end a comment, and both need two hyphens together.
    return f"<!--\n{notices_text(game).replace('--', '- -')}-->\n"
