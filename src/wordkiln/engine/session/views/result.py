"""The end of a round, and what lies over the board when there is none to play."""

from wordkiln.engine.referee.requests import Notes
from wordkiln.engine.rules.modes import PRACTICE, TODAY
from wordkiln.engine.rules.round import Round
from wordkiln.engine.session.table import NO_PUZZLE, PLAYED_BEFORE
from wordkiln.engine.session.views.items import Actions, Item, Media, Option, Section, Text, Words
from wordkiln.engine.session.views.sharing import board_score, finished_series, solved_of
from wordkiln.engine.session.views.status import countdown, date_text, spelling
from wordkiln.engine.session.visit import Visit
from wordkiln.engine.waiting import Waiting


def result(visit: Visit) -> list[Item]:
    """Its words with their meanings, its points, and the wait for the next."""
    table = visit.table
    return _ending(visit) if table.shown.over and not table.cover else []


def _ending(visit: Visit) -> list[Item]:
    table, say = visit.table, visit.say
    shown = table.shown
    lines = _lines(visit, shown, visit.notes(), visit.rules.in_turn)
    if not shown.boards[-1].guesses:  # the time ran out before it was tried
        lines[-1] = lines[-1][0], "", lines[-1][2]
    facts = []
    if shown.won:
        is_own = shown.record["visit"] == visit.name
        facts.append(say("points_won" if is_own else "points_earlier", n=shown.points))
    if table.mode.source == TODAY and not visit.behind:
        facts.append(next_puzzle(visit))
    words: list[Item] = [Words(lines, [Media(notes) for notes in visit.notes()])]
    is_told = any([board.answer for board in shown.boards])
    return (words if is_told else []) + [Text(" · ".join(facts), "facts")]


def next_puzzle(visit: Visit) -> str:
    today = visit.clock.today
    following = visit.book.days.following(today)
    if following == today + 1:
        return visit.say("next_puzzle", time=countdown(visit))
    return visit.say("next_puzzle_on", date=date_text(visit, following))


def cover(visit: Visit) -> list[Item]:
    table, say = visit.table, visit.say
    if table.cover == NO_PUZZLE:
        days, today = visit.book.days, visit.clock.today
        practice = [Option(say("mode_practice"), "go " + PRACTICE.name, chosen=True)]
        items: list[Item] = [Actions(practice)] if PRACTICE in visit.book.modes else []
        if today < days.first:
            return [Section(say("starts_on", date=date_text(visit, days.following(today))), items)]
        return [Section(say("no_puzzle_today"), [Text(next_puzzle(visit), "muted")] + items)]
    if visit.rules.in_turn:
        return [Section(say("time_up_solved", n=table.shown.solved), _ending(visit))]
    again = Option(say("start_again"), "start_again", chosen=table.cover == PLAYED_BEFORE)
    if table.cover == PLAYED_BEFORE:
        options = [again, Option(say("show_result"), "uncover")]
        return [Section(say("played_before"), [Actions(options)])]
    rounds = finished_series(visit)
    task = visit.tasks.want(
        "summary", [each.id for each in rounds], lambda: _summary(visit, rounds)
    )
    ways = [] if table.series and table.series.get("once") else [Actions([again])]
    return [Section(solved_of(visit, rounds), [task.value or Words([])] + ways)]


def _summary(visit: Visit, rounds: list[Round]) -> Waiting[Words]:
    lines, media = [], []
    for played in rounds:
        reply = yield from visit.ask({"ask": "notes", "round": played})
        lines += _lines(visit, played, reply.get("notes", []), True)
        media += [Media(notes) for notes in reply.get("notes", [])]
    return Words(lines, media)


def _lines(
    visit: Visit, played: Round, notes: list[Notes], scored: bool
) -> list[tuple[str, str, str]]:
    return [
        (
            spelling(visit, board, about) or "?" * played.length,
            board_score(board, played.tries) if scored else "",
            about.get("meaning", ""),
        )
        for board, about in zip(played.boards, notes)
    ]
