"""Which ways to play a game offers: those asked for, or all that its words can support."""

from typing import get_args

from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.settings import Mode

# Answers of one length that a mode needs before it stops being guessable from the list alone.
NEEDED_ANSWERS = {"boards": 20, "adversary": 50}


def choose_modes(
    asked: list[Mode] | None,
    place: Place | None,
    problems: Problems,
    *,
    length: int,
    answers_of_length: int,
    has_other_lengths: bool,
    has_own_score: bool,
) -> list[str]:
    obstacles = {
        mode: f"at least {needed} answers of one length, and the list has at most "
        f"{answers_of_length} (of {length} tiles)"
        for mode, needed in NEEDED_ANSWERS.items()
        if answers_of_length < needed
    }
    if has_own_score:
        obstacles["adversary"] = "the standard marks, which `rules.score` replaces"
    if not has_other_lengths:
        obstacles["lengths"] = "the language's own answers, in several lengths, as English has"
    if asked is None:
        return [mode for mode in get_args(Mode) if mode not in obstacles]

    if "daily" not in asked:
        obstacles["archive"] = 'the mode "daily"'
        if "practice" not in asked:
            problems.error(place, '`modes` needs "daily" or "practice". Add one of them.')
    for mode in asked:
        if mode in obstacles:
            problems.error(
                place, f'the mode "{mode}" needs {obstacles[mode]}. Remove it from `modes`.'
            )
    return [mode for mode in get_args(Mode) if mode in asked and mode not in obstacles]
