"""A language's recipe, and the lists of chosen words that go with it."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from unicodedata import is_normalized

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from wordkiln.compiler.language import CompiledLanguage, load_language
from wordkiln.compiler.language.shipped import LANGUAGES
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.shipped import MAIN_LENGTH

RECIPES = Path(__file__).parent / "recipes"
SHIPPED_LISTS = {"answers": f"answers-{MAIN_LENGTH}.tsv", "blocked": "blocked.txt"}
CORRECTIONS = {
    "added": "Words and spellings that the dictionary lacks. Model-selected.",
    "removed": "Abbreviations, names and fragments that the dictionary lists. Model-selected.",
    "unreal": "Names, foreign words and misspellings that coverage leaves out. Model-labelled.",
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Hunspell(Strict):
    hunspell: str
    debian: str


class Aspell(Strict):
    aspell: str
    debian: str


class Voikko(Strict):
    voikko: str
    debian: str


class Scowl(Strict):
    scowl: int  # the level of rarity up to which words are guesses
    debian: str


class Npm(Strict):
    npm: str  # with its version


Source = Hunspell | Aspell | Voikko | Scowl | Npm


class Recipe(Strict):
    """docs/word-data.md explains the keys."""

    sources: list[Source]
    licence: str
    credit: str
    terms: str = ""
    capitals: bool = False
    particles: bool = False
    marks: str = ""
    wordfreq: str = ""
    simplemma: str = ""
    respell: dict[str, str] = {}
    related: list[str] = []


def recipe_codes() -> list[str]:
    return sorted(path.parent.name for path in RECIPES.glob("*/recipe.yaml"))


class Words:
    """One language's recipe, alphabet and files."""

    def __init__(self, code: str, recipes: Path = RECIPES, languages: Path = LANGUAGES) -> None:
        self.code = code
        self.folder = languages / code
        self.recipe_folder = recipes / code
        path = self.recipe_folder / "recipe.yaml"
        try:
            self.recipe = Recipe.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
        except (OSError, yaml.YAMLError, ValidationError) as error:
            raise SystemExit(f"{path}: {error}") from None

    @cached_property
    def language(self) -> CompiledLanguage:
        problems = Problems()
        language = load_language(self.code, None, None, problems)
        if not language:
            raise SystemExit("\n".join(map(str, problems.errors)))
        return language

    @cached_property
    def _marks(self) -> dict[int, None]:
        return dict.fromkeys(map(ord, self.recipe.marks + "|"))

    def fits(self, word: str) -> bool:
        """Whether it fills a row, and is one word: l'eau, e-mail and xviiᵉ are not."""
        is_one_word = word.translate(self._marks).isalpha() and is_normalized("NFKC", word)
        return is_one_word and self.language.count_tiles(word) == MAIN_LENGTH

    def folded(self, word: str) -> str:
        """Its tiles, with a | wherever two would be read as one. Empty if it cannot be read."""
        language = self.language
        if not language.count_tiles(word):
            return ""
        tiles = language.split(word)
        text = "".join(tiles)
        if language.count_tiles(text) and language.split(text) == tiles:
            return text
        text = ""
        for count, tile in enumerate(tiles, 1):
            text += tile if language.split(text + tile) == tiles[:count] else f"|{tile}"
        return text

    def path(self, name: str) -> Path:
        if name in SHIPPED_LISTS:
            return self.folder / SHIPPED_LISTS[name]
        return self.recipe_folder / f"{name}.txt"

    def read(self, name: str) -> set[str]:
        """Spaces or lines part the words. A comment begins with #, and a meaning with a tab."""
        path = self.path(name)
        lines = path.read_text("utf-8").splitlines() if path.exists() else []
        return {word for line in lines for word in line.split("#")[0].split("\t")[0].split()}

    def write(self, name: str, words: Iterable[str]) -> None:
        heading = [f"# {CORRECTIONS[name]}"] if name in CORRECTIONS else []
        write_lines(self.path(name), [*heading, *sorted(words)])


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
