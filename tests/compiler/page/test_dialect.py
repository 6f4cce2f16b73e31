"""What `check` says of a maker's Python is held to what the real MicroPython build does."""

import json

import pytest

from tests.micropython import run_micropython
from wordkiln.compiler.page import micropython
from wordkiln.compiler.page.python import MakersPython
from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.source import Mapping
from wordkiln.compiler.source.nodes import Written

OPENING = "def f(): pass\n"
LACKING = [
    "match 1:\n  case 1: pass",
    "[*'ab']",
    "x = *'ab', 1",
    "{*'ab'}",
    "{**{}}",
    "def g(a, /): pass",
    "try: pass\nexcept* ValueError: pass",
    "class A(metaclass=type): pass",
    "async def g(y): [x async for x in y]",
    "with (f() as a, f() as b): pass",
    "@[f][0]\ndef g(): pass",
    "{x := 1}",
    "[1][x := 0]",
    "Row = list[str]",
    "isinstance(1, int | str)",
    "'ab'[::-1]",
    "(1, 2)[::2]",
    "a = [1, 2]; a[::2] = [0]",
    "F'{1}'",
    "'\\N{BULLET}'",
    "f'{1!a}'",
    "f'{f\"{1}\"}'",
    "f'{\":\".join([])}'",
    "f'{1}' '{'",
    "import dataclasses",
    "import unicodedata",
    "from . import other",
    "from collections import Counter",
    "from itertools import product",
    "import re; re.findall('a', 'a')",
    "import math as m; m.comb(2, 1)",
    "import re; re.compile('a').findall('a')",
    "from typing import NamedTuple; A = NamedTuple('A', [])",
    "format(1)",
    "'a'.removeprefix('a')",
    "'a b'.split(maxsplit=1)",
    "zip('a', 'b', strict=True)",
    "sum([], start=1)",
]
WORKING = [
    "a, *b = 1, 2",
    "print(*[], **{'end': ''})",
    "def g(a, *, b: list[int] | None = None) -> dict[str, 'Missing']: pass",
    "x: tuple[int, ...] = ()",
    "[y for x in [1] if (y := x)]",
    "{(x := 1)}; [1][(x := 0)]",
    "[1, 2][::-1]; 'ab'[::1]; list('ab')[::2]",
    "def g(tiles: list[str]): return tiles[::-1]",
    "f'{1!r:>{3}} {[1, 2][0:1]} {{}}' 'a'",
    "r'\\N{'",
    "{'a': 1} | {'b': 2}",
    "@staticmethod\ndef g(): pass",
    "from collections import defaultdict, namedtuple",
    "import math, re, json; math.floor(1.5); re.sub('a', 'b', 'a')",
    "enumerate('a', start=1); max([], default=0); sorted([], key=len, reverse=True)",
    "class A:\n  def title(self): pass\nA().title()",
    "try: pass\nexcept ValueError as error: print(error)",
    "from __future__ import annotations",
    "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  from decimal import Decimal",
    "import typing; from collections.abc import Sequence\ndef g(a: Sequence[typing.Any]): pass",
    "if __name__ == '__main__':\n  import doctest",
]
_RUN_EACH = """
import json
def works(source):
    try:
        exec(source, {"__name__": "game.a"})
    except Exception:
        return False
    return True
print(json.dumps([works(source) for source in sources]))
"""


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    """For each snippet: what `check` reports, and whether the shipped source runs."""
    folder = tmp_path_factory.mktemp("game")
    reports, shipped = [], []
    for snippet in LACKING + WORKING:
        first = snippet.startswith("from __future__")
        (folder / "a.py").write_text(f"{snippet}\n{OPENING}" if first else OPENING + snippet)
        problems = Problems()
        python = MakersPython(folder, problems)
        python.call(Written("a.py:f", Place("page.yaml")), Mapping(Place("page.yaml")))
        python.check_dialect()
        reports.append(problems.all)
        shipped.append(python.sources["a.py"])
    runs = json.loads(run_micropython(_RUN_EACH, sources=shipped))
    return dict(zip(LACKING + WORKING, zip(reports, runs, strict=True), strict=True))


@pytest.mark.parametrize("snippet", LACKING)
def test_what_micropython_lacks_is_an_error_at_its_line(verdicts, snippet):
    problems, runs = verdicts[snippet]
    assert not runs
    assert {(problem.severity, str(problem.place)) for problem in problems} == {("error", "a.py:2")}
    assert all("the browser's Python lacks" in problem.message for problem in problems)


@pytest.mark.parametrize("snippet", WORKING)
def test_what_micropython_runs_is_accepted(verdicts, snippet):
    assert verdicts[snippet] == ([], True)


def test_the_tables_agree_with_the_real_build():
    script = """
import builtins, json, re
names = {name: dir(__import__(name, None, None, ["_"])) for name in modules}
print(json.dumps([names, dir(builtins), dir(str) + dir(int) + dir(float) + dir(re.compile(""))]))
"""
    listed = sorted({*micropython.MODULES, *micropython.SYSTEM_MODULES})
    modules, builtins, methods = json.loads(run_micropython(script, modules=listed))
    for module, names in micropython.MODULES.items():
        in_cpython = __import__(module)
        public = getattr(in_cpython, "__all__", dir(in_cpython))
        offered = {name for name in modules[module] if name in public and name[0] != "_"}
        assert offered <= names <= set(modules[module])
    assert {name for name in micropython.BUILTINS ^ set(builtins) if name[0] != "_"} == set()
    assert micropython.MISSING_METHODS.isdisjoint(methods)
