from wordkiln.engine.records.standings import RESTING_AFTER, Tally, days_needed, overall, places


def tally(*guesses, last_day=100):
    """0 is a round that was lost."""
    made = Tally()
    for each in guesses:
        made.add(last_day, each > 0, each, 6)
    return made


def test_equal_averages_share_a_place_and_the_next_is_skipped():
    tallies = [tally(5, 5), tally(3, 4), tally(3, 4, 4, 3), tally(), tally(0, 0)]
    assert places(tallies, 100) == [(2, 1), (1, 1), (0, 3), (4, 4), (3, 0)]


def test_one_lucky_day_takes_no_place_but_ten_days_always_do():
    veteran, lucky, late = tally(*[4] * 900), tally(1), tally(*[3] * 10)
    assert days_needed([veteran, lucky, late]) == 10
    assert places([veteran, lucky, late], 100) == [(2, 1), (0, 2), (1, 0)]


def test_a_lead_cannot_be_kept_by_stopping():
    tallies = [tally(2, 2, last_day=0), tally(4, 4, last_day=RESTING_AFTER)]
    assert places(tallies, RESTING_AFTER) == [(0, 1), (1, 2)]
    assert places(tallies, RESTING_AFTER + 1) == [(1, 1), (0, 0)]


def test_a_rounds_figure_is_the_rounded_mean_of_those_that_are_known():
    assert (overall([99, None, 50]), overall([None])) == (75, None)
