from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.school import ANSWERS, HOUR, MISSES, WORDS, Class, bearer, build_of
from wordkiln.server.games import use_build

SETS = (
    "word,clue,set\ntiger,a striped cat,Land\nzebra,a striped horse,Land\notter,a river swimmer,Wet"
)


def test_a_pupil_plays_each_word_once_and_then_nothing_is_due(school):
    ana = school.make_class().join()
    first = ana.open()
    assert first == ana.open()
    assert (first["length"], first["tries"], first["rows"], first["answers"]) == (5, 6, [], None)
    played = [ana.play(misses) for misses in (0, 2, 6)]
    assert [(each["won"], len(each["rows"])) for each in played] == [(1, 1), (1, 3), (0, 6)]
    assert sorted(each["answers"][0] for each in played) == ["otter", "tiger", "zebra"]
    assert played[0]["rows"] == [{"tiles": [*played[0]["answers"][0]], "marks": ["correct"] * 5}]
    assert ana.open() is None


def test_each_pupil_has_an_order_of_their_own(school):
    group = school.make_class()
    assert {group.join().open()["clue"] for _ in range(50)} == set(ANSWERS)


def test_a_guess_sent_again_spends_nothing_and_a_row_takes_one_word(school):
    ana = school.make_class().join()
    played = ana.open()
    first = ana.guess(played, 0, "crane").json()
    assert ana.guess(played, 0, " CRANE ").json() == first
    assert [ana.guess(played, row, "moist").status_code for row in (0, 2, -1)] == [409] * 3
    won = ana.guess(played, 1, ANSWERS[played["clue"]]).json()
    assert ana.guess(played, 1, ANSWERS[played["clue"]]).json() == won
    assert ana.guess(played, 2, "moist").status_code == 409


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("qqqqq", "not_a_word"),
        ("cat", "too_short"),
        ("", "too_short"),
        ("animals", "too_long"),
        ("ti9er", "not_a_letter"),
        ("crane", "repeated"),
        ("a" * 501, "invalid"),
    ],
)
def test_a_refused_guess_names_its_reason_and_costs_nothing(school, word, reason):
    ana = school.make_class().join()
    ana.guess(ana.open(), 0, "crane")
    reply = ana.guess(ana.open(), 1, word)
    assert (reply.status_code, reply.json()["reason"]) == (422, reason)
    assert len(ana.open()["rows"]) == 1


def test_two_devices_at_once_get_one_round_and_no_extra_try(school):
    ana = school.make_class().join()
    with ThreadPoolExecutor(6) as devices:
        opened = list(devices.map(lambda _: ana.open(), range(6)))
        replies = list(devices.map(lambda word: ana.guess(opened[0], 0, word), MISSES))
    assert opened == opened[:1] * 6
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert len(ana.open()["rows"]) == 1


def test_it_opens_and_closes_at_the_teachers_own_times(school):
    group = school.make_class()
    group.set_terms(
        opens="2026-03-02T05:00", closes="2026-03-02T06:00", timezone="america/new york"
    )
    ana = group.join()
    school.now += HOUR - 1  # 04:59:59 there
    assert ana.open() is None
    school.now += 1
    played = ana.open()
    school.now += HOUR - 1
    assert ana.guess(played, 0, "crane").status_code == 200
    school.now += 1
    assert ana.guess(played, 0, "crane").status_code == 200  # its reply had been lost
    assert ana.guess(played, 1, "moist").json()["reason"] == "closed"
    assert ana.open() is None
    group.set_terms(closes="")
    assert len(ana.open()["rows"]) == 1


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({"opens": "2026-03-03T09:00", "closes": "2026-03-02T09:00"}, "before it opens"),
        ({"closes": "Friday"}, "is not a time"),
        ({"closes": "0026-03-02T09:00"}, "is not a time"),
        ({"timezone": "Europe/Londn"}, "Europe/London"),
        ({"set_name": "Air"}, "that set"),
    ],
)
def test_terms_that_cannot_hold_come_back_in_their_form_with_the_cause(school, form, told):
    group = school.make_class()
    for path in ["/assignments"] + [f"/assignments/{group.assignment}"] * ("set_name" not in form):
        reply = group.manage(path, title="As typed", **form)
        assert reply.status_code == 422
        assert told in reply.text.split('role="alert"')[1].split("</p>")[0]
        typed = ["As typed", *(form[name] for name in form.keys() - {"set_name"})]
        assert all(f'value="{each}"' in reply.text for each in typed)


def test_a_missed_word_can_be_withheld_until_closing(school):
    group = school.make_class()
    group.set_terms(answers="after_closing")
    ana = group.join()
    lost = ana.play(misses=6)
    assert (lost["over"], lost["answers"]) == (True, None)
    group.change(f"/assignments/{group.assignment}/close")
    assert ana.guess(lost, 5, MISSES[5]).json()["answers"] == [ANSWERS[lost["clue"]]]


def test_a_timed_round_runs_from_its_dealing_by_the_servers_clock(school):
    group = school.make_class(WORDS, "time_limit: 60")
    ana = group.join()
    played = ana.open()
    assert played["deadline"] == school.now + 60_000
    school.now += 60_000
    assert "out of time" in [line["result"] for line in group.results()]
    assert ana.guess(played, 0, ANSWERS[played["clue"]]).json()["reason"] == "time_up"
    assert ana.open()["clue"] != played["clue"]


def test_a_set_is_assigned_alone_and_what_closes_soonest_comes_first(school):
    group = school.make_class(SETS)
    group.change("/assignments", set_name="Wet", closes="2026-03-03T09:00")
    ana = group.join()
    assert ana.play()["answers"] == ["otter"]
    assert [(line["assignment"], line["word"], line["result"]) for line in group.results()] == [
        ("Animals", "tiger", "not played"),
        ("Animals", "zebra", "not played"),
        ("Animals", "otter", "not played"),
        ("Wet", "otter", "solved"),
    ]


def test_an_edit_reaches_only_the_assignments_that_nobody_has_begun(school):
    begun = school.make_class()
    untouched = Class(school.api, begun.game)
    ana = begun.join()
    ana.guess(ana.open(), 0, "crane")
    school.database.write_now(use_build, begun.game["id"], build_of())
    assert "edited since" not in begun.manage().text
    edited = build_of("niño - un chico", "language: es\ntries: 3")
    school.database.write_now(use_build, begun.game["id"], edited)

    assert ana.open()["rows"][0]["tiles"] == [*"crane"]
    assert [ana.play(misses=1)["won"] for _ in range(3)] == [True] * 3
    assert [line["word"] for line in begun.results()] == ["tiger", "zebra", "otter"]
    assert "edited since" in begun.manage().text
    sam = untouched.join()
    assert sam.open()["tries"] == 3
    assert sam.guess(sam.open(), 0, "NIÑO").json()["answers"] == ["niño"]


def test_a_game_with_no_list_assigns_the_languages_own_words(school):
    group = Class(school.api, school.make_game(None))
    assert group.join().open()["length"] == 5
    assert len(group.results()) > 1000
    assert "Later words" in group.manage().text


def test_other_kinds_of_group_are_refused(school):
    game = school.make_class().game
    body = {"name": "Us", "kind": "club"}
    reply = school.api.post(
        f"/api/games/{game['id']}/groups", json=body, headers=bearer(game["token"])
    )
    assert (reply.status_code, reply.json()["reason"]) == (422, "unknown_kind")
