"""The end of a round: its words with their meanings, its points, and the wait for the next."""

from wordkiln.engine import modes
from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import CLOCK, Session
from wordkiln.engine.sharing import score_of, share_text
from wordkiln.engine.telling import countdown


def paint(block: Instance) -> Element:
    session = block.page.session
    shown, link = session.shown, session.link
    facts = [session.say("points_won", n=shown.points)] if shown.won else []
    words = [_word(session.notes(word)[0], session.notes(word)[2]) for word in shown.answers]
    if link and len(link.words) > 1 and not link.has_next(shown):
        rounds = link.rounds(session)
        facts = [session.say("solved", n=sum([each.won for each in rounds]), count=len(rounds))]
        words = [_word(link.notes(each)[0], score_of(each)) for each in rounds]
    if modes.is_daily(session.mode) and not session.behind:
        block.page.watch(CLOCK, [], block)
        facts.append(session.say("next_puzzle", time=countdown(session)))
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
