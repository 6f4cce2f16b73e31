import math
import random

import pytest

from tests.solver.brute_force import lowest_total, small_game
from wordkiln.solver import optimiser, positions, solution
from wordkiln.solver.lists import WordList
from wordkiln.solver.solution import solve

GAMES = range(120)


def random_list(seed, answers, others, length=4, letters="abcdefghijklmn"):
    chance = random.Random(seed)
    words = list({"".join(chance.choices(letters, k=length)): 0 for _ in range(answers + others)})
    return WordList(words[:answers], words[answers:])


@pytest.fixture(params=["as shipped", "every cap low"])
def caps(request, monkeypatch):
    """Small games reach the code for large ones only if its thresholds come down."""
    if request.param == "every cap low":
        monkeypatch.setattr(solution, "WIDTH", 1)
        monkeypatch.setattr(optimiser, "_BEFORE_COMPARING", 1)
        monkeypatch.setattr(optimiser, "_FEW_ANSWERS", 3)
        monkeypatch.setattr(positions, "MOST_POSITIONS", 5)


@pytest.mark.parametrize("hard", [False, True])
def test_the_exact_total_is_that_of_brute_force(hard, caps):
    outcomes = set()
    for seed in GAMES:
        listed, tries = small_game(seed), 2 + seed % 4
        opener = random.Random(seed).choice(listed.words)
        expected = lowest_total(listed.answers, listed.words, tries, hard, opener)
        found = solve(listed, tries, opener=opener, hard=hard, exact=True)
        outcomes.add(expected < math.inf)
        if expected < math.inf:
            assert (found.strategies[0].total, found.proven) == (expected, True), seed
        else:
            assert not found.strategies, seed
            assert lowest_total(found.trap, listed.words, tries, hard, opener) == math.inf, seed
    assert outcomes == {True, False}


@pytest.mark.parametrize("hard", [False, True])
def test_a_capped_search_wins_whenever_it_can_and_claims_only_true_proofs(hard, caps):
    for seed in GAMES:
        listed, tries = small_game(seed), 1 + seed % 5
        found = solve(listed, tries, hard=hard)
        winnable = lowest_total(listed.answers, listed.words, tries, hard) < math.inf
        assert (bool(found.strategies), bool(found.trap)) == (winnable, not winnable), seed
        if found.proven:
            best = found.strategies[0]
            assert best.total == lowest_total(
                listed.answers, listed.words, tries, hard, best.opener
            )


def test_openers_come_best_first():
    totals = [strategy.total for strategy in solve(random_list(1, 150, 300), 6).strategies]
    assert len(totals) == solution.OPENERS
    assert totals == sorted(totals)
    assert totals[0] < totals[-1]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("length", "letters"), [(4, "abcdefghijklmn"), (12, "ab")])
def test_a_list_worked_in_pieces_gives_the_same_total(length, letters, hard):
    listed = random_list(2, 120, 200, length, letters)
    whole, pieces = (
        solve(listed, 8, opener=listed.others[0], hard=hard, exact=True, memory=memory)
        for memory in (1 << 20, 3000)
    )
    assert whole.proven and pieces.proven
    assert pieces.strategies[0].total == whole.strategies[0].total


def test_ctrl_c_at_any_moment_leaves_a_sound_strategy_or_none():
    listed = random_list(3, 300, 300, letters="abcdefghijklmnopqrst")

    def stopped_after(pulses):
        left = iter(range(pulses))

        def watch(progress):
            if next(left, None) is None:
                raise KeyboardInterrupt

        return solve(listed, 6, opener=listed.others[0], exact=True, watch=watch)

    runs = [stopped_after(3**power) for power in range(12)]
    totals = [run.strategies[0].total for run in runs if run.strategies]
    assert runs[0].stopped and not runs[0].strategies and not runs[0].trap
    assert runs[-1].proven and not runs[-1].stopped
    assert any(run.stopped and run.strategies and not run.proven for run in runs)
    assert all(run.strategies[0].total == totals[-1] for run in runs if run.proven)
    assert totals[0] > totals[-1]


def test_a_search_that_runs_out_of_patience_names_no_trap():
    listed = WordList([tile + "ight" for tile in "flmnrs"], ["flown", "smart", "abcde"])
    assert solve(listed, 2).trap
    found = solve(listed, 2, patience=0)
    assert not found.strategies and not found.trap


def test_no_proof_rests_on_guesses_that_were_left_out():
    answers = [tile + "ight" for tile in "flmnr"]
    partial = WordList(answers, [], any_letters=True, complete=False)
    assert solve(WordList(answers, []), 6, opener="fight", exact=True).proven
    assert not solve(partial, 6, opener="fight", exact=True).proven
    assert solve(partial, 6, opener="flmnr", exact=True).proven
    assert not solve(partial, 3, opener="fight", exact=True).trap
    assert not solve(partial, 3, exact=True).trap
