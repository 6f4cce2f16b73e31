"""Native layouts, dead keys, input methods and paste, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LANDSCAPE, PHONE
from tests.games import game_of
from tests.spoken import VARIED
from wordkiln.compiler.language import load_language
from wordkiln.compiler.problems import Problems


def in_language(code, answer):
    return game_of(answer, "language: " + code, guesses="any")


def compose(player, *stages):
    session = player.page.context.new_cdp_session(player.page)
    for text in stages:
        at_end = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text} | at_end)
    return lambda text: session.send("Input.insertText", {"text": text})


@pytest.mark.parametrize(
    ("code", "answer", "typed", "shown", "marks"),
    [
        ("tr", "sınır", "sinir", "SİNİR", "G-G-G"),
        ("de", "größe", "grüße", "GRÜẞE", "GG-GG"),
        ("fi", "pöytä", "koira", "KOIRA", "-----"),
        ("fr", "élève", "lever", "LEVER", "YYYY-"),
        ("el", "σκάλα", "λόγος", "ΛΟΓΟΣ", "Y---Y"),
        ("he", "נסיעה", "שולחן", "שולחן", "----Y"),
        ("ko", "하늘", "ㄴㅏㅁㅜㄹ", "ㄴㅏㅁㅜㄹ", "YG--G"),
        ("hi", "किताब", "गुलाब", "गुलाब", "--G"),
        ("cy", "llaeth", "lloer", "LLOER", "G-G-"),
        ("cy", "dan|gos", "dangos", "DANGOS", "GGGGGG"),
    ],
)
def test_a_native_keyboard_types_the_languages_tiles(play, code, answer, typed, shown, marks):
    player = play(in_language(code, answer)).guess(typed)
    assert (player.rows(), player.marks()) == ([shown], [marks])


def test_the_reveal_has_the_true_spelling(play):
    expect(play(in_language("fr", "élève")).guess("eleve").page.locator("dfn")).to_have_text(
        "élève"
    )


def test_right_to_left_puts_the_first_tile_rightmost_in_the_grid_too(play):
    player = play(in_language("ar", "مدرسة"), permissions=["clipboard-read", "clipboard-write"])
    assert player.guess("مكتبي", "مدرسة").marks()[0] == "G----"
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")
    first, second = (player.page.locator("[data-tile]").nth(n).bounding_box() for n in (0, 1))
    assert first["x"] > second["x"]
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.block("share").click()
    row = next(
        line for line in player.dialog.locator("textarea").input_value().split("\n") if "⬜" in line
    )
    for direction in ("ltr", "rtl"):
        edges = player.page.evaluate(
            """([row, dir]) => {
              const chat = Object.assign(document.createElement('p'), {dir});
              for (const square of row) {
                chat.appendChild(document.createElement('span')).textContent = square;
              }
              document.body.append(chat);
              return [...chat.children].map(c => [c.getBoundingClientRect().x, c.textContent]);
            }""",
            [row, direction],
        )
        assert max(edge for edge in edges if edge[1] in "⬜🟦")[1] == "🟦"


def test_the_dot_of_a_present_tile_is_not_under_its_letter(play):
    tile = play(in_language("ar", "مدرسة")).guess("حسابي").page.locator("[data-tile]").nth(1)
    expect(tile).to_have_attribute("data-mark", "present")
    edge = "t => parseFloat(getComputedStyle(t, '::after').right) / t.offsetWidth"
    assert tile.evaluate(edge) > 0.7


def test_a_dead_key_and_its_letter_make_one_tile(play):
    player = play(in_language("fr", "élève"))
    player.press_native("Dead", "BracketLeft")
    player.press_native("ê", "KeyE")
    compose(player, "´")("é")  # as macOS sends it
    assert player.rows() == ["EE"]


def test_altgr_types_its_letter(play):
    player = play(in_language("pl", "łódka"))
    player.press_native("ł", "KeyL", modifiers=3)  # Windows reports it as Ctrl+Alt
    assert player.rows() == ["Ł"]


def test_the_enter_that_confirms_a_composition_submits_nothing(play):
    player = play(in_language("ja", "さくら"))
    commit = compose(player, "s", "さ", "さく", "さくら")
    player.press_native("Enter", "Enter", windowsVirtualKeyCode=229)
    commit("さくら")
    assert (player.rows(), player.marks()) == (["さくら"], [])
    player.enter()
    assert player.marks() == ["GGG"]


def test_pasted_text_is_typed_however_it_is_composed(play):
    player = play(in_language("fr", "café"), permissions=["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText(' Cafe\\u0301\\n')")
    player.page.keyboard.press("ControlOrMeta+v")
    player.enter()
    assert player.marks() == ["GGGG"]


def test_without_the_native_layout_keys_type_by_position(play):
    assert play(in_language("ru", "книга")).guess("rybuf").marks() == ["GGGGG"]


def test_shift_on_a_us_keyboard_types_by_position_too(play):
    player = play(in_language("ru", "книга"))
    player.page.keyboard.press("Shift+KeyR")
    assert player.guess("ybuf").marks() == ["GGGGG"]


def test_a_language_may_offer_several_layouts(play):
    player = play(in_language("fr", "élève"))
    expect(player.page.locator("[data-key]").first).to_have_text("A")
    player.open("settings")
    player.button("QWERTY").click()
    expect(player.reload().page.locator("[data-key]").first).to_have_text("Q")


@pytest.mark.parametrize("code", VARIED)
def test_a_language_fits_a_phone_and_plays_on_its_own_keys(play, code):
    letter = load_language(code, None, None, Problems()).for_engine()["alphabet"]["letters"][0]
    player = play(in_language(code, "word\n" + "|".join([letter] * 5)), viewport=PHONE)
    for key in [letter] * 5:
        player.key(key).click()
    widths = player.page.locator("[data-key]").evaluate_all("k => k.map(k => k.offsetWidth)")
    assert min(widths) >= 24
    assert (player.overflows(), player.violations()) == (False, [])
    player.page.set_viewport_size(LANDSCAPE)
    assert not player.overflows()
    player.key("Enter").click()
    expect(player.block("result")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", code)
