"""The daily word, and when a day begins and ends."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.server.friends.family import DAY, Family, moment
from tests.server.school import ANSWERS, HOUR, MISSES, bearer, build_of
from wordkiln.server.friends.playing import today_of
from wordkiln.server.games import use_build
from wordkiln.server.members import member_with_token
from wordkiln.server.storage.database import Database


def test_all_get_the_same_word_and_nothing_more_until_tomorrow(school):
    family = Family(school)
    ana, ben = family.join("Ana"), family.join("Ben")
    first = ana.open()
    assert (first["answers"], ana.open(), ben.open()["clue"]) == (None, first, first["clue"])
    assert ana.play(2)["answers"] == [ANSWERS[first["clue"]]]
    assert ben.play(6)["answers"] == [ANSWERS[first["clue"]]]
    assert (ana.open(), ben.open()) == (None, None)
    school.now += DAY
    assert ana.open()["clue"] != first["clue"]


def test_no_word_comes_again_until_the_list_is_used_up_or_twice_running(school):
    family = Family(school)
    ana = family.join()
    for _ in range(30):
        ana.open()
        school.now += DAY
    words = family.words
    assert all(sorted(words[at : at + 3]) == sorted(ANSWERS.values()) for at in range(0, 30, 3))
    assert all(map(str.__ne__, words, words[1:]))


def test_groups_of_one_game_have_words_of_their_own(school):
    game, clues = Family(school).game, set()
    for _ in range(20):
        clues.add(Family(school, game=game).join().open()["clue"])
    assert len(clues) > 1


def test_two_processes_that_draw_at_once_agree(school):
    family = Family(school)
    member = school.database.write_now(member_with_token, family.join().token)
    with closing(Database(school.database.url)) as other, ThreadPoolExecutor(2) as pool:
        for day in range(8):
            at, both = school.now + day * DAY, (school.database, other)
            drawing = [pool.submit(each.write_now, today_of, member, at) for each in both]
            assert drawing[0].result() == drawing[1].result()
    assert len(family.words) == 8


@pytest.mark.parametrize(
    ("zone", "begins", "hours"),
    [
        ("Europe/Berlin", "2026-03-29T00:00+01:00", 23),
        ("america/new york", "2026-11-01T00:00-04:00", 25),
        ("America/Santiago", "2026-09-06T01:00-03:00", 23),  # which has no midnight
        ("Pacific/Kiritimati", "2026-06-01T00:00+14:00", 24),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_in_the_groups_zone(school, zone, begins, hours):
    school.now = moment(begins) - 1
    family = Family(school, timezone=zone)
    ana = family.join()
    eve = ana.open()
    school.now += 1
    day = ana.open()
    assert day["id"] != eve["id"]
    assert ana.play()["won"]
    school.now += hours * HOUR - 1
    assert ana.open() is None
    assert "Next puzzle in 1 min" in family.reads(ana)
    school.now += 1
    assert ana.open()["rows"] == []


def test_an_unknown_zone_is_refused_with_advice(school):
    game = Family(school).game
    body = {"name": "N", "kind": "friends", "timezone": "Europe/Lodnon"}
    path = f"/api/games/{game['id']}/groups"
    reply = school.api.post(path, json=body, headers=bearer(game["token"]))
    assert (reply.status_code, reply.json()["reason"]) == (422, "bad_zone")
    assert "Europe/London" in reply.json()["message"]


def test_a_round_begun_before_midnight_has_the_next_day_and_counts_for_its_own(school):
    family = Family(school)
    ana, ben, cem = map(family.join, ("Ana", "Ben", "Cem"))
    begun, left, looked_at = ana.open(), ben.open(), cem.open()
    ana.guess(begun, 0, MISSES[0])
    ben.guess(left, 0, MISSES[0])
    [word] = family.words

    school.now += DAY
    assert cem.guess(looked_at, 0, word).json()["reason"] == "closed"
    assert word.upper() in family.reads(cem, "?day=2026-03-02")
    assert word not in family.visit(ana, "?day=2026-03-02").text.lower()
    assert "Yesterday Continue" in family.reads(ana)
    assert ana.open()["id"] == begun["id"]
    assert ana.guess(begun, 1, word).json()["won"]
    assert ana.open()["rows"] == []

    school.now += DAY
    assert ben.guess(left, 1, word).json()["reason"] == "closed"
    first_day = [(line["result"], line["score"]) for line in family.results()[:3]]
    assert first_day == [("solved", "2"), ("left unfinished", "7"), ("not played", "")]


def test_a_past_days_board_opens_for_nobody_who_had_not_begun_it(school):
    family = Family(school)
    ana, ben = family.join("Ana"), family.join("Ben")
    ana.open()
    school.now += DAY
    for member in (ana, ben):
        asked = family.visit(member, f"/{family.assignment}/referee", "POST", json={"ask": "open"})
        assert asked.status_code == 403


def test_an_edit_of_the_game_counts_from_the_next_word(school):
    family = Family(school)
    ana = family.join()
    family.visit(ana, "/today", follow_redirects=False)
    school.database.write_now(use_build, family.game["id"], build_of("lemur - ring-tailed"))
    assert ana.open()["clue"] == next(c for c in ANSWERS if ANSWERS[c] == family.words[0])
    school.now += DAY
    assert ana.open()["clue"] == "ring-tailed"


def test_a_timed_round_that_ran_out_unseen_is_lost_and_shows_the_boards(school):
    family = Family(school, "tiger - a striped cat", "time_limit: 60")
    ana = family.join()
    ana.guess(ana.open(), 0, "crane")
    school.now += 60_000
    family.visit(ana)
    assert "Time is up. · X/6" in family.reads(ana)
    assert "Working it out" not in family.reads(ana)
    assert ana.open() is None
