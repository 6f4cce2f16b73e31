"""The organiser changes the group's time zone. The clock begins at 09:00 UTC on 2 March."""

from tests.server.friends.family import DAY, Family
from tests.server.school import HOUR, WORDS


def test_before_the_first_word_it_is_as_if_the_zone_had_always_been_right(school, uncoached):
    family = Family(school)
    ana = family.join()
    assert family.manage("/zone", timezone="Hawaii time").status_code == 422
    family.change("/zone", timezone="Pacific/Honolulu")
    family.play(ana, 2)
    assert "March 1, 2026" in family.reads(ana)
    assert "1 Ana 1 100% 2.00" in family.reads(ana, "?table=all")


def test_members_are_told_the_zones_place_in_their_language(school):
    family = Family(school, WORDS, "language: de", timezone="Europe/Vienna")
    assert "Mitternacht (Wien)" in family.reads(family.join())


def test_going_west_opens_no_day_whose_word_has_been_shown(school, uncoached):
    family = Family(school)
    ana, ben = family.join("Ana"), family.join("Ben")
    family.play(ana, 1)
    shown = ben.open()
    school.now += DAY
    assert family.words[0].upper() in family.reads(ben, "?day=2026-03-02")
    family.change("/zone", timezone="Pacific/Honolulu")  # where it is still the 2nd
    assert ben.guess(shown, 0, family.words[0]).json()["reason"] == "closed"
    assert family.play(ben, 2)["won"]
    assert "Next puzzle in 25 hr" in family.reads(ben)

    begun = ana.open()
    ana.guess(begun, 0, "plumb")
    school.now += 48 * HOUR  # 23:00 on the 4th
    assert ana.guess(begun, 1, family.words[1]).json()["won"]


def test_going_east_brings_the_next_word_and_a_begun_round_has_that_day(school, uncoached):
    family = Family(school)
    ana, ben, cem = map(family.join, ("Ana", "Ben", "Cem"))
    rounds = {member: member.open() for member in (ana, ben, cem)}
    for member in (ana, ben):
        member.guess(rounds[member], 0, "plumb")
    school.now += 7 * HOUR
    family.change("/zone", timezone="Asia/Tokyo")  # 01:00 on the 3rd
    word = family.words[0]
    assert cem.guess(rounds[cem], 0, word).json()["reason"] == "closed"
    assert cem.open()["id"] != rounds[cem]["id"]
    assert ana.guess(rounds[ana], 1, word).json()["won"]
    school.now += 23 * HOUR
    assert ben.guess(rounds[ben], 1, word).json()["reason"] == "closed"
