"""The notices of the word data and the interpreter."""

from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.tree import Instance


def paint(block: Instance) -> Element:
    session = block.page.session
    notices: Element = ("pre", {"lang": "en", "dir": "ltr"}, session.lexicon.part("credits"))
    return element("div", "credits", [element("p", "", session.say("made_with")), notices])
