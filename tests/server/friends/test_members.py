"""Starting a group, organising it, and leaving it."""

import asyncio
import csv
import json
import re
from types import SimpleNamespace

from tests.server.friends.family import DAY, Family
from tests.server.school import MAKER_KEY, MISSES, build_of
from tests.server.test_access import everything_stored
from wordkiln.api.hosting import Host
from wordkiln.engine.records.backup import Backup
from wordkiln.server import erasing
from wordkiln.server.friends import kind


def test_the_short_form_starts_a_group_in_its_language_and_zone(school):
    maker = school.browser(MAKER_KEY)
    form = {"name": "Los García", "language": "es", "timezone": "Mars/Olympus"}
    refused = maker.post("/make/friends", data=form)
    assert refused.status_code == 422
    assert 'value="Los García"' in refused.text
    assert maker.post("/make/friends", data=form | {"timezone": "", "language": "zu"}).is_error

    organiser = maker.post("/make/friends", data=form | {"timezone": "Pacific/Pago_Pago"})
    door = re.search(r'id="link" value="(.*?)"', organiser.text)[1]
    home = maker.post(door, data={"name": "Abuela"}).text
    assert '<html lang="es"' in home
    assert "1 de marzo de 2026" in home

    maker.post(f"{organiser.url}/delete", data={"with_game": "on"})
    assert maker.get(str(organiser.url).split("/friends/")[0]).status_code == 401


def test_no_page_of_a_friend_speaks_of_a_school(school, monkeypatch):
    family = Family(school)
    ana = family.join()
    family.play(ana, 2)
    member = f"/members/{family.pupils['Ana']}"
    paths = ("", "?table=week", "?table=all", "/rounds", "/delete", "/today", "/rounds.csv")
    pages = [family.visit(ana, path) for path in paths] + [family.visit(ana, "/pass", "POST")]
    pages += [family.manage(), family.manage(member), family.manage(f"{member}/pass", go=1)]
    stranger, door = school.browser(), f"/join/{family.code}"
    pages += [stranger.get(door), stranger.get(f"{door}/today"), stranger.get("/join/BBBBBB")]
    pages.append(stranger.post(door, data={"name": " "}))
    monkeypatch.setattr(kind, "MOST_FRIENDS", 1)
    pages.append(stranger.post(door, data={"name": "Ben"}))
    assert "not taking new members" in pages[-1].text
    for page in pages:
        text = re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", page.text)
        assert not re.findall("(?i)class|pupil|teacher|assignment|friends_", text), page.url


def test_an_export_opens_in_the_static_game_and_keeps_a_word_in_play_secret(school):
    family = Family(school)
    ana = family.join()
    family.play(ana, 3)
    school.now += DAY
    ana.guess(ana.open(), 0, MISSES[0])
    school.now += 2 * DAY
    ana.guess(ana.open(), 0, MISSES[1])
    first, second, _ = family.words

    host = Host(build_of().build.game)
    rounds = Backup(family.visit(ana, "/rounds.json").text, host.book).rounds
    assert [(each.outcome, each.answers) for each in rounds] == [
        ("won", [first]),
        ("given_up", [second]),
    ]
    recognising = {"ask": "recognise", "records": [each.record for each in rounds]}
    assert host.finish(host.referee(0).ask(recognising, 740_000, 0)) == {}
    assert "ticket" not in json.dumps(recognising)

    text = family.visit(ana, "/rounds.csv").content.decode("utf-8-sig")
    lines = [
        (n["day"], n["word"], n["result"], n["tried"]) for n in csv.DictReader(text.split("\n"))
    ]
    assert lines == [
        ("2026-03-02", first, "solved", f"crane moist {first}"),
        ("2026-03-03", second, "left unfinished", "crane"),
        ("2026-03-05", "", "playing", "moist"),
    ]


def test_leaving_offers_the_data_and_then_erases_it(school):
    family = Family(school)
    ana, ben = family.join("Anastasia"), family.join("Ben")
    for _ in range(5):
        ana.guess(ana.open(), 0, "plumb")
        ana.guess(ana.open(), 1, family.words[-1])
        school.now += DAY
    member_id = family.pupils["Anastasia"]
    offer = family.visit(ana, "/delete").text
    assert "rounds.json" in offer
    form = re.search(r'action="/join/\w+(.*?)"', offer)[1]
    family.visit(ben, form, "POST")  # Her page was left open, and he has the device now.
    assert list(family.pupils) == ["Anastasia", "Ben"]
    assert "You have left" in family.visit(ana, form, "POST").text
    stored = repr(everything_stored(school))
    assert [each for each in ("Anastasia", member_id, "plumb") if each in stored] == []
    assert "Anastasia" not in family.reads(ben, "?table=all")
    assert "Your name" in family.reads(ana)


def test_the_organiser_renames_closes_lets_back_in_removes_and_deletes(school):
    family = Family(school)
    ana, ben = family.join("Ana"), family.join("Ben")
    family.play(ana, 2)
    own = f"/members/{family.pupils['Ana']}"
    family.change("/name", name="Sunday lunch")
    family.change(f"{own}/name", name="Anna")
    family.change("/joining", joining="false")
    assert family.reads(ana).startswith("Sunday lunch Anna")
    assert "not taking new members" in school.browser().get(f"/join/{family.code}").text

    link = re.search(r'id="link" value="(.*?)"', family.manage(f"{own}/pass", go=1).text)[1]
    assert "2/6" in school.browser(link).get(f"/join/{family.code}").text
    assert "Anna" not in family.reads(ana)  # The old device is signed out.

    family.change(f"{own}/delete")
    assert "Anna" not in family.reads(ben)
    family.change("/delete")
    assert family.visit(ben).status_code == 404
    assert school.browser(family.game["token"]).get(f"/games/{family.game['id']}").is_success


def test_a_group_is_deleted_in_short_writes_and_is_whole_between_them(school, monkeypatch):
    family, seen = Family(school), []
    *_, cem = map(family.join, ("Ana", "Ben", "Cem"))

    async def look(_):
        page = await asyncio.to_thread(family.reads, cem)
        seen.append(re.findall(r"(\w+) Not played", page))

    assert "Ana Not played" in family.reads(cem)
    monkeypatch.setattr(erasing, "TURN", 0)
    monkeypatch.setattr(erasing, "asyncio", SimpleNamespace(sleep=look))
    family.change("/delete", with_game="on")
    assert seen == [["Ben", "Cem"], ["Cem"]]
    assert not any(everything_stored(school))


def test_a_second_of_one_name_is_asked_whether_they_have_joined_before(school):
    family = Family(school)
    first, second = family.join("Ana"), family.join("ana")
    asked = "Have you joined before?"
    assert (asked in family.reads(first), asked in family.reads(second)) == (False, True)
    second.open()
    assert asked not in family.reads(second)
