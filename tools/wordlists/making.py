"""Checks a language's lists against its sources, and writes the files that are shipped."""

import unicodedata
from collections import Counter
from datetime import UTC, datetime

from wordkiln.api.openers import SHIPPED, opener_keys, rank_openers
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.shipped import MAIN_LENGTH
from wordkiln.compiler.source import BUILTIN
from wordkiln.engine.json_text import to_json

from . import english
from .frequency import frequency_in
from .notice import notice
from .recipe import CORRECTIONS, SHIPPED_LISTS, Scowl, Words, write_lines
from .sources import JOINED, NAME, listed

FEWEST_ANSWERS = 500
LISTS = [*SHIPPED_LISTS, *CORRECTIONS]

Lists = dict[str, set[str]]
Faults = dict[tuple[str, str], set[str]]  # words, by their list and what is wrong with them


def read_lists(words: Words) -> Lists:
    return {name: words.read(name) for name in LISTS}


def source_words(words: Words) -> set[str]:
    kinds = listed(words)
    if words.recipe.particles and (frequency := frequency_in(words)):
        kinds = {word: kind for word, kind in kinds.items() if kind != JOINED or frequency(word)}
    return {word for word, kind in kinds.items() if kind != NAME}


def folded_guesses(words: Words) -> set[str]:
    accepted = (source_words(words) - words.read("removed")) | words.read("added")
    return set(map(words.folded, accepted))


def find_faults(words: Words, lists: Lists, known: set[str]) -> Faults:
    answers, added, folded = lists["answers"], lists["added"], words.folded
    blocked = set(map(folded, lists["blocked"]))
    by_tiles = Counter(map(folded, answers))
    accepted = (known - lists["removed"]) | added
    misfits = {word for word in answers | added if not words.fits(word)}
    fitting = answers - misfits
    lower = words.language.alphabet.lower
    unknown = {word for word in fitting if lower(word).replace("|", "") not in accepted}
    faults = {
        ("answers", f"not {MAIN_LENGTH} tiles"): answers & misfits,
        ("answers", "not in the dictionary or `added`, in this spelling"): unknown - added,
        ("answers", "the same tiles as another"): {w for w in fitting if by_tiles[folded(w)] > 1},
        ("answers", "blocked"): {word for word in fitting if folded(word) in blocked},
        ("answers", "cannot be typed"): {
            word for word in fitting if not words.language.can_type(words.language.split(word))
        },
        ("blocked", "not in the language's letters"): {
            w for w in lists["blocked"] if not folded(w)
        },
        ("added", f"not {MAIN_LENGTH} tiles"): added & misfits,
        ("added", "already in the dictionary"): added & known,
        ("removed", "not in the dictionary"): lists["removed"] - known,
        ("unreal", "also an answer, or added"): lists["unreal"] & (answers | added),
    }
    return {fault: found for fault, found in faults.items() if found}


def report(words: Words, faults: Faults) -> str:
    return "\n".join(
        f"{words.code} {name}: {fault}: {' '.join(sorted(found))}"
        for (name, fault), found in faults.items()
    )


def put(words: Words, name: str, given: list[str]) -> str:
    """Adds the words that have no fault to a list, and tells of the rest."""
    lists, known = read_lists(words), source_words(words)
    kept = lists[name]
    keeps_case = name == "answers" and words.recipe.capitals
    lower = str if keeps_case else words.language.alphabet.lower
    new = {lower(unicodedata.normalize("NFC", word)) for word in given} - kept
    faults = {
        fault: found & new
        for fault, found in find_faults(words, lists | {name: kept | new}, known).items()
        if fault[0] == name and found & new
    }
    kept |= new.difference(*faults.values())
    words.write(name, kept)
    return f"{report(words, faults)}\n{words.code} {name}: {len(kept):,} words".strip()


def make_lists(words: Words) -> None:
    """Writes nothing if there is a fault."""
    if isinstance(source := words.recipe.sources[0], Scowl):
        english.make(words, source.scowl)
        return
    lists, known, credit = read_lists(words), source_words(words), notice(words)
    told = report(words, find_faults(words, lists, known))
    if len(lists["answers"]) < FEWEST_ANSWERS:
        told += f"\n{words.code} answers: {len(lists['answers'])} of at least {FEWEST_ANSWERS}"
    if told:
        raise SystemExit(told.strip())
    write_lines(words.folder / f"guesses-{MAIN_LENGTH}.txt", sorted(folded_guesses(words)))
    for name in SHIPPED_LISTS:
        words.write(name, lists[name])
    write_lines(words.folder / "NOTICE.txt", [credit])


def make_openers(words: Words) -> None:
    """The coach's best first guesses, so that a build of the built-in game need not rank them."""
    compiled = compile_game(locate(BUILTIN), language=words.code, now=datetime.now(UTC))
    if not (game := compiled.game):
        raise SystemExit("\n".join(map(str, compiled.problems.errors)))
    keys = sorted(opener_keys(game).items())
    rankings = ",\n".join(f'"{key}":{to_json(rank_openers(game, length))}' for length, key in keys)
    write_lines(words.folder / SHIPPED, ["{", rankings, "}"])
