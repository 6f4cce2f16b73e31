"""A group's results for its organiser, and a member's own rounds."""

import csv
import io
import json
from collections.abc import AsyncIterator, Iterable
from datetime import date, timedelta
from typing import Any

from fastapi import Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection, select

from wordkiln.engine.records import backup
from wordkiln.engine.records.standings import score
from wordkiln.engine.rules.modes import PRACTICE
from wordkiln.engine.rules.round import GIVEN_UP, Round
from wordkiln.engine.words.alphabet import BREAK
from wordkiln.engine.words.tiles import split_tiles
from wordkiln.server.context import Context
from wordkiln.server.friends.boards import Played, played_in
from wordkiln.server.friends.days import ONE_DAY, PLAYING, Now, day_after
from wordkiln.server.groups import Group
from wordkiln.server.members import Member, members_of
from wordkiln.server.pupil_text import local_time
from wordkiln.server.referees import referee_for
from wordkiln.server.spreadsheet import RESULTS, attachment, inert
from wordkiln.server.storage.tables import friend_days, rounds

HEADER = "member,day,word,result,guesses,score,tried,skill,luck,finished"
_RESULTS = RESULTS | {"": "not played", PLAYING: "playing", GIVEN_UP: "left unfinished"}
_AT_ONCE = timedelta(20)  # so that years of results need not all be in memory


async def group_csv(server: Context, group: Group) -> Response:
    """Whoever holds the game plays too, so a day has no letters until nobody can play it."""
    read = server.database.read
    now, listed = await read(Now.of, group.id, server.clock()), await read(members_of, group.id)

    async def text() -> AsyncIterator[str]:
        yield f"\ufeff{HEADER}\r\n"
        last = date.min
        while first := await read(day_after, group.id, last):
            last = first + _AT_ONCE - ONE_DAY
            yield await read(_group_lines, group, listed, first, last, now)

    headers = attachment(f"results-{group.code}.csv")
    return StreamingResponse(text(), media_type="text/csv", headers=headers)


def own_csv(connection: Connection, member: Member, at: int) -> Response:
    now = Now.of(connection, member.group_id, at)
    lines = (
        [inert(member.label), *_cells(connection, each, now, tells=each.state != PLAYING, own=True)]
        for each in _own_rounds(connection, member, now)
    )
    headers = attachment(f"wordkiln-{member.code}-{now.today}.csv")
    return Response(f"\ufeff{HEADER}\r\n{_as_csv(lines)}", media_type="text/csv", headers=headers)


def own_backup(connection: Connection, member: Member, at: int) -> Response:
    """As practice, since a static game's days have other words. A round in play would tell."""
    now, records = Now.of(connection, member.group_id, at), []
    for each in _own_rounds(connection, member, now):
        if each.state != PLAYING:
            name = f"{PRACTICE.name}:{member.code}-{each.day}"
            record = _ended(connection, each, now).record
            record = record | {"id": name, "visit": name, "mode": PRACTICE.name}
            records.append({key: record[key] for key in record if key != "place"})
    whole = {"kind": backup.KIND, "v": backup.FORMAT, "game": None, "settings": {}}
    text = json.dumps(whole | {"rounds": records}, ensure_ascii=False)
    headers = attachment(f"wordkiln-{member.code}-{now.today}.json")
    return Response(text, media_type="application/json", headers=headers)


def _own_rounds(connection: Connection, member: Member, now: Now) -> list[Played]:
    return played_in(connection, now, rounds.c.member_id == member.id)


def _ended(connection: Connection, each: Played, now: Now) -> Round:
    """One that was left, or ran out of time unseen, is stored as it stood."""
    at = now.at if each.round.deadline else each.round.at
    reply = referee_for(connection, each.build_id).ask({"ask": "give_up", "round": each.round}, at)
    return reply["round"]


def _group_lines(
    connection: Connection, group: Group, listed: list[Member], first: date, last: date, now: Now
) -> str:
    within = friend_days.c.day.between(first.toordinal(), last.toordinal())
    own = (friend_days.c.group_id == group.id) & within
    played = {(each.day, each.member_id): each for each in played_in(connection, now, own)}
    in_play = {each.day for each in played.values() if each.state == PLAYING}
    days = select(friend_days.c.day, friend_days.c.word).where(own).order_by("day")
    lines = []
    for number, word in connection.execute(days).all():
        day = date.fromordinal(number)
        tells = day < now.today and day not in in_play
        missed = [day, inert(word.replace(BREAK, "")) if tells else "", _RESULTS[""], *[""] * 6]
        for member in listed:
            each = played.get((day, member.id))
            cells = _cells(connection, each, now, tells=tells, own=False) if each else missed
            lines.append([inert(member.label), *cells])
    return _as_csv(lines)


def _cells(
    connection: Connection, each: Played, now: Now, *, tells: bool, own: bool
) -> list[object]:
    played, alphabet = each.round, referee_for(connection, each.build_id).book.alphabet
    tried = " ".join(alphabet.spell(split_tiles(guess)) for guess in played.guesses)
    return [
        each.day,
        inert(each.word.replace(BREAK, "")) if tells else "",
        _RESULTS[each.state],
        len(played.guesses),
        score(played.won, len(played.guesses), played.tries) if each.state != PLAYING else "",
        inert(tried) if tells or own else "",
        *(each.overall(name) if tells else "" for name in ("skill", "luck")),
        local_time(played.at, now.zone).isoformat(" ") if played.over else "",
    ]


def _as_csv(lines: Iterable[list[Any]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(lines)
    return file.getvalue()
