"""The committed Spanish, French, Portuguese, Turkish and Russian words, and how they are made."""

import unicodedata
from pathlib import Path
from string import ascii_lowercase

import pytest

LANGUAGES = Path(__file__).parents[2] / "src" / "wordkiln" / "languages"
LETTERS = {
    "es": ascii_lowercase + "ñ",
    "fr": ascii_lowercase,
    "pt": ascii_lowercase,
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}
every_language = pytest.mark.parametrize("code", LETTERS)


def read(code, name):
    return (LANGUAGES / code / name).read_text(encoding="utf-8").splitlines()


def fold(code, word):
    """Fold by Unicode's decompositions, independently of the script's tables."""
    return "".join(
        letter if letter in LETTERS[code] else unicodedata.normalize("NFD", letter)[0]
        for letter in word.replace("œ", "oe").replace("æ", "ae")
    )


@every_language
@pytest.mark.parametrize("name", ["guesses-5.txt", "answers-5.tsv", "blocked.txt"])
def test_lists_are_sorted_unique_lower_case_words(code, name):
    words = read(code, name)
    assert words
    assert words == sorted(set(words))
    assert [word for word in words if not (word.isalpha() and word.islower())] == []


@every_language
def test_guesses_are_five_tiles_and_use_the_whole_alphabet(code):
    guesses = read(code, "guesses-5.txt")
    assert {len(guess) for guess in guesses} == {5}
    assert set("".join(guesses)) == set(LETTERS[code])


@every_language
def test_a_thousand_distinct_answers_can_all_be_guessed(code):
    answers = [fold(code, answer) for answer in read(code, "answers-5.tsv")]
    assert len(set(answers)) == len(answers) >= 1000
    assert set(answers) <= set(read(code, "guesses-5.txt"))


@every_language
def test_no_answer_has_the_tiles_of_a_blocked_word(code):
    blocked = {fold(code, word) for word in read(code, "blocked.txt")}
    assert [word for word in read(code, "answers-5.tsv") if fold(code, word) in blocked] == []


@pytest.mark.parametrize(
    ("code", "accepted", "refused"),
    [
        ("es", "casas tiene niños fuera arbol dimos koala genes", "pablo admon izqdo"),
        ("fr", "avons etais coeur soeur chats irait volts", "lille jusqu https"),
        ("pt", "casas irmas fomos facto vimos volei", "artur xviii https"),
        ("tr", "evler geldi benim aldım gözüm kağıt zombi şınav", "ahmet izmir şükrü"),
        ("ru", "книги домов идешь новая синей пазлы медиа спрей", "ольга геогр соотв"),
    ],
)
def test_inflected_forms_are_guesses_but_names_and_abbreviations_are_not(code, accepted, refused):
    guesses = set(read(code, "guesses-5.txt"))
    assert set(accepted.split()) - guesses == set()
    assert set(refused.split()) & guesses == set()


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("es", "árbol"),
        ("fr", "élève"),
        ("fr", "cœur"),
        ("pt", "irmão"),
        ("tr", "kâğıt"),
        ("ru", "актёр"),
    ],
)
def test_answers_keep_their_true_spelling(code, word):
    assert word in read(code, "answers-5.tsv")


@pytest.mark.parametrize(
    ("code", "holder", "terms"),
    [
        ("es", "Santiago Bosio", "https://mozilla.org/MPL/2.0/"),
        ("fr", "Dicollecte", "https://mozilla.org/MPL/2.0/"),
        ("pt", "Raimundo Santos Moura", "https://mozilla.org/MPL/2.0/"),
        ("pt", "José João de Almeida", "https://mozilla.org/MPL/2.0/"),
        ("tr", "Harun Reşit Zafer", "https://mozilla.org/MPL/2.0/"),
        ("ru", "Alexander I. Lebedev", "Modified versions must be clearly marked"),
    ],
)
def test_notice_gives_credit_terms_and_says_the_list_is_modified(code, holder, terms):
    notice = " ".join(read(code, "NOTICE.txt"))
    assert holder in notice
    assert terms in notice
    assert "This is a modified version" in notice
