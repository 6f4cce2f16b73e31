"""What the help and the settings say about the rules, in any front end."""

from wordkiln.engine.marks import ABSENT, MARKS, score
from wordkiln.engine.round import Tiles
from wordkiln.engine.session import Session


def mark_samples(session: Session) -> list[tuple[str, str]]:
    """Each mark, best first, with a tile to show it on."""
    language = session.game["language"]
    guess, answer = language["example"] or ([], [])
    marks = score(guess, answer)
    letter = language["alphabet"]["letters"][0]
    return [
        (mark, guess[marks.index(mark)] if mark in marks else letter) for mark in reversed(MARKS)
    ]


def repeat_example(session: Session) -> tuple[Tiles, list[str], str] | None:
    """A guess that repeats a letter, its marks, and why only one lights up."""
    alphabet = session.alphabet
    guess, answer = session.game["language"]["example"] or ([], [])
    marks = score(guess, answer)
    spare = [tile for tile, mark in zip(guess, marks) if mark == ABSENT and tile in answer]
    if not spare:
        return None
    word = alphabet.upper(alphabet.spell(answer))
    return guess, marks, session.say("help_example", word=word, letter=alphabet.show(spare[0]))


def difficulty_in_force(session: Session) -> str:
    """That of the round being played, or else the one chosen for the next."""
    played = session.round
    fixed = played.begun and not played.over and session.referee.allows_difficulty(played)
    return played.difficulty if fixed else session.preferences.values["difficulty"]
