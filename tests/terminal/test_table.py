"""The playing screen and the dialogs fit, in every language."""

from functools import cache

import pytest
from rich.console import Console

from tests.games import builtin_game, game_from, game_of
from tests.spoken import VARIED
from wordkiln.compiler.language import shipped_codes
from wordkiln.compiler.language.shipped import shipped_settings
from wordkiln.engine.rules.modes import DAILY
from wordkiln.engine.rules.play import Puzzle, with_guess
from wordkiln.engine.session.moves.opening import lay
from wordkiln.engine.words.tiles import join_tiles
from wordkiln.terminal.ink import Ink
from wordkiln.terminal.items import Drawer
from wordkiln.terminal.panels import PANELS
from wordkiln.terminal.table import TableView, menu_buttons, round_buttons

OTHERS = [f"qzxj{letter}" for letter in "abcdefghiklmnoprst"]  # no one's answers


def drawer_for(opened):
    console = Console(color_system="truecolor")
    return Drawer(opened.visit, Ink(opened.visit, opened.look, console, False))


def table(opened, columns=80, rows=24):
    return TableView(drawer_for(opened)).draw(columns, rows)


def squeezed(lines):
    return ["".join(line.plain.split()) for line in lines]


def commands(lines):
    styles = [span.style for line in lines for span in line.spans if span.style]
    return {style.meta.get("command") for style in styles}


@cache
def game_in(code):
    word = shipped_settings(code).example[1]
    settings = f"title: {'Long title ' * 9}\nlanguage: {code}\n"
    return game_from(
        {
            "game.yaml": settings + "words: {answers: w.csv, guesses: any}",
            "w.csv": f"word,clue,meaning\n{word},x,y",
        }
    )


@pytest.mark.parametrize("code", VARIED)
def test_every_tile_key_and_button_fits_80_by_24(driver, code):
    opened = driver(game_in(code))
    visit, alphabet = opened.visit, opened.visit.book.alphabet
    widest = max(sorted(alphabet.letters), key=len)
    keys = {"key " + key for row in visit.layout["rows"] for key in row}
    for length, tries, made in [(5, 6, 0), (5, 6, 6), (8, 6, 5), (20, 6, 6), (20, 20, 19)]:
        puzzle = Puzzle([join_tiles([min(alphabet.letters - {widest})] * length)], 0)
        fields = {"id": f"x{length}{made}", "tries": tries, "day": "2026-01-01"}
        played = visit.referee.deal(puzzle, DAILY, "normal", fields)
        for _ in range(made):
            played = with_guess(played, puzzle, visit.rules, [widest] * length, 1)
        lay(visit, DAILY, played, "")
        lines = table(opened)
        assert [line.cell_len for line in lines] == [80] * 24
        buttons = {button.command for button in round_buttons(visit) + menu_buttons(visit)}
        assert commands(lines) >= buttons | (set() if played.over else keys)
        assert not any("…" in line.plain for line in lines[1:])
        if made:
            assert max(line.plain.count(alphabet.show(widest)) for line in lines) >= length - 1


@pytest.mark.parametrize("code", shipped_codes())
def test_no_dialog_is_cut_short(driver, code):
    drawer = drawer_for(driver(game_in(code)))
    for name in PANELS.keys() - {"hint"}:
        lines = drawer.draw(PANELS[name](drawer.visit, drawer.ink), 67)
        assert all(line.cell_len <= 67 and "…" not in line.plain for line in lines), name


def test_a_right_to_left_row_starts_on_the_right(driver):
    opened = driver(game_in("he"))
    opened.play("type אב")
    assert any("│ ב │\u2800│ א │" in line.plain for line in table(opened))


def test_a_tall_board_follows_the_row_being_played_and_scrolls_back(driver):
    opened = driver(game_of("plant crane", "tries: 20", "any"), "audio", *OTHERS[:17], "slate")
    opened.play("type qu")
    view = TableView(drawer_for(opened))
    rows = squeezed(view.draw(80, 20))
    assert rows[rows.index("SLATE") + 1 :][:2] == ["QU···", "↑"]
    view.scrolled = -100
    assert {"AUDIO", "↓"} <= set(squeezed(view.draw(80, 20)))


@pytest.mark.parametrize(("count", "tries"), [(2, 7), (4, 9), (8, 13)])
def test_every_row_of_every_board_fits_80_by_24(driver, count, tries):
    game = builtin_game()
    game = game | {"parts": game["parts"] | {"dictionary-5": f" {' '.join(OTHERS)} "}}
    opened = driver(game, address=f"boards-{count}")
    for made, word in enumerate(OTHERS[: tries - 1], 1):
        opened.play("type " + word)
        opened.play("enter")
        lines = table(opened)
        screen = "".join(squeezed(lines))
        assert [screen.count(each.upper()) for each in OTHERS[:made]] == [count] * made
        assert {"key q", "new"} <= commands(lines)


def test_a_phrase_has_a_gap_between_its_words(driver):
    opened = driver(game_of("word\nice cream\nhot water", guesses="any"))
    opened.play("type icecream")
    row = next(line.plain for line in table(opened) if "I" in line.plain and "M" in line.plain)
    assert row.rindex("C") - row.index("E") > row.index("C") - row.index("I")


@pytest.mark.parametrize("address", ["daily", "boards-8", "timed"])
def test_a_tiny_terminal_gets_what_fits(driver, address):
    opened = driver(builtin_game(), "plant", address=address)
    for columns, rows in [(1, 1), (3, 40), (20, 8), (300, 2)]:
        assert {line.cell_len for line in table(opened, columns, rows)} == {columns}
        for name in ("statistics", "modes", "mode_archive", "help"):
            drawer = drawer_for(opened)
            assert drawer.draw(PANELS[name](opened.visit, drawer.ink), columns)
