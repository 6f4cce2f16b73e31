"""Make a puzzle: words in, a link and its QR code out."""

from wordkiln.engine.links import MOST_WORDS, Link, read_entries
from wordkiln.engine.page.elements import Element, button, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.controls import copyable, section
from wordkiln.engine.page.tree import Instance

LARGEST_QR = 2900  # bytes; the format holds 2,953


def paint(block: Instance) -> Element:
    page, session = block.page, block.page.session
    say = session.say
    field = {"id": "puzzle-words", "rows": 4, "spellcheck": "false", "autocapitalize": "none"}
    form: list[Element] = [
        ("label", {"for": "puzzle-words"}, say("make_note", n=MOST_WORDS)),
        ("textarea", field | {"autofocus": True}, ""),
        element(
            "div", "actions start", [button(say("make_link"), "", "primary", {"data-on": None})]
        ),
    ]
    faults = [element("p", "warning", fault) for fault in page.scratch.get("faults", [])]
    content: list[Element] = [
        ("form", {"class": "section", "data-submit": "PuzzleMaker.make"}, form),
        ("div", {"role": "alert"}, faults),
    ]
    link: Link | None = page.scratch.get("link")
    if link:
        url = session.url + "#" + link.address
        actions = [
            button(say("copy_link"), "PuzzleMaker.copy", "", {"data-icon": "link"}),
            button(say("play_it"), "go " + link.address),
        ]
        code: Element = (
            "canvas",
            {"data-qr": url, "role": "img", "aria-label": say("qr_code")},
            "",
        )
        inside = [
            copyable(say("link"), url, 2),
            element("div", "actions start", actions),
            code if len(url.encode()) <= LARGEST_QR else element("p", "muted", say("qr_too_long")),
        ]
        note = "" if session.url.startswith("http") else say("link_local")
        content.append(section(say("link_ready", n=len(link.words)), note, inside))
    return element("div", "panel", content)


def make(page: Evaluator, text: str) -> None:
    entries, faults = read_entries(page.session, text)
    page.remember("faults", faults)
    page.remember("link", None if faults else Link(entries, page.session.alphabet))


def copy(page: Evaluator, _: str) -> None:
    session = page.session
    session.effects.append(
        {"type": "share", "text": session.url + "#" + page.scratch["link"].address}
    )
