"""The `language` and `text` settings to a compiled language."""

from collections.abc import Mapping
from typing import Any

from babel import Locale

from wordkiln.compiler.language import cldr
from wordkiln.compiler.language.compiled import CompiledLanguage
from wordkiln.compiler.language.layouts import builds_of, compile_layouts, twins_of
from wordkiln.compiler.language.scripts import direction_of
from wordkiln.compiler.language.settings import (
    WEEKDAYS,
    LanguageSettings,
    Origin,
    entries,
    tidy_code,
)
from wordkiln.compiler.language.shipped import (
    LANGUAGES,
    shipped_code,
    shipped_codes,
    shipped_settings,
)
from wordkiln.compiler.language.spelling import Spelling
from wordkiln.compiler.language.splitter import Splitter
from wordkiln.compiler.language.tables import alphabet_tables
from wordkiln.compiler.language.text import LayeredText, Translation
from wordkiln.compiler.language.unknown import explain
from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.source import validate
from wordkiln.engine.language import AlphabetTables, Language

_MOST_KEYS_NAMED = 10
_MOST_KEYS_LISTED = 30


def load_language(
    setting: str | Mapping[str, Any],
    place: Place | None,
    text_overrides: Mapping[str, Any] | list[Translation] | None,
    problems: Problems,
) -> CompiledLanguage | None:
    """None if the letters themselves are in doubt; after lesser errors, checking can go on."""
    origin = Origin(setting, place, problems)
    if isinstance(setting, str):
        if not shipped_code(setting):
            problems.error(place, _not_shipped(setting))
            return None
        setting = {"code": tidy_code(setting)}
    errors = len(problems.errors)
    own = validate(LanguageSettings, setting, problems)
    base = shipped_code(own.code)
    shipped = shipped_settings(base) if base else None
    name = own.name or (shipped and shipped.name) or cldr.english_name(own.code) or "this language"
    text_code = base
    if shipped and _is_another_alphabet(own, shipped):
        shares_letters = not set(entries(own.letters)).isdisjoint(entries(shipped.letters))
        base, shipped, text_code = None, None, base if shares_letters else None

    spelling = Spelling()
    if shipped:
        spelling.add(shipped, origin)
    spelling.add(own, origin)
    tables = alphabet_tables(spelling, origin)
    if not tables["letters"] and len(problems.errors) == errors:
        problems.error(place, f"{name} is not shipped, so `language` needs its `letters`.")
    in_doubt = len(problems.errors) > errors

    text = LayeredText(own.interface or text_code)
    if isinstance(written := setting.get("text"), Mapping):
        text.override(written, Origin(written, place, problems))
    if isinstance(text_overrides, list):
        text.translate(text_overrides, problems)
    else:
        text.override(text_overrides or {}, Origin(text_overrides, place, problems))
    if not tables["letters"]:
        return None
    if text.missing:
        _report_untranslated(text.missing, name, place, problems)

    splitter = Splitter(tables)
    direction = own.direction or (shipped and shipped.direction) or direction_of(tables["letters"])
    layouts = compile_layouts(shipped, own, spelling, tables, splitter, direction, origin)
    tables["twins"] = twins_of(layouts, splitter)
    tables["builds"] = builds_of(layouts, splitter, tables)
    locale = cldr.find_locale(own.interface or own.code) or Locale("en")
    weekday = own.first_weekday or (shipped.first_weekday if shipped and base == own.code else None)
    language: Language = {
        "code": own.code,
        "direction": direction,
        "alphabet": tables,
        "layouts": layouts,
        "text": text.for_page(direction),
        "plurals": cldr.plurals(locale),
        "calendar": cldr.calendar(locale, WEEKDAYS.index(weekday) if weekday else None),
        "example": _example(shipped, own, splitter, name, origin),
    }
    if in_doubt:
        return None
    if shipped:
        _warn_of_folded_letters(shipped, tables, name, origin)
    fits = shipped is not None and _reads_as_shipped(shipped, own, tables)
    folder = LANGUAGES / base if base else None
    return CompiledLanguage(language, splitter, name, folder, fits, text.translated)


def _is_another_alphabet(own: LanguageSettings, shipped: LanguageSettings) -> bool:
    """Whether the mapping is whole without the shipped letters, as a draft from a list is."""
    layouts = own.keyboard.values() if isinstance(own.keyboard, dict) else [own.keyboard or []]
    keys = {key.lower() for rows in layouts for key in entries(rows)} - {"enter", "backspace"}
    letters = {letter.lower() for letter in entries(own.letters)}
    types_only_its_own = keys <= letters.union(entries(own.signs), entries(list(own.same)))
    lacking = set(entries(shipped.letters)) - letters - set(entries(list(own.same)))
    return bool(letters and keys and types_only_its_own and lacking)


def _not_shipped(code: str) -> str:
    by_name = {str(shipped_settings(known).name).lower(): known for known in shipped_codes()}
    by_name |= {cldr.own_name(known).lower(): known for known in shipped_codes()}
    if not cldr.english_name(tidy_code(code)):
        meant = did_you_mean(code, by_name).split('"')[1:2] if len(code) > 3 else []
        if meant:
            return f'there is no language "{code}". Did you mean "{by_name[meant[0]]}"?'
    return (
        f'the language "{code}" is not shipped (these are: {", ".join(shipped_codes())}). '
        "`wordkiln new DIR --words FILE --language CODE` drafts its letters and keyboard from a "
        "word list."
    )


def _report_untranslated(
    keys: list[str], name: str, place: Place | None, problems: Problems
) -> None:
    strings = "1 interface string is" if len(keys) == 1 else f"{len(keys)} interface strings are"
    named = ", ".join(keys)
    if len(keys) > _MOST_KEYS_NAMED:
        listed, more = ", ".join(keys[:_MOST_KEYS_LISTED]), len(keys) - _MOST_KEYS_LISTED
        problems.details.append(
            f"Interface strings still in English: {listed}{f' and {more} more' * (more > 0)}. "
            "If English is meant, write `interface: en` under `language`."
        )
        named = "`wordkiln check` lists " + ("the most seen" if more > 0 else "them")
    problems.note(
        place,
        f"{strings} in English, not {name}: {named}. `wordkiln text` writes a sheet to translate.",
    )


def _example(
    shipped: LanguageSettings | None,
    own: LanguageSettings,
    splitter: Splitter,
    name: str,
    origin: Origin,
) -> list[list[str]]:
    words = own.example or (shipped and shipped.example) or []
    example = [splitter.tiles(word) for word in words]
    guess, answer = example or (None, None)
    if guess and answer and len(guess) == len(answer):
        return [guess, answer]
    if own.example:
        for word, tiles in zip(words, example, strict=True):
            if tiles is None:
                origin.error(("example",), f'"{word[:40]}" {explain(word, splitter, name)}')
        if None not in example:
            origin.error(("example",), "the two words of `example` need the same number of tiles.")
    return []


def _reads_as_shipped(
    shipped: LanguageSettings, own: LanguageSettings, tables: AlphabetTables
) -> bool:
    """Whether a shipped dictionary, whose words are folded already, is coded as it stands."""
    return (
        not tables["signs"]
        and all(len(letter) == 1 for letter in tables["letters"])
        and set(entries(shipped.letters)) <= set(tables["letters"])
        and all(len(spelling) == 1 for spelling in entries(list(own.same)))
    )


def _warn_of_folded_letters(
    shipped: LanguageSettings, tables: AlphabetTables, name: str, origin: Origin
) -> None:
    promoted = [text for text in entries(list(shipped.same)) if text in tables["letters"]]
    if promoted and any((LANGUAGES / shipped.code).glob("guesses-*.txt")):
        origin.warn(
            ("letters",),
            f"the shipped {name} dictionary does not tell {' '.join(promoted)} from the plain "
            "letters, so it has no word with them. Give `words.guesses` a list of your own.",
        )
