"""The playing screen and the dialogs fit, in every language."""

from functools import cache, partial

import pytest
from rich.console import Console

from tests.games import game_from, game_of
from wordkiln.compiler.language import shipped_codes
from wordkiln.compiler.language.shipped import shipped_settings
from wordkiln.engine.round import join_tiles, new_round
from wordkiln.terminal import panels
from wordkiln.terminal.ink import Ink
from wordkiln.terminal.table import menu_buttons, round_buttons, table


def ink_for(game, session, no_colour=False):
    return Ink(session, game["look"], Console(color_system="truecolor"), no_colour)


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


@pytest.mark.parametrize("code", shipped_codes())
def test_every_tile_key_and_button_fits_80_by_24(visit, code):

    game = game_in(code)
    session = visit(game).session
    ink = ink_for(game, session)
    widest = max(sorted(session.alphabet.letters), key=len)
    keys = {"key " + key for row in session.layout["rows"] for key in row}
    for length, tries, made in [(5, 6, 0), (5, 6, 6), (8, 6, 5), (20, 6, 6), (20, 20, 19)]:
        other = min(session.alphabet.letters - {widest})
        guess, answer = join_tiles([widest] * length), join_tiles([other] * length)
        played = new_round("x", "daily", [answer], tries, guesses=[guess] * made, day="2026-01-01")
        session.show("daily", played, "")
        lines = table(session, ink, 80, 24)
        assert [line.cell_len for line in lines] == [80] * 24
        buttons = {button.command for button in round_buttons(session) + menu_buttons(session)}
        assert commands(lines) >= buttons | (set() if played.over else keys)
        assert not any("…" in line.plain for line in lines[1:])
        if made:
            shown = session.alphabet.show(widest)
            assert max(line.plain.count(shown) for line in lines) >= length


@pytest.mark.parametrize("code", shipped_codes())
def test_no_dialog_is_cut_short(visit, code):
    game = game_in(code)
    session = visit(game).session
    for panel in [*panels.PANELS.values(), partial(panels.statistics, "daily"), panels.leaving]:
        lines = panel(session, ink_for(game, session), 67)
        assert max(line.cell_len for line in lines) <= 67
        assert not any("…" in line.plain for line in lines)


def test_a_right_to_left_row_starts_on_the_right(visit):
    game = game_in("he")
    session = visit(game).session
    session.type("אב")
    lines = table(session, ink_for(game, session), 80, 24)
    assert any("│ ב │\u2800│ א │" in line.plain for line in lines)


def test_a_tall_board_follows_the_row_being_played(visit):
    game = game_of("plant crane", "tries: 20")
    session = visit(game, *["crane"] * 18, "slate").session
    session.type("qu")
    rows = ["".join(line.plain.split()) for line in table(session, ink_for(game, session), 80, 20)]
    assert rows[rows.index("SLATE") + 1] == "QU···"


def test_a_tiny_terminal_gets_what_fits(visit):
    game = game_of("plant crane")
    session = visit(game, "plant").session
    for columns, rows in [(1, 1), (3, 40), (20, 8), (300, 2)]:
        lines = table(session, ink_for(game, session), columns, rows)
        assert {line.cell_len for line in lines} == {columns}
