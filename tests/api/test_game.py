import subprocess
import sys
import unicodedata
from datetime import date

import pytest

import wordkiln
from tests.games import EXAMPLES, builtin_game
from tests.headless import Headless


def answers(game, **options):
    return game.round(**options).give_up().answers


def test_importing_the_package_loads_nothing_else():
    program = "import sys, wordkiln; print([m for m in sys.modules if m.startswith('wordkiln.')])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(wordkiln, name).__name__ == name for name in wordkiln.__all__)
    assert not hasattr(wordkiln, "Table")


def test_a_folder_its_settings_and_its_list_all_load_and_nothing_is_written(make, tmp_path):
    assert make("Tiger ZEBRA otter").answers == ("tiger", "zebra", "otter")
    for path in (str(tmp_path), tmp_path / "game.yaml", tmp_path / "words.txt"):
        assert wordkiln.load(path).answers == ("tiger", "zebra", "otter")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "words.txt"]


def test_all_of_a_games_mistakes_come_in_one_exception(make):
    with pytest.raises(wordkiln.GameError) as raised:
        make("tiger niño", "trys: 3")
    assert [problem.split(": ")[0] for problem in raised.value.problems] == [
        "game.yaml:2",
        "words.txt:2",
    ]
    assert 'Did you mean "tries"?' in str(raised.value)


def test_a_missing_game_and_one_without_words_are_refused(tmp_path):
    with pytest.raises(FileNotFoundError, match="cells"):
        wordkiln.load(tmp_path / "cells")
    with pytest.raises(wordkiln.GameError, match="none of the game's blocks"):
        wordkiln.load(EXAMPLES / "code-breaker")


@pytest.mark.parametrize(
    ("language", "words", "spelt"),
    [
        ("en", "Cell Membrane\nT-shirt\ncafé\n", ("cell membrane", "t-shirt", "café")),
        ("es", "LIMÓN Niño", ("limón", "niño")),
        ("tr", "IŞIK İNCİR", ("ışık", "incir")),
        ("el", "ΛΌΓΟΣ ήλιος", ("λόγος", "ήλιος")),
        ("de", "Straße Äpfel", ("straße", "äpfel")),
    ],
)
def test_answers_are_spelt_in_lower_case_and_win_however_typed(make, language, words, spelt):
    game = make(words, language=language)
    assert game.answers == spelt
    for word, written in zip(spelt, words.split("\n" if "\n" in words else " "), strict=False):
        assert word in game.guesses
        for typed in (word, f" {written}\n", unicodedata.normalize("NFD", written)):
            played = game.round(answer=typed).guess(typed)
            assert (played.won, played.answers, played.rows[0].word) == (True, (word,), word)


def test_letters_of_two_characters_are_one_tile():
    game = wordkiln.load(EXAMPLES / "welsh")
    rounds = [game.round(answer=word).guess(word.upper()) for word in game.answers]
    assert all(played.won for played in rounds)
    assert any("ll" in played.rows[0].tiles for played in rounds)


def test_two_words_of_the_same_letters_are_told_apart(make):
    game = make("dan|gos dangos", language="cy")
    assert [game.round(answer=word).length for word in game.answers] == [6, 5]


def test_a_day_has_the_puzzle_that_the_page_deals(builtin):
    page = Headless(builtin_game(), today="2026-03-04")
    assert list(answers(builtin, day=date(2026, 3, 4))) == page.answers
    page = Headless(builtin_game(), today="2026-03-04", address="boards-4")
    assert list(answers(builtin, day=date(2026, 3, 4), mode="boards-4")) == page.answers


def test_a_seed_always_draws_the_same_words(builtin):
    drawn = [answers(builtin, seed=seed) for seed in range(-5, 25)]
    assert drawn == [answers(builtin, seed=seed) for seed in range(-5, 25)]
    assert len(set(drawn)) > 27


def test_the_seed_draws_by_the_words_and_not_their_order(make):
    drawn = [
        [answers(game, seed=seed) for seed in range(9)]
        for game in (make("tiger zebra otter"), make("otter tiger zebra", "id: other"))
    ]
    assert drawn[0] == drawn[1]


def test_no_word_is_drawn_before_its_date(tmp_path):
    (tmp_path / "words.csv").write_text("word,date\ntiger,\nzebra,2099-01-01\notter,\n")
    game = wordkiln.load(tmp_path / "words.csv")
    assert {answers(game, seed=seed) for seed in range(20)} == {("tiger",), ("otter",)}


def test_rules_see_the_seed(make):
    rules = "def refuse(guess, earlier, turn):\n    return str(turn['seed'])"
    with pytest.raises(wordkiln.IllegalGuess) as raised:
        make("tiger zebra", rules=rules, trust=True).round(seed=-12345678901).guess("tiger")
    assert (raised.value.reason, raised.value.message) == ("own_rule", "-12345678901")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answer": "zzzzz"}, "not a word of this game"),
        ({"answer": "cr4ne"}, 'has "4"'),
        ({"answer": ""}, "must be one word"),
        ({"answer": "crane", "mode": "length-6"}, "must have 6 tiles"),
        ({"answer": "crane", "mode": "boards-2"}, "takes 2"),
        ({"answer": ["crane", "CRANE"], "mode": "boards-2"}, "must differ"),
        ({"answer": "crane", "mode": "adversary"}, "fixes no answer"),
        ({"mode": "boards"}, "It has daily, practice"),
        ({"difficulty": "easy"}, "normal, hard, strict"),
        ({"difficulty": "hard", "mode": "lie"}, "no hard mode"),
        ({"day": date(2026, 3, 4), "seed": 1}, "day= alone"),
        ({"day": date(2026, 3, 4), "mode": "lie"}, "no puzzle of the day"),
        ({"day": date(1999, 1, 1)}, "1999-01-01 has no puzzle"),
        ({"day": "2026-03-04"}, "must be a datetime.date"),
        ({"seed": "1"}, "must be an int"),
    ],
)
def test_a_round_that_cannot_be_dealt_says_why(builtin, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        builtin.round(**options)


def test_a_makers_python_runs_only_with_trust(make, tmp_path):
    marker = tmp_path / "marker"
    rules = f"open({str(marker)!r}, 'w').close()\ndef points(guesses, answer):\n    return 7"
    game = make("tiger zebra", rules=rules)
    assert wordkiln.solve(game).worst == 2
    with pytest.raises(wordkiln.NotTrusted, match="trust=True"):
        game.round(answer="tiger")
    assert not marker.exists()
    assert wordkiln.load(tmp_path, trust=True).round(answer="tiger").guess("tiger").points == 7
    assert marker.exists()
    assert not (tmp_path / "__pycache__").exists()


def test_a_fault_in_trusted_rules_names_its_line(make):
    game = make("tiger zebra", rules="def wins(guess, answer):\n    return 1 / 0", trust=True)
    with pytest.raises(wordkiln.RuleError, match=r"^rules\.py:2: ZeroDivisionError"):
        game.round(seed=1).guess("tiger")
    game = make("tiger zebra", rules="def tries(usual, size):\n    return 0", trust=True)
    with pytest.raises(wordkiln.RuleError, match="must return a whole number"):
        game.round()
