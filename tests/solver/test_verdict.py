import math
from itertools import product

import pytest

from tests.solver.brute_force import lowest_total, small_game
from wordkiln.solver import prover, verdict
from wordkiln.solver.lists import WordList
from wordkiln.solver.verdict import OutOfTime, judge

IGHT = [tile + "ight" for tile in "eflmnrst"]


def never():
    pass


def after(pulses):
    left = iter(range(pulses))

    def pulse():
        if next(left, None) is None:
            raise OutOfTime

    return pulse


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_verdict_and_its_trap_agree_with_brute_force(hard, narrow, monkeypatch):
    if narrow:
        for module in prover, verdict:
            monkeypatch.setattr(module, "WIDTHS", (1, 2, 3, None))
        monkeypatch.setattr(prover, "MANY_ANSWERS", 8)
    outcomes = []
    for seed in range(200):
        listed, tries = small_game(seed), 1 + seed % 4
        winnable = lowest_total(listed.answers, listed.words, tries, hard) < math.inf
        found = judge(listed, tries, hard, never)
        assert (bool(found.strategy), bool(found.trap)) == (winnable, not winnable), seed
        if found.trap:
            assert lowest_total(found.trap, listed.words, tries, hard) == math.inf, seed
        outcomes.append(winnable)
    assert 50 < sum(outcomes) < 150


def test_a_search_cut_short_never_calls_a_winnable_game_lost():
    undecided = 0
    for seed in range(60):
        listed = small_game(seed)
        if lowest_total(listed.answers, listed.words, 3, False) < math.inf:
            for pulses in 0, 2, 5, 11, 23:
                found = judge(listed, 3, False, after(pulses))
                assert not found.trap
                undecided += not found.strategy
    assert undecided


def test_the_trap_is_the_family_and_not_the_whole_list():
    listed = WordList(["about", "cloud", *IGHT, "zebra"], [])
    assert judge(listed, 4, False, never).trap == IGHT


def test_a_guess_that_is_no_answer_can_spring_the_trap():
    listed = WordList(IGHT, ["flens", "storm"])
    assert judge(listed, 3, False, never).strategy.worst == 3


def test_a_trap_that_is_no_family_is_cut_down_to_the_words_that_matter():
    listed = WordList(["aa", "bb", "cc", "dd", "ee", "ff"], [])
    assert len(judge(listed, 3, False, never).trap) == 4


def test_a_list_with_guesses_left_out_is_lost_only_if_no_letters_could_win_it():
    answers = [tile + "z" for tile in "abcdef"]
    strings = ["".join(tiles) for tiles in product("abcdefzq", repeat=2)]
    partial = WordList(answers, [], any_letters=True, complete=False)
    assert lowest_total(answers, strings, 3, False) == math.inf
    assert judge(partial, 3, False, never).trap == answers
    assert lowest_total(answers, strings, 4, False) < math.inf
    assert not judge(partial, 4, False, never).trap
