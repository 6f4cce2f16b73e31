from textwrap import dedent

import pytest

from wordkiln.compiler.page import compile_page
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import load


@pytest.fixture
def compile_files(tmp_path):
    """Compiles page.yaml beside other files, and gives the result and the problems as text."""

    def run(page, files=None, rules=None):
        for name, content in ({"page.yaml": page} | (files or {})).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(dedent(content), "utf-8")
        problems = Problems()
        compiled = compile_page(tmp_path, load(tmp_path, "page.yaml", problems), rules, problems)
        return compiled, [str(problem) for problem in problems.all]

    return run
