"""The moves of a round: typing, guessing and the reveal, the clue, flags and the clock."""

from wordkiln.engine.referee.requests import Reply, Request
from wordkiln.engine.rules.round import Round
from wordkiln.engine.session.table import SUMMARY, Table
from wordkiln.engine.session.views.status import last_guess, verdict, word_ending
from wordkiln.engine.session.visit import BOARD, GAME, MESSAGE, Visit
from wordkiln.engine.waiting import Waiting, pause
from wordkiln.engine.words.typed_row import TypedRow

FLAGS_KEY = "flags/"
FLIP_INTERVAL = 100  # milliseconds, as are these
FLIP = 300
BEFORE_SUMMARY = 1500


def type_text(visit: Visit, text: str) -> Waiting[None] | None:
    table = visit.table
    if not table.in_play:
        return None
    stranger = table.typed.type(text)
    _edited(visit)
    if stranger and len(text) > 1:
        visit.tell(visit.say("not_a_letter", letter=stranger))
    return _start_clock(visit) if table.typed.tiles else None


def delete(visit: Visit, _: str) -> None:
    if visit.table.in_play:
        visit.table.typed.delete()
        _edited(visit)


def show_clue(visit: Visit, _: str) -> Waiting[None] | None:
    visit.table.clue_shown = True
    visit.changed.add(GAME)
    return _start_clock(visit)


def flag(visit: Visit, text: str) -> None:
    """ "ROW PLACE". A row has one lie, so one flag; flagging it again takes that away."""
    table = visit.table
    row, place = [int(number) for number in text.split()]
    if visit.rules.lies and table.in_play and 0 <= row < len(table.shown.guesses):
        if table.flags.pop(row, None) != place and place < table.round.length:
            table.flags[row] = place
        flags = [f"{at}:{table.flags[at]}" for at in table.flags]
        visit.history.note(FLAGS_KEY + table.mode.name, " ".join([table.round.id] + flags))
        visit.changed.add(BOARD)


def recall_flags(visit: Visit) -> None:
    table = visit.table
    noted = visit.history.noted(FLAGS_KEY + table.mode.name).split() if visit.rules.lies else []
    if noted[:1] == [table.round.id]:
        pairs = [flag.split(":") for flag in noted[1:]]
        sound = [pair for pair in pairs if [part.isdigit() for part in pair] == [True, True]]
        table.flags = {int(row): int(place) for row, place in sound}


def submit(visit: Visit, _: str) -> Waiting[None]:
    table = visit.table
    settle(visit)
    follow(visit, visit.history.fetch(table.round.id))
    if not table.in_play:
        return
    before = table.round
    reply: Reply = {"refusal": "has_blanks", "message": visit.say("has_blanks")}
    if not table.typed.has_blanks:
        reply = yield from visit.ask({"ask": "guess", "round": before, "word": table.typed.folded})
    if "round" in reply:
        after = reply["round"]
        if "refusal" in reply or len(after.guesses) != len(before.guesses) + 1:
            _take(visit, after)
        else:
            # What is shown stays, and with it all but the board, until the reveal is over.
            table.round = visit.keep(after.changed(mode=table.mode.name))
            table.typed = TypedRow(visit.book.alphabet, after.length)
            table.shown, table.flipped, table.just_played = before, 0, True
            _edited(visit)
            if after.over:
                visit.changed.add(MESSAGE)  # which has the clock
            visit.tasks.begin(_reveal(visit, table))
    if "refusal" in reply:
        table.refusals += 1
        visit.changed.add(BOARD)
        visit.tell(reply["message"])


def advance(visit: Visit, request: Request) -> Waiting[None]:
    """Any other request that may bring a further state of the round."""
    settle(visit)
    follow(visit, visit.history.fetch(visit.table.round.id))
    request["round"] = visit.table.round
    reply = yield from visit.ask(request)
    if "round" in reply:
        _take(visit, reply["round"])
    if "refusal" in reply:
        visit.tell(reply["message"])


def watch_clock(visit: Visit) -> Waiting[None] | None:
    played = visit.table.round
    deadline = played.deadline
    if played.over or deadline is None or visit.clock.now < deadline:
        return None
    return advance(visit, {"ask": "time"})


def follow(visit: Visit, counted: Round | None) -> None:
    """Takes up the round as another tab has left it."""
    table = visit.table
    if counted and counted is not table.round and not table.round.covers(counted):
        visit.tell("")
        _show(visit, counted)
        _note_ending(visit)


def settle(visit: Visit) -> None:
    """Ends a reveal at once."""
    table = visit.table
    if not table.revealing:
        return
    before, table.shown = table.shown, table.round
    visit.changed.update((BOARD, GAME))
    visit.effects.append({"type": "announce", "text": last_guess(visit)})
    if len(table.round.boards) > len(before.boards):
        table.clue_shown = False
        visit.tell(word_ending(visit, len(before.boards) - 1))
    _note_ending(visit)


def _start_clock(visit: Visit) -> Waiting[None] | None:
    played = visit.table.round
    waits = "seconds" in played.record and not played.begun
    return advance(visit, {"ask": "start"}) if waits else None


def _take(visit: Visit, played: Round) -> None:
    table = visit.table
    if played.record == table.round.record:
        return
    if played.begun:
        played = visit.keep(played.changed(mode=table.mode.name))
    grew = len(played.guesses) > len(table.round.guesses)
    _show(visit, played)
    if not grew:
        _note_ending(visit)


def _show(visit: Visit, played: Round) -> None:
    table = visit.table
    if played.over or played.length != table.round.length:
        table.typed = TypedRow(visit.book.alphabet, played.length)
    table.round = table.shown = played
    table.just_played = False
    _edited(visit)
    visit.changed.add(GAME)


def _edited(visit: Visit) -> None:
    visit.table.refusals = 0
    visit.changed.add(BOARD)
    # Against the clock, the word that has just ended stays while the next is typed.
    table = visit.table
    if visit.message and not (
        visit.rules.in_turn and table.in_play and not table.round.boards[-1].guesses
    ):
        visit.tell("")


def _reveal(visit: Visit, table: Table) -> Waiting[None]:
    played = table.round
    calm = visit.arrival and visit.arrival["calm"]
    if not calm and visit.preferences.values["motion"] != "reduced":
        for place in range(1, played.length + 1):
            table.flipped = place
            visit.changed.add(BOARD)
            yield from pause(FLIP if place == played.length else FLIP_INTERVAL)
            if table.round is not played or not table.revealing:
                return
    if visit.table is table:
        settle(visit)


def _note_ending(visit: Visit) -> None:
    table = visit.table
    if visit.book.may_review(table.round):
        visit.want({"ask": "prepare"})  # so that the review need not wait for the network
    if not table.round.over or table.cover:
        return
    if visit.rules.in_turn:
        visit.effects.append({"type": "announce", "text": verdict(visit)})
        table.cover = SUMMARY
    elif table.series and table.series["count"] > 1 and not table.has_next_word:
        visit.tasks.begin(_sum_up(visit, table))


def _sum_up(visit: Visit, table: Table) -> Waiting[None]:
    yield from pause(BEFORE_SUMMARY)
    table.cover = SUMMARY
    visit.changed.add(GAME)
