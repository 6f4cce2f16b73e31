"""What a player needs stays in sight, however the browser shows the page."""

import io
import time

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tests.games import builtin_game, game_of
from tests.headless import Headless

SMALL = {"width": 375, "height": 553}
ZOOMED = {"width": 320, "height": 200}  # 1280 by 800 at 400%
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
MISSES = [*(start + "ooks" for start in "blhcnr"), *(start + "ills" for start in "bfhkmp")]


@pytest.mark.parametrize(
    ("mode", "size", "guesses"),
    [("boards-8", SMALL, 12), ("boards-4", ZOOMED, 8), ("", ZOOMED, 5)],
)
def test_the_row_being_typed_is_on_screen(play, mode, size, guesses):
    player = play(builtin_game(), "#" + mode, viewport=size).guess(*MISSES[:guesses])
    row = player.page.locator("[data-row=current]").first
    expect(row).to_be_in_viewport(ratio=0.9)
    player.reload()
    expect(row).to_be_in_viewport(ratio=0.9)
    player.page.locator(".boards").evaluate("boards => boards.scrollTo(0, 0)")
    player.type("a")
    expect(row).to_be_in_viewport(ratio=0.9)


def test_the_winning_row_of_a_long_adversary_round_is_on_screen(play):
    rehearsal = Headless(builtin_game(), address="adversary").guess(*MISSES)
    while not rehearsal.round.won:
        rehearsal.guess(*rehearsal.answers)
    player = play(builtin_game(), "#adversary", viewport=SMALL).guess(*rehearsal.round.guesses)
    expect(player.block("result")).to_be_visible()
    expect(player.page.locator("[data-row=won]")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("system", ["light", "dark"])
def test_a_forced_dark_mode_leaves_the_marks_their_colours_letters_and_signs(play, system):
    """Where the system is light, Chromium darkens a page whatever that says."""
    player = play(game_of("crane", "theme: classic"), color_scheme=system).guess("react")
    player.open("settings")
    player.button("Light").click()
    player.page.keyboard.press("Escape")

    def faces():
        tiles = player.page.locator("[data-tile][data-mark]").all()[1:3]
        shots = [Image.open(io.BytesIO(tile.screenshot())).convert("L") for tile in tiles]
        return [shot.crop((10, 3, shot.width - 10, shot.height - 3)) for shot in shots]

    before = faces()
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    changes = [
        ImageChops.difference(*pair).getextrema()[1] for pair in zip(before, faces(), strict=True)
    ]
    assert max(changes) < 80  # of 255


@pytest.mark.parametrize("dialog", ["statistics", "settings"], ids=["backdrop", "close button"])
def test_a_double_tap_leaves_its_dialog_open(play, dialog):
    player = play(game_of("crane"), at=None, **TOUCH)  # A set clock would restamp the presses.
    player.open("help")  # so that the panels have loaded
    player.page.keyboard.press("Escape")
    box = player.block("open-" + dialog).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session, began = player.page.context.new_cdp_session(player.page), time.time()
    for seconds, dialogs in ((0, 1), (0.2, 1), (0.7, 0)):
        press = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": began + seconds}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind} | press)
        expect(player.dialog).to_have_count(dialogs)


def test_large_keys_are_larger_and_still_fit(play):
    player = play(game_of("crane"), **TOUCH)
    usual = player.key("a").bounding_box()["height"]
    player.open("settings")
    for choice in ("Large", "Shown"):
        player.button(choice).tap()
    player.reload().key("_").tap()
    assert player.key("a").bounding_box()["height"] > 1.3 * usual
    assert (player.rows(), player.overflows(), player.violations()) == (["_"], False, [])


def test_an_english_clue_in_a_hebrew_game_ends_with_its_full_stop(play):
    player = play(game_of("word,clue\nשולחן,A table.\n", "language: he", guesses="any"))
    player.block("show-clue").click()
    first, stop = player.page.locator(".clue bdi").evaluate(
        """({ firstChild: text }) => [0, text.length - 1].map(at => {
          const range = new Range();
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          return range.getBoundingClientRect().x;
        })"""
    )
    assert first < stop
