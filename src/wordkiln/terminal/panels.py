"""What the dialogs show. Each function draws one for a width."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from wordkiln.engine import modes
from wordkiln.engine.explaining import difficulty_in_force, mark_samples, repeat_example
from wordkiln.engine.session import Session
from wordkiln.engine.statistics import Statistics
from wordkiln.engine.telling import countdown, mode_name
from wordkiln.terminal.ink import Ink, Lines, blank, centred, pressable, spaced, width_of
from wordkiln.terminal.table import playable_modes
from wordkiln.terminal.tiles import small_tile

if TYPE_CHECKING:
    from wordkiln.engine.coach.review import ReviewRow

Panel = Callable[[Session, Ink, int], Lines]


def sample(session: Session, ink: Ink, tiles: list[str], marks: list[str]) -> Lines:
    letters = [session.alphabet.show(tile) for tile in tiles]
    return [
        small_tile(ink, letter, mark, cell_len(letter) + 2)
        for letter, mark in zip(letters, marks, strict=True)
    ]


def _labelled(ink: Ink, label: Text, lines: Lines, indent: int, width: int) -> Lines:
    heading = ink.wrap(label, indent) if label.cell_len > indent else [label]
    return ink.beside([ink.flush(heading, indent), ink.flush(lines, width - indent - 2)], 2)


def how_to_play(session: Session, ink: Ink, width: int) -> Lines:
    say, tries = session.say, session.game["tries"]
    legend: Lines = []
    for mark, letter in mark_samples(session):
        (tile,) = sample(session, ink, [letter], [mark])
        told = ink.paragraph(say("help_" + mark), width - 6)
        legend += _labelled(ink, tile, told, max(4, tile.cell_len), width)
    repeats = ink.paragraph(say("help_repeats"), width, bold=True)
    repeats += ink.paragraph(say("help_once"), width, "muted")
    if example := repeat_example(session):
        guess, marks, explained = example
        repeats += ink.flow(sample(session, ink, guess, marks), width, 1)
        repeats += ink.paragraph(explained, width)
    points = ink.paragraph(say("points"), width, bold=True)
    points += ink.paragraph(say("help_points", most=tries * 100), width, "muted")
    credits = [ink.button("›", say("credits"), "open credits")]
    return spaced(
        ink.paragraph(say("help_goal", n=tries), width), legend, repeats, points + credits
    )


def credits(session: Session, ink: Ink, width: int) -> Lines:
    notices = [session.say("made_with"), *session.lexicon.part("credits").split("\n\n")]
    return spaced(*(ink.paragraph(" ".join(notice.split()), width) for notice in notices))


def statistics(mode: str, session: Session, ink: Ink, width: int) -> Lines:
    say, shown = session.say, session.shown
    played = {each.mode for each in session.history.rounds()} | {"daily", "practice", session.mode}
    tabs = [
        ink.option(mode_name(session, tab), "statistics " + tab, tab == mode)
        for tab in playable_modes(session)
        if tab in played
    ]
    totals = Statistics(session.history, mode, session.today)
    column = max(2, (width - 3) // 4)
    figures = [
        centred([ink.text(value, bold=True), *ink.paragraph(name, column, "muted")], column)
        for name, value in totals.figures(say)
    ]
    chart = totals.chart(mode, session.game["tries"])
    longest = max(1, *(wins for _, wins in chart))
    bars = ink.paragraph(say("guess_counts"), width, bold=True)
    for guesses, wins in chart:
        latest = shown.won and shown.mode == mode and guesses == len(shown.guesses)
        cells = -(-(width - 10) * wins // longest)
        bar = [ink.text("▇" * cells, "correct" if latest and ink.colours else "muted")] * bool(wins)
        count = ink.text(str(wins), bold=latest)
        bars.append(
            ink.row([ink.text(f"{guesses:>2}", "muted"), ink.text("│", "line"), *bar, count])
        )
    waiting = say("next_puzzle", time=countdown(session)) if modes.is_daily(mode) else ""
    return spaced(
        ink.flow(tabs, width), ink.beside(figures, 1), bars, ink.paragraph(waiting, width, "muted")
    )


def settings(session: Session, ink: Ink, width: int) -> Lines:
    say, preferences = session.say, session.preferences
    chosen = preferences.values | {"difficulty": difficulty_in_force(session)}
    names = [name for name, values in preferences.choices.items() if len(values) > 1]
    names = [name for name in names if ink.colours or name not in ("scheme", "palette")]
    labels = {name: ink.text(say(name), bold=True) for name in [*names, "backup"]}
    indent = min(width_of(list(labels.values())), width // 3)
    rest = width - indent - 2
    groups = []
    for name in names:
        options = [
            ink.option(
                value if name == "layout" else say(f"{name}_{value.replace('-', '_')}"),
                f"choose {name} {value}",
                value == chosen[name],
            )
            for value in preferences.choices[name]
        ]
        lines = ink.flow(options, rest)
        if name == "difficulty":
            lines += ink.paragraph(say(f"difficulty_{chosen[name]}_note"), rest, "muted")
        groups.append(_labelled(ink, labels[name], lines, indent, width))
    backup = ink.flow(
        [ink.button("›", say(way), "ask " + way) for way in ("export", "import")], rest
    )
    backup += ink.paragraph(say("backup_note"), rest, "muted")
    if unreadable := len(session.history.unreadable):
        backup += ink.paragraph(say("set_aside", n=unreadable), rest, "muted")
    groups.append(_labelled(ink, labels["backup"], backup, indent, width))
    return spaced(ink.paragraph(session.message, width, "accent", True), *groups)


def ways_to_play(session: Session, ink: Ink, width: int) -> Lines:
    groups, lengths = [], []
    for mode in playable_modes(session):
        option = ink.option(mode_name(session, mode), "go " + mode, mode == session.mode)
        if modes.family(mode) == "length":
            lengths.append(option)
        else:
            note = ink.paragraph(session.say(f"mode_{mode}_note"), width, "muted")
            groups.append([option, *(pressable(line, "go " + mode) for line in note)])
    return spaced(*groups, ink.flow(lengths, width))


def leaving(session: Session, ink: Ink, width: int) -> Lines:
    say = session.say
    question = say("leave_lost" if session.asking == session.mode else "leave_kept")
    answers = [
        ink.button("›", say("new_game"), "leave"),
        ink.button("›", say("keep_playing"), "close"),
    ]
    return ink.paragraph(question, width) + blank() + ink.flow(answers, width)


def review(rows: "list[ReviewRow]", session: Session, ink: Ink, width: int) -> Lines:
    say = session.say

    def fact(name: str, value: object) -> Text:
        return ink.row([ink.text(say(name), "muted"), ink.text(str(value), bold=True)])

    groups = []
    for row in rows:
        facts = [fact("skill", row.skill)]
        if row.luck is not None:
            facts.append(fact("luck", row.luck))
        if row.best and row.best != row.guess:
            facts.append(fact("coach_choice", session.alphabet.upper(row.best)))
        left = f"{row.left_before} → {row.left_after}"
        *tiles, last = ink.flow(sample(session, ink, row.tiles, row.marks), width, 1)
        groups.append(
            tiles
            + ink.flow([last, fact("words_left", left)], width)
            + ink.flow(facts, width)
            + ink.paragraph(row.sentence, width)
        )
    return spaced(*groups, ink.paragraph(say("review_note"), width, "muted"))


def sharing(text: str, copied: bool, session: Session, ink: Ink, width: int) -> Lines:
    told = ink.paragraph(session.say("copied" if copied else "copy_by_hand"), width, "accent", True)
    lines = [ink.wrap(ink.text(line), width) for line in text.split("\n")]
    return spaced(told, [part for line in lines for part in line])


def file_prompt(session: Session, ink: Ink, width: int) -> Lines:
    return [ink.text(session.say("file"), bold=True)]


def waiting(session: Session, ink: Ink, width: int) -> Lines:
    return ink.paragraph(session.say("coach_waiting"), width, "muted")


def foot(action: str, session: Session, ink: Ink, width: int) -> Lines:
    confirm = [ink.button("↵", session.say(action), "confirm")] if action else []
    return [ink.row([*confirm, ink.button("Esc", session.say("close"), "close")], 3)]


# By the interface string of their title.
PANELS: dict[str, Panel] = {
    "help": how_to_play,
    "credits": credits,
    "settings": settings,
    "modes": ways_to_play,
}
