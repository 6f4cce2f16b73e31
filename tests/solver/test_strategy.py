import pytest

from wordkiln.solver.lists import WordList
from wordkiln.solver.strategy import Strategy, UnsoundStrategy

LISTED = WordList(["bat", "cat", "hat"], ["chb"])
SOUND = {"bat": ["bat"], "cat": ["bat", "cat"], "hat": ["bat", "cat", "hat"]}
PROBING = {"bat": ["bat"], "cat": ["bat", "chb", "cat"], "hat": ["bat", "chb", "hat"]}


def test_a_sound_strategy_is_replayed_and_summed_up():
    strategy = Strategy(SOUND)
    strategy.replay(LISTED, 3, hard=True)
    assert (strategy.opener, strategy.total, strategy.mean, strategy.worst) == ("bat", 6, 2, 3)


@pytest.mark.parametrize(
    ("paths", "complaint"),
    [
        ({"bat": ["bat"]}, "does not cover"),
        (SOUND | {"hat": ["bat", "hat"]}, "knowing the answer"),
        (SOUND | {"hat": ["bat", "cat"]}, "does not win"),
        (SOUND | {"hat": ["bat", "cat", "cat", "hat"]}, "does not win"),
        (SOUND | {"cat": ["bat", "zzz", "cat"]}, "refused"),
    ],
)
def test_an_unsound_strategy_is_rejected(paths, complaint):
    with pytest.raises(UnsoundStrategy, match=complaint):
        Strategy(paths).replay(LISTED, 3, hard=False)


def test_hard_mode_rejects_a_guess_that_drops_what_was_found():
    Strategy(PROBING).replay(LISTED, 3, hard=False)
    with pytest.raises(UnsoundStrategy, match="refused"):
        Strategy(PROBING).replay(LISTED, 3, hard=True)
