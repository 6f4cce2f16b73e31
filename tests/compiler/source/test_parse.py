import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((word, word) for word in ("no", "on", "Yes", "2026-09-01", "1_000", "12:30", ".inf")),
        ("true", True),
        ("FALSE", False),
        ("~", None),
        ("", None),
        ("010", 10),
        ("0x1f", 31),
        ("-1.5e2", -150.0),
        ("1e999", "1e999"),
        ('"5"', "5"),
        ("!!str 5", "5"),
        ("{fn: rules.py:score}", {"fn": "rules.py:score"}),
        ("{on: 1, 2: 3, null: 4}", {"on": 1, "2": 3, "null": 4}),
    ],
)
def test_values_are_read_as_yaml_1_2(read, written, value):
    found, problems = read(f"a: {written}")
    assert (found["a"], type(found["a"]) is bool, problems) == (value, type(value) is bool, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, newline):
    found, problems = read("a: 1\ntitle: ÉÈÀ\n".replace("\n", newline).encode(encoding))
    assert (found["title"], found.place_of("title").line, problems) == ("ÉÈÀ", 2, [])


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\nb: 2\na: 3", 'game.yaml:3: the key "a" is repeated; it is also on line 1'),
        ("a:\n\tb: 1", "game.yaml:2: this line is indented with a tab"),
        ("a: 1\ntitle: Cells: a game", 'game.yaml:2: a ":" is out of place'),
        ("a: {b: 1\nc: 2\nd: 3", 'game.yaml:1: the "{" here is not closed'),
        ("a: 1\nb: 'open\nc: 2", "game.yaml:2: the quote that opens here is not closed"),
        ("a: 1\ntries:6\nc: 2", "game.yaml:2: expected `key: value`"),
        ('a: "lists\\words.txt"', 'game.yaml:1: a "\\" is special'),
        ("é: ⌫😀\nb: #17697a\n", 'game.yaml:2: "#" starts a comment in YAML'),
        ("a: &one 1\nb: *onne", 'game.yaml:2: "*onne" names no finished "&onne" above it. Did you'),
        ("a: &loop [*loop]", 'game.yaml:1: "*loop" names no finished'),
        ("a: !!python/name:os.getcwd", "game.yaml:1: YAML tags such as"),
        ("a: 1\n---\nb: 2", "game.yaml:2: a second document starts here"),
        ("é: 1\nb: \x07", "game.yaml:2: this line has an invisible control character"),
        ("a:\xa0b\nc: 1", "game.yaml:1: this line has a no-break space"),
        ("title:Cells\n# why\nid: 1", "game.yaml:1: expected `key: value`"),
        ("title:\xa0Cells\n# why\nid: 1", "game.yaml:1: this line has a no-break space"),
        ("theme: kiln\n  logo: a.png", 'game.yaml:2: this key is indented under "theme"'),
        ("```yaml\na: 1\n```", 'game.yaml:1: the "```" that a chat'),
        ("é: 1\ntitle: Year #3", 'game.yaml:2: "#" starts a comment in YAML, so #3 is left out'),
        ("a: {{name}}", "game.yaml:1: a key cannot be a list or a mapping"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\x81\x8d", "game.yaml: this is not a text file"),
    ],
)
def test_a_mistake_is_explained_at_its_line(read, text, start):
    _, [problem] = read(text)
    assert problem.startswith(start)


def test_a_comment_after_an_empty_value_is_no_colour(read):
    assert read("a: # add one\nb:\n  #abc\n  c: 1") == ({"a": None, "b": {"c": 1}}, [])


def test_a_comment_that_is_meant_gets_no_warning(read):
    assert read("a: b # one\nc: d  #two\ne: 'f' #three")[1] == []


_KEYS = st.text("abc é", max_size=3)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("a1 :#'\"é😀\n", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(_JSON)
def test_json_is_read_as_itself(read, value):
    assert read(json.dumps(value, ensure_ascii=False)) == (value, [])
