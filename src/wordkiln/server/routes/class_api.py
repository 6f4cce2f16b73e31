"""The API for groups and their rounds."""

from fastapi import APIRouter, BackgroundTasks, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from wordkiln.engine.referee.requests import Reply
from wordkiln.server import members, rounds
from wordkiln.server.access import GameByToken, GroupByCode, Token, group_with_token
from wordkiln.server.context import Server, address_of, context_of
from wordkiln.server.group_kind import Move, NewGroup
from wordkiln.server.groups import Group
from wordkiln.server.keys import tidy_code
from wordkiln.server.kinds import KINDS, SITTINGS
from wordkiln.server.limits import LONGEST_GUESS, LONGEST_NAME
from wordkiln.server.members import Member
from wordkiln.server.refusal import Refusal, no_key, not_yours
from wordkiln.server.streams import event_stream, results_topic, terms_topic

router = APIRouter(prefix="/api")

_REFUSALS = {
    rounds.ROW_TAKEN: (409, "That row is not the next, or holds another word."),
    rounds.CLOSED: (422, "That word is not open."),
    rounds.TIME_UP: (422, "The round's time has run out."),
}


class MadeGroup(BaseModel):
    code: str


class NewMember(BaseModel):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)


class Joined(BaseModel):
    token: str


class Guess(BaseModel):
    word: str = Field(max_length=LONGEST_GUESS)


class Row(BaseModel):
    tiles: list[str]
    marks: list[str] = Field(description="Each is correct, present or absent.")


class PublicRound(BaseModel):
    id: str
    length: int
    tries: int
    clue: str
    rows: list[Row]
    over: bool
    won: bool
    answers: list[str] | None = Field(description="Null until they may be shown.")
    deadline: int | None = Field(description="In milliseconds since 1970, if it is timed.")


@router.post("/games/{game_id}/groups", status_code=201)
async def make_group(
    request: Request, new: NewGroup, game: GameByToken, server: Server
) -> MadeGroup:
    if new.kind not in KINDS:
        raise Refusal(422, "unknown_kind", f"The kinds of group are: {', '.join(KINDS)}.")
    group = await server.database.write(KINDS[new.kind].create, game, new, server.clock())
    server.codes.vouch(address_of(request), group.code)
    return MadeGroup(code=group.code)


@router.post("/groups/{code}/members", status_code=201)
async def join(new: NewMember, group: GroupByCode, server: Server) -> Joined:
    token = await server.database.write_in_turn(
        group.id, KINDS[group.kind].join, group, new.name, server.clock()
    )
    server.events.publish(results_topic(group.id))
    KINDS[group.kind].after_joining(server, group)
    return Joined(token=token)


@router.post(
    "/groups/{code}/rounds",
    response_model=PublicRound,
    responses={204: {"description": "Nothing is due."}},
)
async def open_round(code: str, token: Token, request: Request) -> PublicRound | Response:
    server = context_of(request)

    def work(connection: Connection) -> tuple[Member, PublicRound | None]:
        member = _member(connection, token)
        if member.code != tidy_code(code):
            raise not_yours()
        sitting = KINDS[member.kind].round_due(connection, member, server.clock())
        return member, _public(sitting) if sitting else None

    member, due = await server.database.write(work)
    server.events.publish(results_topic(member.group_id))
    return due or Response(status_code=204)


@router.put("/rounds/{round_id}/guesses/{row}")
async def guess(
    round_id: str, row: int, sent: Guess, token: Token, request: Request, later: BackgroundTasks
) -> PublicRound:
    server = context_of(request)  # As a dependency, it would cost a twentieth of a guess.
    now = server.clock()  # Waiting for the writer is no fault of the player's.

    def work(connection: Connection) -> tuple[rounds.Sitting, Reply, PublicRound]:
        sitting = rounds.round_by_token(connection, token, round_id, now, SITTINGS)
        return sitting, sitting.guess(row, sent.word), _public(sitting)

    sitting, reply, played = await server.database.write(work)
    if sitting.moved:
        assignment = sitting.assignment
        server.events.publish(results_topic(assignment.group_id))
        move = Move(assignment.group_id, sitting.member_id, assignment.id, sitting.played)
        KINDS[sitting.kind].after_move(server, move, later)
    if reason := reply.get("refusal"):
        status, message = _REFUSALS.get(reason) or (422, reply["message"])
        raise Refusal(status, reason, message)
    return played


@router.get(
    "/groups/{code}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def results(code: str, token: Token, server: Server) -> Response:
    group = await server.database.read(group_with_token, token, code)
    return await KINDS[group.kind].results(server, group)


@router.get(
    "/groups/{code}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def events(code: str, token: Token, server: Server) -> Response:
    group, topics = await server.database.read(_topics, token, code)
    says = KINDS[group.kind].event_text(server, group.id)
    return event_stream(server, token, group.id, topics, says)


def _member(connection: Connection, token: str) -> Member:
    if member := members.member_with_token(connection, token):
        return member
    raise no_key()


def _topics(connection: Connection, token: str, code: str) -> tuple[Group, list[str]]:
    member = members.member_with_token(connection, token)
    if member and member.code == tidy_code(code):
        return members.group_of(connection, member), KINDS[member.kind].member_topics(member)
    group = group_with_token(connection, token, code)
    return group, [terms_topic(group.id), results_topic(group.id)]


def _public(sitting: rounds.Sitting) -> PublicRound:
    told, alphabet = sitting.told, sitting.referee.book.alphabet
    notes = sitting.notes()
    return PublicRound(
        id=told.id,
        length=told.length,
        tries=told.tries,
        clue=notes.get("clue", ""),
        rows=[Row(tiles=tiles, marks=marks) for tiles, marks in told.boards[0].rows],
        over=told.over,
        won=told.won,
        answers=[alphabet.lower(notes["spelling"])] if told.answers else None,
        deadline=told.deadline,
    )
