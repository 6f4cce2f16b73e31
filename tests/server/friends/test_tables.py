"""What members see of one another."""

import re
from datetime import date

import pytest
from sqlalchemy import select

import wordkiln
from tests.server.friends.family import DAY, Family, rows_read
from tests.server.school import MISSES, WORDS, bearer
from wordkiln.server.friends import reviews
from wordkiln.server.storage.tables import friend_reviews

PAGES = ("", "?table=week", "?table=all", "/rounds.csv", "/rounds.json")


def test_nothing_of_the_others_play_shows_until_one_has_finished(school):
    """Two groups that differ in word, guesses and results look the same."""
    seen = []
    for word, guesses in (("tiger", 2), ("zebra", 7)):
        family = Family(school, word)
        ana, ben = family.join("Ana"), family.join("Ben")
        family.play(ben, guesses)
        ana.guess(ana.open(), 0, "plumb")
        pages = [family.visit(ana, path).text for path in PAGES] + [family.manage().text]
        own = rf"{family.code}|[0-9a-f]{{16,}}|<svg.*?</svg>"
        seen.append([re.sub(own, "", page) for page in pages])
        [mine, theirs] = family.results()
        assert [line[name] for line in (mine, theirs) for name in ("word", "tried")] == [""] * 4
    assert seen[0] == seen[1]

    ana.guess(ana.open(), 1, "zebra")
    assert all(miss.upper() in family.reads(ana) for miss in MISSES)


def test_the_pages_of_other_kinds_of_group_do_not_open_it_for_its_organiser(school):
    family = Family(school)
    family.join().open()
    organiser, ana = school.browser(family.game["token"]), family.pupils["Ana"]
    for kind in ("classes", "live"):
        for page in ("", "/results.csv", f"/pupils/{ana}"):
            reply = organiser.get(family.path.replace("/friends/", f"/{kind}/") + page)
            assert reply.status_code in (403, 404), reply.url
    moving_on = f"/api/groups/{family.code}/next"
    assert school.api.post(moving_on, headers=bearer(family.game["token"])).is_client_error


def test_the_spreadsheet_has_a_days_letters_once_nobody_can_play_it(school, uncoached):
    family = Family(school, "tiger")
    ana, ben = family.join("=Ana"), family.join("Ben")
    family.play(ana, 2)
    ben.guess(ben.open(), 0, "plumb")
    school.now += DAY
    assert [line["word"] + line["tried"] for line in family.results()] == ["", ""]
    ben.guess(ben.open(), 1, "tiger")
    told = [(line["member"], line["word"], line["tried"]) for line in family.results()]
    assert told == [("'=Ana", "tiger", "crane tiger"), ("Ben", "tiger", "plumb tiger")]


def test_skill_and_luck_are_the_coachs_own_and_are_worked_out_once(school, tmp_path, monkeypatch):
    family = Family(school)
    ana = family.join()
    family.play(ana, 3)
    (tmp_path / "words.txt").write_text(WORDS)
    played = wordkiln.load(tmp_path / "words.txt").round(answer=family.words[0])
    for word in (*MISSES[:2], family.words[0]):
        played = played.guess(word)
    rows = wordkiln.review(played)
    [stored] = school.database.write_now(
        lambda c: list(c.scalars(select(friend_reviews.c.figures)))
    )
    assert stored == [{"skill": r.skill, "luck": r.luck, "left_after": r.left_after} for r in rows]

    monkeypatch.setattr(reviews, "workers", None)
    assert f"CRANE {rows[0].left_after} {rows[0].skill} {rows[0].luck}" in family.reads(ana)


def test_a_review_whose_process_died_is_taken_up_by_a_later_look(school, monkeypatch):
    family = Family(school)
    ana = family.join()
    with monkeypatch.context() as dying:
        dying.setattr(reviews, "_keep", lambda *_: None)
        family.play(ana, 1)
    family.visit(ana)
    assert "Working it out" in family.reads(ana)
    school.now += 100_000
    family.visit(ana)
    assert "Working it out" not in family.reads(ana)


def test_tables_count_days_played_and_a_latecomer_can_lead(school, uncoached):
    family = Family(school)
    ana, ben, cem = map(family.join, ("Ana", "Ben", "Cem"))
    school.now += 6 * DAY
    for day in range(14):  # from a Sunday, as English weeks are
        family.play(ana, 4)
        if day % 2:
            family.play(ben, 7 if day == 1 else 3)
        if day == 8:
            family.play(cem, 1)
        if day == 7:
            dee = family.join("Dee")
        if day >= 7:
            family.play(dee, 2)
        school.now += DAY * (day < 13)
    all_time = family.reads(ana, "?table=all")
    assert "1 Dee 7 100% 2.00 2 Ben 7 86% 3.57 3 Ana 14 100% 4.00 Cem 1 100% 1.00" in all_time
    assert "Days you must play to get a place: 7." in all_time
    assert "1 Dee 2222222 2.00 2 Ben 3333 3.00 3 Ana 4444444 4.00 Cem 1 1.00" in family.reads(
        ana, "?table=week"
    )
    assert "1 Ana 4444444 4.00 Ben X33 4.33" in family.reads(ana, "?table=week&day=2026-03-14")
    assert "1 Dee 2/6 … … 2 Ben 3/6 … … 3 Ana 4/6 … … Cem Not played" in family.reads(ana)
    # Cem can still play today, so it is not in his tables.
    assert "Dee 222222? 2.00" in family.reads(cem, "?table=week")
    assert "Ana 13 100%" in family.reads(cem, "?table=all")


def test_a_page_reads_no_more_after_a_month_than_after_a_week(school, uncoached):
    family, read = Family(school), []
    ana = family.join()
    for day in range(35):
        family.play(ana, 1)
        if day in (6, 34):
            family.visit(ana)  # fills the caches
            with rows_read(read):
                pages = [family.reads(ana, path) for path in PAGES[:3]]
        school.now += DAY
    assert "Ana 35 100% 1.00" in pages[2]
    assert 0 < read[0] == read[1]


@pytest.mark.parametrize(
    ("setting", "week"),
    [("", "Mar 1 – 7"), ("language: {code: en, first_weekday: monday}", "Mar 2 – 8")],
)
def test_a_week_begins_on_the_languages_first_weekday(school, setting, week):
    family = Family(school, WORDS, setting)
    assert week in family.reads(family.join(), "?table=week")


def test_a_large_group_shows_its_head_and_ones_own_line(school):
    family = Family(school)
    *_, last = [family.join(f"P{n:02}") for n in range(30)]
    page = family.reads(last, "?table=all")
    assert ("P24" in page, "P25" in page, "P29 0" in page) == (True, False, True)
    assert "30 players" in page
    assert "P25" in family.reads(last, "?table=all&everyone")


@pytest.mark.parametrize("table", ["day", "week"])
def test_any_day_may_be_asked_for(school, table):
    family = Family(school)
    ana = family.join()
    for day in (date.min, date.max, "2026-02-30", "", "<b>"):
        assert family.visit(ana, params={"table": table, "day": day}).status_code == 200
