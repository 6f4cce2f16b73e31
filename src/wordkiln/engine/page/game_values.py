"""What a page can read through `_game`: the round as far as it has been revealed."""

from typing import Any, Callable

from wordkiln.engine import modes
from wordkiln.engine.round import split_tiles
from wordkiln.engine.session import BOARD, CLOCK, Session
from wordkiln.engine.telling import caption, countdown

# Any other value changes with the game as a whole.
CHANGES_WITH = {"typed": BOARD, "countdown": CLOCK}


def read(session: Session, name: str) -> Any:
    return _VALUES[name](session) if name in _VALUES else None


def _when_over(session: Session, note: int) -> str | None:
    if not session.shown.over:
        return None
    return ", ".join([session.notes(word)[note] for word in session.shown.answers])


def _can(session: Session) -> dict[str, bool]:
    shown = session.shown
    coached = not session.game["rules"] and len(shown.answers) == 1
    has_next = bool(session.link and session.link.has_next(shown))
    return {
        "share": shown.over,
        "review": coached and shown.over and bool(shown.guesses),
        "hint": coached and not shown.over,
        "clue": not shown.over and not session.clue_shown and any(session.clues()),
        "new": modes.practice_for(session.mode or session.modes[0]) in session.modes,
        "next": shown.over and has_next,
        "daily": session.behind,
        "choose": len(session.game["modes"]) > 1,
    }


def _points_by_visit(session: Session) -> dict[str, int]:
    totals = session.history.totals
    if session.revealing and session.round.won:
        return totals | {session.visit: totals.get(session.visit, 0) - session.round.points}
    return totals


_VALUES: dict[str, Callable[[Session], Any]] = {
    "title": lambda s: s.game["title"],
    "text": lambda s: s.game["language"]["text"],
    "mode": lambda s: s.mode,
    "modes": lambda s: s.game["modes"],
    "caption": caption,
    "number": lambda s: None if s.shown.day is None else s.shown.day - s.lexicon.first_day + 1,
    "length": lambda s: s.shown.length,
    "tries": lambda s: s.shown.tries,
    "typed": lambda s: list(s.entry.tiles),
    "guesses": lambda s: [split_tiles(guess) for guess in s.shown.guesses],
    "marks": lambda s: [marks for _, marks in s.shown.rows(0, s.referee.score)],
    "over": lambda s: s.shown.over,
    "won": lambda s: s.shown.won,
    "answer": lambda s: _when_over(s, 0),
    "meaning": lambda s: _when_over(s, 2),
    "clue": lambda s: ", ".join([clue for clue in s.clues() if clue]),
    "points": lambda s: s.shown.points,
    "total": lambda s: _points_by_visit(s).get(s.visit, 0),
    "best": lambda s: max([0] + list(_points_by_visit(s).values())),
    "countdown": countdown,
    "can": _can,
}
