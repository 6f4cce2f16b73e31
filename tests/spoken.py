"""Languages compiled for tests, on both the compiler's side and the engine's."""

from pathlib import Path

from wordkiln.compiler import source
from wordkiln.compiler.language import load_language
from wordkiln.compiler.problems import Place, Problems
from wordkiln.engine.rules.marks import score
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.engine.words.typed_row import TypedRow

# For tests too slow to run in every language: the fullest keyboards, the widest tiles, both
# directions, and the most and fewest plural forms.
VARIED = ["en", "ar", "cy", "fr", "hi", "hu", "ja", "ko", "ru", "sk", "sl"]


def language(setting, text=None):
    problems = Problems()
    compiled = load_language(setting, Place("game.yaml", 1), text, problems)
    assert [str(problem) for problem in problems.errors] == []
    return compiled


def from_yaml(folder: Path, text):
    """The language of a game.yaml, and every problem with it as "severity place: message"."""
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    problems = Problems()
    game = source.load(folder, "game.yaml", problems)
    place = game.place_of("language")
    compiled = load_language(game.get("language", "en"), place, game.get("text"), problems)
    return compiled, [f"{problem.severity} {problem}" for problem in problems.all]


def alphabet(setting):
    return Alphabet(language(setting).for_engine()["alphabet"])


def typed(setting, width, keys):
    entry = TypedRow(alphabet(setting), width)
    for key in keys:
        entry.delete() if key == "Backspace" else entry.type(key)
    return entry


def keys(compiled, layout=0):
    return [" ".join(row) for row in compiled.for_engine()["layouts"][layout]["rows"]]


def pattern(guess, answer):
    return "".join({"correct": "G", "present": "Y"}.get(mark, "-") for mark in score(guess, answer))
