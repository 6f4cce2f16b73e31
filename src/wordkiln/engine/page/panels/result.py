"""The end of a round: its words with their meanings, its points, and the wait for the next."""

from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import CLOCK, Session
from wordkiln.engine.sharing import score_of, share_text
from wordkiln.engine.telling import awaits_next_day, ending_facts


def paint(block: Instance) -> Element:
    session = block.page.session
    shown, link = session.shown, session.link
    summary = link.summary(session) if link else None
    if link and summary:
        facts = [summary[0]]
        words = [_word(link.notes(each)[0], score_of(each)) for each in summary[1]]
    else:
        facts = ending_facts(session)
        words = [
            _word(spelling, meaning) for spelling, _, meaning in map(session.notes, shown.answers)
        ]
    if awaits_next_day(session):
        block.page.watch(CLOCK, [], block)
    content: list[Element] = [
        ("div", {"class": "words", "tabindex": "0"}, words),
        element("p", "facts", [element("span", "", fact) for fact in facts]),
    ]
    return element("div", "result", content)


def _word(spelling: str, meaning: str) -> Element:
    parts: list[Element] = [
        ("dfn", {"translate": "no"}, spelling),
        ("span", {"dir": "auto"}, meaning),
    ]
    return element("p", "word", parts)


def share(session: Session) -> None:
    session.settle()
    if session.shown.over:
        session.effects.append({"type": "share", "text": share_text(session)})
