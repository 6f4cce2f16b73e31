"""Everything about a game that comes from its word lists: answers, modes, days, dictionaries."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from wordkiln.compiler import shipped
from wordkiln.compiler.answers import (
    Answer,
    Progress,
    commonest_length,
    make_answers,
    notes_parts,
    point_out_blocked,
)
from wordkiln.compiler.dictionaries import (
    Guesses,
    as_searchable,
    dictionary_parts,
    note_open_lengths,
    read_guesses,
)
from wordkiln.compiler.everyday import everyday_parts
from wordkiln.compiler.language import CompiledLanguage
from wordkiln.compiler.language.shipped import playable_codes, shipped_code
from wordkiln.compiler.lists import Listed
from wordkiln.compiler.modes import choose_modes
from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.schedule.calendar import Today
from wordkiln.compiler.schedule.dated import held_without_days
from wordkiln.compiler.schedule.plan import Plan
from wordkiln.compiler.schedule.scheduler import Schedule, Scheduler
from wordkiln.compiler.sets import named_sets, sets_part
from wordkiln.compiler.settings import RunningText, Settings, place_of
from wordkiln.compiler.source import BUILTIN, inside
from wordkiln.engine.referee.judge import SHORTEST_PART
from wordkiln.engine.referee.word_sets import SETS_PART
from wordkiln.engine.rules.modes import SET

_GUESS_CHOICES = ("dictionary", "any")


@dataclass
class Words:
    """The defaults are those of a page that plays no word game."""

    answers: list[Answer] = field(default_factory=list)  # in list order
    length: int = shipped.MAIN_LENGTH
    other_lengths: list[int] = field(default_factory=list)
    modes: list[str] = field(default_factory=list)
    schedule: Schedule = field(default_factory=lambda: Schedule(Plan([], [])))
    parts: dict[str, str] = field(default_factory=dict)


@dataclass
class WordCompiler:
    folder: Path
    settings: Settings
    written: object  # game.yaml as loaded, for the lines of its settings
    language: CompiledLanguage
    problems: Problems
    progress: Progress
    replace_today: bool = False

    def compile(
        self, listed: list[Listed] | None, now: datetime, *, has_schedule: bool, rules: list[str]
    ) -> Words:
        """`listed` is None for the language's own answers."""
        is_own = listed is None
        blocked = shipped.blocked_words(self.language)
        if listed is None:
            answers = self._own_answers()
        else:
            answers = make_answers(listed, self.language, self.problems, self.progress)
            point_out_blocked(answers, blocked, self.problems)
        if not answers:
            self._guesses(set(), set())  # for its mistakes
            return Words()

        length = commonest_length(answer.code for answer in answers)
        other_lengths = [n for n in shipped.answer_lengths(self.language) if is_own and n != length]
        sets = named_sets(answers, self.problems)
        modes = choose_modes(
            self.settings.modes,
            place_of(self.written, "modes"),
            self.problems,
            length=length,
            answers_of_length=sum(len(answer.code) == length for answer in answers),
            has_other_lengths=bool(other_lengths),
            has_sets=bool(sets),
            own_rules=rules,
        )
        today = Today.at(now, self.settings.daily.timezone)
        schedule = None
        if "daily" in modes:
            schedule = self._schedule(answers, today, has_schedule=has_schedule, is_own=is_own)
        schedule = schedule or Schedule(
            Plan([], [answer.code for answer in answers]), held_without_days(answers, today.first)
        )
        words = Words(answers, length, modes=modes, schedule=schedule)
        if SET.family in modes:
            words.parts[SETS_PART] = sets_part(sets)
        playable = answers + schedule.retired
        for other in other_lengths if "lengths" in modes else ():
            if extra := shipped.own_answers(self.language, other):
                words.parts[f"answers-{other}"] = " ".join(answer.code for answer in extra)
                words.other_lengths.append(other)
                playable += extra

        lengths = {len(answer.code) for answer in playable}
        # Against a phrase, a guess may be several shorter words.
        longest_phrase = max([0, *(len(each.code) for each in playable if " " in each.word)])
        parts = set(range(SHORTEST_PART, longest_phrase - 1))
        guesses = self._guesses(lengths, parts)
        if not is_own:
            words.parts |= everyday_parts(playable, guesses, self.language)
        words.parts |= dictionary_parts(guesses, playable) | notes_parts(playable, self.language)
        if unsuggested := [code for code in blocked if guesses.get(len(code))]:
            words.parts["blocked"] = as_searchable(unsuggested)
        uses_dictionary = self.settings.words.guesses == "dictionary" and any(guesses.values())
        if (is_own or uses_dictionary) and (notice := shipped.notice(self.language)):
            words.parts["credits"] = notice
        return words

    def _own_answers(self) -> list[Answer]:
        answers = shipped.own_answers(self.language, shipped.MAIN_LENGTH)
        if not answers:
            self.problems.error(
                None if self.folder == BUILTIN.resolve() else place_of(self.written, "language"),
                f"Wordkiln has no answers of its own for {self.language.name}. Name a list under "
                "`words.answers` in game.yaml, or play one directly: "
                f"wordkiln play LIST --language {self.language.code}",
            )
        return answers

    def _schedule(
        self, answers: list[Answer], today: Today, *, has_schedule: bool, is_own: bool
    ) -> Schedule | None:
        schedule = Scheduler(
            answers,
            self.language,
            self.settings.daily,
            place_of(self.written, "daily", "start"),
            salt=self.settings.id or "",
            keeps_notes=not is_own,
            has_boards="boards" in (self.settings.modes or ["boards"]),
            today=today,
            replace_today=self.replace_today,
            problems=self.problems,
        ).schedule(self.folder if has_schedule else None)
        if schedule is None:
            return None
        if is_own:  # Whoever plays the language's own words has no list to lengthen.
            self.problems.details.append(schedule.repeats)
        else:
            self.problems.note(None, schedule.repeats)
        return schedule

    def _guesses(self, lengths: set[int], of_parts: set[int]) -> Guesses:
        choice = self.settings.words.guesses
        place = place_of(self.written, "words", "guesses")
        if choice == "any":
            return {}
        if choice == "dictionary":
            guesses = shipped.own_guesses(self.language, lengths | of_parts)
            owner = f"Wordkiln's dictionary of {self.language.name}"
            has_other_letters = not guesses and shipped.MAIN_LENGTH in lengths
            if has_other_letters or not shipped.has_dictionary(self.language):
                which = " in these letters" * (shipped_code(self.language.code) in playable_codes())
                self.problems.note(
                    place,
                    f"Wordkiln has no dictionary of {self.language.name}{which}, so any letters "
                    "are accepted as a guess. To accept only real words, name a list of them "
                    "under `words.guesses`.",
                )
                return guesses
        elif path := self._guesses_file(choice, place):
            name = choice if isinstance(choice, str) else choice.text
            guesses = read_guesses(
                path,
                name,
                lengths | of_parts,
                self.language,
                self.problems,
                self.progress,
                is_running_text=isinstance(choice, RunningText),
            )
            owner = f'"{name}"'
        else:
            return {}
        note_open_lengths(guesses, lengths, owner, place, self.problems)
        return guesses

    def _guesses_file(self, name: str | RunningText, place: Place | None) -> Path | None:
        if isinstance(name, RunningText):
            # It has no `text` once that has been reported as missing.
            text = getattr(name, "text", None)
            return inside(self.folder, text, place, self.problems) if text else None
        if name.isalpha() and not (self.folder / name).exists():
            self.problems.error(
                place,
                f'`words.guesses` must be "dictionary", "any" or a file, not "{name}".'
                + did_you_mean(name, _GUESS_CHOICES),
            )
            return None
        return inside(self.folder, name, place, self.problems)
