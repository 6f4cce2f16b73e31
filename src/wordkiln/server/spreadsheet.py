"""A class's results as CSV: a line for each member and word."""

import csv
import io
import re
from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from wordkiln.engine.rules.round import LOST, TIMED_OUT, WON, Round
from wordkiln.engine.words.alphabet import BREAK, Alphabet
from wordkiln.engine.words.tiles import split_tiles
from wordkiln.server.assignments import Assignment, assigned_words, assignments_of
from wordkiln.server.builds import face_of
from wordkiln.server.context import Context
from wordkiln.server.groups import Group
from wordkiln.server.members import Member, members_of
from wordkiln.server.pupil_text import local_time
from wordkiln.server.results import outcome_at, rounds_by_word

HEADER = "pupil,assignment,word,clue,result,guesses,hints,tried,finished"
RESULTS = {WON: "solved", LOST: "missed", TIMED_OUT: "out of time", "": "unfinished"}
_AT_ONCE = 5000  # lines, so that no class's results need all be in memory
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[=+@＝＋＠－-])")


async def results_csv(
    server: Context, group: Group, listed: list[Assignment] | None = None, with_points: bool = False
) -> StreamingResponse:
    """Of the assignments that are `listed`, or else of all."""
    read, now = server.database.read, server.clock()
    members = await read(members_of, group.id)
    assignments = await read(assignments_of, group.id) if listed is None else listed

    async def text() -> AsyncIterator[str]:
        # It begins with the mark by which Excel knows UTF-8.
        yield f"\ufeff{HEADER}{',points' * with_points}\r\n"
        for assignment in assignments:
            step = max(1, _AT_ONCE // assignment.size)
            for at in range(0, len(members), step):
                yield await read(_lines, members[at : at + step], assignment, now, with_points)

    headers = attachment(f"results-{group.code}.csv")
    return StreamingResponse(text(), media_type="text/csv", headers=headers)


def _lines(
    connection: Connection,
    members: list[Member],
    assignment: Assignment,
    now: int,
    with_points: bool,
) -> str:
    data = face_of(connection, assignment.build_id)["data"]
    alphabet, title = Alphabet(data["language"]["alphabet"]), assignment.name or data["title"]
    words = [
        [inert(text) for text in (title, word["written"].replace(BREAK, ""), word["clue"])]
        for word in assigned_words(connection, assignment)[: assignment.size]
    ]
    file = io.StringIO()
    writer = csv.writer(file)
    for member in members:
        name, played = inert(member.label), rounds_by_word(connection, member, assignment)
        for at, word in enumerate(words):
            result = _result(played.get(at), alphabet, assignment.terms.timezone, now)
            result += [played[at].points if at in played else 0] * with_points
            writer.writerow([name, *word, *result])
    return file.getvalue()


def _result(played: Round | None, alphabet: Alphabet, timezone: str, now: int) -> list[object]:
    if not played:
        return ["not played", "", "", "", ""]
    outcome = outcome_at(played.outcome, played.deadline, now)
    tried = inert(" ".join(alphabet.spell(split_tiles(guess)) for guess in played.guesses))
    finished = ""
    if outcome:
        end = played.at if played.over else played.deadline or 0
        finished = local_time(end, timezone).isoformat(" ")
    return [RESULTS[outcome], len(played.guesses), played.hints, tried, finished]


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def inert(text: str) -> str:
    """A spreadsheet would run it as a formula, even after a semicolon if it parts cells there."""
    return _FORMULA.sub("'", text)
