"""The game's actions, and the way to the code that loads after the first guess."""

from typing import Any, Callable

from wordkiln.engine.maker_code import PageError
from wordkiln.engine.page.values import as_text
from wordkiln.engine.session import COACH, LATER, Session

# Block type or command -> its module in `panels/`, and the part that brings it.
_PANELS = {
    "Archive": ("archive", LATER),
    "Credits": ("credits", LATER),
    "Help": ("help", LATER),
    "Hints": ("hints", COACH),
    "Modes": ("modes", LATER),
    "PuzzleMaker": ("puzzle_maker", LATER),
    "Result": ("result", LATER),
    "Review": ("review", COACH),
    "Settings": ("settings", LATER),
    "Statistics": ("statistics", LATER),
    "Prompts": ("prompts", LATER),
}
COACH_PARTS = (COACH, "blocked", "openers")


def later_module(session: Session, panel: str) -> Any:
    """Raises Missing until its part has loaded."""
    name, part = _PANELS[panel]
    session.lexicon.part(LATER)
    session.lexicon.part(part)
    return __import__("wordkiln.engine.page.panels." + name, None, None, ["paint"])


def _new_round(session: Session, params: dict[str, Any]) -> None:
    mode = as_text(params.get("mode"))
    if params.get("length") and params["length"] != session.game["length"]:
        mode = "length-" + as_text(params["length"])
    elif params.get("boards"):
        mode = "boards-" + as_text(params["boards"]) + ("" if mode == "daily" else "-practice")
    elif params.get("length"):
        mode = "practice"
    if mode and mode not in session.modes:
        raise PageError('this game has no mode "' + mode + '"')
    session.new_game(mode)


GAME_ACTIONS: dict[str, Callable[[Session, dict[str, Any]], None]] = {
    "TypeLetter": lambda session, params: session.type(as_text(params.get("letter"))),
    "DeleteLetter": lambda session, _: session.delete(),
    "SubmitGuess": lambda session, _: session.submit(),
    "NewRound": _new_round,
    "ShowClue": lambda session, _: session.show_clue(),
    "Share": lambda session, _: later_module(session, "Result").share(session),
}
