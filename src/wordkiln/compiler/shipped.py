"""The word data that comes with a language. Tests prove it playable, so builds need not."""

import re

from wordkiln.compiler.answers import Answer
from wordkiln.compiler.language import CompiledLanguage
from wordkiln.compiler.problems import Place

MAIN_LENGTH = 5
_WHOLE = 0.995  # the share of a dictionary that must keep its length under a maker's letters


def _read(language: CompiledLanguage, name: str) -> str:
    path = language.folder / name if language.folder else None
    return path.read_text("utf-8") if path and path.is_file() else ""


def answer_lengths(language: CompiledLanguage) -> list[int]:
    paths = language.folder.glob("answers-*.tsv") if language.folder else ()
    return sorted(int(path.stem.removeprefix("answers-")) for path in paths)


def own_answers(language: CompiledLanguage, length: int) -> list[Answer]:
    """Those with `length` tiles, which is fewer than all if a maker has changed the letters."""
    name = f"answers-{length}.tsv"
    rows = [line.partition("\t") for line in _read(language, name).splitlines()]
    codes, rejected = language.encode_all(word for word, _, _ in rows)
    unknown = set(rejected)
    kept = [(line, row) for line, row in enumerate(rows, 1) if row[0] not in unknown]
    file, decode = f"{language.code}/{name}", language.alphabet.decode
    answers = {
        code: Answer(
            word, _plain(word, language), decode(code), code, "", meaning, Place(file, line)
        )
        for (line, (word, _, meaning)), code in zip(kept, codes, strict=True)
        if len(code) == length
    }
    if language.dictionary_fits:
        return list(answers.values())
    return [answer for answer in answers.values() if language.can_type(answer.tiles)]


def _plain(written: str, language: CompiledLanguage) -> str:
    """A German noun is listed with its capital."""
    return (written if written.islower() else language.alphabet.lower(written)).replace("|", "")


def has_dictionary(language: CompiledLanguage) -> bool:
    return bool(language.folder and any(language.folder.glob("guesses-*.txt")))


def own_guesses(language: CompiledLanguage, lengths: set[int]) -> dict[int, list[str]]:
    """Coded words by length."""
    if language.dictionary_fits:
        return {length: _read(language, f"guesses-{length}.txt").split() for length in lengths}
    # With other letters, a word may take more or fewer tiles than its file's name says.
    paths = sorted(language.folder.glob("guesses-*.txt")) if language.folder else []
    covered = {int(path.stem.removeprefix("guesses-")) for path in paths}
    by_length: dict[int, list[str]] = {length: [] for length in lengths & covered}
    for path in paths if by_length else ():
        codes = language.encode_all(_read(language, path.name).split())[0]
        for code in codes:
            if len(code) in by_length:
                by_length[len(code)].append(code)
        # If words leave the only length that is shipped, others would enter it, and those are not
        # here: with ö as oe, böse has five tiles. No dictionary is better than one with holes.
        if len(paths) == 1 and len(by_length[MAIN_LENGTH]) < len(codes) * _WHOLE:
            return {}
    return by_length


def blocked_words(language: CompiledLanguage) -> set[str]:
    return set(language.encode_all(_read(language, "blocked.txt").split())[0])


def notice(language: CompiledLanguage) -> str:
    """As paragraphs of one line each, parted by blank lines."""
    text = _read(language, "NOTICE.txt")
    # Languages share one copy of a long licence, and name it in a line of its own.
    text = re.sub(r"(?m)^Full text: (\S+)$", lambda line: _read(language, line[1]), text)
    # A numbered clause begins a paragraph, and a heading needs no line under it.
    parts = re.split(r"\n(?:=+\n)?\s*\n|\n(?= +\d\. )", text)
    return "\n\n".join(" ".join(part.split()) for part in parts if part.strip())
