import pytest

from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import load


@pytest.fixture
def read(tmp_path):
    """Writes game.yaml and other files, and gives the loaded value and the problems as text."""

    def write_and_load(game, files=None):
        folder = tmp_path / "game"
        for name, content in ({"game.yaml": game} | (files or {})).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        problems = Problems()
        return load(folder, "game.yaml", problems), [str(problem) for problem in problems.all]

    return write_and_load
