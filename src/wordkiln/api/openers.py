"""Ranks each length's first guess at build time, which spares players the coach's largest jobs.

The result is the same as the page would reach without it. The shipped lists' openers are data, so
that their builds need no NumPy; others are kept in the user's cache.
"""

import contextlib
import hashlib
import json
from collections import Counter

from platformdirs import user_cache_path

from wordkiln.compiler.language.shipped import LANGUAGES, shipped_code
from wordkiln.engine.calendar import day_number
from wordkiln.engine.coach.adviser import OPENERS
from wordkiln.engine.coach.position import Position, opening
from wordkiln.engine.coach.ranking import Ranking
from wordkiln.engine.game import Game
from wordkiln.engine.json_text import to_json
from wordkiln.engine.rules.modes import PRACTICE
from wordkiln.engine.rules.rulebook import Rulebook
from wordkiln.engine.waiting import Parts, finish
from wordkiln.engine.words.lexicon import Lexicon
from wordkiln.site.folder import Refused, replace_file

SHIPPED = "openers.json"  # in a language's folder
FORMAT = 2  # Raise it when the coach would rank the same lists differently.
FEWEST_ANSWERS = 200  # with fewer, the page is done in a moment
MOST_LENGTHS = 5
_WHEN_NONE_IS_HELD = day_number(9999, 1, 1)


def with_openers(game: Game) -> Game:
    shipped = _shipped(game["data"]["language"]["code"])
    openers = {
        length: shipped.get(key) or _cached(key, game, length)
        for length, key in opener_keys(game).items()
    }
    if not openers:
        return game
    parts = game["parts"] | {OPENERS: to_json(openers)}
    return {**game, "data": {**game["data"], "parts": sorted(parts)}, "parts": parts}


def opener_keys(game: Game) -> dict[int, str]:
    """For each length that is worth the work, a digest of all that its openers depend on."""
    if not Rulebook(game["data"]).rules(PRACTICE.name).coached:
        return {}
    sizes = Counter(map(len, game["secret"]["answers"].split()))
    for length in game["data"]["other_lengths"]:
        sizes[length] = len(game["parts"][f"answers-{length}"].split())
    keys = {}
    for length, size in sizes.most_common(MOST_LENGTHS):
        if size >= FEWEST_ANSWERS:
            jobs = _opening(game, length).jobs()
            text = "\n".join([str(FORMAT), str(size), *(part for job in jobs for part in job)])
            keys[length] = hashlib.sha256(text.encode()).hexdigest()[:16]
    return keys


def rank_openers(game: Game, length: int) -> tuple[int, list[Ranking]]:
    """With the size of the field that they are for."""
    from wordkiln.solver.ranking import rank

    position = _opening(game, length)
    return len(position.field), [rank(job) for job in position.jobs()]


def _shipped(code: str) -> dict[str, object]:
    base = shipped_code(code)
    path = LANGUAGES / base / SHIPPED if base else None
    return json.loads(path.read_bytes()) if path and path.is_file() else {}


def _cached(key: str, game: Game, length: int) -> object:
    path = user_cache_path("wordkiln") / f"openers-{key}.json"
    with contextlib.suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    rankings = rank_openers(game, length)
    with contextlib.suppress(OSError, Refused):  # A build does not depend on having a cache.
        replace_file(path, to_json(rankings).encode())
    return rankings


def _opening(game: Game, length: int) -> Position:
    parts = Parts(game["data"]["parts"], {})
    lexicon = Lexicon(game["secret"], Rulebook(game["data"]).alphabet, parts)
    work = opening(lexicon, length, _WHEN_NONE_IS_HELD, False)
    return finish(work, lambda need: game["parts"][need[1]])
