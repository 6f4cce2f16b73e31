"""Every screen fits its window, and axe finds nothing in it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, LANDSCAPE, PHONE
from tests.games import builtin_game, game_of

MISSES = {"crane": "moist", "cellwall": "triangle", "photosynthesis": "administration"}


@pytest.mark.parametrize("word", MISSES)
def test_board_and_keyboard_fit_without_scrolling(play, word):
    player = play(game_of(f"word,clue,meaning\n{word},A clue of some length,{'A meaning. ' * 9}\n"))
    player.button("Clue").click()
    for guess in (MISSES[word], word):
        player.guess(guess)
        for size in (PHONE, LANDSCAPE, {"width": 390, "height": 720}, DESKTOP):
            player.page.set_viewport_size(size)
            assert not player.overflows(), (guess, size)


@pytest.mark.parametrize(
    ("theme", "scheme", "palette"),
    [
        ("classic", "light", "Standard"),
        ("classic", "dark", "Standard"),
        ("kiln", "light", "Colour-blind"),
        ("kiln", "dark", "Standard"),
    ],
)
def test_a_round_and_its_dialogs_pass_axe(play, theme, scheme, palette):
    game = game_of("word,clue,meaning\ncrane,Wades,A tall bird\n", "theme: " + theme)
    player = play(game, at="2026-01-05T12:00:00Z", color_scheme=scheme, viewport=PHONE)
    found = {"empty": player.violations()}
    player.open("settings")
    player.button(palette).click()
    player.page.keyboard.press("Escape")
    player.button("Clue").click()
    player.guess("react").page.keyboard.type("ab\n")
    found["refused"] = player.violations()
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_be_visible()
    found["question"] = player.violations()
    for key in ("Escape", "Backspace", "Backspace"):
        player.page.keyboard.press(key)
    expect(player.guess("crane").block("result")).to_be_visible()
    found["won"] = player.violations()
    for dialog in ("statistics", "help", "credits", "settings", "modes", "archive", "make"):
        player.page.evaluate("address => { location.hash = address }", dialog)
        expect(player.block(dialog).locator(".panel").first).to_be_visible()
        if dialog == "make":
            player.dialog.get_by_role("textbox").fill("tiger")
            player.button("Make the link").click()
        found[dialog] = player.violations()
    assert {state: faults for state, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("mode", "scheme"),
    [
        ("boards-2", "light"),
        ("boards-4-practice", "dark"),
        ("boards-8", "light"),
        ("adversary", "dark"),
        ("lie", "light"),
        ("timed", "dark"),
    ],
)
def test_each_mode_fits_a_phone_and_passes_axe(play, mode, scheme):
    player = play(builtin_game(), "#" + mode, viewport=PHONE, color_scheme=scheme)
    player.guess("crane", "moist", "fuzzy", "books", "looks", "hooks")
    assert (player.overflows(), player.violations()) == (False, [])
    expect(player.page.locator("[data-row=current]").first).to_be_in_viewport()


def test_no_part_of_an_arabic_title_is_cut_off(play):
    player = play(game_of("مدرسة", "language: ar\ntitle: أمي في إيران"), viewport=PHONE)
    shown = player.block("header").screenshot()
    player.block("title").evaluate("title => { title.style.overflow = 'visible' }")
    assert player.block("header").screenshot() == shown


def test_a_chosen_scheme_outlasts_a_reload(play):
    player = play(game_of("crane"), color_scheme="light")
    player.open("settings")
    player.button("Dark").click()
    expect(player.reload().page.locator("html")).to_have_css("color-scheme", "dark")


def test_marks_differ_in_more_than_colour(play):
    tiles = play(game_of("crane")).guess("react").page.locator("[data-tile][data-mark]")
    cues = tiles.evaluate_all(
        "tiles => tiles.map(t => [t.dataset.mark, getComputedStyle(t, '::after').width])"
    )
    assert len(dict(cues)) == len(set(dict(cues).values())) == 3


def test_a_long_clue_can_be_scrolled_by_keyboard_and_covers_nothing(play):
    player = play(game_of(f"word,clue\ncrane,{'A long clue. ' * 15}\n"), viewport=LANDSCAPE)
    player.button("Clue").click()
    above, status = player.block("scores").bounding_box(), player.status.bounding_box()
    assert above["y"] + above["height"] <= status["y"]
    assert (player.overflows(), player.violations()) == (False, [])


@pytest.mark.parametrize("size", [{"width": 195, "height": 380}, {"width": 320, "height": 200}])
def test_a_much_enlarged_page_keeps_its_caption_and_tiles_legible(play, size):
    player = play(game_of("crane"), viewport=size)
    assert player.block("caption").bounding_box()["height"] < 20
    assert player.page.locator("[data-tile]").first.bounding_box()["width"] >= 16


def test_marks_keep_their_colours_when_colours_are_forced(play):
    tiles = play(game_of("crane"), forced_colors="active").guess("react").page.locator("[data-row]")
    fills = "row => [...row.children].map(tile => getComputedStyle(tile).backgroundColor)"
    assert len(set(tiles.first.evaluate(fills))) == 3
