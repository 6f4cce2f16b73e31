"""The ways to play. Menus, addresses, game.yaml's `modes` and statistics all come from here."""

from types import ModuleType

from wordkiln.engine.game import GameData
from wordkiln.engine.rules import adversary, boards, lie, standard, timed
from wordkiln.engine.words.alphabet import FEWEST_TILES, MOST_TILES

# Where a mode's puzzles come from.
TODAY, PAST, CHANCE, SERIES = "today", "past", "chance", "series"
COURSE = "course"  # alone in the `modes` of a SCORM package
BOARD_COUNTS = (2, 4, 8)


class Mode:
    """`name` is its address and what its rounds are stored under; `family` switches it on.

    Its interface text is "mode_NAME" and "mode_NAME_note"; `title` names another, for its size.
    """

    def __init__(
        self,
        name: str,
        family: str,
        source: str,
        rules: ModuleType = standard,
        *,
        size: int = 1,
        length: int = 0,
        title: str = "",
        practice: str = "practice",
    ) -> None:
        self.name = name
        self.family = family
        self.source = source
        self.rules = rules
        self.size = size
        self.length = length  # of its words, if not the game's own
        self.title = title
        self.practice = name if source == CHANCE else practice  # where New game leads


def _boards(size: int, source: str) -> Mode:
    practice = f"boards-{size}-practice"
    name = practice if source == CHANCE else f"boards-{size}"
    return Mode(name, "boards", source, boards, size=size, title="mode_boards", practice=practice)


DAILY = Mode("daily", "daily", TODAY)
PRACTICE = Mode("practice", "practice", CHANCE)
ARCHIVE = Mode("archive", "archive", PAST)
LINK = Mode("puzzle", "make", SERIES)
SET = Mode("set", "sets", SERIES)
TIMED = Mode("timed", "timed", CHANCE, timed)
MODES = (
    [DAILY, PRACTICE, ARCHIVE]
    + [
        Mode(f"length-{n}", "lengths", CHANCE, length=n, title="mode_length")
        for n in range(FEWEST_TILES, MOST_TILES + 1)
    ]
    + [_boards(size, source) for source in (TODAY, CHANCE) for size in BOARD_COUNTS]
    + [
        Mode("adversary", "adversary", CHANCE, adversary),
        Mode("lie", "lie", CHANCE, lie),
        TIMED,
        SET,
        LINK,
    ]
)
MODE_NAMED = {mode.name: mode for mode in MODES}


def offered(game: GameData) -> list[Mode]:
    """The modes that need no more than their name to start; the first one opens a visit."""
    on = game["modes"]
    plain = {TODAY: DAILY.family in on, CHANCE: PRACTICE.family in on}
    return [
        mode
        for mode in MODES
        if mode.family in on
        and mode.source in plain
        and (mode.size == 1 or plain[mode.source])
        and (not mode.length or mode.length in game["other_lengths"])
    ]
