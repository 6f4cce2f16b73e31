"""The round that `Game.round`'s arguments ask for."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from wordkiln.api.table import Table
from wordkiln.engine.calendar import day_number, iso
from wordkiln.engine.chance import Chance
from wordkiln.engine.referee.local import SEEDS
from wordkiln.engine.referee.requests import Refused
from wordkiln.engine.rules.marks import DIFFICULTIES
from wordkiln.engine.rules.modes import CHANCE, DAILY, MODE_NAMED, PRACTICE, Mode
from wordkiln.engine.rules.play import Puzzle
from wordkiln.engine.rules.round import Round


def mode_names(table: Table) -> tuple[str, ...]:
    """Practice is always there, since a chosen answer needs it."""
    names = [mode.name for mode in table.book.modes]
    return tuple(names if PRACTICE.name in names else [*names, PRACTICE.name])


def deal(
    table: Table,
    answer: str | Sequence[str] | None,
    seed: int | None,
    day: date | None,
    name: str | None,
    difficulty: str,
) -> Round:
    if seed is not None and not isinstance(seed, int):
        raise TypeError(f"seed must be an int, not {type(seed).__name__}")
    if day is not None and not isinstance(day, date):
        raise TypeError(f"day must be a datetime.date, not {type(day).__name__}")
    is_chosen = answer is not None or seed is not None
    if day and is_chosen:
        raise ValueError("a day has its own answer and seed. Give day= alone.")
    name = name or (DAILY if day else PRACTICE).name
    if name not in (names := mode_names(table)):
        raise ValueError(f'this game has no mode "{name}". It has {", ".join(names)}.')
    mode = MODE_NAMED[name]
    if day and mode.source == CHANCE:
        raise ValueError(f'the mode "{name}" has no puzzle of the day. Give seed= instead.')
    if difficulty not in DIFFICULTIES:
        raise ValueError(
            f'difficulty must be one of {", ".join(DIFFICULTIES)}, not "{difficulty}".'
        )
    if difficulty != "normal" and not table.book.rules(name).hard_mode:
        raise ValueError(f'the rules of this game\'s mode "{name}" have no {difficulty} mode.')

    if mode.source != CHANCE and not is_chosen:
        puzzle = _of_day(table, mode, day)
    else:
        seed = secrets.randbelow(SEEDS) if seed is None else int(seed)
        codes = _drawn(table, mode, seed) if answer is None else _chosen(table, mode, answer)
        puzzle = Puzzle([table.lexicon.word(code) for code in codes], seed)
    # The seed is kept for the review, because a round that ends loses its ticket.
    return table.referee.deal(puzzle, mode, difficulty, {"id": name, "seed": puzzle.seed})


def _today(table: Table) -> int:
    zone = table.book.game["daily"]["timezone"]
    now = datetime.now(ZoneInfo(zone) if zone else None)
    return day_number(now.year, now.month, now.day)


def _of_day(table: Table, mode: Mode, day: date | None) -> Puzzle:
    number = day_number(day.year, day.month, day.day) if day else _today(table)
    try:
        return table.host.finish(table.referee.dealer.daily(mode, number))
    except Refused:
        following = iso(table.book.days.following(number))
        raise ValueError(f"{iso(number)} has no puzzle. The next is on {following}.") from None


def _drawn(table: Table, mode: Mode, seed: int) -> list[str]:
    """By the seed and the list, passing over words dated later. The page's dealer also minds the
    day's word and the player."""
    length = 0 if mode is PRACTICE else mode.length or table.book.game["length"]
    pool = list(table.words.answers(length))
    chance = Chance(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))
    count, today = table.book.rules(mode.name).words(mode.size), iso(_today(table))
    drawn: list[str] = []
    while pool and len(drawn) < count:
        code = pool.pop(chance.below(len(pool)))
        if table.lexicon.held_until(code) <= today:
            drawn.append(code)
    if len(drawn) < mode.size:
        raise ValueError("too few of this game's words have come yet. Give answer= or day=.")
    return drawn


def _chosen(table: Table, mode: Mode, answer: str | Sequence[str]) -> list[str]:
    rules = table.book.rules(mode.name)
    if rules.dodge:
        raise ValueError(f'the mode "{mode.name}" fixes no answer. Leave answer= out.')
    words = [answer] if isinstance(answer, str) else list(answer)
    if not words or (len(words) != mode.size and not rules.in_turn):
        raise ValueError(f'the mode "{mode.name}" takes {mode.size} in answer=, not {len(words)}.')
    codes: list[str] = []
    for word in words:
        length = len(codes[0]) if codes else mode.length
        codes.append(table.words.read_answer(word, length))
    if len(set(codes)) < len(codes):
        raise ValueError("the answers of one round must differ.")
    return codes
