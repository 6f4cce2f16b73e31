"""Chooses the round that an address or a mode shows, and lays the table for it."""

from wordkiln.engine.calendar import iso, parse_day
from wordkiln.engine.referee.requests import Request, Series, round_id
from wordkiln.engine.rules.modes import (
    ARCHIVE,
    CHANCE,
    COURSE,
    DAILY,
    MODE_NAMED,
    MODES,
    SERIES,
    TIMED,
    Mode,
)
from wordkiln.engine.rules.round import Round
from wordkiln.engine.session.moves import playing
from wordkiln.engine.session.series import LAST_SERIES_KEY, attempt, series_rounds
from wordkiln.engine.session.table import NO_PUZZLE, PLAYED_BEFORE, SUMMARY, Table, blank_round
from wordkiln.engine.session.visit import GAME, Visit
from wordkiln.engine.waiting import LATER, Waiting, pause

UNSEEN_KEY = "unseen/"  # a timed round that ran out while another mode was open
GRACE = 6 * 3600 * 1000  # how long after its last guess a visit still opens yesterday's round


def go(visit: Visit, address: str) -> Waiting[None]:
    book = visit.book
    past = ARCHIVE.name + "-"
    if COURSE in book.game["modes"]:
        yield from visit.parts.load(LATER)
        from wordkiln.engine.session.moves.course import open_course

        yield from open_course(visit, open_series)
    elif [mode for mode in MODES if mode.source == SERIES and address.split("-")[0] == mode.name]:
        reply = yield from visit.ask({"ask": "series", "address": address})
        if "series" in reply:
            yield from open_series(visit, reply["series"])
        else:
            yield from open_mode(visit, book.modes[0])
            visit.tell(reply["message"])
    elif address.startswith(past) and ARCHIVE.family in book.game["modes"]:
        yield from _open_past(visit, address[len(past) :])
    else:
        mode = MODE_NAMED.get(address)
        yield from open_mode(visit, mode if mode and mode in book.modes else book.modes[0])


def open_mode(visit: Visit, mode: Mode, resumes: bool = True) -> Waiting[None]:
    """Shows a mode's round in progress, or a new one."""
    last = visit.history.left_open(mode.name)
    address = "" if mode is visit.book.modes[0] else mode.name
    if mode.source == CHANCE:
        name = visit.history.noted(UNSEEN_KEY + mode.name)
        unseen = visit.history.fetch(name) if name else None
        if last and (yield from _is_current(visit, last)):
            lay(visit, mode, last, address)
        elif unseen and unseen.over and unseen.mode == mode.name:
            visit.history.note(UNSEEN_KEY + mode.name, "")
            lay(visit, mode, unseen, address)
            visit.table.cover = SUMMARY
        else:
            yield from _deal(visit, mode, address, {"met": visit.history.met})
        return
    today = visit.clock.today
    # Yesterday's can still be finished; asking for the mode again leaves it for today's.
    arrives = resumes and not (visit.started and mode is visit.table.mode)
    recent = last and last.day != today and visit.clock.now - last.at < GRACE
    if last and recent and arrives and not visit.history.fetch(mode.name + ":" + iso(today)):
        lay(visit, mode, last, address)
    elif visit.book.days.has_puzzle(today):
        yield from _open_day(visit, mode, mode, today, address)
    else:
        lay(visit, mode, blank_round(mode, visit.book.game), address)
        visit.table.cover = NO_PUZZLE


def open_series(visit: Visit, series: Series) -> Waiting[None]:
    """Shows the first word that is still open, or else the last."""
    mode, address = MODE_NAMED[series["mode"]], series["address"]
    rounds = series_rounds(visit, series)
    unfinished = [place for place, played in enumerate(rounds) if not (played and played.over)]
    place = unfinished[0] if unfinished else len(rounds) - 1
    played, arrival, arrives = rounds[place], visit.arrival, not visit.started
    if played:
        lay(visit, mode, played, address, series)
    else:
        request: Request = {"address": address, "place": place, "attempt": attempt(visit, series)}
        yield from _deal(visit, mode, address, request, series)
    visit.history.note(LAST_SERIES_KEY, address)
    if played and not unfinished:
        # On a shared device, whoever follows the link next must not see its answers.
        is_own = visit.name in [each.record["visit"] for each in rounds if each] or (
            arrives and arrival and arrival["reloaded"]
        )
        visit.table.cover = (SUMMARY if len(rounds) > 1 else "") if is_own else PLAYED_BEFORE


def lay(
    visit: Visit, mode: Mode, played: Round, address: str, series: Series | None = None
) -> None:
    playing.settle(visit)
    visit.table = Table(visit.book.alphabet, mode, played, address)
    visit.table.series = series
    visit.started = True
    visit.prompt = None
    visit.tell("")
    visit.changed.add(GAME)
    visit.effects.append({"type": "address", "text": address})
    playing.recall_flags(visit)
    prepare(visit)
    visit.tasks.in_turn(lambda: playing.watch_clock(visit))


def prepare(visit: Visit) -> None:
    """Asks for what the round will need, in the order that it will."""
    played = visit.table.round
    if visit.table.is_dealt:
        request: Request = {"ask": "prepare", "round": played}
        visit.tasks.want("dictionary", played.length, lambda: visit.ask(request))
    visit.has(LATER)
    visit.notes()
    if TIMED in visit.book.modes:
        visit.tasks.want("away", visit.table.mode, lambda: _watch_from_away(visit))


def _watch_from_away(visit: Visit) -> Waiting[None]:
    """A timed round counts from when it runs out, and shows its end when its mode is next open."""
    while visit.table.mode is not TIMED:
        played = visit.history.left_open(TIMED.name)
        if not played or not played.deadline:
            return
        if visit.clock.now < played.deadline:
            yield from pause(min(played.deadline - visit.clock.now + 1000, GRACE))
            continue
        reply = yield from visit.ask({"ask": "time", "round": played})
        if "round" in reply:
            visit.saved(visit.history.save(reply["round"]))
            visit.history.note(UNSEEN_KEY + TIMED.name, played.id)
            visit.changed.add(GAME)
        return


def _open_past(visit: Visit, date: str) -> Waiting[None]:
    try:
        day = parse_day(date)
    except ValueError:
        day = -1
    today = visit.clock.today
    if day < today and visit.book.days.has_puzzle(day):
        yield from _open_day(visit, ARCHIVE, DAILY, day, ARCHIVE.name + "-" + date)
        return
    yield from open_mode(visit, DAILY, resumes=False)
    if day != today:
        visit.tell(visit.say("day_shut"))


def _open_day(visit: Visit, mode: Mode, daily: Mode, day: int, address: str) -> Waiting[None]:
    again = 0
    while True:
        played = visit.history.fetch(round_id(daily.name + ":" + iso(day), again))
        if not played:
            yield from _deal(visit, mode, address, {"day": day, "attempt": again})
            return
        if (yield from _is_current(visit, played)):
            lay(visit, mode, played, address)
            return
        again += 1


def _is_current(visit: Visit, played: Round) -> Waiting[bool]:
    """A player keeps a round through any edit, but a maker's preview shows the edited game."""
    if not (visit.arrival and visit.arrival["preview"]):
        return True
    return "refusal" not in (yield from visit.ask({"ask": "check", "round": played}))


def _deal(
    visit: Visit, mode: Mode, address: str, request: Request, series: Series | None = None
) -> Waiting[None]:
    request["ask"], request["mode"] = "open", mode.name
    request["difficulty"] = visit.preferences.values["difficulty"]
    reply = yield from visit.ask(request)
    if "round" in reply:
        lay(visit, mode, reply["round"], address, series)
        return
    if not visit.started:
        lay(visit, mode, blank_round(mode, visit.book.game), address)
    visit.tell(reply["message"])
