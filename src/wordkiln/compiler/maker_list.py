"""The maker's answers, as `words` in game.yaml asks for them to be read and sifted."""

from functools import partial
from pathlib import Path

from wordkiln.compiler.answers import Unplayable, make_answer
from wordkiln.compiler.known_words import KnownWords
from wordkiln.compiler.language import CompiledLanguage
from wordkiln.compiler.lists import Listed, WordList, read_list
from wordkiln.compiler.lists.evidence import ListEvidence
from wordkiln.compiler.media.finding import Finder
from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.schedule.file import read_record
from wordkiln.compiler.settings import WordSettings, place_of
from wordkiln.compiler.source import Mapping


def read_answers(
    path: Path,
    name: str,
    settings: WordSettings,
    language: CompiledLanguage | None,
    problems: Problems,
    finder: Finder | None = None,
    schedule: Path | None = None,
) -> WordList:
    """`language` is None if it has mistakes of its own. `schedule` need not exist."""
    evidence = ListEvidence("en")
    if language:
        known = KnownWords(language)
        evidence = ListEvidence(language.code, language.alphabet, known.is_word)
        evidence.everyday = known.is_everyday
    evidence.finds = finder.has if finder else None
    evidence.dealt = partial(_is_scheduled, schedule) if schedule else None
    columns = settings.columns.model_dump(exclude_none=True)
    found = read_list(
        path, name, problems, evidence, columns, skips_wordless=settings.skip_unplayable
    )
    if language and (settings.lengths or settings.skip_unplayable):
        for entry in found.entries:
            if reason := _reason_to_skip(entry, settings, language):
                found.skipped.append((entry, reason))
        _report_skipped(found, Place(name), problems)
    return found


def _is_scheduled(schedule: Path, word: str) -> bool:
    record = read_record(schedule, Problems())  # The schedule's own step reports its faults.
    return record is not None and word.lower() in map(str.lower, record.words)


def _reason_to_skip(entry: Listed, settings: WordSettings, language: CompiledLanguage) -> str:
    try:
        length = len(make_answer(entry, language).tiles)
    except Unplayable as reason:
        is_wrong_length = reason.is_length and settings.lengths
        return (
            str(reason).split(". ")[0] + "." if settings.skip_unplayable or is_wrong_length else ""
        )
    if settings.lengths and length not in settings.lengths:
        return f"has {length} tiles, which is not among `words.lengths`."
    return ""


def _report_skipped(found: WordList, place: Place, problems: Problems) -> None:
    if not found.skipped:
        return
    total = len(found.entries) + sum(not entry.word for entry, _ in found.skipped)
    told = f"{len(found.skipped):,} of the {total:,} entries are skipped."
    if found.playable:
        problems.note(place, f"{told} To list them: wordkiln words --skipped")
    else:
        entry, reason = found.skipped[0]
        problems.error(place, f'{told} The first, "{entry.word[:50]}", {reason}')


def check_named(written: object, settings: WordSettings, problems: Problems) -> None:
    """Without a list the game has the language's own answers, which must be meant."""
    section = written.get("words", True) if isinstance(written, Mapping) else True
    is_blank = isinstance(section, Mapping) and section.get("answers", True) in (None, "")
    headers = list(settings.columns.model_dump(exclude_none=True).values())
    if section is None or is_blank:
        problems.error(
            place_of(written, "words", "answers"),
            f"`{'words.answers' if is_blank else 'words'}` is empty. Name a list, as in "
            "`answers: words.txt`, or remove the line to play the language's own words.",
        )
    elif twice := [name for name in headers if headers.count(name) > 1]:
        problems.error(
            place_of(written, "words", "columns"),
            f'`words.columns` gives "{twice[0]}" two roles. Keep one.',
        )
    elif settings.answers is None:
        for key in sorted(settings.model_fields_set & {"columns", "lengths", "skip_unplayable"}):
            problems.error(
                place_of(written, "words", key),
                f"`words.{key}` applies to a list of your own. Name one under `words.answers`.",
            )
