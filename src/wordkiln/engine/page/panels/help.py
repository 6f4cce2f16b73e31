"""How to play, with an example of a repeated letter."""

from wordkiln.engine.marks import ABSENT, MARKS, score
from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.panels.controls import sample, section
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import Session


def paint(block: Instance) -> Element:
    session = block.page.session
    say = session.say
    tries = session.game["tries"]
    content = [element("p", "", say("help_goal", n=tries))]
    if session.game["rules"]:
        content.append(element("p", "", say("help_own_rules")))
    if session.referee.standard_marks:
        content += _marks(session)
    content.append(section(say("points"), say("help_points", most=tries * 100), []))
    return element("div", "panel", content)


def _marks(session: Session) -> list[Element]:
    say, alphabet = session.say, session.alphabet
    example = session.game["language"]["example"]
    letter = session.game["language"]["alphabet"]["letters"][0]
    guess, answer = example or ([], [])
    marks = score(guess, answer)
    legend = []
    for mark in reversed(MARKS):
        shown = sample(session, [guess[marks.index(mark)] if mark in marks else letter], [mark])
        legend.append(element("div", "legend", [shown, element("p", "", say("help_" + mark))]))
    spare = [tile for tile, mark in zip(guess, marks) if mark == ABSENT and tile in answer]
    repeats = []
    if spare:
        word = alphabet.upper(alphabet.spell(answer))
        told = say("help_example", word=word, letter=alphabet.show(spare[0]))
        repeats = [sample(session, guess, marks), element("p", "", told)]
    return [
        element("div", "section", legend),
        section(say("help_repeats"), say("help_once"), repeats),
    ]
