"""The files of a new game folder: gathered, compiled elsewhere, and only then written."""

import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from wordkiln.cli.loading import progress_bar
from wordkiln.cli.workflow import installed_from, pages_workflow
from wordkiln.compiler.compile import Compiled, compile_game, locate
from wordkiln.compiler.hunspell import Unreadable, affix_file, read_dictionary
from wordkiln.compiler.language import (
    draft_comment,
    draft_language,
    draft_remarks,
    load_language,
    shipped_code,
)
from wordkiln.compiler.language.shipped import code_of, shipped_settings
from wordkiln.compiler.lists import read_list, read_words
from wordkiln.compiler.lists.copy import as_delimited, as_workbook, used_cells
from wordkiln.compiler.lists.evidence import ListEvidence
from wordkiln.compiler.lists.files import MAX_BYTES, SPREADSHEETS
from wordkiln.compiler.media.copies import bare_copies
from wordkiln.compiler.media.finding import Finder
from wordkiln.compiler.problems import Problem, Problems
from wordkiln.compiler.running_text import read_running_text
from wordkiln.compiler.schedule.file import FILE as SCHEDULE_FILE
from wordkiln.compiler.schema import game_schema, page_schema, schema_text
from wordkiln.compiler.settings import SETTINGS_FILE
from wordkiln.compiler.shipped import MAIN_LENGTH, own_answers
from wordkiln.compiler.source import BUILTIN
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.site.folder import Refused, staged

TEMPLATES = Path(__file__).parent / "templates"
STARTER_WORDS = 7


class Scaffold:
    def __init__(
        self,
        folder: Path,
        words: Path | None,
        guesses: Path | None,
        language: str,
        title: str | None,
        page: bool,
        reading: dict[str, Any],
        running_text: Path | None = None,
    ) -> None:
        """`reading` has the other keys of `words`."""
        self.folder = folder
        self.remarks: list[str] = []
        self.files = {
            SETTINGS_FILE: b"",  # Filled in later.
            SCHEDULE_FILE: b"",  # The first build writes it, but nothing else may take its name.
            ".github/workflows/pages.yml": pages_workflow(installed_from()).encode(),
            ".wordkiln/game.json": schema_text(game_schema()).encode(),
        }
        if page:
            self.files |= _builtin_page()
        if not os.path.lexists(folder / ".gitignore"):
            self.files[".gitignore"] = (TEMPLATES / "gitignore").read_bytes()
        self._lists_in_place: set[str] = set()

        language = code_of(language)
        code = language if shipped_code(language) else None
        self.is_drafted = code is None
        self.answers = self._take(words) if words else self._starter_list(code, language)
        accepted: object = self._take_guesses(guesses) if guesses else "dictionary"
        if running_text:
            accepted = {"text": self._take(running_text)}
            self.remarks.append(
                f"The folder has all of {running_text.name}; the site gets only its words."
            )
        draft = {}
        if self.is_drafted:
            draft = _drafted(language, words, reading.get("columns"), guesses, running_text)
            self.remarks += draft_remarks(draft, language)
        self._finder = None  # of the files that the list names
        if words and self.answers in self._lists_in_place:
            self._finder = Finder(folder)
        elif words:
            self._finder = Finder(words.parent, "the list's folder")
        title = title or _title_from(folder.resolve().name)
        self._words: dict[str, Any] = {"answers": self.answers, "guesses": accepted, **reading}
        settings = {
            "title": title,
            "id": _unique_id(title),
            "language": code or draft,
            "words": self._words,
        }
        self._code, self._guesses = language, guesses
        self._settings = {key: _yaml(key, value) for key, value in settings.items()}
        if draft:
            self._settings["language"] = draft_comment(draft) + self._settings["language"]
        self._settings["page"] = "page: {_ref: page.yaml}\n" if page else ""
        self._refuse_to_overwrite()

    def rehearse(self) -> Compiled:
        """The game starts today or, if every word has a date, on the first of them."""
        compiled = self._compile(date.today())
        if compiled.game and all(answer.dates for answer in compiled.answers):
            return self._compile(min(day for each in compiled.answers for day, _ in each.dates))
        return compiled

    def _compile(self, start: date) -> Compiled:
        """Compiles a copy in a scratch folder."""
        self._start = start
        self._fill_in_settings()
        with TemporaryDirectory() as scratch, progress_bar() as progress:
            for name, content in self.files.items():
                if name != SCHEDULE_FILE:
                    Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(scratch, name).write_bytes(content)
            return compile_game(
                locate(Path(scratch)), now=datetime.now(UTC), progress=progress, finder=self._finder
            )

    def _fill_in_settings(self) -> None:
        template = Template((TEMPLATES / "game.yaml").read_text("utf-8"))
        self._settings["words"] = _yaml("words", self._words)
        text = template.substitute(self._settings, start=self._start).rstrip() + "\n"
        self.files[SETTINGS_FILE] = text.encode(errors="replace")

    def keep_only_what_is_used(self, compiled: Compiled) -> None:
        """A workbook can hold more than it shows, and the folder is meant to be published."""
        found, suffix = compiled.word_list, Path(self.answers).suffix.lower()
        if found and (suffix in SPREADSHEETS or found.has_unused):
            wordless = [entry for entry, _ in found.skipped if not entry.word]
            rows = used_cells(found.entries + wordless, self._words.get("columns", {}))
            if suffix in SPREADSHEETS:
                if found.has_unused and self.answers in self._lists_in_place:
                    self._keep_private(self.answers)
                self._replace("answers", ".xlsx", as_workbook(rows))
            elif suffix == ".csv":
                self._replace("answers", suffix, as_delimited(rows, ","))
            else:
                ending = suffix if suffix == ".tsv" else ".txt"
                self._replace("answers", ending, as_delimited(rows, "\t"))
        if self._guesses and _is_table(self._guesses):
            alphabet = compiled.game and Alphabet(compiled.game["data"]["language"]["alphabet"])
            words, _ = read_words(self._guesses, "", Problems(), self._code, alphabet or None)
            self._replace("guesses", ".csv", as_delimited([["word"], *zip(words)], ","))
        self.answers = self._words["answers"]
        self._fill_in_settings()
        self._refuse_to_overwrite()

    def bring_media(self, compiled: Compiled) -> None:
        """Each goes where it was beside the list, so that the list's names for them hold."""
        home = self.folder.resolve()
        jobs = [job for job in compiled.media.sources if not job.path.is_relative_to(home)]
        if not jobs or not self._finder:
            return
        for job, content in zip(jobs, bare_copies(jobs), strict=True):
            self.files[job.path.relative_to(self._finder.root).as_posix()] = content
        self.remarks.append(
            f"The folder has the list's pictures and sounds ({len(jobs):,}). Its pictures are "
            "smaller copies, without their camera data."
        )
        self._refuse_to_overwrite()

    def _keep_private(self, name: str) -> None:
        """A workbook that lies in the folder stays there, but out of git and out of the game."""
        if ".gitignore" not in self.files:
            raise Refused(
                f"{name} holds sheets, rows or columns that the game does not use, and the folder "
                "is meant to be made public. Move the file out of the folder, and try again."
            )
        pattern = re.sub(r"[][*?\\]", r"\\\g<0>", name)
        self.files[".gitignore"] += f"# Holds more than the game uses.\n/{pattern}\n".encode()
        copy = self._words["answers"] = self._free_name(f"{Path(name).stem}-words.xlsx")
        self.files[copy] = b""
        self.remarks.append(
            f"{name} holds more than the game uses, so .gitignore keeps it out of a repository. "
            "Leave it out if you upload the folder by hand."
        )

    def _replace(self, key: str, suffix: str, content: bytes) -> None:
        name = self._words[key]
        if name in self._lists_in_place:
            self.remarks.append(
                f"{name} is in the folder as it was, with whatever the game does not use. "
                "Look through it before you make the folder public."
            )
            return
        del self.files[name]
        name = self._words[key] = self._free_name(str(Path(name).with_suffix(suffix)))
        self.files[name] = content
        self.remarks.append(f"The folder's {name} has only what the game uses from your list.")

    def _free_name(self, name: str) -> str:
        while name.lower() in {"dictionary", "any", "dist", *map(str.lower, self.files)}:
            name = f"{Path(name).stem}-list{Path(name).suffix}"
        return name

    def problems(self, compiled: Compiled) -> list[Problem]:
        """After errors there will be no game.yaml to point into."""
        return [
            Problem(problem.severity, None, problem.message)
            if not compiled.game and problem.place and problem.place.file == SETTINGS_FILE
            else problem
            for problem in compiled.problems.all
            if compiled.game or problem.severity == "error"
        ]

    def write(self) -> None:
        names = self.files.keys() - self._lists_in_place - {SCHEDULE_FILE}
        with staged(self.folder, [(name, self.files[name]) for name in sorted(names)]):
            self._refuse_to_overwrite()

    def _refuse_to_overwrite(self) -> None:
        for name in self.files:
            if name not in self._lists_in_place and os.path.lexists(self.folder / name):
                raise Refused(f"{self.folder / name} already exists. Choose another folder.")

    def _take(self, path: Path) -> str:
        """Adds a list under its own name if that is free, and returns the name."""
        if path.stat().st_size > MAX_BYTES:
            raise Refused(f"{path} is over the limit of {MAX_BYTES // 10**6} MB for a list.")
        real, home = path.resolve(), self.folder.resolve()
        in_place = real.is_relative_to(home)
        wanted = real.relative_to(home).as_posix() if in_place else path.name
        name = self._free_name(wanted)
        if in_place and name == wanted:
            self._lists_in_place.add(name)
        self.files[name] = path.read_bytes()
        return name

    def _take_guesses(self, path: Path) -> str:
        """A Hunspell dictionary's rules go beside it, under the name that it was given."""
        name = self._take(path)
        if aff := affix_file(path):
            beside = Path(name).with_suffix(aff.suffix).as_posix()
            self.files[beside] = aff.read_bytes()
            if name in self._lists_in_place:
                self._lists_in_place.add(beside)
        return name

    def _starter_list(self, code: str | None, language: str) -> str:
        spoken = load_language(code, None, None, Problems()) if code else None
        if spoken is None:
            raise Refused(
                f'"{language}" is not a shipped language, so its letters must come from a list. '
                "Add --words FILE, or see `wordkiln languages`."
            )
        if shipped_code(spoken.code) == "en":
            self.files["words.csv"] = (TEMPLATES / "words.csv").read_bytes()
            return "words.csv"
        own = [answer.word for answer in own_answers(spoken, MAIN_LENGTH)]
        words = own[:: len(own) // STARTER_WORDS + 1]
        words = words or list(shipped_settings(shipped_code(spoken.code) or "").example or [])
        self.files["words.txt"] = "\n".join([*words, ""]).encode()
        return "words.txt"


def _is_table(path: Path) -> bool:
    if path.suffix.lower() in (".csv", ".tsv"):
        return re.search(b"[,;\t]", path.read_bytes()) is not None
    return path.suffix.lower() in SPREADSHEETS


def _drafted(
    code: str,
    answers: Path | None,
    columns: dict[str, str] | None,
    guesses: Path | None,
    running_text: Path | None,
) -> dict[str, Any]:
    # What is wrong with a list is reported when the game is compiled.
    found = read_list(answers, "", Problems(), ListEvidence(code), columns) if answers else None

    def other_words() -> Iterator[str]:
        if running_text:
            yield from read_running_text(running_text, "", code, Problems())
        elif guesses and (aff := affix_file(guesses)):
            with suppress(Unreadable):
                affixes, stems = read_dictionary(guesses, aff)
                parts = [affix.add for affix in affixes.prefixes + affixes.suffixes]
                yield from affixes.as_written([stem.text for stem in stems] + parts)
        elif guesses:
            yield from read_words(guesses, "", Problems(), code)[0]

    words = [entry.word for entry in found.entries] if found else []
    return draft_language(code, words, other_words())


def _title_from(name: str) -> str:
    title = re.sub(r"[\s_-]+", " ", name).strip()
    return title[:1].upper() + title[1:] or name


def _unique_id(title: str) -> str:
    return "-".join([*re.findall(r"[a-z0-9]{1,20}", title.lower())[:3], secrets.token_hex(4)])


class _Dumper(yaml.SafeDumper):
    """Letters go side by side, and a keyboard's rows one under another."""

    def represent_sequence(
        self, tag: str, sequence: Iterable[Any], flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(
            tag, sequence, not any(" " in str(each) for each in sequence)
        )


def _yaml(key: str, value: object) -> str:
    text: str = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, sort_keys=False)
    return text.rstrip()


def _builtin_page() -> dict[str, bytes]:
    """With its references to built-in parts turned to the copies."""
    paths = [BUILTIN / "page.yaml", *sorted((BUILTIN / "parts").iterdir())]
    copies = {}
    for path in paths:
        name = path.relative_to(BUILTIN).as_posix()
        copies[name] = path.read_text("utf-8").replace("wordkiln:", "")
    copies[".wordkiln/page.json"] = schema_text(page_schema())
    schema_line = "# yaml-language-server: $schema=.wordkiln/page.json\n"
    copies["page.yaml"] = schema_line + copies["page.yaml"]
    return {name: text.encode() for name, text in copies.items()}
