"""The credit and terms that go with a language's words, and with every game that has them."""

from .recipe import Words

_CHANGES = (
    "This is a modified version, made for Wordkiln in 2026: the five-letter forms were spelled out "
    "and folded to the game's letters, and some words were added or removed. The answers and the "
    "blocked words are model-selected, with the help of wordfreq, by Robyn Speer, and simplemma, "
    "by Adrien Barbaresi, where those have the language."
)
_PARTICLES = (
    "Forms with a particle joined in front are kept only if they occur in the data of wordfreq, "
    "by Robyn Speer (https://github.com/rspeer/wordfreq), which is under CC BY-SA 4.0 "
    "(https://creativecommons.org/licenses/by-sa/4.0/) and draws on Wikipedia, OpenSubtitles and "
    "other sources that it credits."
)
_SOURCE = (
    "The source form of these lists is the folder wordkiln/languages/{code} of the Wordkiln "
    "package, available free of charge under that licence."
)
# These licences ask only for a link.
_LINKED = {
    "MPL-2.0": "This Source Code Form is subject to the terms of the Mozilla Public License, v. "
    "2.0. If a copy of the MPL was not distributed with this file, You can obtain one at "
    "https://mozilla.org/MPL/2.0/.",
} | {
    f"CC-{kind}-{version}": f"These lists are under the Creative Commons licence CC {kind} "
    f"{version}, without warranty: https://creativecommons.org/licenses/{kind.lower()}/{version}/"
    for kind in ("BY", "BY-SA")
    for version in ("2.5", "3.0", "4.0")
}
# These ask for a copy, which is in languages/licences/. The LGPL 3 is an addition to the GPL 3.
_COPIED = {name: [name] for name in ("AGPL-3.0", "Apache-2.0", "GPL-2.0", "GPL-3.0", "LGPL-2.1")}
_COPIED["LGPL-3.0"] = ["LGPL-3.0", "GPL-3.0"]


def notice(words: Words) -> str:
    """Paragraphs, which a game's credits wrap anew."""
    recipe = words.recipe
    source = _SOURCE.format(code=words.code)
    family = recipe.licence.removesuffix("-only").removesuffix("-or-later")
    if "-NC" in recipe.licence:
        raise SystemExit(f"{words.code}: data under a non-commercial licence may not ship.")
    if "GPL" in family and family == recipe.licence:
        raise SystemExit(f"{words.code}: write {family}-only or {family}-or-later.")
    if family in _LINKED:
        terms = [_LINKED[family], source]
    elif family in _COPIED:
        terms = [
            f"These lists are free under the licence {recipe.licence}, WITHOUT ANY WARRANTY. It "
            "covers the lists, and not the program that reads them.",
            source,
            *(f"Full text: ../licences/{name}.txt" for name in _COPIED[family]),
        ]
    elif recipe.terms:
        terms = []
    else:
        known = ", ".join([*_LINKED, *_COPIED])
        raise SystemExit(f"{words.code}: quote the licence under `terms`, or name one of {known}.")
    paragraphs = [recipe.credit, _CHANGES, _PARTICLES * recipe.particles, recipe.terms, *terms]
    return "\n\n".join(paragraph.strip() for paragraph in paragraphs if paragraph)
