"""The `theme` of game.yaml: colours, font, logo and style sheet, checked and embedded."""

import math
import re
from itertools import combinations
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from wordkiln.compiler.assets import FONT_TYPES, embed, embed_logo
from wordkiln.compiler.colours import ENOUGH_CONTRAST, MARKS, THEMES, Palette, contrasts, palette
from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.source import Mapping, validate
from wordkiln.engine.game import Look

DEFAULT_THEME = "kiln"
_OWN_FONT = "Game font"
_GENERIC_FONTS = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"} | {
    f"ui-{kind}" for kind in ("serif", "sans-serif", "monospace", "rounded")
}


class Colours(BaseModel):
    """Each is a name such as teal, or a code in quotes such as "#17697a"."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    correct: str | None = Field(None, description="A letter in the right place.")
    present: str | None = Field(None, description="A letter that belongs elsewhere in the word.")
    absent: str | None = Field(None, description="A letter that is not in the word.")
    background: str | None = Field(None, description="The page.")
    surface: str | None = Field(None, description="Dialogs and cards.")
    text: str | None = Field(None, description="Ordinary text.")
    muted: str | None = Field(None, description="Captions and other quiet text.")
    line: str | None = Field(None, description="Borders and empty tiles.")
    key: str | None = Field(None, description="A key that has not been tried.")
    accent: str | None = Field(None, description="Main buttons, links and focus rings.")


class ThemeSettings(BaseModel):
    """A look of the game's own."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    base: Literal["kiln", "classic"] = Field("kiln", description="The theme to start from.")
    colors: Colours | None = Field(None, description="Colours for both light and dark.")
    light: Colours | None = Field(None, description="Colours for the light scheme alone.")
    dark: Colours | None = Field(None, description="Colours for the dark scheme alone.")
    font: str | None = Field(None, description="A font's name, or a font file in the game folder.")
    logo: str | None = Field(None, description="A picture in the game folder.")
    css: str | None = Field(None, description="A style sheet in the game folder.")


def compile_theme(
    folder: Path,
    setting: str | Mapping | None,
    place: Place | None,
    description: str,
    problems: Problems,
) -> tuple[str, Look]:
    """The name of the base theme, and the game's look."""
    if not isinstance(setting, Mapping):
        base = _named_theme(setting, place, problems)
        return base, _plain_look(base, description)

    settings = validate(ThemeSettings, setting, problems)
    look = _plain_look(settings.base, description)
    for_both = _chosen_colours(setting.get("colors"), problems)
    schemes: tuple[Literal["light", "dark"], ...] = ("light", "dark")
    for scheme in schemes:
        chosen = for_both | _chosen_colours(setting.get(scheme), problems)
        colours = {name: colour for name, (colour, _) in chosen.items()}
        look[scheme] = palette(settings.base, scheme == "dark", colours)
        places = {name: written for name, (_, written) in chosen.items()}
        _check_legibility(look[scheme], scheme, places, problems)

    if settings.font:
        look["font"], look["css"] = _font(folder, settings.font, setting.place_of("font"), problems)
    if settings.logo:
        look["logo"] = embed_logo(folder, settings.logo, setting.place_of("logo"), problems)
    if settings.css:
        from wordkiln.compiler.stylesheet import compile_stylesheet

        look["css"] += compile_stylesheet(folder, settings.css, setting.place_of("css"), problems)
    return settings.base, look


def _named_theme(name: object, place: Place | None, problems: Problems) -> str:
    if isinstance(name, str) and name in THEMES:
        return name
    if name is not None:
        advice = did_you_mean(str(name), THEMES) or " Use kiln, classic or a mapping of your own."
        problems.error(place, f'unknown theme "{name}".{advice}')
    return DEFAULT_THEME


def _plain_look(base: str, description: str) -> Look:
    light, dark = palette(base, False, {}), palette(base, True, {})
    return Look(description=description, url="", light=light, dark=dark, font="", css="", logo="")


def _chosen_colours(written: object, problems: Problems) -> dict[str, tuple[str, Place]]:
    if not isinstance(written, Mapping):
        return {}
    from PIL.ImageColor import getrgb

    chosen = {}
    for name in (name for name in written if name in Colours.model_fields):
        value, place = written[name], written.place_of_key(name)
        if isinstance(value, str | int):
            try:
                # A colour with transparency has a fourth number, and no contrast to measure.
                red, green, blue = getrgb(str(value).strip())  # type: ignore[misc]
                chosen[name] = "#" + bytes([red, green, blue]).hex(), place
            except ValueError:
                problems.error(
                    place,
                    f'"{value}" is not a solid colour. Use a name such as teal, '
                    'or a code such as "#17697a".',
                )
    return chosen


def _check_legibility(
    colours: Palette, scheme: str, places: dict[str, Place], problems: Problems
) -> None:
    told = set()
    for ratio, ink, ground in contrasts(colours):
        if ratio < ENOUGH_CONTRAST and ink not in told:
            told.add(ink)
            problems.warn(
                places.get(ink) or places.get(ground) or places.get("background"),
                f"in the {scheme} scheme, {ink} on {ground} has a contrast of "
                f"{math.floor(ratio * 10) / 10}:1, and text needs {ENOUGH_CONTRAST}:1. "
                f"Set a different `{ink}` under `theme.{scheme}`.",
            )
    for one, other in combinations((*MARKS, "key"), 2):
        if colours[one] == colours[other]:
            problems.warn(
                places.get(other) or places.get(one),
                f"{one} and {other} are the same colour, so players cannot tell them apart.",
            )


def _font(folder: Path, font: str, place: Place, problems: Problems) -> tuple[str, str]:
    """A font-family value, and the rule that defines it when it is the maker's own file."""
    if Path(font).suffix.lower() in FONT_TYPES:
        source = embed(folder, font, place, problems)
        rule = f'@font-face{{font-family:"{_OWN_FONT}";src:url("{source}");font-display:swap}}'
        return f'"{_OWN_FONT}", system-ui, sans-serif', rule

    names = [name.strip().strip("\"'") for name in font.split(",")]
    if not all(re.fullmatch(r"[\w +-]+", name) for name in names):
        problems.error(
            place,
            f'"{font}" is not a font. Give a name such as Georgia, or a '
            f"{', '.join(FONT_TYPES)} file in the game folder.",
        )
        return "", ""
    if names[-1] not in _GENERIC_FONTS:
        names += ["system-ui", "sans-serif"]
    return ", ".join(name if name in _GENERIC_FONTS else f'"{name}"' for name in names), ""
