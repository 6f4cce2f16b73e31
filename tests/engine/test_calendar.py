import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.engine.calendar import iso, parse_day


@given(st.dates())
def test_days_are_counted_as_the_standard_library_counts_them(date):
    assert parse_day(date.isoformat()) == date.toordinal() - 1
    assert iso(date.toordinal() - 1) == date.isoformat()


@pytest.mark.parametrize("text", ["", "2026-02-29", "2026-13-01", "2026-04-31", "2026-1", "a-b-c"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(ValueError):
        parse_day(text)
