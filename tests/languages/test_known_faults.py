"""Inputs that other word games have got wrong. No native speaker has checked the words."""

import unicodedata

import pytest

from tests.spoken import alphabet, language, pattern, typed
from wordkiln.compiler.language import UnknownLetter

MARKED = [
    ("tr", "sınır", "sinir", "G-G-G"),
    ("de", "größe", "grüße", "GG-GG"),
    ("fi", "pöytä", "koira", "-----"),
    ("fr", "élève", "lever", "YYYY-"),
    ("el", "σκάλα", "λόγος", "Y---Y"),
    ("he", "נסיעה", "שולחן", "----Y"),
    ("ar", "مدرسة", "مكتبي", "G----"),
    ("ko", "하늘", "나물", "YG--G"),
    ("hi", "किताब", "गुलाब", "--G"),
    ("cy", "llaeth", "lloer", "G-G-"),
]


@pytest.mark.parametrize(("code", "answer", "guess", "marks"), MARKED)
def test_a_typed_guess_is_marked_against_the_listed_answer(code, answer, guess, marks):
    spoken = language(code)
    tiles = spoken.split(answer)
    assert len(tiles) == len(marks)
    assert pattern(typed(code, len(tiles), guess).tiles, tiles) == marks
    assert spoken.can_type(tiles)


@pytest.mark.parametrize(
    ("code", "word", "shown"),
    [("tr", "incir", "İNCİR"), ("tr", "ılık", "ILIK"), ("de", "größe", "GRÖẞE")],
)
def test_capitals_follow_the_language_and_read_back(code, word, shown):
    tiles = language(code).split(word)
    assert "".join(map(alphabet(code).show, tiles)) == shown
    assert language(code).split(shown) == typed(code, 5, shown).tiles == tiles


def test_french_is_won_without_accents():
    assert typed("fr", 5, "eleve").tiles == language("fr").split("élève")


def test_final_forms_are_one_letter_and_come_back_in_spelling():
    assert alphabet("el").spell(language("el").split("ΛΌΓΟΣ")) == "λογος"
    assert alphabet("el").lower("λόγος") == "λόγος"
    assert alphabet("el").upper("λόγος") == "ΛΟΓΟΣ"
    assert alphabet("he").spell(language("he").split("שולחן")) == "שולחן"


def test_arabic_and_hebrew_run_from_the_right():
    directions = [language(code).for_engine()["direction"] for code in ("ar", "he", "el")]
    assert directions == ["rtl", "rtl", "ltr"]


def test_one_korean_key_serves_initial_and_final():
    assert language("ko").split("하늘") == list("ㅎㅏㄴㅡㄹ")
    first, _, last = language("ko").split("눈")
    assert alphabet("ko").keys_of(first) == alphabet("ko").keys_of(last) == ["ㄴ"]


def test_hindi_is_split_into_syllables():
    assert language("hi").split("किताब") == ["कि", "ता", "ब"]
    assert language("hi").split("नमस्ते") == ["न", "म", "स्ते"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_cafe_is_four_tiles_composed_or_not(form):
    word = unicodedata.normalize(form, "café")
    assert language("en").split(word) == typed("en", 5, word).tiles == list("cafe")
    own = {"code": "qaa", "letters": "c a f e é"}
    assert language(own).split(word) == typed(own, 5, word).tiles == list("café")


def test_a_letter_with_no_composed_form_is_one_tile():
    tlingit = {"code": "tli", "letters": "a x x\u0331"}
    assert language(tlingit).split("X\u0331ax") == ["x\u0331", "a", "x"]
    assert typed(tlingit, 1, "x\u0331").tiles == ["x\u0331"]


def test_two_presses_of_l_make_one_welsh_tile():
    assert typed("cy", 4, "ll").tiles == ["ll"]
    assert language("cy").split("llaeth") == ["ll", "a", "e", "th"]


def test_dangos_is_six_tiles_and_can_be_typed_letter_by_letter():
    tiles = language("cy").split("dan|gos")
    assert tiles == list("dangos")
    assert typed("cy", 6, "dangos").readings() == [tiles]
    assert language("cy").can_type(tiles)


def test_a_dead_key_and_its_letter_make_one_tile():
    assert typed("fr", 5, ["^", "ê"]).tiles == ["e"]
    assert typed("hu", 5, ["´", "é"]).tiles == ["é"]


@pytest.mark.parametrize("composed", ["さくら", "サクラ"])
def test_text_from_an_input_method_is_a_tile_for_each_kana(composed):
    assert typed("ja", 3, [composed]).tiles == list("さくら")


def test_ninos_is_refused_in_english():
    with pytest.raises(UnknownLetter) as refusal:
        language("en").split("niños")
    assert str(refusal.value) == (
        'has the letter "ñ", which English lacks. Set `language: es`, or add it under '
        "`language.letters`."
    )
