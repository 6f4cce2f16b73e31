import re
from datetime import UTC, datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.server.studio.maker import entries
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import load
from wordkiln.server.studio.compiling import compile_project
from wordkiln.server.studio.draft import Draft, Project
from wordkiln.server.studio.folder import as_yaml

MONDAY = int(datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp() * 1000)


@pytest.fixture
def compiled(tmp_path):
    def of(*words, **chosen):
        draft = Draft(entries=entries(*words), timezone="UTC", **chosen)
        outcome = compile_project(tmp_path, Project("id", draft), MONDAY, replace_today=False)
        for finding in outcome.report["findings"]:
            assert not re.search(r"`|wordkiln |--|\.(yaml|csv|txt)", finding["text"])
        return outcome

    return of


def told(outcome, row):
    found = [each for each in outcome.report["findings"] if each["row"] == row]
    return " ".join(f"{each['level']}: {each['text']}" for each in found)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("niño", "error: .* English lacks. Correct it, or choose another language"),
        ("CO2", 'error: "CO2" has "2"'),
        ("cat, x", "error: .* 1 tile"),
        ("a", "error: .* 1 tile"),
        ("x" * 300, "error: .* too long"),
        ("#tiger", "error: .* heading"),
        ("Week 2", "error: .* heading"),
        ({"clue": "lost"}, "error: This row has no word"),
        ({"word": "zebra", "clue": "x" * 3000}, "error: .* 2,000 characters"),
        ({"word": "zebra", "date": "soon"}, "error: .* not a whole date"),
        ({"word": "zebra", "date": "2026-03-07"}, "error: .* not one of the game's days"),
        ({"word": "zebra", "date": "2026-03-04"}, r'error: .* "tiger" \(row 1\)'),
        ({"word": "zebra", "date": "2020-03-04"}, "warning: .* the first day under Settings"),
        ({"word": "zebra", "picture": "../../z.png"}, "warning: .* Add that file"),
        ({"word": "zebra", "audio": "0" * 20 + ".mp3"}, "warning: .* Add it again"),
        ({"word": "zebra", "clue": "Stripes (a Zebra)."}, "warning: .* gives it away"),
        ("cat, dog", 'note: Played as "cat" and "dog"'),
        ("TIGER", r"note: .* repeats .*\(row 1\)"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_problem_is_told_at_its_row_and_the_other_rows_are_played(compiled, entry, expected):
    first = {"word": "tiger", "date": "2026-03-04", "clue": 'two\nlines, "quoted"'}
    outcome = compiled(first, {}, entry, "otter", days=["mon", "tue", "wed"])
    assert re.match(expected, told(outcome, 2))
    assert not told(outcome, 0) + told(outcome, 1) + told(outcome, 3)
    words = [answer.word for answer in outcome.compiled.answers]
    assert outcome.report["words"] == len(words)
    assert (words == ["tiger", "otter"]) == (expected.startswith("error") or entry == "TIGER")


def test_every_faulty_row_of_a_long_list_is_told(compiled):
    outcome = compiled("tiger", *(f"word{n}x" for n in range(300)))
    assert len(outcome.left_out) == 300


@pytest.mark.parametrize(
    ("words", "chosen", "expected"),
    [
        (["n1"], {}, "No word can be played"),
        ([], {"language": "sw"}, "Add some words"),
        ([], {"language": "ja"}, "Add some words"),
        (["tiger"], {"start": "1900-01-01"}, "The first day must"),
    ],
)
def test_a_game_that_cannot_be_made_says_why(compiled, words, chosen, expected):
    outcome = compiled(*words, **chosen)
    assert outcome.report["words"] == 0
    assert expected in told(outcome, None)


def test_the_settings_reach_the_game(compiled):
    chosen = {"tries": 4, "hints": False, "time_limit": 60, "days": ["tue"], "guesses": "any"}
    game = compiled("tiger", colours={"correct": "#112233"}, as_clue="both", **chosen).compiled.game
    data = game["data"]
    assert (data["tries"], data["hints"], data["time_limit"]) == (4, False, 60)
    assert (data["daily"]["start"], data["daily"]["weekdays"]) == ("2026-03-03", [1])
    assert game["look"]["dark"]["correct"] == "#112233"
    assert "dictionary-5" not in game["parts"]


def test_a_list_that_is_all_dated_begins_on_its_first_date(compiled):
    dated = [{"word": "tiger", "date": "2026-04-02"}, {"word": "otter", "date": "2026-04-01"}]
    assert compiled(*dated).report["start"] == "2026-04-01"


def test_a_language_that_is_not_shipped_is_drafted_from_the_list(compiled):
    outcome = compiled("żiemel", "baħar", "ġurnata", language="mt")
    assert {"ċ", "ġ", "ħ"} <= set(outcome.compiled.game["data"]["language"]["alphabet"]["letters"])
    assert compiled("1+2=3", "2+2=4", language="und").report["words"] == 2


@settings(max_examples=30)
@given(text=st.text())
@example(text="1e3")
@example(text="null")
@example(text='x"\nrules: rules.py')
@example(text="{_ref: ../page.yaml}")
def test_any_text_goes_into_the_settings_as_one_value(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("game")
    (folder / "game.yaml").write_bytes(as_yaml({"title": text}))
    assert load(folder, "game.yaml", Problems()) == {"title": text}


def test_a_set_typed_in_two_ways_is_one_set_for_a_class(compiled):
    outcome = compiled({"word": "tiger", "set": "Week 1"}, {"word": "otter", "set": "week  1"})
    build = outcome.build(outcome.compiled.game, "")
    assert outcome.report["sets"] == ["Week 1"]
    assert [list(word["sets"]) for word in build.words] == [["Week 1"], ["Week 1"]]
