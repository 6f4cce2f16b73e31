"""What a player in a live game sees between words, in the place of the board."""

from typing import Any

from wordkiln.engine.session.visit import Visit
from wordkiln.page.elements import Element, element

_WAITING: Element = ("div", {"class": "live-tiles"}, [element("i", "")] * 5)


def screen(visit: Visit, moment: Any, own: Any) -> Element | None:
    """None while there is a board to see."""
    say, stage = visit.say, moment["stage"] if moment else ""
    if stage == "countdown":
        left = max(1, -((visit.clock.now - moment["next_at"]) // 1000))
        # Another tag makes another element, whose animation starts afresh.
        number = element(("b", "strong")[left % 2], "live-number", str(left))
        heading = say("word_of", n=moment["number"] + 1, count=moment["count"])
        return _screen(visit, stage, [element("h2", "", heading), number, _note(say("live_ready"))])
    if stage in ("word", "answer"):
        return None
    if not stage:
        return _screen(visit, stage, [_WAITING])
    name = element("h2", "", [element("bdi", "", own["name"])])
    standing = own["standing"]
    if not standing:
        notes = say("live_over" if stage == "podium" else "live_starts_soon")
        return _screen(visit, "lobby", [_note(say("live_in")), name, _WAITING, _note(notes)])
    rank, heading = standing["rank"], say("live_over" if stage == "podium" else "live_ranking")
    medal = {"class": "live-number", "data-medal": rank if standing["points"] else None}
    figures = [element("span", "", say("live_points", n=standing["points"]))]
    if stage == "ranking" and standing["gained"]:
        figures.append(element("ins", "", "+" + str(standing["gained"])))
    last = say("live_leading") if standing["points"] else ""
    if stage == "podium":
        last = say("solved", n=standing["solved"], count=moment["number"])
    elif "ahead" in standing:
        last = say("live_behind", n=standing["behind"], name=_isolated(standing["ahead"]))
    result: list[Element] = [
        ("div", medal | {"aria-hidden": "true", "data-long": rank > 99}, str(rank)),
        element("p", "live-rank", say("live_rank", n=rank, count=standing["of"])),
        element("p", "live-points", figures),
        _note(last),
    ]
    return _screen(visit, stage, [_note(heading), name, element("div", "live-result", result)])


def _screen(visit: Visit, stage: str, content: list[Element]) -> Element:
    trouble = element("p", "warning", visit.say("referee_retrying") * visit.referee.struggling)
    tag = "section" if stage == "podium" else "div"  # so that it comes in anew
    return tag, {"class": "live", "data-stage": stage, "role": "status"}, content + [trouble]


def _note(text: str) -> Element:
    return element("p", "live-note", text)


def _isolated(name: str) -> str:
    return "\u2068" + name + "\u2069"
