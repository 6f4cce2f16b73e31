import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.spoken import keys, language, pattern
from wordkiln.compiler.language import load_language, shipped_codes
from wordkiln.compiler.language.keyboard import letter_keys, width_of
from wordkiln.compiler.language.shipped import shipped_settings, shipped_text
from wordkiln.compiler.problems import Problems
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.engine.words.typed_row import TypedRow

each_language = pytest.mark.parametrize("code", shipped_codes())


def test_english_has_the_usual_keyboard():
    assert keys(language("en")) == [
        "q w e r t y u i o p",
        "a s d f g h j k l",
        "Enter z x c v b n m Backspace",
    ]


@each_language
def test_its_files_pass_the_checks_that_a_makers_would(code):
    problems = Problems()
    mapping = shipped_settings(code).model_dump(exclude_unset=True) | {"code": "qaa"}
    assert load_language(mapping, None, shipped_text(code), problems)
    assert [str(problem) for problem in problems.all if problem.severity != "note"] == []


@each_language
def test_every_layout_fits_a_phone_and_types_every_letter(code):
    spoken = language(code)
    compiled = spoken.for_engine()
    for layout in compiled["layouts"]:
        assert len(layout["rows"]) <= 6
        assert max(map(width_of, layout["rows"])) <= 12
        assert len(letter_keys(layout["rows"])) == len(set(letter_keys(layout["rows"])))
    assert [tile for tile in compiled["alphabet"]["letters"] if not spoken.can_type([tile])] == []


@each_language
def test_a_us_keyboard_reaches_every_key(code):
    compiled = language(code).for_engine()
    for layout in compiled["layouts"]:
        by_place = set(layout["positions"].values())
        assert [k for k in letter_keys(layout["rows"]) if not (k.isascii() or k in by_place)] == []


@each_language
def test_a_key_that_types_by_position_also_types_with_shift(code):
    for layout in language(code).for_engine()["layouts"]:
        plain = [key for key in layout["positions"] if not key.startswith("Shift+")]
        assert [key for key in plain if f"Shift+{key}" not in layout["positions"]] == []


@pytest.mark.parametrize(("code", "typed"), [("ru", "й"), ("ko", "ㅃ")])
def test_shift_types_the_same_letter_unless_it_has_its_own(code, typed):
    assert language(code).for_engine()["layouts"][0]["positions"]["Shift+KeyQ"] == typed


@pytest.mark.parametrize(("word", "width"), [("eddzen", 5), ("briddzsel", 7)])
def test_hungarian_doubled_dz_is_typed_and_spelt_as_it_is_written(word, width):
    hungarian = language("hu")
    row = TypedRow(hungarian.alphabet, width)
    for key in word:
        row.type(key)
    assert row.tiles == hungarian.split(word)
    assert hungarian.alphabet.spell(row.tiles) == word


@each_language
def test_the_help_example_shows_all_marks_and_a_repeated_letter(code):
    guess, answer = language(code).for_engine()["example"]
    marks = pattern(guess, answer)
    assert len({guess[marks.index(mark)] for mark in "GY-"}) == 3
    assert any(guess.count(tile) > 1 and answer.count(tile) == 1 for tile in guess)


@each_language
def test_every_letter_reads_back_from_its_capital(code):
    spoken = language(code)
    letters = spoken.for_engine()["alphabet"]["letters"]
    assert [spoken.split(spoken.alphabet.show(tile)) for tile in letters] == [[t] for t in letters]


@pytest.mark.parametrize("code", ["cy", "hu", "hi", "ja", "ko", "tr"])
def test_a_word_that_counts_as_typeable_is_entered_by_its_keys(code):
    spoken = language(code)
    compiled = spoken.for_engine()
    alphabet = Alphabet(compiled["alphabet"])

    @given(st.lists(st.sampled_from(letter_keys(compiled["layouts"][0]["rows"])), max_size=8))
    def check(presses):
        roomy = TypedRow(alphabet, 20)
        for key in presses:
            roomy.type(key)
        exact = TypedRow(alphabet, len(roomy.tiles))
        for tile in roomy.tiles:
            exact.type(tile)
        assert roomy.tiles in exact.readings()
        assert spoken.can_type(roomy.tiles)

    check()


@pytest.mark.parametrize(
    ("code", "written", "tiles"),
    [
        ("es", "CAÑÓN", "c a ñ o n"),
        ("fr", "Œuf", "o e u f"),
        ("pt", "maçã", "m a c a"),
        ("tr", "kâğıt", "k a ğ ı t"),
        ("tr", "İz".lower(), "i z"),
        ("ru", "ёлка", "е л к а"),
        ("ru", "мо\u0301ре", "м о р е"),
        ("nl", "ĳs", "i j s"),
        ("hu", "dzsungel", "dzs u n g e l"),
        ("hu", "eddzen", "e dz dz e n"),
        ("hu", "briddzsel", "b r i dzs dzs e l"),
        ("hu", "kedd|zene", "k e d d z e n e"),
        ("he", "שָׁלוֹם", "ש ל ו מ"),
        ("ar", "أَسَد", "ا س د"),
        ("ko", "닭과", "ㄷ ㅏ ㄹ ㄱ ㄱ ㅗ ㅏ"),
        ("ja", "ｹﾞｰﾑ", "げ ー む"),
        ("en", "ﬁeld", "f i e l d"),
        ("en", "o’clock", "o c l o c k"),
        ("cy", "pen glin", "p e n g l i n"),
    ],
)
def test_spellings_fold_as_the_language_has_it(code, written, tiles):
    assert language(code).split(written) == tiles.split()
