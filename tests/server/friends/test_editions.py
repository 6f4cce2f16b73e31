"""Viewers share a group's tables, which are never out of date."""

import re

from tests.server.friends.family import DAY, Family, rows_read
from tests.server.school import WORDS
from tools.bundling.node import ROOT

TABLES = ("", "?table=week", "?table=all")


def test_after_the_first_viewer_a_large_group_reads_no_more_than_a_small_one(school, uncoached):
    read = []
    for size in (3, 30):
        family = Family(school)
        first, second, *_ = members = [family.join(f"P{n}") for n in range(size)]
        for member in members:
            family.play(member, 1)
        for path in TABLES:
            family.visit(first, path)
        with rows_read(read):
            for path in TABLES:
                assert "P0" in family.reads(second, path)
    assert 0 < read[0] == read[1]


def test_each_change_shows_at_the_next_look(school, uncoached):
    family = Family(school)
    ana = family.join("Ana")
    assert "Ana Not played" in family.reads(ana)
    family.play(ana, 3)
    assert "1 Ana 3/6" in family.reads(ana)
    ben = family.join("Ben")
    assert "Ben Not played" in family.reads(ana)
    ben.guess(ben.open(), 0, "plumb")
    assert "Ben Playing" in family.reads(ana)
    assert "CRANE" not in family.reads(ben)
    family.change(f"/members/{family.pupils['Ben']}/name", name="Benji")
    assert "Benji Playing" in family.reads(ana)
    ben.guess(ben.open(), 1, family.words[0])
    assert "1 Benji 2/6" in family.reads(ana)
    family.visit(ben, "/delete", "POST")
    assert "Benji" not in family.reads(ana)


def test_a_clock_shows_when_it_starts_and_runs_out_though_nothing_is_written(school, uncoached):
    family = Family(school, WORDS, "time_limit: 60")
    ana, ben = family.join("Ana"), family.join("Ben")
    family.play(ana, 1)
    assert "Ben Not played" in family.reads(ana)
    ben.open()
    assert "Ben Playing" in family.reads(ana)
    school.now += 60_000
    assert "2 Ben X/6" in family.reads(ana)


def test_the_words_picture_shows_with_the_word_and_no_sooner(school, uncoached):
    picture = (ROOT / "examples/welsh/pictures/afal.png").read_bytes()
    files = {
        "game.yaml": "title: Fruit\nwords: {answers: words.csv}",
        "words.csv": "word,picture\napple,a.png",
        "a.png": picture,
    }
    family = Family(school, "", "", tuple(files.items()))
    ana, ben = family.join("Ana"), family.join("Ben")
    family.play(ana, 1)
    [path] = re.findall(rf'<img src="/join/{family.code}(.*?)"', family.visit(ana).text)
    assert "<img" not in family.visit(ben).text
    assert family.visit(ana, path).status_code == 200
    assert family.visit(ben, path).is_client_error
    school.now += DAY
    assert family.visit(ben, path).status_code == 200
