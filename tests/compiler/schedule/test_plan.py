from hypothesis import given
from hypothesis import strategies as st

from wordkiln.compiler.schedule.plan import make_plan

letters = st.sampled_from("abcdefgh")
lists = st.lists(letters, min_size=1, unique=True)
histories = st.lists(letters, max_size=20)


@given(histories, lists, st.data(), st.booleans())
def test_frozen_days_and_later_pins_hold(frozen, words, data, listed):
    pins = data.draw(st.dictionaries(st.integers(0, 40), st.sampled_from(words)))
    plan = make_plan(frozen, words, pins, listed=listed)
    assert plan.first(len(frozen)) == frozen
    assert sorted(plan.repeating) == sorted(words)
    for day in range(len(frozen), 60):
        assert plan.word_on(day) in ([pins[day]] if day in pins else words)


@given(histories, lists, st.booleans())
def test_no_word_repeats_while_another_is_unplayed(frozen, words, listed):
    coming = make_plan(frozen, words, {}, listed=listed).first(len(frozen) + len(words))
    coming = coming[len(frozen) :]
    fresh = set(words) - set(frozen)
    assert sorted(coming) == sorted(words)
    assert set(coming[: len(fresh)]) == fresh
    if frozen and len(words) > 1:
        assert coming[0] != frozen[-1]


def test_a_pinned_word_is_not_given_away_before_its_day():
    plan = make_plan([], list("abc"), {5: "a"}, listed=True)
    assert "".join(plan.first(11)) == "bcbcbacbacb"


def test_days_between_pins_revise_earlier_words():
    plan = make_plan([], list("abc"), {0: "a", 1: "b", 4: "c"}, listed=True)
    assert "".join(plan.first(8)) == "ababcabc"


def test_a_listed_order_goes_on_from_todays_word():
    plan = make_plan(list("abcab"), list("abcd"), {}, listed=True)
    assert "".join(plan.first(10)) == "abcabdcabd"


def test_days_that_follow_the_repeating_order_are_not_spelt_out():
    assert make_plan(list("abcabca"), list("abc"), {}, listed=True).days == []
