from typing import Literal

import pytest
from pydantic import BaseModel, Field

from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import validate


class Daily(BaseModel, extra="forbid"):
    order: Literal["shuffled", "listed"] = "shuffled"


class Sample(BaseModel, extra="forbid"):
    title: str = ""
    tries: int = Field(6, ge=1)
    letters: list[str] = []
    daily: Literal["off"] | Daily = Daily()


@pytest.fixture
def check(read):
    def run(text):
        problems = Problems()
        sample = validate(Sample, read(text)[0], problems)
        return sample, sorted(str(problem) for problem in problems.all)

    return run


def test_every_bad_key_is_reported_and_the_good_ones_are_kept(check):
    sample, problems = check("title: Cells\ntrys: 3\ntries: 0\ndaily:\n  ordr: x\n  order: listd")
    assert sample == Sample(title="Cells")
    assert problems == [
        'game.yaml:2: unknown key "trys". Did you mean "tries"?',
        "game.yaml:3: `tries` must be greater than or equal to 1, not the number 0.",
        'game.yaml:5: unknown key "ordr". Did you mean "order"?',
        'game.yaml:6: `daily.order` must be "shuffled" or "listed", not the text "listd". '
        'Did you mean "listed"?',
    ]


def test_where_text_is_wanted_a_number_or_keyword_is_what_it_spells(check):
    sample, problems = check("title: 1.10\nletters: [007, true, null]")
    assert (sample.title, sample.letters, problems) == ("1.10", ["007", "true", "null"], [])


@pytest.mark.parametrize("text", ["", "# nothing yet", "title:\ntries:\ndaily:"])
def test_what_is_left_empty_takes_its_default(check, text):
    assert check(text) == (Sample(), [])


def test_a_value_that_fits_no_choice_is_told_all_of_them(check):
    assert check("daily: 5")[1] == [
        'game.yaml:1: `daily` must be "off" or a mapping of keys to values, not the number 5.'
    ]


def test_a_file_that_is_no_mapping_is_refused(check):
    assert check("- a") == (
        Sample(),
        ["game.yaml:1: this file must be a mapping of keys to values, not a list."],
    )
