"""The review of a finished round: a chart of the field narrowing, and a card for each guess."""

import math

from wordkiln.engine.coach.ranking import Unranked, spread
from wordkiln.engine.coach.review import ReviewRow, review_round
from wordkiln.engine.page import game_values
from wordkiln.engine.page.elements import NOTHING, Element, button, element, face
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.coaching import coaching, take_rankings, waiting
from wordkiln.engine.page.panels.controls import sample
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import Session

MOST_LISTED = 2000


def paint(block: Instance) -> Element:
    page, session = block.page, block.page.session
    if not game_values.read(session, "can")["review"]:
        return NOTHING
    adviser = coaching(session).adviser()
    if not block.memory or block.memory[0] is not session.shown:
        try:
            block.memory = session.shown, review_round(adviser, session.wording, session.shown)
        except Unranked as unranked:
            return "div", {"role": "status"}, [waiting(page, unranked.args[0])]
    rows: list[ReviewRow] = block.memory[1]
    cards = [_card(page, number, row) for number, row in enumerate(rows)]
    notes = ["coach_list_only", "review_note"] if adviser.open_field else ["review_note"]
    content = [
        _chart(session, rows),
        element("ol", "turns", cards),
        element("p", "muted", " ".join([session.say(note) for note in notes])),
    ]
    return element("div", "panel review", content)


def _chart(session: Session, rows: list[ReviewRow]) -> Element:
    """On a scale of logarithms, or all but the first column would be flat."""
    counts = [rows[0].left_before] + [row.left_after for row in rows]
    columns: list[Element] = [
        ("span", {"style": f"--share:{math.log(n) / math.log(counts[0] + 1):.2f}"}, str(n))
        for n in counts
    ]
    title = session.say("words_left")
    label = title + ": " + ", ".join([str(n) for n in counts])
    inside = [element("span", "muted", title), element("div", "", columns)]
    return "div", {"class": "narrowing", "role": "img", "aria-label": label}, inside


def _card(page: Evaluator, number: int, row: ReviewRow) -> Element:
    session = page.session
    say = session.say
    counts: list[Element] = []
    listing = NOTHING
    for when, words in (("before", row.before), ("after", row.after)):
        name, label = when + str(number), say("words_" + when, n=len(words))
        shown = page.scratch.get("listed") == name
        attributes = {"aria-label": label, "aria-expanded": "true" if shown else "false"}
        counts.append(button(str(len(words)), "Review.list_words " + name, "", attributes))
        if shown:
            listing = _listing(session, label, words)
    counts.insert(1, ("span", {"data-icon": "next"}, face("", "next")))
    facts = [_score(say("skill"), row.skill)]
    if row.luck is not None:
        facts.append(_score(say("luck"), row.luck))
    if row.best:
        best: Element = ("dd", {"translate": "no"}, session.alphabet.upper(row.best))
        facts.append(element("div", "", [element("dt", "", say("coach_choice")), best]))
    tag, look, tiles = sample(session, row.tiles, row.marks)
    guess = (tag, look | {"style": "--tiles:" + str(len(tiles))}, tiles)
    head = element("div", "turn-head", [guess, element("div", "counts", counts)])
    return element("li", "", [head, listing, element("dl", "", facts), ("p", {}, row.sentence)])


def _score(name: str, value: int) -> Element:
    meter: Element = ("dd", {"class": "meter", "style": f"--share:{value}%"}, str(value))
    return element("div", "", [element("dt", "", name), meter])


def _listing(session: Session, label: str, words: list[str]) -> Element:
    alphabet = session.alphabet
    # Through a set, since MicroPython takes quadratic time to sort what is already in order.
    codes = sorted(set(spread(words, MOST_LISTED)))
    text = " ".join([alphabet.spell_code(code) for code in codes])
    inside: list[Element] = [("span", {"translate": "no"}, alphabet.upper(text))]
    if len(words) > len(codes):
        inside.append(element("p", "muted", session.say("words_more", n=len(words) - len(codes))))
    return (
        "div",
        {"class": "listing", "role": "group", "aria-label": label, "tabindex": "0"},
        inside,
    )


def list_words(page: Evaluator, name: str) -> None:
    page.remember("listed", "" if page.scratch.get("listed") == name else name)


def ranked(page: Evaluator, rankings: str) -> None:
    take_rankings(page, rankings)
