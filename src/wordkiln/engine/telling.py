"""What a front end tells the player about the round, as far as it has been revealed."""

from wordkiln.engine import modes
from wordkiln.engine.marks import MARKS
from wordkiln.engine.round import Round
from wordkiln.engine.session import Session


def mode_name(session: Session, mode: str) -> str:
    family = modes.family(mode)
    if family == "length":
        return session.say("mode_length", n=modes.size(mode))
    if family == "boards":
        name = session.say("mode_boards", n=modes.size(mode))
        return name + " · " + session.say("mode_daily" if modes.is_daily(mode) else "mode_practice")
    return session.say("mode_" + family)


def puzzle_number(session: Session) -> str:
    """Such as "#68"; empty for a round without a day, or one before puzzle 1."""
    day, first = session.shown.day, session.lexicon.first_day
    return "" if day is None or day < first else session.say("number", n=day - first + 1)


def caption(session: Session) -> str:
    if not session.started:
        return ""
    shown, link = session.shown, session.link
    name = (mode_name(session, session.mode) + " " + puzzle_number(session)).strip()
    if link and len(link.words) > 1:
        name = session.say("word_of", n=link.place(shown) + 1, count=len(link.words))
    if len(shown.answers) > 2:
        name += f" · {len(shown.guesses)}/{shown.tries}"  # so many boards show no empty rows
    if shown.difficulty != "normal":
        name += " · " + session.say("difficulty_" + shown.difficulty)
    return name


def verdict(session: Session) -> str:
    """How the round ended; empty until it has."""
    shown = session.shown
    if shown.won:
        return session.say("won", n=len(shown.guesses))
    return missed_words(session, shown) if shown.over else ""


def awaits_next_day(session: Session) -> bool:
    return modes.is_daily(session.mode) and not session.behind


def ending_facts(session: Session) -> list[str]:
    """A finished round's points, and the wait for the next daily."""
    facts = [session.say("points_won", n=session.shown.points)] if session.shown.won else []
    if awaits_next_day(session):
        facts.append(session.say("next_puzzle", time=countdown(session)))
    return facts


def missed_words(session: Session, played: Round) -> str:
    missed = [session.notes(word)[0] for word in played.answers if word not in played.guesses]
    key = "lost" if len(missed) == 1 else "lost_several"
    return session.say(key, word=", ".join([session.alphabet.upper(word) for word in missed]))


def last_guess(session: Session) -> str:
    """Its marks in words, for a screen reader."""
    shown = session.shown
    told = []
    for board in range(len(shown.answers)):
        rows = shown.rows(board, session.referee.score)
        if len(rows) == len(shown.guesses):
            tiles, marks = rows[-1]
            said = [
                session.say("tile_" + mark, letter=session.alphabet.show(tile))
                for tile, mark in zip(tiles, marks)
            ]
            several = len(shown.answers) > 1
            heading = session.say("board_number", n=board + 1) + ": " if several else ""
            told.append(heading + "; ".join(said) + ".")
    return session.say("row", n=len(shown.guesses)) + ". " + " ".join(told)


def key_marks(session: Session) -> list[dict[str, str]]:
    """For each board, the best mark that each key has earned. Of several, a solved one has none."""
    shown = session.shown
    boards = []
    for board, answer in enumerate(shown.answers):
        best: dict[str, str] = {}
        solved = len(shown.answers) > 1 and answer in shown.guesses
        if session.referee.standard_marks and not solved:
            for tiles, marks in shown.rows(board, session.referee.score):
                for tile, mark in zip(tiles, marks):
                    for key in session.alphabet.keys_of(tile):
                        best[key] = max(best.get(key, mark), mark, key=MARKS.index)
            absent = [key for key in best if best[key] == "absent"]
            for key in absent:
                if session.alphabet.may_need(key, absent, answer):
                    del best[key]
        boards.append(best)
    return boards


def countdown(session: Session) -> str:
    """The time until the next day's puzzle."""
    minutes, seconds = divmod(session.seconds_left, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
