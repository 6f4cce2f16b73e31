"""The game's colours for Textual's own parts: backgrounds, frames, scroll bars and fields."""

from textual.theme import BUILTIN_THEMES, Theme

from wordkiln.terminal.ink import Ink


def theme_for(ink: Ink) -> Theme:
    colours = ink.colours
    if not colours:
        return BUILTIN_THEMES["ansi-dark"]  # paints nothing over the terminal's own colours
    return Theme(
        name="game-dark" if ink.dark else "game-light",
        dark=ink.dark,
        primary=colours["accent"],
        foreground=colours["text"],
        background=colours["background"],
        surface=colours["surface"],
        variables={"border-blurred": colours["muted"], "scrollbar": colours["muted"]},
    )
