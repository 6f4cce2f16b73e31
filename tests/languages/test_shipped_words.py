"""The committed words of every language. Nothing here needs the sources they were made from."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.games import builtin_game
from tools.wordlists.making import FEWEST_ANSWERS
from tools.wordlists.notice import notice
from tools.wordlists.recipe import Words, recipe_codes
from tools.wordlists.table import MANUAL, counted
from wordkiln.api.openers import SHIPPED, opener_keys
from wordkiln.compiler import shipped
from wordkiln.compiler.language.shipped import LANGUAGES, playable_codes

REMAKE = "run `python -m tools.wordlists make`"
each_language = pytest.mark.parametrize("code", playable_codes())


def lines(code, name):
    return (LANGUAGES / code / name).read_text(encoding="utf-8").splitlines()


def test_forty_languages_have_words_and_each_has_a_recipe():
    assert playable_codes() == recipe_codes()
    assert len(playable_codes()) >= 40


@each_language
def test_its_answers_are_distinct_guesses_of_five_tiles_and_none_is_blocked(code):
    words = Words(code)
    guesses = shipped.own_guesses(words.language, {5})[5]
    assert {len(guess) for guess in guesses} == {5}
    assert len(guesses) == len(set(guesses)) == len(lines(code, "guesses-5.txt"))
    added, _ = words.language.encode_all(filter(words.fits, words.read("added")))
    assert set(added) <= set(guesses), REMAKE

    answers = {answer.code for answer in shipped.own_answers(words.language, 5)}
    assert len(answers) == len(lines(code, "answers-5.tsv")) >= FEWEST_ANSWERS
    assert answers <= set(guesses)
    blocked = shipped.blocked_words(words.language)
    assert len(blocked) >= 20
    assert answers.isdisjoint(blocked)


@each_language
def test_its_game_has_current_openers_and_carries_the_credit_and_the_whole_licence(code):
    words, game = Words(code), builtin_game(code)
    openers = json.loads((words.folder / SHIPPED).read_bytes())
    assert set(openers) == set(opener_keys(game).values()), REMAKE
    if code != "en":
        assert (words.folder / "NOTICE.txt").read_text("utf-8") == notice(words) + "\n", REMAKE
    credits = game["parts"]["credits"]
    assert " ".join(words.recipe.credit.split()) in " ".join(credits.split())
    if "GPL" in words.recipe.licence or "Apache" in words.recipe.licence:
        assert "END OF TERMS AND CONDITIONS" in credits


def test_the_manuals_figures_and_the_packages_licence_are_those_of_the_lists():
    every = [Words(code) for code in recipe_codes()]
    manual = MANUAL.read_text("utf-8")
    stale = [words.code for words in every if f"| {' | '.join(counted(words))} |" not in manual]
    assert stale == [], "run `python -m tools.wordlists table`"
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    declared = set(project["project"]["license"].split(" AND "))
    assert declared == {"MIT", "Unicode-3.0", *(words.recipe.licence for words in every)}


@pytest.mark.parametrize(
    ("code", "accepted", "refused"),
    [
        ("es", "casas tiene niños fuera arbol dimos koala genes", "pablo admon izqdo"),
        ("fr", "avons etais coeur soeur chats irait volts", "lille jusqu https xviie"),
        ("pt", "casas irmas fomos facto vimos volei", "artur xviii https"),
        ("tr", "evler geldi benim aldım gözüm kağıt zombi şınav", "ahmet izmir şükrü"),
        ("ru", "книги домов идешь новая синей пазлы медиа спрей", "ольга геогр соотв"),
        ("hu", "házak asszony megyek", "péter"),
        ("el", "λογοι φιλεσ", "αθηνα"),
        ("ar", "كتبتن غسلتم اقفزي بطتان القلم", "لللمخ"),
        ("he", "כתבתן לנקור במחדד", "קקקקק"),
    ],
)
def test_inflected_forms_are_guesses_but_names_and_abbreviations_are_not(code, accepted, refused):
    folded, guesses = Words(code).folded, set(lines(code, "guesses-5.txt"))
    assert [word for word in accepted.split() if folded(word) not in guesses] == []
    assert [word for word in refused.split() if folded(word) in guesses] == []


def test_answers_keep_their_true_spelling():
    spelt = {
        "es": "árbol",
        "fr": "cœur",
        "tr": "kâğıt",
        "ru": "актёр",
        "de": "Apfel",
    }
    assert [word for code, word in spelt.items() if word not in lines(code, "answers-5.tsv")] == []
