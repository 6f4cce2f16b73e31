"""From a game's files to a checked `Game`. Nothing here writes a file, but to a cache."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from wordkiln.compiler.answers import Answer, Progress
from wordkiln.compiler.language import CompiledLanguage, load_language
from wordkiln.compiler.linked import Linked, linked_files
from wordkiln.compiler.lists import WordList
from wordkiln.compiler.maker_list import check_named, read_answers
from wordkiln.compiler.media.compiling import CompiledMedia, check_clues, compile_media
from wordkiln.compiler.media.finding import Finder
from wordkiln.compiler.page import compile_page
from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.schedule.file import FILE as SCHEDULE_FILE
from wordkiln.compiler.schedule.scheduler import ScheduleUpdate
from wordkiln.compiler.settings import SETTINGS_FILE, Settings, place_of
from wordkiln.compiler.source import BUILTIN, Mapping, inside, load, validate
from wordkiln.compiler.theme import compile_theme
from wordkiln.compiler.translation.game_text import own_text
from wordkiln.compiler.words import WordCompiler, Words
from wordkiln.engine.game import Game, GameData


@dataclass(frozen=True)
class Source:
    folder: Path
    path: Path  # the settings file, or the bare list
    kind: Literal["folder", "list", "builtin"]


@dataclass(frozen=True)
class Compiled:
    game: Game | None  # None when there are errors
    problems: Problems
    answers: list[Answer]
    schedule_update: ScheduleUpdate | None
    list_file: Path | None = None  # the maker's answers
    outdated: list[str] = field(default_factory=list)  # where today's word goes against the list
    linked: list[Linked] = field(default_factory=list)
    word_list: WordList | None = None  # what was read from it
    media: CompiledMedia = field(default_factory=CompiledMedia)


def locate(argument: Path | None) -> Source:
    """What a command's GAME stands for."""
    if argument is None:
        argument = Path(SETTINGS_FILE) if Path(SETTINGS_FILE).exists() else BUILTIN
    path = argument / SETTINGS_FILE if argument.is_dir() else argument
    folder = path.parent.resolve()
    if path.suffix.lower() not in (".yaml", ".yml"):
        return Source(folder, folder / path.name, "list")
    return Source(
        folder, folder / path.name, "builtin" if folder == BUILTIN.resolve() else "folder"
    )


def compile_game(
    source: Source,
    *,
    language: str | None = None,
    now: datetime,
    progress: Progress | None = None,
    replace_today: bool = False,
    media_cache: Path | None = None,
    finder: Finder | None = None,
) -> Compiled:
    """Goes on past a mistake wherever it can, so that all of them are reported together.

    Without a `media_cache`, pictures and sounds are prepared anew each time. A `finder` looks for
    them elsewhere than in the game folder.
    """
    problems = Problems()
    finder = finder or Finder(source.folder)
    if source.kind == "folder" and not source.path.is_file():
        problems.error(Place(source.path.name), f"this folder has no such file. {_way_in(source)}")
        return Compiled(None, problems, [], None)
    if source.kind == "list" and (source.folder / SETTINGS_FILE).is_file():
        problems.warn(
            Place(source.path.name),
            f"this list is read alone, so the settings and days of the {SETTINGS_FILE} beside it "
            "do not apply. For those, name the folder.",
        )
    written = None if source.kind == "list" else load(source.folder, source.path.name, problems)
    if written is None and problems.errors:
        return Compiled(None, problems, [], None)
    settings = validate(Settings, written, problems)

    spoken = load_language(
        language or settings.language or "en",
        None if language else place_of(written, "language"),
        own_text(source.folder, written, problems),
        problems,
    )
    has_schedule = source.kind == "folder"
    has_list = source.kind == "list" or settings.words.answers is not None
    if language and spoken and spoken.code != settings.language and not has_list:
        # Another language's answers make another game, with its own history and days.
        settings.id = settings.id and f"{settings.id}-{spoken.code}"
        has_schedule = False
    theme, look = compile_theme(
        source.folder, settings.theme, place_of(written, "theme"), settings.description, problems
    )
    if settings.url:
        look["url"] = settings.url.removesuffix("index.html").rstrip("/") + "/"
    page = compile_page(
        source.folder,
        settings.page,
        written.get("rules") if isinstance(written, Mapping) else None,
        problems,
        place_of(written, "page"),
        place_of(written, "rules"),
    )

    words, word_list = Words(), None
    if page.page["plays"] or problems.errors:
        word_list = _read(source, settings, written, spoken, problems, finder)
        listed = word_list.playable if word_list else None
        if spoken:
            words = WordCompiler(
                source.folder,
                settings,
                written,
                spoken,
                problems,
                progress or _unwatched,
                replace_today,
            ).compile(listed, now, has_schedule=has_schedule, rules=list(page.rules.functions))
    elif has_list:
        problems.warn(
            place_of(written, "words", "answers"),
            "the list is not used, because the page has none of the game's blocks or actions.",
        )
    name = source.path.name if source.kind == "list" else settings.words.answers
    list_file = source.folder / name.replace("\\", "/") if name else None
    private = [source.path, source.folder / SETTINGS_FILE, source.folder / SCHEDULE_FILE, list_file]
    linked = linked_files(source.folder, page.links, [*filter(None, private)], problems)
    media = compile_media(
        source.path,
        finder,
        words.answers,
        page.files,
        problems,
        progress or _unwatched,
        media_cache,
    )
    words.parts |= media.parts
    clue_place = place_of(written, "as_clue")
    check_clues(settings.clue_kinds, words.answers, page.has_media_block, clue_place, problems)
    if spoken is None or problems.errors:
        return Compiled(None, problems, words.answers, None, word_list=word_list, media=media)

    data: GameData = {
        "id": settings.id,
        "title": settings.title or _default_title(source),
        "theme": theme,
        "language": spoken.for_engine(),
        "tries": settings.tries,
        "hints": settings.hints,
        "as_clue": settings.clue_kinds,
        "time_limit": settings.time_limit or 0,
        "modes": words.modes,
        "length": words.length,
        "other_lengths": words.other_lengths,
        "mixed_lengths": any(len(answer.code) != words.length for answer in words.answers),
        "daily": words.schedule.daily(settings.daily.timezone),
        "parts": sorted(words.parts),
        "page": page.page,
        "rules": page.rules.functions,
        "traits": page.rules.traits,
        "python": page.python,
    }
    secret = words.schedule.secret()
    game: Game = {
        "data": data,
        "secret": secret,
        "parts": words.parts,
        "look": look,
        "media": media.files,
    }
    return Compiled(
        game,
        problems,
        words.answers,
        words.schedule.update,
        list_file,
        words.schedule.outdated,
        linked,
        word_list,
        media,
    )


def _way_in(source: Source) -> str:
    """What to do about a folder with no settings."""
    # Notepad and TextEdit add their own endings.
    if misnamed := [*source.folder.glob("game.yaml.txt"), *source.folder.glob("game.yml")]:
        return f"Rename {misnamed[0].name} to {SETTINGS_FILE}."
    return "Name a word list instead, or make a game folder: wordkiln new FOLDER --words LIST"


def _read(
    source: Source,
    settings: Settings,
    written: object,
    language: CompiledLanguage | None,
    problems: Problems,
    finder: Finder,
) -> WordList | None:
    """The maker's list; None if the game has none."""
    if source.kind == "list":
        return read_answers(
            source.path, source.path.name, settings.words, language, problems, finder
        )
    check_named(written, settings.words, problems)
    if not (name := settings.words.answers):
        return None
    path = inside(source.folder, name, place_of(written, "words", "answers"), problems)
    if path is None:
        return WordList()
    schedule = source.folder / SCHEDULE_FILE
    return read_answers(path, name, settings.words, language, problems, finder, schedule)


def _section(written: object, key: str, problems: Problems) -> Mapping | None:
    value = written.get(key) if isinstance(written, Mapping) else None
    if value is None or isinstance(value, Mapping):
        return value
    problems.error(place_of(written, key), f"`{key}` must be a mapping of keys to values.")
    return None


def _default_title(source: Source) -> str:
    name = source.path.stem if source.kind == "list" else source.folder.name
    title = re.sub(r"[\s_-]+", " ", name).strip() or "Wordkiln"
    return title[0].upper() + title[1:]


def _unwatched(step: str, done: int, total: int) -> None:
    """Progress that nobody is shown."""
