"""Compare the words that we spell out of Hunspell dictionaries with the `hunspell` program.

    uv run --group words python tools/check_hunspell.py de_DE fr pl_PL

Both ways: a sample of our forms is given to Hunspell, and the commonest words of the language that
Hunspell accepts are looked for among ours.
"""

import argparse
import random
import time
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.wordlists.frequency import commonest
from tools.wordlists.hunspell_program import accepted
from tools.wordlists.sources import DICTIONARIES
from wordkiln.compiler.hunspell import Inflector, read_dictionary

SAMPLE = 10_000


def compare(name: str, longest: int) -> str:
    dic = DICTIONARIES / f"{name}.dic"
    started = time.process_time()
    dictionary = read_dictionary(dic, dic.with_suffix(".aff"))
    inflector = Inflector(dictionary, longest, gaps="'’-")
    forms = {word for stem in dictionary.stems for word in inflector.words(stem)}
    seconds = time.process_time() - started

    ours = sorted(unicodedata.normalize("NFC", word) for word in forms if word.isalpha())
    sample = random.Random(0).sample(ours, min(SAMPLE, len(ours)))
    wrong = sorted(set(sample) - accepted(dic, sample))

    # Hunspell passes any word whose letters it has no use for.
    lower = {_lower(word, name) for word in ours}
    letters = set("".join(lower))
    short = (word for word in commonest(name[:2]) if len(word) <= longest)
    common = [word for word in short if letters.issuperset(word)][:SAMPLE]
    with TemporaryDirectory() as scratch:
        simple = _known(_without_compounds(dic, Path(scratch)), common, name)
    missed = sorted(simple - lower)
    compounds = _known(dic, common, name) - simple - lower
    return (
        f"{name}: {len(forms):,} forms in {seconds:.1f} s. Hunspell refuses {len(wrong)} of "
        f"{len(sample):,} {wrong[:6]}. We lack {len(missed)} of {len(simple):,} common words "
        f"{missed[:6]}, and {len(compounds)} compounds."
    )


def _known(dic: Path, words: list[str], name: str) -> set[str]:
    """Those that it accepts as they are, or with a capital."""
    capitals = [word.capitalize() for word in words]
    found = {_lower(word, name) for word in accepted(dic, [*words, *capitals])}
    return found.intersection(words)


def _lower(word: str, name: str) -> str:
    return (word.replace("I", "ı").replace("İ", "i") if name == "tr_TR" else word).lower()


def _without_compounds(dic: Path, folder: Path) -> Path:
    lines = dic.with_suffix(".aff").read_bytes().splitlines(keepends=True)
    kept = (line for line in lines if not line.startswith(b"COMPOUND"))
    (folder / "simple.aff").write_bytes(b"".join(kept))
    (folder / "simple.dic").symlink_to(dic)
    return folder / "simple.dic"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare our forms with Hunspell's verdicts.")
    parser.add_argument("names", nargs="+", metavar="NAME", help=f"a dictionary in {DICTIONARIES}")
    parser.add_argument("--longest", type=int, default=6, help="characters in a word")
    arguments = parser.parse_args()
    for name in arguments.names:
        print(compare(name, arguments.longest), flush=True)


if __name__ == "__main__":
    main()
