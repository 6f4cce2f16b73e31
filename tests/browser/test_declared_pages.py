"""What only a real browser can show about a maker's page."""

import json

import pytest
from playwright.sync_api import expect

from tests.pages import page_game
from wordkiln.compiler.page.catalogue import MAX_BLOCK_DEPTH, MAX_BLOCKS, MAX_VALUE_DEPTH


def _nested(wrap, innermost, times):
    for _ in range(times):
        innermost = wrap(innermost)
    return innermost


@pytest.mark.parametrize(
    ("wrap", "levels"),
    [
        pytest.param(lambda inner: {"_string.toUpperCase": inner}, 1, id="bare"),
        pytest.param(lambda inner: {"_string.concat": [inner]}, 2, id="list"),
        pytest.param(lambda inner: {"_state": {"key": "unset", "default": inner}}, 2, id="default"),
        pytest.param(lambda inner: {"_py": {"fn": "a.py:f", "args": {"x": inner}}}, 3, id="python"),
    ],
)
def test_a_page_at_the_nesting_limits_runs(play, wrap, levels):
    def deep(value):
        return _nested(wrap, value, (MAX_VALUE_DEPTH - 1) // levels)

    press = {"shortcut": "a", "try": [{"type": "SetState", "params": {"shown": deep("AFTER")}}]}
    innermost = [
        {
            "id": "deep",
            "type": "Button",
            "properties": {"title": deep({"_state": "shown"})},
            "events": {"onClick": press},
        },
        {"id": "quote", "type": "Markdown", "properties": {"content": ">" * 8 + " *quoted*"}},
    ]
    page = {
        "events": {"onMount": [{"type": "SetState", "params": {"shown": "BEFORE"}}]},
        "blocks": _nested(
            lambda inner: [{"type": "Box", "blocks": inner}], innermost, MAX_BLOCK_DEPTH - 1
        ),
    }
    player = play(page_game(json.dumps(page), {"a.py": "def f(x): return x"}))
    expect(player.block("deep")).to_have_text("BEFORE")
    player.type("a")
    expect(player.block("deep")).to_have_text("AFTER")
    expect(player.block("quote")).to_have_text("quoted")


def test_a_page_with_the_most_blocks_runs(play):
    text = "- {type: Text, properties: {content: {_state: shown}}}\n"
    press = "{shortcut: a, try: [{type: SetState, params: {shown: x}}]}"
    page = f"blocks:\n{text * (MAX_BLOCKS - 1)}- {{type: Button, events: {{onClick: {press}}}}}"
    player = play(page_game(page))
    player.type("a")
    expect(player.page.locator(".page")).to_have_text("x" * (MAX_BLOCKS - 1))


def test_state_stays_text_before_and_after_the_engine_is_up(play):
    text = '"><img src=x></div></script>;color:red'
    state = {"_state": "text"}
    page = {
        "events": {"onMount": [{"type": "SetState", "params": {"text": text}}]},
        "blocks": [
            {
                "id": "shown",
                "type": "Button",
                "properties": {"title": state, "label": state},
                "style": {"background": state},
            }
        ],
    }
    player = play(page_game(json.dumps(page)))
    first_view = player.page.request.get(player.page.url).text()
    assert "<img src=x>" not in first_view
    expect(player.block("shown")).to_have_text(text)
    assert not player.block("shown").get_attribute("style")


def test_under_play_a_run_time_error_appears_over_the_page_with_its_line(play):
    page = """\
blocks:
  - id: sum
    type: Text
    properties: {content: {_sum: [{_state: {key: n, default: 0}}, 1]}}
  - type: Button
    events:
      onClick:
        shortcut: a
        try: [{type: SetState, params: {n: 4}}, {type: SetState, params: {n: {_py: {fn: a.py:f}}}}]
"""
    player = play(page_game(page, {"a.py": "def f():\n    return [][0]"}), live=True)
    player.type("a")
    expect(player.page.get_by_text("a.py:2: IndexError")).to_be_visible()
    expect(player.block("sum")).to_have_text("5")
