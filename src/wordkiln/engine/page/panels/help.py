"""How to play, with an example of a repeated letter."""

from wordkiln.engine.explaining import mark_samples, repeat_example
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
    say = session.say
    legend = []
    for mark, letter in mark_samples(session):
        shown = sample(session, [letter], [mark])
        legend.append(element("div", "legend", [shown, element("p", "", say("help_" + mark))]))
    repeats = []
    example = repeat_example(session)
    if example:
        guess, marks, told = example
        repeats = [sample(session, guess, marks), element("p", "", told)]
    return [
        element("div", "section", legend),
        section(say("help_repeats"), say("help_once"), repeats),
    ]
