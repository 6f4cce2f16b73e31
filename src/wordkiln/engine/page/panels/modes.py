"""The ways to play that this game offers."""

from wordkiln.engine import modes
from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.panels.controls import choices, section
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import Session


def paint(block: Instance) -> Element:
    session = block.page.session
    say = session.say
    cards = [
        _card(session, name) for name in ("daily", "practice", "adversary") if name in session.modes
    ]
    content = [element("div", "cards", cards)]
    if "lengths" in session.game["modes"]:
        lengths = []
        for length in session.lexicon.lengths():
            mode = "practice" if length == session.game["length"] else "length-" + str(length)
            if mode in session.modes:
                lengths.append((str(length), "go " + mode, mode == session.mode))
        content.append(section(say("word_length"), "", [choices(say("word_length"), lengths)]))
    rows = []
    for kind in ("daily", "practice"):
        counts = [
            (str(modes.size(mode)), "go " + mode, mode == session.mode)
            for mode in session.modes
            if modes.family(mode) == "boards" and modes.is_daily(mode) == (kind == "daily")
        ]
        if counts:
            name = say("mode_" + kind)
            options = choices(say("several_boards") + ": " + name, counts)
            rows.append(element("div", "labelled", [element("span", "", name), options]))
    if rows:
        content.append(section(say("several_boards"), say("several_boards_note"), rows))
    return element("div", "panel", content)


def _card(session: Session, mode: str) -> Element:
    current = "true" if mode == session.mode else None
    lines = [
        element("strong", "", session.say("mode_" + mode)),
        element("span", "muted", session.say("mode_" + mode + "_note")),
    ]
    return "button", {"class": "card", "data-on": "go " + mode, "aria-current": current}, lines
