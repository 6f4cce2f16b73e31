from datetime import date

import pytest

from wordkiln.compiler.lists.dates import read_dates
from wordkiln.compiler.problems import Place, Problems


def read(*cells):
    problems = Problems()
    places = [Place("a.csv", line) for line in range(1, len(cells) + 1)]
    return read_dates(list(cells), places, problems), [str(error) for error in problems.errors]


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-09-21", "2026/9/21", "2026. 9. 21.", "2026年9月21日", "20260921", "46286"),
        *("21/09/2026", "9/21/2026", "9/21/26", "21.9.2026", "21-09-2026", "9/21/2026 12:00 AM"),
        *("21-Sep-26", "21st Sept 2026", "Monday, September 21, 2026", "2026-09-21T00:00:00Z"),
    ],
)
def test_spellings_of_one_date(cell):
    assert read(cell, "") == ([date(2026, 9, 21), None], [])


def test_one_clear_date_settles_the_column():
    assert read("01/02/2026", "25/02/2026")[0][0] == date(2026, 2, 1)
    assert read("01/02/2026", "02/25/2026")[0][0] == date(2026, 1, 2)


@pytest.mark.parametrize("others", [(), ("2026-02-25",), ("25/02/2026", "02/25/2026")])
def test_an_ambiguous_date_is_not_guessed(others):
    dates, errors = read("01/02/2026", *others)
    assert dates[0] is None
    assert errors == [
        'a.csv:1: "01/02/2026" could be 1 February or 2 January. '
        "Write it as 2026-02-01 or 2026-01-02."
    ]


@pytest.mark.parametrize("cell", ["21 Sep", "Monday", "2026-02-30", "1215-06-15", "3", "9" * 5000])
def test_what_is_no_puzzles_date_is_an_error(cell):
    dates, [error] = read(cell)
    assert dates == [None]
    assert error.startswith(f'a.csv:1: "{cell[:20]}')
