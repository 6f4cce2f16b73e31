"""The hints taken so far, and a button for the next."""

from wordkiln.engine.coach import hints
from wordkiln.engine.coach.adviser import Adviser
from wordkiln.engine.coach.ranking import Unranked
from wordkiln.engine.page import game_values
from wordkiln.engine.page.elements import NOTHING, Element, button, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.coaching import coaching, waiting
from wordkiln.engine.page.tree import Instance


def paint(block: Instance) -> Element:
    page, session = block.page, block.page.session
    if not game_values.read(session, "can")["hint"]:
        return NOTHING
    say, adviser = session.say, coaching(session).adviser()
    lines = _told(page, adviser)
    if "once_ranked" in page.scratch:
        lines.append(element("p", "muted", say("coach_waiting")))
    elif page.scratch.get("ranking_failed"):
        lines.append(element("p", "muted", say("load_failed")))
    following = hints.next_hint(adviser, session.shown)
    title = say("hint_" + (following[1] if following else "none"))
    # Not `disabled`, which would drop the focus on taking the last one.
    spent = {"aria-disabled": "false" if following else "true"}
    notes = ["coach_list_only", "hint_note"] if adviser.open_field else ["hint_note"]
    content: list[Element] = [
        ("div", {"class": "hints", "role": "status", "aria-atomic": "false"}, lines),
        button(title, "Hints.take", "primary" if following else "", spent),
        element("p", "muted", " ".join([say(note) for note in notes])),
    ]
    return element("div", "panel", content)


def _told(page: Evaluator, adviser: Adviser) -> list[Element]:
    played = page.session.shown
    lines = []
    for hint in hints.hints_in_force(played):
        try:
            lines.append(
                element("p", "hint", hints.tell(adviser, page.session.wording, played, hint))
            )
        except Unranked as unranked:
            if not page.scratch.get("ranking_failed"):
                lines.append(waiting(page, unranked.args[0]))
    return lines


def take(page: Evaluator, _: str) -> None:
    session = page.session
    session.settle()
    adviser, played = coaching(session).adviser(), session.round
    hint = hints.next_hint(adviser, played)
    page.remember("ranking_failed", False)
    if not hint:
        return
    hinted = hints.with_hint(played, hint)
    try:
        hints.tell(adviser, session.wording, hinted, hint)  # It counts only once it can be shown.
    except Unranked as unranked:
        coaching(session).send(unranked.args[0])
        page.remember("once_ranked", take)
        return
    session.record(hinted)
