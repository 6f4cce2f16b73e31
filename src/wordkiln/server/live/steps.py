"""How a play moves on. No timer runs: a countdown or word is ended by whoever next asks."""

from sqlalchemy import Connection, select, update

from wordkiln.server.groups import Group
from wordkiln.server.live.plays import (
    ANSWER,
    COUNTDOWN,
    PODIUM,
    RANKING,
    WORD,
    Play,
    add_play,
    change_play,
    latest_play,
)
from wordkiln.server.live.scoring import score_word
from wordkiln.server.storage.database import announce
from wordkiln.server.storage.tables import assignments, live_plays
from wordkiln.server.streams import terms_topic

COUNTDOWN_TIME = 3000  # milliseconds, as are these
MORE_TIME = 30_000
_LONGEST_OUTAGE = 600_000


def current_play(connection: Connection, group_id: str, now: int) -> Play:
    """It may write, as may everything here."""
    play = latest_play(connection, group_id)
    if not play.is_overdue(now):
        return play
    return (next_word if play.stage == COUNTDOWN else close_word)(connection, play, now)


def close_word(connection: Connection, play: Play, now: int) -> Play:
    if play.stage != WORD:
        return play
    closed = change_play(connection, play, stage=ANSWER, closes_at=min(now, play.closes_at))
    score_word(connection, closed)
    return closed


def next_word(connection: Connection, play: Play, now: int) -> Play:
    """From any stage. The podium follows the last."""
    if play.stage == PODIUM or not play.has_more:
        return finish(connection, play, now)
    play = close_word(connection, play, now)
    times = {"opens_at": now, "closes_at": now + play.seconds * 1000}
    return change_play(connection, play, stage=WORD, number=play.number + 1, **times)


def count_down(connection: Connection, play: Play, now: int) -> Play:
    """The next word stays unopened meanwhile, so nothing can be had of it or sent to it."""
    if play.stage == COUNTDOWN:
        return play
    if play.stage == PODIUM or not play.has_more:
        return finish(connection, play, now)
    play = close_word(connection, play, now)
    return change_play(connection, play, stage=COUNTDOWN, closes_at=now + COUNTDOWN_TIME)


def advance(connection: Connection, play: Play, now: int) -> Play:
    """To the next stage. The last word has no ranking, which would give the podium away."""
    if play.stage == WORD:
        return close_word(connection, play, now)
    if play.stage == ANSWER and play.has_more:
        return change_play(connection, play, stage=RANKING)
    return count_down(connection, play, now)


def add_time(connection: Connection, play: Play) -> Play:
    if play.stage != WORD:
        return play
    return change_play(connection, play, closes_at=play.closes_at + MORE_TIME)


def finish(connection: Connection, play: Play, now: int) -> Play:
    if play.stage == PODIUM:
        return play
    return change_play(connection, close_word(connection, play, now), stage=PODIUM)


def play_again(connection: Connection, group: Group, play: Play) -> Play:
    """With the same players and terms, and the game's words as they now are."""
    if play.stage != PODIUM:
        return play
    was = play.assignment
    return add_play(connection, group, was.set_name, was.size, play.seconds, play.nicknames)


def allow_for_outage(connection: Connection, now: int) -> None:
    """One that ends `now` must not cost a word. An open word has told nobody its answer."""
    at = live_plays.c
    whole_seconds = (now + MORE_TIME - at.opens_at) // 1000 * 1000  # as a round's clock counts
    ending = at.closes_at.between(now - _LONGEST_OUTAGE, at.opens_at + whole_seconds - 1)
    cut_short = (at.stage == WORD) & ending
    rooms = select(assignments.c.group_id).join_from(live_plays, assignments).where(cut_short)
    for group_id in connection.scalars(rooms):  # Their players may be on other servers.
        announce(connection, terms_topic(group_id))
    longer = update(live_plays).where(cut_short)
    connection.execute(longer.values(closes_at=at.opens_at + whole_seconds, step=at.step + 1))
