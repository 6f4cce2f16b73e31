"""Every shipped answer can be typed, on the screen's keys and on a US keyboard, and wins."""

import random

import pytest

from tests.coached import Coached
from tests.games import builtin_game
from tests.spoken import language
from wordkiln.compiler import shipped
from wordkiln.compiler.language.keyboard import us_characters
from wordkiln.compiler.language.shipped import playable_codes
from wordkiln.compiler.language.splitter import Splitter
from wordkiln.compiler.language.typist import Typist
from wordkiln.engine.words.typed_row import TypedRow

each_language = pytest.mark.parametrize("code", playable_codes())


def typists(spoken):
    splitter, same = Splitter(spoken.spelling), spoken.spelling["same"]
    return [Typist(layout["rows"], splitter, same) for layout in spoken.for_engine()["layouts"]]


@each_language
def test_the_keys_of_every_layout_enter_every_answer(code):
    spoken = language(code)
    for typist in typists(spoken):
        for answer in shipped.own_answers(spoken, 5):
            row = TypedRow(spoken.alphabet, 5)
            for key in typist.keys_for(answer.tiles):
                row.type(key)
            assert answer.tiles in row.readings(), answer.word


def with_every_tile(answers):
    """A few answers, drawn at random, that between them have every tile of any."""
    drawn = random.Random(1).sample(answers, len(answers))
    lacking = {tile for answer in answers for tile in answer.tiles}
    while lacking:
        answer = max(drawn, key=lambda each: len(lacking.intersection(each.tiles)))
        lacking -= set(answer.tiles)
        yield answer


def on_screen(page, key):
    assert page.all("data-key", key)
    page.command("key " + key)


def on_a_us_keyboard(page, key):
    if key.isascii():
        page.press(*key)
    else:
        positions = page.visit.layout["positions"]
        places = [place for place, text in positions.items() if text == key]
        place = min(places, key=lambda place: "Shift" in place)
        page.send("key", key=us_characters()[place], code=place)


@each_language
def test_the_page_is_won_by_those_keys_and_by_their_places_on_a_us_keyboard(code):
    spoken, page = language(code), Coached(builtin_game(code))
    page.holding = True  # the coach has no part in this
    typist = typists(spoken)[0]
    for answer in with_every_tile(shipped.own_answers(spoken, 5)):
        page.play_link(answer.written)
        keys = typist.keys_for(answer.tiles)
        for key in keys:
            on_screen(page, key)
        shown = page.rows()
        page.press(*["Backspace"] * len(keys))
        assert page.rows() == []
        for key in keys:
            on_a_us_keyboard(page, key)
        assert page.rows() == shown, answer.word
        page.press("Enter")
        assert page.marks() == ["GGGGG"], answer.word
