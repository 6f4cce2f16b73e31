from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compiler.games import START, Folder

FOUR = ["maple", "tiger", "cloud", "bread"]
SIX = [*FOUR, "lemon", "stone"]
SCHOOL = "days: [mon, tue, wed, thu, fri]"  # START is a Tuesday.


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path)


@pytest.mark.parametrize(
    ("written", "weekdays"),
    [
        ("[mon, tue, wed, thu, fri]", [0, 1, 2, 3, 4]),
        ("[Friday, MON, Tues, thurs., mon]", [0, 1, 3, 4]),
        ("Mon-Fri", [0, 1, 2, 3, 4]),
        ("[Sunday to Thursday]", [0, 1, 2, 3, 6]),
        ("'mon, wed fri'", [0, 2, 4]),
        ("mon-wed-fri", [0, 2, 4]),
        ("null", [0, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_days_are_read_as_people_write_them(game, written, weekdays):
    game.configure(daily=f"days: {written}")
    assert game.build(*FOUR).data["daily"]["weekdays"] == weekdays


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("[mon, Wensday]", '"Wensday" is not a day of the week. Did you mean "Wednesday"?'),
        ("[1, 2]", '"1" is not a day of the week. Write `daily.days` as [mon,'),
        ("[]", "no day of the week is named."),
    ],
)
def test_other_days_are_an_error(game, written, message):
    game.configure(daily=f"days: {written}")
    assert f"game.yaml:2: {message}" in game.build(*FOUR).told("error")


def test_no_word_is_spent_on_a_weekend(game):
    game.configure(daily=SCHOOL)
    built = game.build(*SIX)
    assert built.days(9) == [*FOUR, None, None, "lemon", "stone", "maple"]
    assert "start to repeat on 2026-09-09, with puzzle 7" in built.told("note")
    assert "2026-09-04  bread\n2026-09-07  lemon\n" in game.schedule.read_text()


def test_a_date_counts_puzzles_and_must_have_one(game):
    game.configure(daily=SCHOOL)
    assert game.build(*FOUR, "party,,,2026-09-14").days(14)[13] == "party"
    told = game.build(*FOUR, "party,,,2026-09-12").told("error")
    assert "words.csv:6: 2026-09-12 is a Saturday" in told and "such as 2026-09-14" in told


def test_a_start_on_a_weekend_means_the_monday_whatever_the_days_become(game):
    game.configure(start="2026-09-05", daily=SCHOOL)
    assert game.build(*FOUR, day=4).data["daily"]["start"] == "2026-09-07"
    game.configure(start="2026-09-05")
    for _ in range(2):
        assert game.build(day=7).days(8)[4:] == [None, None, "maple", "tiger"]


def test_a_published_game_keeps_its_past_when_its_days_change(game):
    game.build(*SIX)
    game.configure(daily=SCHOOL)
    built = game.build(day=7)
    assert built.days(14) == [*SIX, *FOUR, "lemon", None, None, "stone"]
    assert built.data["daily"]["settled"] == "1" * 8
    assert "from 2026-09-09, puzzles come on mon, tue" in built.update.summary


def test_days_changed_and_changed_back_leave_no_trace(game):
    game.build(*SIX)
    before = game.schedule.read_text()
    game.configure(daily=SCHOOL)
    game.build(day=7)
    game.configure()
    game.build(day=7)
    assert game.schedule.read_text() == before


def test_a_line_for_a_weekend_is_an_error(game):
    game.configure(daily=SCHOOL)
    game.build(*SIX)
    game.edit("2026-09-07", "2026-09-05  maple\n2026-09-07")
    assert "schedule.txt:14: 2026-09-05 is a Saturday" in game.build().told("error")


changes = st.tuples(
    st.integers(0, 16),
    st.sets(st.sampled_from(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]), min_size=1),
    st.lists(st.sampled_from(SIX), min_size=1, unique=True),
)


@settings(max_examples=25)  # each is up to eight builds
@given(st.lists(changes, min_size=2, max_size=4))
def test_no_change_of_days_moves_a_puzzle_that_has_begun(tmp_path_factory, history):
    game = Folder(tmp_path_factory.mktemp("game"))
    today, published = 8, None
    for wait, days, words in history:
        today += wait
        game.configure(
            words="answers: words.csv, guesses: any", daily=f"days: [{', '.join(sorted(days))}]"
        )
        planned = game.build(*words, day=today).days(150)

        if published:
            assert planned[: today + 1] == published[: today + 1]
        for day in range(today + 1, 150):
            name = (START + timedelta(day)).strftime("%a").lower()
            assert planned[day] in (words if name in days else [None])
        later = game.build(day=today + 30)
        assert (later.days(150), later.update) == (planned, None)
        published = planned
