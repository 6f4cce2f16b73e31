"""The dialogs that the game raises itself, over any page."""

from wordkiln.engine.page.blocks import dialog
from wordkiln.engine.page.elements import Element, button, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.controls import copyable
from wordkiln.engine.session import Session
from wordkiln.engine.telling import missed_words


def paint(session: Session, to_copy: str) -> Element:
    say = session.say
    if to_copy:
        tag, attributes, text = copyable(say("share"), to_copy, min(12, to_copy.count("\n") + 2))
        box = (tag, attributes | {"autofocus": True}, text)
        return dialog(session, say("share"), [element("p", "", say("copy_by_hand")), box])
    loses = session.asking == session.mode
    answers = [
        button(say("keep_playing"), "close"),
        button(say("new_game"), "Prompts.leave", "primary", {"autofocus": True}),
    ]
    question = element("p", "", say("leave_lost" if loses else "leave_kept"))
    return dialog(session, say("leave_title"), [question, element("div", "actions", answers)])


def leave(page: Evaluator, _: str) -> None:
    session = page.session
    left, gives_up = session.round, session.asking == session.mode
    session.new_game(session.asking, True)
    if gives_up:
        session.tell(missed_words(session, left))
