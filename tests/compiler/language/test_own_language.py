import pytest

from tests.spoken import from_yaml, keys, language, typed

TAMIL = {
    "code": "ta",
    "letters": "அ ஒ க த ப ம ட ழ ல ர",
    "signs": "ா ி ு ெ ை ்",
}


def test_a_mapping_gives_letters_spellings_and_keyboard(tmp_path):
    hawaiian, problems = from_yaml(
        tmp_path,
        "language:\n  code: haw\n  letters: [a, e, i, o, u, h, k, l, m, n, p, w, ʻ]\n"
        '  same: {ā: a, ē: e}\n  keyboard: ["a e i o u ʻ", "h k l m n p w"]\n  direction: ltr\n',
    )
    assert [problem for problem in problems if not problem.startswith("note")] == []
    assert hawaiian.name == "Hawaiian" and hawaiian.folder is None
    assert hawaiian.split("'ĀINA") == list("ʻaina")
    assert keys(hawaiian) == ["a e i o u ʻ", "Enter h k l m n p w Backspace"]


def test_tamil_keys_combine_into_tiles():
    tamil = language(TAMIL)
    assert tamil.split("தமிழ்") == ["த", "மி", "ழ்"]
    assert tamil.split("அம்மா") == ["அ", "ம்", "மா"]
    # ொ has no key: it is ெ and then ா.
    assert typed(TAMIL, 2, "கொடி".replace("ொ", "\u0bc6\u0bbe")).tiles == tamil.split("கொடி")
    assert tamil.can_type(tamil.split("கொடி"))


@pytest.mark.parametrize(
    "mapping",
    [
        {"letters": "த ம ழ ி ்"},
        {"letters": "த ம ழ", "keyboard": ["த ம ழ", "◌ி ்"]},
        {"letters": "த ம மி ழ ழ்", "keyboard": ["த ம ழ", "ி ்"]},
    ],
)
def test_signs_may_be_given_as_letters_as_keys_or_within_letters(mapping):
    tamil = language({"code": "ta"} | mapping)
    assert tamil.split("தமிழ்") == ["த", "மி", "ழ்"]
    assert tamil.can_type(["த", "மி", "ழ்"])


@pytest.mark.parametrize("presses", ["e\u0323\u0301", "e\u0301\u0323", "É\u0323"])
def test_accents_as_signs_combine_in_any_order(presses):
    yoruba = {"code": "yo", "letters": "e b", "signs": "\u0301 \u0323"}
    assert typed(yoruba, 2, presses).tiles == language(yoruba).split("ẹ́") == ["ẹ\u0301"]


def test_two_keys_can_be_declared_to_make_one_letter():
    own = {"code": "qaa", "letters": "a s š", "same": {"s^": "š"}, "keyboard": ["a s ^"]}
    assert typed(own, 2, "as^").tiles == ["a", "š"]
    assert language(own).can_type(["š", "a"])


def test_a_word_that_the_rules_would_rewrite_cannot_be_typed():
    own = language({"code": "qaa", "letters": "s h š", "same": {"sh": "š"}})
    assert not own.can_type(own.split("s|h"))


def test_a_word_must_be_typeable_on_every_layout(tmp_path):
    own, problems = from_yaml(
        tmp_path, "language:\n  letters: a b c\n  keyboard:\n    Full: [a b c]\n    Short: [a b]\n"
    )
    assert own.can_type(["a", "b"]) and not own.can_type(["a", "c"])
    assert "warning game.yaml:5: this keyboard cannot type c. Add keys for them." in problems


def test_case_can_be_declared_or_left_alone():
    klingon = language({"code": "tlh", "letters": "a q Q tlh", "case": False})
    assert klingon.split("Qaq") == ["Q", "a", "q"]
    assert klingon.alphabet.show("q") == "q"
    assert language({"code": "az", "letters": "I İ"}).split("İIiı") == list("iıiı")
    assert language({"code": "ka", "letters": "ა ბ"}).alphabet.show("ა") == "ა"


def test_commas_separate_letters_and_keys_as_spaces_do(tmp_path):
    own, _ = from_yaml(tmp_path, "language:\n  letters: a, b,ch\n  keyboard:\n  - a, b, ch\n")
    assert own.split("bach") == ["b", "a", "ch"]
    assert keys(own) == ["Enter a b ch Backspace"]


def test_digits_can_be_letters(tmp_path):
    digits, _ = from_yaml(tmp_path, "language: {letters: [1, 2, 3, +], same: {4: 1}}")
    assert digits.split("4+2") == ["1", "+", "2"]


def test_a_default_keyboard_follows_the_direction_and_lies_on_the_physical_keys():
    urdu = language({"code": "ur", "letters": "ا ب پ"}).for_engine()
    assert urdu["direction"] == "rtl"
    assert urdu["layouts"][0]["rows"] == [["Enter", "پ", "ب", "ا", "Backspace"]]
    positions = urdu["layouts"][0]["positions"]
    assert [positions[f"Key{key}"] for key in "QWE"] == ["پ", "ب", "ا"]


@pytest.mark.parametrize("count", range(1, 70))
def test_a_default_keyboard_of_any_size_fits_and_is_complete(count):
    letters = [chr(0x1200 + 8 * (n // 7) + n % 7) for n in range(count)]
    layout = language({"code": "am", "letters": letters}).for_engine()["layouts"][0]
    assert len(layout["rows"]) <= 6
    assert all(len(row) + ("Enter" in row) <= 12 for row in layout["rows"])
    assert {key for row in layout["rows"] for key in row} == {*letters, "Enter", "Backspace"}
    assert set(layout["positions"].values()) == set(letters)


def test_a_shipped_language_gains_a_letter_and_its_key():
    english = language({"code": "en", "letters": ["ñ"]})
    assert english.split("niños") == list("niños")
    assert keys(english)[1] == "a s d f g h j k l ñ"
    assert english.dictionary_fits and english.folder.name == "en"


def test_a_shipped_letter_can_become_an_expansion():
    german = language({"code": "de", "same": {"ß": "ss", "ä ö ü": "ae oe ue"}})
    assert german.split("GRÖẞE") == list("groesse")
    assert keys(german)[2] == "Enter y x c v b n m Backspace"
    assert not german.dictionary_fits


def test_a_new_digraph_means_the_dictionary_must_be_split_again():
    spanish = language({"code": "es", "letters": "ch ll"})
    assert spanish.split("chillar") == ["ch", "i", "ll", "a", "r"]
    assert not spanish.dictionary_fits


def test_a_letter_that_the_shipped_dictionary_folds_is_pointed_out(tmp_path):
    french, problems = from_yaml(tmp_path, "language:\n  code: fr\n  letters: [é]\n")
    assert french.split("élève") == list("éleve")
    assert problems[-1].startswith("warning game.yaml:3: the shipped French dictionary")


def test_a_regional_code_builds_on_its_language():
    assert (language("PT_br").code, language("PT_br").folder.name) == ("pt-BR", "pt")


@pytest.mark.parametrize(
    ("written", "error"),
    [
        ("Spanish", '2: there is no language "Spanish". Did you mean "es"?'),
        ("Deutsch", '2: there is no language "Deutsch". Did you mean "de"?'),
        ("mt", '2: the language "mt" is not shipped'),
        ("ru-Latn", '2: the language "ru-Latn" is not shipped'),
        ("code: haw", "2: Hawaiian is not shipped, so `language` needs its `letters`."),
        ("code: en\n  leters: [ñ]", '3: unknown key "leters". Did you mean "letters"?'),
        ("letters: a\n  code: <b>", '3: "<b>" is not a language code.'),
        ("letters: äöü", '2: "äöü" could be one letter or several'),
        ("letters: [abcdefghijklmnop]", '2: "abcdefghijklmnop" is too long for one letter'),
        ("letters: [a, a|b]", '2: "a|b" cannot be a letter'),
        ("letters: a\n  same:\n    ā: e", '4: "ā" is to count as "e", which is not spelled'),
        ("letters: a\n  same: {x: y, y: x}", '3: "x" is to count as "y"'),
        ("letters: a e\n  same: {æ: a e}", '3: in `same`, "æ: a e" needs one spelling'),
        ("letters: a\n  case: {a: AA}", "3: `case` pairs one character"),
        ("letters: a\n  keyboard:\n  - a\n  - b", '5: the key "b" types no letter'),
        ("code: en\n  keyboard: [qwerty]", '3: the key "qwerty" types no letter'),
        ("code: en\n  keyboard: [a b c d e f g h i j k l m]", "3: this row is 13 keys wide"),
        ("code: en\n  keyboard: [a, b, c, d, e, f, g]", "3: a keyboard has room for 6 rows"),
        ("code: en\n  positions: {é: e}", '3: "é" is not on a US keyboard'),
        ("code: en\n  positions: {q: й}", '3: "й" is no letter'),
        ("code: en\n  example: [one, three]", "3: the two words of `example` need the same"),
        ("code: en\n  direction: up", "3: `direction` must be"),
        ("letters: " + " ".join(map(chr, range(0x13A0, 0x13F5))), "2: a keyboard has room for 69"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, written, error):
    _, problems = from_yaml(tmp_path, f"language:\n  {written}\n")
    assert any(problem.startswith(f"error game.yaml:{error}") for problem in problems), problems
