"""Following docs/tutorial.md gives a working page at every step, and the example at the end."""

import re
from pathlib import Path

import pytest

from tests.games import EXAMPLES, NOW
from tests.headless import Headless
from wordkiln.compiler.compile import compile_game, locate

STEPS = (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8").split("\n## ")[1:]


def files_after(steps):
    return dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", "".join(steps), re.S))


@pytest.mark.parametrize(
    ("step", "block", "shows"),
    [
        (1, None, "From scratch"),
        (2, "board.5.4.tile", ""),
        (3, "board", "xyzzy"),
        (4, "board", "xyzzyq"),
        (5, "status", "Guess 2 of 6"),
    ],
)
def test_each_step_builds_and_plays(tmp_path, step, block, shows):
    for name, text in files_after(STEPS[:step]).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    compiled = compile_game(locate(tmp_path), now=NOW)
    assert compiled.problems.all == []
    page = Headless(compiled.game)
    page.press(*"xyzza", "Backspace", "y", "Enter", "q")
    assert page.errors == []
    assert (page.block(block) if block else page.all("class", "page")[0]).text == shows


def test_the_last_step_leaves_the_example():
    folder = EXAMPLES / "from-scratch"
    example = {
        path.relative_to(folder).as_posix(): re.sub("# yaml-.*\n", "", path.read_text("utf-8"))
        for path in [*folder.rglob("*.yaml"), folder / "colour.py"]
    }
    assert files_after(STEPS) == example
