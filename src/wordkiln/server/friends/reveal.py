"""What a day shows to those who can no longer play it. They all share one reading of it."""

from dataclasses import dataclass

from markupsafe import Markup
from sqlalchemy import Connection

from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.server.assignments import Assignment, assigned_words, assignment_of
from wordkiln.server.builds import Word, face_of
from wordkiln.server.cache import Cache
from wordkiln.server.friends.boards import Played, played_in
from wordkiln.server.friends.days import PLAYING, Day, Now
from wordkiln.server.friends.snapshots import Snapshot
from wordkiln.server.pages import templates
from wordkiln.server.pupil_text import PupilText
from wordkiln.server.referees import referee_for
from wordkiln.server.storage.tables import rounds


@dataclass(frozen=True)
class Reveal:
    word: Word
    picture: str  # its handle, or ""
    alphabet: Alphabet
    text: PupilText
    boards: dict[str, Played]  # of the rounds that are over, by member
    awaits_coach: bool

    def rows(self, board: Played) -> Markup:
        """Most of a page's work. They outlast a snapshot, since a finished round stays as it is."""
        key = board.round.id, tuple(board.round.guesses), board.figures is None
        template = templates.get_template("friends/rows.html")
        values = {"board": board, "alphabet": self.alphabet, "say": self.text.say}
        return _rows.get(key, lambda: Markup(template.render(values)))


_reveals: Cache[Reveal] = Cache(32)
_rows: Cache[Markup] = Cache(1024)  # of about 5 kB


def reveal_of(connection: Connection, snapshot: Snapshot, day: Day, now: Now) -> Reveal:
    def read() -> Reveal:
        assignment = assignment_of(connection, snapshot.group_id, day.assignment_id)
        played = played_in(connection, now, rounds.c.assignment_id == assignment.id)
        over = [each for each in played if each.state != PLAYING]
        return Reveal(
            assigned_words(connection, assignment)[0],
            picture_of(connection, assignment, now),
            referee_for(connection, assignment.build_id).book.alphabet,
            PupilText(face_of(connection, assignment.build_id)),
            {each.member_id: each for each in over},
            any(each.figures is None and each.round.guesses for each in over),
        )

    return _reveals.get((snapshot, day), read)


def picture_of(connection: Connection, assignment: Assignment, now: Now) -> str:
    """The engine tells it of a round that is over, and someone who missed the day has none."""
    [word] = assigned_words(connection, assignment)
    referee = referee_for(connection, assignment.build_id)
    ended = referee.time_out(referee.deal(word["written"], assignment.id, 0, "normal"), now.at)
    [notes] = referee.ask({"ask": "notes", "round": ended}, now.at)["notes"]
    return notes.get("picture", "")
