"""Whole rounds, and every way that input reaches them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Player
from tests.games import builtin_game, game_of
from wordkiln.engine.calendar import daily_word

GAME = game_of("crane geese maple")


def test_the_built_in_game_is_won_by_the_days_word(play):
    player = play(builtin_game(), at="2026-03-09T00:30:00-04:00", timezone_id="America/New_York")
    expect(player.block("caption")).to_have_text("Daily #68")
    assert player.dialog.count() == 0
    assert player.page.locator("[data-board] [data-row] [data-tile]").count() == 30
    secret = builtin_game()["secret"]
    word = daily_word(secret["days"].split(), secret["answers"].split(), 67)
    assert player.guess(word).marks() == ["GGGGG"]
    expect(player.page.locator(".word span")).not_to_be_empty()
    expect(player.block("result")).to_contain_text("Next puzzle in 23:29:")


def test_a_timezone_gives_one_word_worldwide(play):
    game = game_of("crane geese maple", daily="timezone: Asia/Tokyo")
    player = play(game, at="2026-01-01T16:00:00Z", timezone_id="America/Los_Angeles")
    assert player.guess("geese").marks() == ["GGGGG"]
    expect(player.block("result")).to_contain_text("Next puzzle in 22:59:")


def test_a_lost_round_reveals_the_word_and_input_stops(play):
    player = play(GAME).guess("moist", "flush", "widow", "skimp", "vouch")
    player.page.keyboard.press("Enter")
    player.says("Not enough letters")
    player.guess("pudgy").says("The word was CRANE")
    player.key("a").click()
    assert player.rows()[4:] == ["VOUCH", "PUDGY"]


def test_enter_after_an_on_screen_key_submits_once(play):
    player = play(GAME)
    player.type("cran")
    player.key("k").click()
    player.enter()
    assert player.rows() == ["CRANK"]


def test_enter_goes_to_a_button_reached_by_tab_but_not_to_one_that_was_clicked(play):
    player = play(GAME)
    player.type("moist")
    player.open("help")
    player.page.keyboard.press("Escape")
    player.enter()
    assert (player.marks(), player.dialog.count()) == (["-----"], 0)
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_be_visible()


def test_shortcuts_stay_the_browsers_and_handled_keys_do_not(play):
    player = play(GAME)
    player.page.evaluate(
        "window.kept = {}; addEventListener('keydown', e => { kept[e.key] = !e.defaultPrevented })"
    )
    for keys in ("Control+l", "Meta+f", "Alt+d", "F6", "a", "Backspace"):
        player.page.keyboard.press(keys)
    kept = player.page.evaluate("kept")
    assert [kept[key] for key in ("l", "f", "d", "F6", "a", "Backspace")] == [True] * 4 + [
        False
    ] * 2
    assert player.rows() == []


def test_tiles_turn_in_order_before_keys_and_typing_meanwhile_is_kept(play):
    player = play(GAME, reduced_motion="no-preference")
    player.page.evaluate(
        """window.turned = [];
        const name = ({target}) => target.dataset.key ?? target.textContent;
        new MutationObserver(changes => turned.push(...changes.map(name)))
          .observe(document.body, {subtree: true, attributeFilter: ['data-mark']})"""
    )
    player.page.keyboard.type("react\nab")
    expect(player.key("a")).to_have_attribute("data-mark", "correct")
    turned = player.page.evaluate("turned")
    assert (turned[:5], sorted(turned[5:])) == (list("REACT"), sorted("react"))
    assert player.rows() == ["REACT", "AB"]


def test_a_screen_reader_hears_each_guess_once(play):
    player = play(GAME).guess("eerie")
    heard = player.page.locator("#announcer")
    expect(heard).to_contain_text("E, not in the word that often; R, elsewhere")
    live = "[aria-live], [role=status], [role=alert]"
    assert player.page.locator(live).filter(has_text="elsewhere").count() == 1
    assert player.reload().page.locator(live).filter(has_text="elsewhere").count() == 0


def test_keys_pressed_before_the_engine_is_up_show_at_once_and_count(host, device):
    page = device().new_page()
    held = []
    page.route("**/wasm-*", lambda route: held.append(route))
    page.goto(host.publish(GAME), wait_until="commit")
    player = Player(page)
    expect(player.key("Backspace")).to_be_visible()
    page.keyboard.type("moisx")
    page.keyboard.press("Backspace")
    player.key("t").click()
    assert player.rows() == ["MOIST"]
    page.keyboard.type("\ncr")
    for route in held:
        route.continue_()
    page.unroute("**/wasm-*")
    player.ready()
    expect(player.key("m")).to_have_attribute("data-mark", "absent")
    assert player.rows() == ["MOIST", "CR"]


@pytest.mark.parametrize("lost", ["wasm-", "main-", "engine-"])
def test_the_page_says_when_the_interpreter_cannot_load(host, device, lost):
    address = host.publish(GAME)
    host.files = {name: data for name, data in host.files.items() if lost not in name}
    page = device().new_page()
    page.goto(address)
    expect(page.get_by_role("alert").filter(has_text="could not start")).to_be_visible()


def test_escape_asks_once_and_the_daily_is_kept(play):
    player = play(GAME).guess("moist")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_contain_text("Start a new game?")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    assert player.rows() == ["MOIST"]
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_have_count(0)
    assert player.rows() == ["MOIST"]
    player.page.keyboard.press("Escape")
    player.dialog.get_by_role("button", name="New game").click()
    expect(player.block("caption")).to_have_text("Practice")
    assert player.guess("pudgy").reload().rows() == ["PUDGY"]
    player.open("modes")
    player.page.locator(".card", has_text="Daily").click()
    assert player.guess("crane").rows() == ["MOIST", "CRANE"]


def test_sharing_copies_the_grid(play):
    player = play(GAME, permissions=["clipboard-read", "clipboard-write"]).guess("crane")
    player.button("Share").click()
    player.says("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").startswith("Test #1 1/6\n\n🟦")


def test_without_a_clipboard_the_grid_can_be_selected(play):
    player = play(GAME).guess("crane")
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.button("Share").click()
    expect(player.dialog.locator("textarea")).to_be_focused()
    assert player.page.evaluate("getSelection().toString()").startswith("Test #1 1/6")
    expect(player.page.locator("body")).not_to_contain_text("Copied")


def test_a_puzzle_made_in_the_page_plays_on_another_device(play, device):
    maker = play(GAME, "#make")
    maker.dialog.get_by_role("textbox").fill("zorbl: <b>made up</b>\ncell wall")
    maker.button("Make the link").click()
    expect(maker.dialog.locator("canvas[width]")).to_be_visible()
    link = maker.dialog.get_by_label("Link", exact=True).input_value()
    friend = Player(device().new_page()).visit(link)
    friend.button("Clue").click()
    expect(friend.page.locator(".clue")).to_have_text("Clue: <b>made up</b>")
    friend.guess("zorbl").button("Next word").click()
    expect(friend.guess("cellwall").block("board")).to_contain_text("2 of 2 solved")
    friend.page.goto(link[:-5])
    friend.says("cut off or altered")


def test_the_focus_returns_to_the_game_when_its_button_goes(play):
    player = play(game_of("word,clue\ncrane,Wades\n"))
    player.button("Clue").press("Enter")
    expect(player.page.locator("#typing")).to_be_focused()


def test_back_returns_to_the_mode_before(play):
    player = play(GAME).guess("moist")
    player.open("modes")
    player.page.locator(".card", has_text="Practice").click()
    player.guess("pudgy").page.go_back()
    expect(player.block("caption")).to_have_text("Daily #1")
    player.page.go_forward()
    expect(player.block("caption")).to_have_text("Practice")
    player.page.evaluate("location.hash = 'statistics'")
    expect(player.dialog).to_be_visible()
    assert player.reload().rows() == ["PUDGY"]


def test_a_list_being_typed_outlasts_a_press_outside_its_dialog(play):
    player = play(GAME, "#make")
    player.dialog.get_by_role("textbox").fill("tiger: striped")
    # As if in the page's first instant, when there is no earlier tap for it to be a double of.
    player.page.evaluate("Object.defineProperty(MouseEvent.prototype, 'timeStamp', {value: 1})")
    player.page.mouse.click(5, 5)
    expect(player.dialog).to_have_count(0)
    player.page.evaluate("delete MouseEvent.prototype.timeStamp")
    player.open("modes")
    player.block("open-make").click()
    expect(player.dialog.get_by_role("textbox")).to_have_value("tiger: striped")


@pytest.mark.parametrize(("lost", "dialog"), [("later-", "help"), ("coach-", "hints")])
def test_a_dialog_that_cannot_load_says_so_and_fills_in_by_itself(host, device, lost, dialog):
    address, files = host.publish(GAME), host.files
    host.files = {name: data for name, data in files.items() if lost not in name}
    player = Player(device().new_page()).visit(address + "#" + dialog)
    expect(player.dialog).to_contain_text("could not be loaded")
    host.files = files
    expect(player.dialog.locator(".panel")).to_be_visible()
