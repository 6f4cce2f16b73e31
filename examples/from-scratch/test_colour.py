import runpy
from pathlib import Path

import pytest

colour = runpy.run_path(str(Path(__file__).with_name("colour.py")))["colour"]
MARKS = {"G": "correct", "Y": "present", "-": "absent"}


@pytest.mark.parametrize(
    ("target", "guess", "marks"),
    [
        ("crane", "crane", "GGGGG"),
        ("crane", "eerie", "--Y-G"),
        ("alert", "hello", "-YY--"),
        ("hotel", "level", "---GG"),
        ("abide", "speed", "--Y-Y"),
        ("erase", "speed", "Y-YY-"),
    ],
)
def test_each_letter_of_the_target_is_used_once(target, guess, marks):
    assert colour([guess], target)["rows"] == [[MARKS[mark] for mark in marks]]


def test_a_key_keeps_its_best_colour():
    keys = colour(["cloud", "occur"], "crane")["keys"]
    assert (keys["c"], keys["r"], keys["o"], keys.get("z")) == (
        "correct",
        "present",
        "absent",
        None,
    )


def test_the_latest_guess_is_put_into_words():
    said = colour(["cloud", "react"], "crane")["said"]
    assert said == "R present, E present, A correct, C present, T absent"
