"""A whole live game, with nothing but the public API."""

import pytest
from starlette.testclient import TestClient

from tests.server.live.room import SECOND, Room, answer_to, miss
from tests.server.school import ANSWERS, MISSES, bearer
from wordkiln.server.app import create_app
from wordkiln.server.context import Context
from wordkiln.server.live import players
from wordkiln.server.storage.backend import Away


def test_everyone_has_each_word_at_once_and_the_podium_follows_the_last(school):
    room = Room(school)
    ana, ben = room.join("Ana"), room.join("Ben")
    assert ana.open() is None
    met = []
    for number in (1, 2, 3):
        moment = room.next()
        assert (moment["stage"], moment["number"], moment["count"]) == ("word", number, 3)
        assert ana.open()["clue"] == ben.open()["clue"] == moment["word"]["notes"]["clue"]
        assert answer_to(ana.open()) not in str(moment)
        met += ana.play()["answers"]
        assert ana.open() is None
    assert sorted(met) == sorted(ANSWERS.values())
    assert [room.next()["stage"] for _ in range(2)] == ["podium"] * 2
    assert ben.open() is None
    assert [(line["pupil"], line["word"], line["result"]) for line in room.results()] == [
        *(("Ana", word, "solved") for word in met),
        *(("Ben", word, "out of time") for word in met),
    ]


def test_fewer_guesses_count_first_and_speed_second(school):
    room = Room(school)
    quick, slow, sure, never = (room.join(name) for name in ("quick", "slow", "sure", "never"))
    room.next()
    quick.play(misses=1)
    miss(never)
    school.now += SECOND
    slow.play(misses=1)
    school.now += 170 * SECOND
    sure.play()
    assert room.points() == {"sure": 6149, "quick": 5999, "slow": 5966, "never": 0}


def test_whoever_missed_is_told_the_word_only_once_it_has_closed(school):
    room = Room(school)
    ana = room.join()
    room.next()
    missed = miss(ana)
    assert (missed["over"], missed["answers"]) == (True, None)
    room.next()
    assert ana.guess(missed, 5, MISSES[5]).json()["answers"] == [answer_to(missed)]


def test_a_guess_after_the_deadline_or_the_next_word_is_refused(school):
    room = Room(school, seconds=20)
    ana = room.join()
    room.next()
    played = ana.open()
    assert played["deadline"] == school.now + 20 * SECOND
    school.now = played["deadline"] - 1
    assert ana.guess(played, 0, "crane").status_code == 200
    school.now += 1
    assert ana.guess(played, 1, answer_to(played)).json()["reason"] == "time_up"
    assert ana.open() is None
    room.next()
    played = ana.open()
    room.next()
    assert ana.guess(played, 0, answer_to(played)).json()["reason"] == "time_up"
    assert room.points() == {"Ana": 0}


def test_a_latecomer_joins_in_at_the_open_word(school):
    room = Room(school)
    room.next()
    clue = room.next()["word"]["notes"]["clue"]
    assert room.join("Late").play()["clue"] == clue
    assert [line["result"] for line in room.results()] == ["not played", "solved"]


def test_next_can_be_sent_twice_without_skipping_a_word(school):
    room = Room(school)
    assert [room.next(after=n)["number"] for n in (0, 0, 1, 1, 0)] == [1, 1, 2, 2, 2]


def test_a_restart_gives_back_a_word_that_ran_out_meanwhile_but_not_one_that_closed(school):
    rooms = [Room(school, seconds=seconds) for seconds in (20, 20, 600)]
    cut_off, too_late, unhurried = (room.join() for room in rooms)
    for room in rooms:
        room.next()
    before = unhurried.open()
    school.now += 60 * SECOND
    rooms[1].results()
    with TestClient(create_app(Context(school.database, clock=lambda: school.now))):
        assert cut_off.open()["deadline"] == school.now + 30 * SECOND
        assert too_late.open() is None
        assert unhurried.open() == before


def test_a_word_that_ran_out_while_the_database_was_away_is_given_back_once(school):
    def fail(_):
        raise Away

    room = Room(school, seconds=20)
    ana = room.join()
    room.next()
    played = ana.open()
    school.now += 60 * SECOND
    with pytest.raises(Away):
        school.api.portal.call(school.database.read, fail)
    school.now += 5 * SECOND
    assert ana.guess({"id": "nobodys"}, 0, "crane").status_code == 403  # which writes nothing
    assert room.stage["stage"] == "word"
    assert ana.guess(played, 0, "crane").json()["deadline"] == school.now + 25 * SECOND
    school.now += 25 * SECOND
    assert room.stage["stage"] == "answer"


def test_words_come_from_one_set_up_to_a_count(school):
    words = "word,set\ntiger,Cats\nlions,Cats\npumas,Cats\nzebra,Others"
    room = Room(school, words, set="Cats", count=2)
    room.join()
    assert [room.next()["stage"] for _ in range(3)] == ["word", "word", "podium"]
    assert {line["word"] for line in room.results()} < {"tiger", "lions", "pumas"}


def test_a_class_has_no_next_word_and_a_full_game_takes_nobody(school, monkeypatch):
    group, room = school.make_class(), Room(school)
    reply = school.api.post(f"/api/groups/{group.code}/next", headers=bearer(group.game["token"]))
    assert (reply.status_code, reply.json()["reason"]) == (409, "not_live")
    monkeypatch.setattr(players, "MOST_PLAYERS", 1)
    room.join()
    reply = school.api.post(f"/api/groups/{room.code}/members", json={"name": "Ben"})
    assert reply.json()["reason"] == "group_full"


def test_namesakes_are_numbered_without_a_gap(school):
    room = Room(school)
    for name in ["Sam"] * 3 + ["sam (2)"] + ["SAM"] * 3:
        room.join(name)
    room.next()
    labels = {"Sam", "Sam (2)", "Sam (3)", "sam (2) (2)", "SAM (4)", "SAM (5)", "SAM (6)"}
    assert room.points().keys() == labels
