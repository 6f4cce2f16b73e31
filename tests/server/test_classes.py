import re

import pytest
from sqlalchemy import func, select, update

from tests.server.school import ANSWERS, HOUR, WORDS, Class, Pupil, bearer
from wordkiln.server import assignments, games, group_kind, groups
from wordkiln.server.storage.tables import games as game_rows
from wordkiln.server.storage.tables import metadata

WEEKS = "word,set\ntiger,Week 1\nzebra,Week 2\notter,Week 2"


def joined(school, group, name="Ana"):
    """A pupil's browser, and the same pupil for the API."""
    browser = school.browser()
    browser.post(f"/join/{group.code}", data={"name": name})
    return browser, Pupil(group, browser.cookies["wordkiln-member"])


def pass_in(page):
    return re.search(r"\b\w{5}-\w{5}(?=</p>)", page.text)[0]


def test_a_code_is_found_however_it_is_typed(school):
    code = school.make_class().code
    full_width = "".join(chr(ord(each) + 0xFEE0) for each in code)
    for typed in (
        code.lower(),
        full_width,
        f" {code[:3]}-{code[3:]} ",
        f"http://example.org/join/{code}",
    ):
        assert school.browser().post("/join", data={"code": typed}).url.path == f"/join/{code}"
    assert school.browser().get(f"/join/{code.lower()}.").url.path == f"/join/{code}"
    assert "No group has that code" in school.browser().post("/join", data={"code": "B"}).text


def test_pupils_with_one_name_stay_apart(school):
    group = school.make_class()
    pupils = [group.join(name) for name in ("Sam", " sam\u202e ", "Sam (2)")]
    pupils[1].play()
    assert list(group.pupils) == ["Sam", "sam (2)", "Sam (2) (2)"]
    assert [line["pupil"] for line in group.results() if line["result"] == "solved"] == ["sam (2)"]
    group.change(f"/pupils/{group.pupils['sam (2)']}/name", name="Samira")
    assert [line["pupil"] for line in group.results() if line["result"] == "solved"] == ["Samira"]


def test_names_and_clues_stay_text_in_pages_and_spreadsheets(school):
    group = school.make_class("word\tclue\ntiger\t=1+1 <img src=x>")
    browser, pupil = joined(school, group, '<img src=x>";@SUM(1)')
    group.join("=cmd|' /C calc'!A0")
    group.change("/name", name="<img src=x>")
    pupil.guess(pupil.open(), 0, "tiger")
    own = next(iter(group.pupils.values()))
    pages = [group.manage(path) for path in ("", "/projector", f"/pupils/{own}")]
    for page in [*pages, browser.get(f"/join/{group.code}")]:
        assert "&lt;img" in page.text
        assert "<img" not in page.text
    assert [(line["pupil"], line["clue"]) for line in group.results()] == [
        ("<img src=x>\";'@SUM(1)", "'=1+1 <img src=x>"),
        ("'=cmd|' /C calc'!A0", "'=1+1 <img src=x>"),
    ]


def test_results_show_each_guess_and_the_hardest_word_first(school):
    group = school.make_class()
    for name in ("Ana", "Ben"):
        pupil = group.join(name)
        while played := pupil.open():
            pupil.play({"tiger": 0, "zebra": 6, "otter": 3}[ANSWERS[played["clue"]]])
    hardest = group.manage().text.split("Hardest words")[1]
    assert re.findall(r'"strong">(\w+)<', hardest) == ["zebra", "otter"]
    assert "2 of 2 solved it, in 4.0 guesses" in hardest
    assert 'aria-label="fuzzy: ' in group.manage(f"/pupils/{group.pupils['Ben']}").text
    assert group.results()[2] == {
        "pupil": "Ana",
        "assignment": "Animals",
        "word": "otter",
        "clue": "a river swimmer",
        "result": "solved",
        "guesses": "4",
        "hints": "0",
        "tried": "crane moist fuzzy otter",
        "finished": "2026-03-02 09:00:00+00:00",
    }


def test_closed_joining_keeps_out_only_newcomers(school):
    group = school.make_class()
    ana = group.join()
    group.change("/joining", joining="false")
    late = school.api.post(f"/api/groups/{group.code}/members", json={"name": "Ben"})
    assert (late.status_code, late.json()["reason"]) == (403, "joining_closed")
    assert "not taking new pupils" in school.browser().get(f"/join/{group.code}").text
    assert ana.play()["won"]


def test_a_way_back_in_works_once_and_not_for_ever(school):
    group = school.make_class()
    ana = group.join()
    ana.play()
    path = f"/pupils/{group.pupils['Ana']}/pass"
    code, tablet = pass_in(group.manage(path, sign_out="false")), school.browser()
    assert "1 of 3 solved" in tablet.post("/join", data={"code": code.lower()}).text
    assert school.browser().post("/join", data={"code": code}).status_code == 404
    assert ana.open()

    code = pass_in(group.manage(path, sign_out="on"))
    assert "Your name" in tablet.get(f"/join/{group.code}").text
    school.now += 7 * 24 * HOUR
    assert school.browser().post("/key", data={"key": code}).status_code == 401


def test_a_shared_device_changes_pupil_and_keeps_nothing_of_the_last(school):
    group = school.make_class()
    browser, ana = joined(school, group)
    answer, home = ana.play()["answers"][0], f"/join/{group.code}"
    assert answer in browser.get(home).text
    referee = f"{home}/{group.assignment}/referee"
    old_tab = browser.post(referee, json={"ask": "series"}).headers["Wordkiln-Member"]
    own_pass = pass_in(browser.post(f"{home}/pass"))

    assert "Your name" in browser.post(f"{home}/leave").text
    assert ana.guess({"id": "any"}, 0, "crane").status_code == 401
    browser.post(home, data={"name": "Ben"})
    browser.post(home, data={"name": "Ben"})  # pressed twice
    assert list(group.pupils) == ["Ana", "Ben"]
    assert answer not in browser.get(home).text
    assert browser.post(f"{referee}?member={old_tab}", json={"ask": "open"}).status_code == 403
    assert answer in school.browser(own_pass).get(home).text


def test_a_page_left_open_does_nothing_to_the_devices_next_pupil(school):
    group = school.make_class()
    browser, _ = joined(school, group)
    home = f"/join/{group.code}"
    other_device, leave = re.findall(r'action="(.*?)"', browser.get(home).text)
    browser.post(leave)
    assert "Your name" in browser.post(other_device).text
    browser.post(home, data={"name": "Ben"})
    for form in (other_device, leave):
        reply = browser.post(form)
        assert (reply.url.path, "Ben" in reply.text) == (home, True)


def test_a_deleted_classs_page_says_so_and_leads_to_its_game(school):
    group = school.make_class()
    group.change("/delete")
    refusal = school.browser(group.game["token"]).get(group.path).text
    assert "was deleted" in refusal
    assert f'href="/games/{group.game["id"]}#share"' in refusal
    assert "its game was deleted" in school.browser().get(group.path).text


def test_a_pupils_pages_are_in_the_games_language(school):
    group = school.make_class("שלום", "language: he\ntext: {class_your_name: השם שלך}")
    page = school.browser().get(f"/join/{group.code}").text
    assert '<html lang="he" dir="rtl"' in page
    assert "השם שלך" in page
    group.set_terms(opens="2026-03-03T09:00", timezone="Asia/Jerusalem")
    assert "3 במרץ 2026, 9:00" in joined(school, group)[0].get(f"/join/{group.code}").text


@pytest.mark.parametrize("whole_class", [False, True])
@pytest.mark.usefixtures("sqlite_only")
def test_deleting_leaves_nothing_of_a_pupil_on_the_disk(school, whole_class):
    group = school.make_class()
    other = Class(school.api, group.game)
    other.join("Stays").play()
    pupil = group.join("Zebedee Quill")
    played = pupil.play(misses=6)
    group.change("/delete" if whole_class else f"/pupils/{group.pupils['Zebedee Quill']}/delete")

    assert pupil.guess(played, 0, "crane").status_code == 401
    on_disk = b"".join(file.read_bytes() for file in school.file.parent.iterdir())
    assert (b"Stays" in on_disk, b"Zebedee" in on_disk, b"nymph" in on_disk) == (True, False, False)


def test_deleting_a_game_empties_every_table(school):
    group = school.make_class()
    group.join().play()
    school.database.write_now(games.delete_game, group.game["id"])
    for table in metadata.tables.values():
        assert not school.database.write_now(
            lambda c, t: c.scalar(select(func.count()).select_from(t)), table
        )


@pytest.mark.parametrize(
    ("module", "limit", "told"),
    [
        (group_kind, "MOST_MEMBERS", "group_full"),
        (groups, "MOST_GROUPS", "too_many_groups"),
        (assignments, "MOST_ASSIGNMENTS", "up to 1 assignments"),
        (assignments, "MOST_WORDS", "up to 1 words"),
    ],
)
def test_one_more_than_a_limit_is_refused(school, monkeypatch, module, limit, told):
    group = school.make_class(WORDS)
    group.join()
    monkeypatch.setattr(module, limit, 1)
    game, teacher = group.game["id"], bearer(group.game["token"])
    replies = [
        school.api.post(f"/api/groups/{group.code}/members", json={"name": "Ben"}),
        school.api.post(f"/api/games/{game}/groups", json={"name": "B"}, headers=teacher),
        group.manage("/assignments", set_name=""),
    ]
    assert any(told in reply.text for reply in replies if reply.is_client_error)


@pytest.mark.parametrize("name", ["", "  ", "\u200b\u3164", "n" * 61])
def test_a_name_must_be_seen_and_short(school, name):
    group = school.make_class()
    assert "up to 60" in school.browser().post(f"/join/{group.code}", data={"name": name}).text
    assert group.results() == []


def test_a_teachers_new_class_starts_with_only_the_first_set(school):
    game = school.make_class(WEEKS).game
    teacher = school.browser(game["token"])
    page = teacher.post(f"/games/{game['id']}/classes").url.path
    school.browser().post(f"/join/{page.split('/')[-1]}", data={"name": "Ana"})
    lines = teacher.get(f"{page}/results.csv").text.splitlines()[1:]
    assert [line.split(",")[1:3] for line in lines] == [["Week 1", "tiger"]]


def test_the_teacher_is_told_what_else_gives_the_answers_away(school):
    group = school.make_class(WEEKS)
    whole = group.assignment
    group.change("/assignments", set_name="Week 1")
    group.change("/assignments", set_name="Week 2", answers="after_closing")
    assert re.findall(r">([^>]+)</bdi></a> is open too", group.manage().text) == ["The whole list"]
    group.change(f"/assignments/{whole}/close")
    assert not re.search("is open too|public link", group.manage().text)
    school.database.write_now(lambda c: c.execute(update(game_rows).values(published=True)))
    assert "public link" in group.manage().text


def test_assignments_of_the_same_words_are_named_apart(school):
    group = school.make_class(WEEKS)
    for name in ("", "", "Week 1", "Week 1"):
        group.change("/assignments", set_name=name)
    group.join()
    names = [line["assignment"] for line in group.results() if line["word"] == "tiger"]
    assert names == ["Animals", "Animals (2)", "Animals (3)", "Week 1", "Week 1 (2)"]


def test_next_weeks_assignment_does_not_hide_this_weeks_results(school):
    group = school.make_class()
    running = group.assignment
    made = group.manage("/assignments", opens="2026-03-09T09:00")
    assert f"terms-{running}" not in made.text
    assert group.assignment == running


def test_a_pupil_who_has_only_opened_the_page_has_not_played(school):
    group = school.make_class()
    ana, ben = group.join("Ana"), group.join("Ben")
    ana.guess(ana.open(), 0, "crane")
    ben.open()
    assert "Have played</dt><dd>1<small> of 2" in group.manage().text


@pytest.mark.parametrize(("settings", "plays"), [("", True), ("time_limit: 30", False)])
def test_joining_leads_straight_to_the_game_unless_that_starts_a_clock(school, settings, plays):
    group = school.make_class(WORDS, settings)
    arrived = school.browser().post(f"/join/{group.code}", data={"name": "Ana"})
    assert (group.assignment in arrived.url.path) == plays
