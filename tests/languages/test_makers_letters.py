"""A maker's own list and letters, in a language that has a dictionary of five-letter words."""

import pytest

from tests.games import NOW
from wordkiln.compiler.compile import compile_game, locate


@pytest.fixture
def build(tmp_path):
    def built(language, words):
        settings = f"title: T\nlanguage: {language}\nwords: {{answers: w.txt}}\n"
        (tmp_path / "game.yaml").write_text(settings + "daily: {start: 2026-01-01}", "utf-8")
        (tmp_path / "w.txt").write_text("\n".join(words.split()), "utf-8")
        compiled = compile_game(locate(tmp_path), now=NOW)
        assert [str(each) for each in compiled.problems.all if each.severity != "note"] == []
        return compiled, " ".join(map(str, compiled.problems.all))

    return built


def dictionaries(compiled):
    return [name for name in compiled.game["parts"] if name.startswith("dictionary")]


def test_other_lengths_accept_any_letters_and_the_maker_is_told(build):
    compiled, told = build("de", "Apfel Haus Schule")
    assert dictionaries(compiled) == ["dictionary-5"]
    assert "no words of 4 or 6 tiles, so any letters are accepted" in told
    assert "GNU GENERAL PUBLIC LICENSE" in compiled.game["parts"]["credits"]


def test_letters_that_change_lengths_get_no_dictionary_with_holes(build):
    compiled, told = build("{code: de, same: {ä: ae, ö: oe, ü: ue, ß: ss}}", "böse Apfel")
    assert dictionaries(compiled) == []
    assert "no dictionary of German in these letters, so any letters are accepted" in told


def test_letters_that_keep_lengths_keep_the_dictionary(build):
    compiled, _ = build("{code: de, same: {ä: a}}", "Apfel Käfer")
    assert " kafig " in compiled.game["parts"]["dictionary-5"]


def test_a_whole_alphabet_of_ones_own_takes_only_the_shipped_text(build):
    drafted = "{code: cs, letters: [a, b, c, e, h, l], keyboard: [a b c e h l]}"
    compiled, _ = build(drafted, "chleba blecha")
    assert compiled.answers[0].tiles == list("chleba")
    assert compiled.game["data"]["language"]["text"]["settings"] == "Nastavení"


def test_an_alphabet_in_another_script_takes_nothing(build):
    latin = "{code: sr, letters: [a, b, j, l, u, v], keyboard: [a b j l u v]}"
    compiled, _ = build(latin, "ljubav")
    assert dictionaries(compiled) == []
    assert compiled.game["data"]["language"]["text"]["settings"] == "Settings"


def test_norwegian_is_bokmal(build):
    compiled, _ = build("no", "hytte fjord")
    assert dictionaries(compiled) == ["dictionary-5"]
