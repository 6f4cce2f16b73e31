"""The themes' palettes, and contrast as WCAG 2 measures it."""

from typing import NamedTuple

Palette = dict[str, str]

ENOUGH_CONTRAST = 4.5  # WCAG's level AA for text

# Each colour in light and in dark.
_COMMON = {
    "background": ("#faf7f2", "#171614"),
    "surface": ("#ffffff", "#242220"),
    "text": ("#22201d", "#f2eee7"),
    "muted": ("#66615a", "#aaa399"),
    "line": ("#d6cfc4", "#4a4641"),
    "key": ("#e7e1d7", "#57524b"),
    "accent": ("#9c3f1e", "#f0a07a"),
    "absent": ("#6d6a66", "#33302d"),
}
THEMES = {
    "classic": _COMMON | {"correct": ("#2b7a57", "#2c7d5a"), "present": ("#e8b93f", "#dcae38")},
    "kiln": _COMMON | {"correct": ("#17697a", "#1d7587"), "present": ("#f0a172", "#e8996a")},
}
MARKS = ("correct", "present", "absent")
_LETTERED = (*MARKS, "accent", "key")
_WRITTEN_ON_THE_PAGE = [
    (ink, ground) for ink in ("text", "muted", "accent") for ground in ("background", "surface")
]


class Contrast(NamedTuple):
    ratio: float
    ink: str
    ground: str


def luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _ink_for(ground: str) -> str:
    # Black or white always reaches 4.5:1; the softer near-black is used where it is enough.
    ink = max("#ffffff", "#171614", key=lambda ink: contrast(ink, ground))
    return ink if contrast(ink, ground) >= ENOUGH_CONTRAST else "#000000"


def palette(theme: str, dark: bool, chosen: Palette) -> Palette:
    """The theme's colours with a maker's on top, and a readable `on-` colour for letters."""
    if "background" in chosen:
        # The colours left unchosen must suit this background, whichever scheme it is for.
        dark = _ink_for(chosen["background"]) == "#ffffff"
    colours = {name: shades[dark] for name, shades in THEMES[theme].items()} | chosen
    return colours | {f"on-{name}": _ink_for(colours[name]) for name in _LETTERED}


def contrasts(colours: Palette) -> list[Contrast]:
    """Every pairing in which the page draws text, weakest first."""
    pairs = _WRITTEN_ON_THE_PAGE + [(f"on-{name}", name) for name in _LETTERED]
    return sorted(Contrast(contrast(colours[a], colours[b]), a, b) for a, b in pairs)
