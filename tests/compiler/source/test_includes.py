import pytest

from wordkiln.compiler.source import limits


def test_any_node_can_be_included(read):
    files = {"one.yaml": "1", "parts/list.yaml": "[a, {_ref: one.yaml}]", "help.md": "# Hi: there"}
    game = "a: {_ref: one.yaml}\nb: [{_ref: parts/list.yaml}]\nc: {_ref: help.md}"
    assert read(game, files) == ({"a": 1, "b": [["a", 1]], "c": "# Hi: there"}, [])


def test_a_key_picks_a_part_even_through_another_include(read):
    files = {"a.yaml": "x: {_ref: b.yaml}\nunused: {_var: never}", "b.yaml": "y: [5, 6]"}
    assert read("_ref: {path: a.yaml, key: x.y.1}", files) == (6, [])


def test_variables_have_defaults_and_may_be_null(read):
    files = {"a.yaml": "[{_var: {key: x, default: 1}}, {_var: {key: y, default: 2}}]"}
    assert read("_ref: {path: a.yaml, vars: {x: null}}", files) == ([None, 2], [])


def test_a_variable_is_not_inherited_but_can_be_passed_on(read):
    files = {
        "a.yaml": "- _ref: {path: b.yaml, vars: {x: {_var: x}}}\n- _ref: b.yaml",
        "b.yaml": "_var: x",
    }
    value, [problem] = read("_ref: {path: a.yaml, vars: {x: 1}}", files)
    assert value == [1]
    assert problem.startswith('b.yaml:1: the variable "x" is not given by the `_ref` at a.yaml:2')


def test_a_value_keeps_the_place_where_it_was_written(read):
    game = "\n_ref:\n  path: a.yaml\n  vars:\n    x: 5"
    value, _ = read(game, {"a.yaml": "own: 1\npassed: {_var: x}"})
    places = value.place_of("own"), value.place_of("passed"), value.place_of_key("passed")
    assert [str(place) for place in places] == ["a.yaml:1", "game.yaml:5", "a.yaml:2"]


def test_a_file_may_be_passed_to_itself(read):
    inner = "{_ref: {path: box.yaml, vars: {x: 1}}}"
    game = "_ref: {path: box.yaml, vars: {x: " + inner + "}}"
    assert read(game, {"box.yaml": "[{_var: x}]"}) == ([[1]], [])


def test_merged_keys_give_way_to_the_mappings_own(read):
    value, _ = read("a: 0\n<<: {_ref: b.yaml}\nc: 0", {"b.yaml": "{a: 1, b: 1, c: 1}"})
    assert value == {"a": 0, "b": 1, "c": 0}


def test_a_part_of_the_built_in_page_can_be_included(read):
    value, problems = read("_ref: wordkiln:parts/header.yaml")
    assert (value.place.file, problems) == ("wordkiln:parts/header.yaml", [])


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ("_ref: parts/tile.yml", 'no file "parts/tile.yml". Did you mean "parts/tile.yaml"?'),
        ("_ref: tile.yaml", 'no file "tile.yaml". Did you mean "parts/tile.yaml"?'),
        ("_ref: wordkiln:parts/heder.yaml", 'Did you mean "wordkiln:parts/header.yaml"?'),
        ("_ref: parts", '"parts" is a folder'),
        ("_ref: {path: parts/tile.yaml, key: sise}", 'has no "sise". Did you mean "size"?'),
        ("_ref: {path: parts/tile.yaml, var: {}}", 'key "var" in `_ref`. Did you mean "vars"?'),
        ("{_ref: parts/tile.yaml, vars: {}}", "Write `_ref: {path: ..., vars: ...}`."),
        ("_ref: {path: parts/tile.yaml, vars: [1]}", "`vars` must be a mapping, not a list"),
        ("_ref: {path: parts/tile.yaml, vars: {a: 1}}", 'does not use the variable "a"'),
        ("_ref: [a]", "`_ref` needs a path as text, not a list"),
        ("_var: x", "no `_ref` includes this file"),
    ],
)
def test_a_bad_include_is_explained(read, game, message):
    _, [problem] = read(game, {"parts/tile.yaml": "size: 1"})
    assert problem.startswith("game.yaml:1: ")
    assert message in problem


def test_a_cycle_shows_its_chain(read):
    _, [problem] = read("_ref: a.yaml", {"a.yaml": "_ref: b.yaml", "b.yaml": "\n_ref: ./a.yaml"})
    assert problem.startswith("b.yaml:2: ")
    assert "game.yaml → a.yaml → b.yaml → ./a.yaml" in problem


@pytest.mark.parametrize(
    "path", ["../other.yaml", "..\\other.yaml", "link.yaml", "up/other.yaml", "{absolute}", "C:/a"]
)
def test_an_include_cannot_leave_the_game_folder(read, tmp_path, path):
    other = tmp_path / "other.yaml"
    other.write_text("private")
    (tmp_path / "game").mkdir()
    (tmp_path / "game/link.yaml").symlink_to(other)
    (tmp_path / "game/up").symlink_to(tmp_path)
    value, [problem] = read(f"_ref: '{path.format(absolute=other)}'")
    assert value is None
    assert "outside the game folder" in problem


def test_a_built_in_path_cannot_leave_the_built_in_game(read):
    value, [problem] = read("_ref: wordkiln:../../languages/en/language.yaml")
    assert value is None
    assert "outside the game folder" in problem


def _multiplying(item):
    return {f"{n}.yaml": "[" + ", ".join([item(n + 1)] * 9) + "]" for n in range(12)}


_ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
_INCLUDES = _multiplying(lambda n: f"{{_ref: {n}.yaml}}") | {"12.yaml": "x"}
_VARIABLES = {
    f"{n}.yaml": f"_ref: {{path: {n + 1}.yaml, vars: {{x: [{'{_var: x},' * 9}]}}}}"
    for n in range(12)
}
_CHAIN = {f"{n}.yaml": f"_ref: {n + 1}.yaml" for n in range(limits.MAX_DEPTH + 1)}
_MANY = "".join(f"- _ref: {n}.yaml\n" for n in range(limits.MAX_FILES))


@pytest.mark.parametrize(
    ("game", "files", "message"),
    [
        pytest.param(_ALIASES, {}, "50,000 values", id="aliases"),
        pytest.param("_ref: 0.yaml", _INCLUDES, "50,000 values", id="includes"),
        pytest.param("_ref: {path: 0.yaml, vars: {x: 1}}", _VARIABLES, "50,000 values", id="vars"),
        pytest.param(f"[&a {'x' * 500_000}, *a, *a, *a, *a]", {}, "characters", id="text"),
        pytest.param("[" * 500 + "]" * 500, {}, "more than 100 deep", id="nesting"),
        pytest.param("_ref: 0.yaml", _CHAIN, "more than 100 deep", id="chain"),
        pytest.param("#" * (limits.MAX_FILE_BYTES + 1), {}, "1,000,000 bytes", id="size"),
        pytest.param(_MANY, {f"{n}.yaml": "1" for n in range(500)}, "500 files", id="files"),
    ],
)
def test_expansion_past_a_limit_is_refused(read, game, files, message):
    value, [problem] = read(game, files)
    assert value is None
    assert message in problem
