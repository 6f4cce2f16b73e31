import pytest


def _button(key, more=""):
    return f"{{type: Button, events: {{onClick: {{shortcut: {key}}}}}, {more}}}"


def _mode_is(name):
    return f"visible: {{_eq: [{{_game: mode}}, {name}]}}"


_OVER = "visible: {_game: over}"
_KEYBOARD = "{type: Keyboard}"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (_button("q"), _button("Q")),
        (_button("1"), _button("'1'")),
        (_button("mod+k"), _button("Mod+K")),
        (_button("q", _OVER), _button("q", "visible: {_game: won}")),
        (_button("q", _mode_is("daily")), _button("q", _mode_is("daily"))),
        (_KEYBOARD, _button("é")),
        (_KEYBOARD, _button("Enter")),
        (_KEYBOARD, _KEYBOARD),
    ],
)
def test_shortcuts_that_can_fire_together_clash(compile_files, first, second):
    _, [problem] = compile_files(f"blocks:\n- {first}\n- {second}")
    assert problem.startswith("page.yaml:3: ")
    assert "clashes with" in problem
    assert "page.yaml:2" in problem


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (_button("k"), _button("mod+k")),
        (_button("q", _OVER), _button("q", "visible: {_not: {_game: over}}")),
        (_button("q", _OVER), _button("q", "properties: {disabled: {_game: over}}")),
        (_button("q", _mode_is("daily")), _button("q", _mode_is("practice"))),
        (_button("q"), _button("q", "visible: false")),
        (_button("q"), f"{{type: Dialog, id: a, blocks: [{_button('q')}]}}"),
        (_KEYBOARD, _button("Escape")),
        (
            f"{{type: Box, visible: {{_and: [{{_game: over}}, true]}}, blocks: [{_button('q')}]}}",
            _button("q", "visible: {_not: {_game: over}}"),
        ),
    ],
)
def test_shortcuts_that_never_meet_do_not_clash(compile_files, first, second):
    assert compile_files(f"blocks:\n- {first}\n- {second}")[1] == []


def test_a_literal_shortcut_in_a_list_clashes_with_itself_unless_one_item_is_picked(compile_files):
    page = "events: {onMount: [{type: SetState, params: {a: []}}]}\n"
    page += "blocks: [{type: List, id: a, blocks: [%s]}]"
    [problem] = compile_files(page % _button("q"))[1]
    assert "every item of the List" in problem
    assert compile_files(page % _button("q", "visible: {_eq: [{_index: 0}, 0]}"))[1] == []


@pytest.mark.parametrize(("key", "advice"), [("Esc", '"Escape"'), ("ctrl+k", '"mod+k"')])
def test_an_unknown_key_is_given_its_name(compile_files, key, advice):
    _, [problem] = compile_files(_button(key))
    assert advice in problem
