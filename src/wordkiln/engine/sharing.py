"""A finished round as text to share, which gives away no letter."""

from wordkiln.engine.marks import MARKS
from wordkiln.engine.round import Round
from wordkiln.engine.session import Session
from wordkiln.engine.telling import mode_name, puzzle_number

_LEFT_TO_RIGHT = "\u200e"


def share_text(session: Session) -> str:
    played, link = session.shown, session.link
    title = session.game["title"]
    summary = link.summary(session) if link else None
    if summary:
        solved, rounds = summary
        lines = [title + " · " + solved, ""]
        for number, each in enumerate(rounds):
            lines.append(f"{number + 1}. {_grid(session, each, 0)[-1]} {_outcome(session, each)}")
    else:
        name = "" if session.mode == "daily" else "· " + mode_name(session, session.mode)
        heading = [title, name, puzzle_number(session), _outcome(session, played)]
        lines = [" ".join([part for part in heading if part])]
        for board in range(len(played.answers)):
            lines += [""] + _grid(session, played, board)
    if session.url.startswith("http"):
        lines += ["", session.url + ("#" + session.address if session.address else "")]
    return "\n".join(lines)


def score_of(played: Round) -> str:
    """Such as 4/6, or X/6 for a loss."""
    guesses = str(len(played.guesses)) if played.won else "X"
    return guesses + "/" + (str(played.tries) if played.tries else "∞")


def _outcome(session: Session, played: Round) -> str:
    stars = {"normal": "", "hard": "*", "strict": "**"}[played.difficulty]
    hints = " · " + session.say("hints_used", n=played.hints) if played.hints else ""
    return score_of(played) + stars + hints


def _grid(session: Session, played: Round, board: int) -> list[str]:
    classic = session.game["theme"] == "classic"
    standard = session.preferences.values["palette"] == "standard"
    squares = "⬜🟨🟩" if classic and standard else "⬜🟧🟦"
    lines = []
    for _, marks in played.rows(board, session.referee.score):
        row = [squares[MARKS.index(mark)] for mark in marks]
        if session.game["language"]["direction"] == "rtl":
            # Laid out by hand and pinned, since squares have no direction and follow the chat's.
            row = [_LEFT_TO_RIGHT] + list(reversed(row)) + [_LEFT_TO_RIGHT]
        lines.append("".join(row))
    return lines or [""]
