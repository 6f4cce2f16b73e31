"""Make the English guesses, answers and meanings from SCOWL, WordNet and our corrections."""

import re
from collections.abc import Iterable

from . import scowl, wordnet
from .recipe import RECIPES, Words, write_lines

CORRECTIONS = RECIPES / "en"
GUESS_LENGTHS = range(3, 16)
ANSWER_LEVEL = 35
# For each answer length, how often WordNet's tagged texts must use a word. The daily puzzle needs
# every common five-letter word; the other lengths keep only the most familiar.
MIN_USES = {4: 3, 5: 0, 6: 6, 7: 7, 8: 6}
# An ending, and what its stem may have lost: "baked" is "bake", "tried" is "try".
ENDINGS = {"s": [""], "es": [""], "ies": ["y"], "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"]}

NOTICE = """\
{credit}


SCOWL
=====

{scowl}


WordNet 3.0
===========

{wordnet}"""


def make(words: Words, guess_level: int) -> None:
    out_folder = words.folder
    if not (scowl.README.exists() and wordnet.FOLDER.exists()):
        raise SystemExit("English needs Debian's word lists: apt install scowl wordnet-base")
    blocked = words.read("blocked")
    answers = _answers(dropped=blocked | _corrections("dropped-answers.txt"))
    guesses = scowl.words(guess_level) | _corrections("added.txt") | answers.keys()

    for length in GUESS_LENGTHS:
        write_lines(out_folder / f"guesses-{length}.txt", _of_length(guesses, length))
    for length in MIN_USES:
        rows = (f"{word}\t{answers[word]}" for word in _of_length(answers, length))
        write_lines(out_folder / f"answers-{length}.tsv", rows)
    words.write("blocked", blocked)
    notice = NOTICE.format(
        credit=words.recipe.credit, scowl=scowl.notice(), wordnet=wordnet.notice()
    )
    write_lines(out_folder / "NOTICE.txt", [notice])


def _answers(dropped: set[str]) -> dict[str, str]:
    """Every answer, of any length, with its meaning."""
    senses = wordnet.senses()
    # Only words spelled alike everywhere: nobody should lose a round to "color" or "metre".
    common = scowl.words(ANSWER_LEVEL, spelling="english") & senses.keys()
    plurals = wordnet.irregular_plurals()
    chosen = {
        word
        for word in common - plurals
        if len(word) in MIN_USES
        and sum(sense.uses for sense in senses[word]) >= MIN_USES[len(word)]
        and _stems(word).isdisjoint(senses)
    }
    answers = (chosen | _corrections("added-answers.txt")) - dropped

    rewritten = _rewritten_meanings()
    if unused := rewritten.keys() - answers:
        raise SystemExit(f"meanings.tsv: not answers: {_listed(unused)}. Remove their lines.")
    if undefined := answers - senses.keys() - rewritten.keys():
        raise SystemExit(f"WordNet lacks {_listed(undefined)}. Define them in meanings.tsv.")
    meanings = {word: rewritten.get(word) or wordnet.meaning(senses[word]) for word in answers}
    if wordy := [word for word in answers if len(meanings[word]) > wordnet.MAX_MEANING]:
        raise SystemExit(f"Meanings too long: {_listed(wordy)}. Shorten them in meanings.tsv.")
    return meanings


def _stems(word: str) -> set[str]:
    """The words of which this one could be a regular inflection."""
    stems: set[str] = set()
    for ending, lost in ENDINGS.items():
        if word.endswith(ending) and not word.endswith("ss"):
            stem = word.removesuffix(ending)
            stems.update(stem + letters for letters in lost)
            stems.add(re.sub(r"(.)\1$", r"\1", stem))  # "hopped" is "hop".
    return {stem for stem in stems if len(stem) >= 3}


def _corrections(name: str) -> set[str]:
    """The words in a corrections file, which spaces separate; `#` starts a comment."""
    words = set(re.sub("#.*", "", (CORRECTIONS / name).read_text(encoding="utf-8")).split())
    if malformed := {word for word in words if not re.fullmatch("[a-z]+", word)}:
        raise SystemExit(f"{name}: {_listed(malformed)}. Use only the letters a to z.")
    return words


def _rewritten_meanings() -> dict[str, str]:
    meanings = {}
    lines = (CORRECTIONS / "meanings.tsv").read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines, start=1):
        word, _, meaning = line.partition("\t")
        if not meaning or word in meanings:
            raise SystemExit(f"meanings.tsv:{number}: write a new word, a tab and its meaning.")
        meanings[word] = meaning
    return meanings


def _of_length(words: Iterable[str], length: int) -> list[str]:
    return sorted(word for word in words if len(word) == length)


def _listed(words: Iterable[str]) -> str:
    return ", ".join(sorted(words))
