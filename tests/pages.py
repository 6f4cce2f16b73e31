"""Plays declared pages on both interpreters, and tells what happened after each step."""

import json
from types import SimpleNamespace

from tests.games import game_from
from tests.micropython import run_both

_SCRIPT = """
from tests.headless import Headless
from wordkiln.engine.json_text import to_json

def in_order(value):
    if type(value) is dict:
        return "{" + ",".join([to_json(k) + ":" + in_order(value[k]) for k in sorted(value)]) + "}"
    if type(value) is list:
        return "[" + ",".join([in_order(item) for item in value]) + "]"
    return to_json(value)

def texts(node):
    own = [node.own_text] if node.own_text else []
    return own + [text for child in node.children for text in texts(child)]

for game, steps in plays:
    page = Headless(game)
    seen = []
    for step in steps:
        for move in step.split():
            if move.startswith("#"):
                page.click(move[1:])
            else:
                page.press(move.replace("Space", " "))
        seen.append({
            "text": " ".join(texts(page.all("class", "page")[0])),
            "state": page.app.page.state,
            "errors": page.errors,
            "blocks": {
                block.attributes["data-block"]: block.attributes for block in page.all("data-block")
            },
        })
        page.errors = []
    print(in_order(seen))
"""


def page_game(page, files=None, settings=""):
    game = f"title: Test\npage: {{_ref: page.yaml}}\n{settings}"
    return game_from({"game.yaml": game, "page.yaml": page} | (files or {}))


def play_all(plays):
    """For each (game, steps), a snapshot after each step: its text, state, errors and blocks.

    A step is moves with spaces between: a key to press, or #id to click.
    """
    lines = run_both(_SCRIPT, plays=plays).rstrip("\n").split("\n")
    return [[SimpleNamespace(**seen) for seen in json.loads(line)] for line in lines]


def play(game, *steps):
    return play_all([(game, steps)])[0]


def evaluate(expressions, state="{}", files=None):
    """Each expression's snapshot, once an action on line 3 + its index has set `result` to it."""
    mount = f"{{type: SetState, params: {{<<: {state}, result: null}}}}"
    page = f"events: {{onMount: [{mount}]}}\nblocks:\n"
    for index, expression in enumerate(expressions):
        action = f"{{type: SetState, params: {{result: {expression}}}}}"
        page += f"- {{id: b{index}, type: Button, events: {{onClick: [{action}]}}}}\n"
    steps = [f"#b{index}" for index in range(len(expressions))]
    return dict(zip(expressions, play(page_game(page, files), *steps), strict=True))
