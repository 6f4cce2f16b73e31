"""A calendar of past days with their results."""

from wordkiln.engine.calendar import date_of, day_number, iso
from wordkiln.engine.page.elements import Element, button, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import Session


def paint(block: Instance) -> Element:
    session = block.page.session
    say, wording = session.say, session.wording
    within = session.shown.day if session.mode == "archive" else None
    year, month, _ = date_of(int(block.page.scratch.get("month", within or session.today)))
    first = day_number(year, month, 1)
    following = day_number(year + month // 12, month % 12 + 1, 1)

    def turn(name: str, day: int, possible: bool) -> Element:
        # Not `disabled`, which would drop the focus on reaching the last month.
        attributes = {"aria-label": say(name + "_month"), "data-icon": name}
        attributes["aria-disabled"] = "false" if possible else "true"
        return button("", "Archive.turn " + str(day if possible else first), "quiet", attributes)

    head: list[Element] = [
        turn("previous", first - 1, first > session.lexicon.first_day),
        ("h3", {"aria-live": "polite"}, wording.month(year, month)),
        turn("next", following, following <= session.today),
    ]
    cells: list[Element] = [("b", {"aria-hidden": "true"}, name) for name in wording.weekdays()]
    cells += [element("span", "")] * ((first - wording.first_weekday) % 7)
    cells += [_day(session, day) for day in range(first, following)]
    content = [element("div", "month", head), element("div", "calendar", cells)]
    return element("div", "panel", content + [element("p", "muted", say("archive_note"))])


def _day(session: Session, day: int) -> Element:
    year, month, number = date_of(day)
    label = session.wording.date(year, month, number)
    played = session.history.get("daily:" + iso(day))
    state = sign = ""
    if played:
        state = "won" if played.won else "lost" if played.over else "begun"
        sign = str(len(played.guesses)) + "/" + str(played.tries) if played.won else ""
        sign = sign or ("×" if played.over else "…")
        label += ", " + session.say("day_" + state, n=len(played.guesses))
    attributes = {
        "aria-label": label,
        "aria-current": "date" if day == session.today else None,
        "data-day": state or True,
        "data-result": sign,
        "data-on": "go archive-" + iso(day),
        "disabled": not session.lexicon.first_day <= day <= session.today,
    }
    return "button", attributes, str(number)


def turn(page: Evaluator, day: str) -> None:
    page.remember("month", day)
