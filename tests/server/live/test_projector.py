"""What the room sees, and what its teacher can do."""

import re

from tests.server.live.room import SECOND, Room, answer_to, miss
from tests.server.school import ANSWERS, MISSES, WORDS
from wordkiln.compiler.language import shipped_codes
from wordkiln.server.live import projector
from wordkiln.server.live.nicknames import ZONES, nickname
from wordkiln.server.live.steps import COUNTDOWN_TIME


def member_ids(room):
    found = re.findall(r'data-member="(\w+)"[^>]*>(.*?)<', room.stage["html"])
    return {name: member_id for member_id, name in found}


def test_it_goes_from_the_lobby_through_each_word_to_a_podium(school):
    room = Room(school, count=2)
    ana, ben, _ = (room.join(name) for name in ("Ana", "Ben", "Cy"))
    assert room.code in re.sub(r"<.*?>|\s", "", room.stage["html"])
    assert room.names == ["Ana", "Ben", "Cy"]
    room.begin_word()
    ana.play(misses=2)
    ben.play(misses=1)
    assert [room.order("advance") for _ in range(2)] == ["answer", "ranking"]
    assert room.names == ["Ben", "Ana", "Cy"]
    room.begin_word()
    ana.play()
    assert [room.order("advance") for _ in range(3)] == ["answer", "podium", "podium"]
    assert room.names == ["Ana", "Ben"]
    assert re.findall(r"(\d+) points", room.stage["html"]) == ["11998", "5999"]
    assert re.findall(r'class="sum">(.*?)<', room.manage().text) == ["11,998", "5,999", "0"]


def test_it_has_marks_but_no_guess_or_answer_until_the_word_closes(school):
    room = Room(school)
    ana, ben = room.join("Ana"), room.join("Ben")
    room.begin_word()
    answer = answer_to(miss(ana))
    assert not room.stage["isDone"]
    ben.play()
    stage = room.stage
    boards = re.findall(r'<li id="board-.*?</li>', stage["html"], re.S)
    assert [board.count("data-mark") for board in boards] == [30, 5]
    assert stage["isDone"]
    shown = re.sub(r'<[^>]*?(?:aria-label="(.*?)".*?)?>|\s', r"\1", stage["html"]).lower()
    assert not [word for word in [*MISSES, *ANSWERS.values()] if word in shown]
    anas = re.search(r"/pupils/\w+", room.manage().text)[0]
    assert answer not in room.manage().text + room.manage(anas).text
    room.order("advance")
    assert f'aria-label="{answer}"' in room.stage["html"]
    assert answer in room.manage().text
    assert answer in room.manage(anas).text


def test_two_presses_or_two_tabs_move_on_once(school):
    room = Room(school)
    seen = room.stage["step"]
    stages = [room.order(what, step=seen) for what in ("advance", "advance", "skip")]
    stages += [room.order(what) for what in ("advance", "skip")]
    assert (stages, room.stage["step"]) == (["countdown"] * 5, seen + 1)
    school.now += COUNTDOWN_TIME
    assert room.order("advance", step=seen + 1) == "word"


def test_nothing_of_a_word_can_be_had_or_guessed_until_its_countdown_ends(school):
    room = Room(school)
    ana = room.join()
    room.next()
    first = ana.play()
    room.order("skip")
    school.now += COUNTDOWN_TIME - 1
    coming = {"id": first["id"][:-1] + "1"}
    assert ana.open() is None
    assert ana.guess(coming, 0, "crane").status_code == 403
    told = room.stage["html"] + str(room.next(after=0))
    assert not [text for text in [*ANSWERS, *ANSWERS.values()] if text in told]
    assert len(room.results()) == 1
    school.now += 60 * SECOND  # Nobody has asked meanwhile, so the word's clock has not run.
    assert ana.play()["id"] == coming["id"]
    assert room.points() == {"Ana": 2 * 6999}
    room.order("skip")
    assert room.next()["word"]["opens_at"] == school.now


def test_time_runs_out_by_itself_unless_more_is_added(school):
    room = Room(school, seconds=10)
    ana = room.join()
    room.begin_word()
    played = ana.open()
    room.order("time")
    school.now += 39 * SECOND
    assert ana.guess(played, 0, "crane").json()["deadline"] == school.now + SECOND
    school.now += SECOND
    assert room.order("time") == "answer"
    assert [(line["result"], line["tried"]) for line in room.results()] == [
        ("out of time", "crane")
    ]


def test_skipping_and_ending_keep_the_points_that_were_won(school):
    room = Room(school)
    ana = room.join()
    room.begin_word()
    ana.play()
    room.begin_word("skip")
    ana.play()
    assert room.order("finish") == "podium"
    assert "13998 points" in room.stage["html"]
    assert len(room.results()) == 2


def test_a_removed_player_is_shut_out_and_those_behind_move_up(school):
    room = Room(school)
    rude, ben = room.join("Rude"), room.join("Ben")
    room.begin_word()
    played = rude.play()
    ben.play(misses=1)
    room.order("finish")
    room.order("lock")
    room.order("remove", member=member_ids(room)["Rude"])
    assert (room.names, re.findall(r'data-rank="(\d)"', room.stage["html"])) == (["Ben"], ["1"])
    assert rude.guess(played, 0, "crane").status_code == 401
    assert school.api.post(f"/api/groups/{room.code}/members", json={"name": "R"}).is_client_error


def test_nicknames_stand_for_every_name_but_in_the_teachers_results(school):
    room = Room(school)
    rude = room.join("Rudeword")
    room.order("nicknames")
    assert school.browser().post(f"/join/{room.code}", data={"name": " "}).status_code == 200
    nicknames = room.names
    assert len(set(nicknames)) == 2
    room.begin_word()
    rude.play()
    for what in ("advance", "advance", "finish", "again"):
        assert "Rudeword" not in room.stage["html"]
        room.order(what)
    assert room.names == nicknames
    assert room.points().keys() == {"Rudeword", nicknames[1]}
    assert re.search(f"Rudeword.*{nicknames[0]}", room.manage().text)


def test_no_two_seats_have_one_nickname_in_any_language():
    seats = range(2 * len(ZONES))
    for language in [*shipped_codes(), "und"]:
        assert len({nickname("group", language, seat) for seat in seats}) == len(seats), language


def test_playing_again_keeps_the_players_and_results_and_takes_unmet_words_first(school):
    room, met = Room(school, WORDS, count=1), []
    ana = room.join()
    for _ in ANSWERS:
        room.begin_word()
        met += ana.play()["answers"]
        room.order("finish")
        assert "6999 points" in room.stage["html"]
        assert [room.order("again") for _ in range(2)] == ["lobby"] * 2
    assert sorted(met) == sorted(ANSWERS.values())
    assert [line["assignment"] for line in room.results()] == [
        "Animals",
        "Animals (2)",
        "Animals (3)",
    ]


def test_an_answer_is_spelt_out_only_where_its_tiles_are_not_enough(school):
    for words, settings, is_spelt_out in [
        ("cell wall", "", False),
        ("café", "", True),
        ("مدرسة", "language: ar", True),
    ]:
        room = Room(school, words, settings)
        room.next()
        room.order("advance")
        assert ('class="spelling"' in room.stage["html"]) == is_spelt_out


def test_a_crowd_is_a_dot_for_each_player_and_the_boards_of_its_leaders(school, monkeypatch):
    monkeypatch.setattr(projector, "MOST_BOARDS", 3)
    monkeypatch.setattr(projector, "FEW_BOARDS", 1)
    room = Room(school)
    ana, ben, cy, _ = (room.join(name) for name in ("Ana", "Ben", "Cy", "Di"))
    room.begin_word()
    miss(ana)
    ben.play()
    cy.guess(cy.open(), 0, "crane")
    assert 'data-dots="xw10"' in room.stage["html"]
    room.begin_word("skip")
    assert room.names == ["Ben"]
