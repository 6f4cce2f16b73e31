"""The committed English word data. Nothing here needs the Debian packages it was made from."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

DATA = files("wordkiln") / "languages" / "en"
CORRECTIONS = Path(__file__).parents[2] / "tools" / "wordlists" / "recipes" / "en"
ANSWER_LENGTHS = range(4, 9)

UKACD_NOTICE = """\
  Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.

  The following restriction is placed on the use of this publication:
  if The UK Advanced Cryptics Dictionary is used in a software package
  or redistributed in any form, the copyright notice must be
  prominently displayed and the text of this document must be included
  verbatim.

  There are no other restrictions: I would like to see the list
  distributed as widely as possible.
"""


def lines(name):
    # Read as bytes, so that a carriage return stays in its line and fails the checks.
    return (DATA / name).read_bytes().decode().removesuffix("\n").split("\n")


def corrections(name):
    return set(re.sub("#.*", "", (CORRECTIONS / name).read_text(encoding="utf-8")).split())


@pytest.fixture(scope="module")
def guesses():
    return {word for length in range(3, 16) for word in lines(f"guesses-{length}.txt")}


@pytest.fixture(scope="module")
def answers():
    return dict(row.split("\t") for n in ANSWER_LENGTHS for row in lines(f"answers-{n}.tsv"))


@pytest.mark.parametrize("length", range(3, 16))
def test_guesses_are_sorted_distinct_plain_words_of_their_length(length):
    words = lines(f"guesses-{length}.txt")
    assert len(words) > 1000
    assert words == sorted(set(words))
    plain = re.compile(f"[a-z]{{{length}}}")
    assert [word for word in words if not plain.fullmatch(word)] == []


@pytest.mark.parametrize("length", ANSWER_LENGTHS)
def test_answers_are_sorted_distinct_guesses_of_their_length(length):
    words = [row.split("\t")[0] for row in lines(f"answers-{length}.tsv")]
    assert len(words) >= (1900 if length == 5 else 700)
    assert words == sorted(set(words))
    assert set(words) <= set(lines(f"guesses-{length}.txt"))


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("color colour meter metre realize realise", id="every spelling"),
        pytest.param("cafe naive pinata", id="accents folded"),
        pytest.param("cats baked elves going", id="inflections"),
        pytest.param("app emoji vlogs selfie matcha", id="modern words"),
    ],
)
def test_guesses_hold_the_words_players_try(words, guesses):
    assert set(words.split()) <= guesses


def test_names_and_abbreviations_are_not_guesses(guesses):
    assert guesses.isdisjoint(["london", "monday", "nasa", "mph", "xviii"])


def test_everyday_words_are_answers(answers):
    assert {"organ", "slope", "tweed", "their", "frog", "banana", "giraffe"} <= answers.keys()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("elves cards geese algae", id="plurals"),
        pytest.param("baked tried going", id="inflections"),
        pytest.param("maria harry roman", id="names"),
        pytest.param("harem noose lynch slave murder", id="unfit for school"),
        pytest.param("color metre colour", id="regional spellings"),
    ],
)
def test_poor_answers_are_left_out(words, answers):
    assert answers.keys().isdisjoint(words.split())


def test_meanings_are_short_plain_phrases(answers):
    plain = re.compile(r"""\w[\w ,;'"~!./-]{1,79}""", re.ASCII)
    assert {word: text for word, text in answers.items() if not plain.fullmatch(text)} == {}


@pytest.mark.parametrize(
    ("word", "expected"), [("crane", "bird"), ("chess", "game"), ("tiger", "cat")]
)
def test_a_meaning_gives_the_everyday_sense(word, expected, answers):
    assert expected in answers[word]


def test_no_answer_or_meaning_uses_a_blocked_word(answers):
    used = set(re.findall("[a-z]+", " ".join([*answers, *answers.values()]).lower()))
    assert used & set(lines("blocked.txt")) == set()


def test_blocked_words_are_obscenities_and_not_a_biology_lesson():
    blocked = set(lines("blocked.txt"))
    assert {"fuck", "shit", "whore"} <= blocked
    assert blocked.isdisjoint(["penis", "vagina", "sperm", "anus", "sex", "breast", "tit", "ass"])


def test_the_data_was_regenerated_after_the_last_correction(answers, guesses):
    rewritten = (CORRECTIONS / "meanings.tsv").read_text(encoding="utf-8").splitlines()
    assert dict(row.split("\t") for row in rewritten).items() <= answers.items()
    assert corrections("added-answers.txt") <= answers.keys()
    assert corrections("dropped-answers.txt").isdisjoint(answers)
    assert corrections("added.txt") <= guesses


def test_the_notice_carries_every_licence():
    notice = (DATA / "NOTICE.txt").read_text(encoding="utf-8")
    assert UKACD_NOTICE in notice
    assert "Copyright 2000-2018 by Kevin Atkinson" in notice
    assert "Copyright 1993, Geoff Kuenning" in notice
    assert "WordNet 3.0 Copyright 2006 by Princeton University.  All rights reserved." in notice
