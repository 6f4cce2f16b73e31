from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compiler.games import START, Folder

FOUR = ["maple", "tiger", "cloud", "bread"]
TEN = [*FOUR, "lemon", "stone", "river", "plant", "night", "cell wall"]


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path)


def test_the_file_is_dated_lines(game):
    game.build("maple,A tree", "Cell wall")
    lines = [line for line in game.schedule.read_text().splitlines() if line and line[0] != "#"]
    assert lines[0] == "format: 1"
    assert lines[3:] == [
        "2026-09-01  maple",
        "2026-09-02  Cell wall",
        "2026-09-03  repeat from 2026-09-01",
        "clue for maple: A tree",
    ]


def test_deleting_and_adding_words_keeps_today_and_the_past(game):
    game.build(*FOUR)
    built = game.build("tiger", "cloud", "bread", "lemon", day=2)
    assert built.days(8) == [*FOUR, "lemon", "tiger", "cloud", "bread"]
    assert "words change from 2026-09-05 on" in built.update.summary


def test_days_played_long_after_the_last_build_are_frozen_as_they_were(game):
    played = game.build(*FOUR).days(203)
    assert game.build("lemon", "tiger", day=202).days(205) == [*played, "lemon", "tiger"]


@pytest.mark.parametrize(("hour", "second"), [(9, "lemon"), (10, "tiger")])
def test_a_day_freezes_when_it_begins_at_utc_plus_14(game, hour, second):
    game.build(*FOUR)
    assert game.build("maple", "lemon", hour=hour).days(2) == ["maple", second]


@pytest.mark.parametrize(
    ("zone", "hour", "second"),
    [
        ("America/New_York", 10, "bread"),
        ("America/New_York", 23, "bread"),
        ("Asia/Tokyo", 14, "bread"),
        ("Asia/Tokyo", 15, "tiger"),
    ],
)
def test_in_a_game_with_a_zone_a_day_freezes_at_its_midnight(game, zone, hour, second):
    game.configure(daily=f"timezone: {zone}")
    game.build(*FOUR)
    built = game.build(*FOUR[:3], "bread,,,2026-09-02", hour=hour)
    assert built.days(2) == ["maple", second]
    assert bool(built.told("warning")) == (second == "tiger")


def test_a_first_build_days_after_the_start_says_where_players_begin(game):
    assert "players begin at puzzle 4 or later" in game.build(*FOUR, day=3, hour=13).told("note")
    assert "players begin" not in game.build(day=4).told("note")


def test_a_maker_is_told_when_a_game_has_not_started(game):
    assert "puzzle 1 is on 2026-09-01. Until then" in game.build(*FOUR, day=-3).told("note")
    assert "Until then" not in game.build(*FOUR).told("note")


def test_nothing_is_written_when_nothing_changed(game):
    game.configure(order="shuffled")
    game.build(*TEN)
    assert game.build(*reversed(TEN), day=500).update is None


def test_a_removed_word_stays_accepted_and_keeps_its_notes(game):
    game.build("Xy-lem,Carries water,Woody tissue", *FOUR)
    game.build(*FOUR, day=3)
    built = game.build(*FOUR, "lemon", day=9)
    assert built.days(1) == ["xylem"]
    assert built.notes("xylem") == ("Xy-lem", "Carries water", "Woody tissue")
    assert "xylem" not in built.secret["answers"]


def test_a_removed_word_keeps_the_dictionary_of_its_length(game):
    game.build("zzyzxx", *FOUR)
    built = game.build(*FOUR)
    assert built.accepts("zzyzxx") and built.accepts("planet")
    assert '"zzyzxx" has left the list, but stays the word for 2026-09-01' in built.told("warning")


def test_a_date_pins_a_word_and_can_be_moved(game):
    assert game.build("maple,,,2026-09-03", *FOUR[1:]).days(3)[2] == "maple"
    days = game.build("maple,,,2026-09-06", *FOUR[1:], day=1).days(6)
    assert days.index("maple") == 5


def test_a_pin_cannot_change_a_day_that_has_begun(game):
    game.build(*FOUR)
    built = game.build(*FOUR[:3], "bread,,,2026-09-02", day=1)
    assert built.days(2) == FOUR[:2]
    assert "words.csv:5: 2026-09-02 has already begun" in built.told("warning")


def test_two_words_cannot_share_a_date(game):
    built = game.build("maple,,,2026-09-03", "tiger,,,2026-09-03")
    assert 'words.csv:3: 2026-09-03 is also the date of "maple"' in built.told("error")


def test_a_date_before_the_start_is_pointed_out(game):
    assert "is before puzzle 1" in game.build("maple,,,2026-08-03").told("warning")


def test_a_fully_dated_list_that_starts_late_is_pointed_out(game):
    assert "give some of them away" in game.build("maple,,,2026-09-05").told("warning")
    assert game.build("maple,,,2026-09-05", "tiger").told("warning") == ""


def test_it_says_when_words_start_to_repeat(game):
    assert "start to repeat on 2026-09-05, with puzzle 5" in game.build(*FOUR).told("note")
    assert "have been repeating since 2026-09-05" in game.build(day=9).told("note")
    assert "repeat again on 2026-09-12" in game.build(*FOUR, "lemon", day=9).told("note")


def test_the_shuffle_is_the_same_everywhere(game):
    game.configure("id: trees", order="shuffled")
    assert game.build(*TEN[:6]).days(6) == ["cloud", "tiger", "lemon", "stone", "bread", "maple"]


def test_the_start_of_a_running_game_cannot_move(game):
    game.build(*FOUR)
    before = game.schedule.read_bytes()
    game.configure(start="2026-10-01")
    assert "game.yaml:2: puzzle 1 was on 2026-09-01" in game.build(day=5).told("error")
    assert game.schedule.read_bytes() == before


def test_a_start_that_is_left_out_is_the_files(game):
    game.build(*FOUR)
    game.configure(start="")
    built = game.build(day=5)
    assert (built.data["daily"]["start"], built.update) == ("2026-09-01", None)


@pytest.mark.parametrize("moved", [-30, 0, 7])
def test_a_game_made_today_can_still_be_set_up(game, moved):
    game.configure(order="shuffled")
    game.build(*TEN[:6], hour=12)
    game.configure(start=START + timedelta(moved))
    built = game.build(hour=13)
    assert built.days(6, since=START + timedelta(moved)) == TEN[:6]
    assert "afresh" in built.update.summary


def test_sample_words_give_way_to_another_list_on_the_first_day_only(game):
    game.build(*FOUR)
    assert game.build("lemon", "stone").days(2) == ["lemon", "stone"]
    assert game.build("river", "plant", day=2).days(4) == ["lemon", "stone", "lemon", "river"]


def test_a_new_language_keeps_the_days_whose_words_it_can_spell(game):
    game.build("llan", "llaeth", "lloer")
    game.configure("language: cy")
    built = game.build(day=4)
    assert built.days(5) == ["llan", "llaeth", "lloer", "llan", "llaeth"]
    assert len(built.secret["answers"].split()[0]) == 3


def test_a_language_that_cannot_spell_a_played_word_is_refused(game):
    game.build(*FOUR)
    game.configure("language: ru")
    assert 'schedule.txt:9: "maple" must stay playable' in game.build("книга", day=3).told("error")


def test_trying_another_language_leaves_the_schedule_alone(game):
    game.configure("id: mine", words="")
    game.build()
    built = game.build(day=3, language="es")
    assert (built.data["id"], built.update) == ("mine-es", None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_is_the_same_file(game, encoding):
    days = game.build("café,It’s hot", *FOUR).days(9)
    text = game.schedule.read_text("utf-8").replace("  ", "\t").replace("\n", " \r\n")
    game.schedule.write_bytes(f"{text}# my remark".encode(encoding))
    built = game.build(day=3)
    assert (built.days(9), built.update) == (days, None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", ':5: this schedule has format "3". Upgrade'),
        ("format: 1", "", ': a schedule begins with "format: 1"'),
        ("2026-09-02  tiger\n", "", ":10: 2026-09-02 is missing"),
        ("2026-09-04  bread\n", "", ":12: 2026-09-04 is missing"),
        ("2026-09-01  maple\n", "", ":12: 2026-09-01 has no word to repeat"),
        ("2026-09-02", "2026-09-01", ":10: 2026-09-01 is also on line 9"),
        ("2026-09-02", "2026-09-31", ":10: 2026-09-31 is not a date"),
        ("2026-09-02", "<<<<<<< HEAD\n2026-09-02", ':10: "<<<<<<< HEAD" is not a date and a word'),
        ("2026-09-05  repeat from 2026-09-01", "", ':12: the last date must say "repeat from"'),
    ],
)
def test_a_damaged_file_is_refused_and_not_replaced(game, old, new, message):
    game.build(*FOUR)
    game.edit(old, new)
    built = game.build(day=2)
    assert f"schedule.txt{message}" in built.told("error")
    assert built.update is None


def test_a_list_named_like_the_schedule_is_not_overwritten(game):
    game.configure(words="answers: schedule.txt")
    game.write("schedule.txt", "maple\ntiger\n")
    assert "rename it" in game.build().told("error")
    assert game.schedule.read_text() == "maple\ntiger\n"


edits = st.tuples(
    st.integers(0, 30),
    st.lists(st.sampled_from(TEN), min_size=1, unique=True),
    st.lists(st.integers(0, 90), max_size=3, unique=True),
    st.sampled_from(["listed", "shuffled"]),
)


@settings(max_examples=25)  # each is up to eight builds
@given(st.lists(edits, min_size=2, max_size=4))
def test_no_edit_changes_a_day_that_has_begun(tmp_path_factory, history):
    game = Folder(tmp_path_factory.mktemp("game"))
    today, published = 2, None
    for wait, words, days, order in history:
        today += wait
        pins = dict(zip(words, days, strict=False))
        rows = [f"{w},,,{START + timedelta(pins[w])}" if w in pins else w for w in words]
        game.configure(order=order, words="answers: words.csv, guesses: any")
        built = game.build(*rows, day=today)
        planned = built.days(200)

        if published:
            assert planned[: today + 1] == published[: today + 1]
        assert set(planned[today + 1 :]) == {word.replace(" ", "") for word in words}
        for word, day in pins.items():
            assert day <= today or planned[day] == word.replace(" ", "")
        later = game.build(day=today + 100)
        assert (later.days(200), later.update) == (planned, None)
        published = planned
