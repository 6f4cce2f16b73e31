"""The words of one row's length that a recipe's sources have, in their true spelling."""

import subprocess
import tarfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from wordkiln.compiler.hunspell import Inflector, read_dictionary
from wordkiln.compiler.language.tile_floor import tile_floor
from wordkiln.compiler.shipped import MAIN_LENGTH

from . import cache, scowl, voikko
from .recipe import Aspell, Hunspell, Npm, Scowl, Source, Voikko, Words

DICTIONARIES = Path("/usr/share/hunspell")
# What a source says of a word, from the least to the most.
NAME, JOINED, FORM, ENTRY = KINDS = ("name", "joined", "form", "entry")

Found = Iterator[tuple[str, str]]  # a word as the source writes it, and its kind


def listed(words: Words) -> dict[str, str]:
    """Each word in small letters, with its kind. It is a NAME if no source has it otherwise."""
    kinds: dict[str, str] = {}
    for source in words.recipe.sources:
        for word, kind in _of_source(words, source).items():
            _note(kinds, word, kind)
    return kinds


def entries(words: Words) -> Iterator[str]:
    """The stems, of any length, in the Hunspell dictionaries."""
    for source in words.recipe.sources:
        if isinstance(source, Hunspell | Npm):
            dic = _dic_file(source)
            yield from (stem.text for stem in read_dictionary(dic, dic.with_suffix(".aff")).stems)


def _note(kinds: dict[str, str], word: str, kind: str) -> None:
    kinds[word] = max(kind, kinds.get(word, NAME), key=KINDS.index)


def _of_source(words: Words, source: Source) -> dict[str, str]:
    capitals = words.recipe.capitals

    def make() -> dict[str, str]:
        kinds: dict[str, str] = {}
        for written, kind in _found(words, source):
            written = unicodedata.normalize("NFC", written)
            if words.fits(written):
                word = words.language.alphabet.lower(written)
                is_plain = word[1:] == written[1:] if capitals else word == written
                _note(kinds, word, kind if is_plain else NAME)
        return kinds

    key = [source.model_dump(), version_of(source), capitals]
    return cache.cached(words, [*key, JOINED] if words.recipe.particles else key, make)


def version_of(source: Source) -> str:
    if isinstance(source, Npm):
        return source.npm.partition("@")[2]
    asked = ["dpkg-query", "--show", "--showformat=${Version}", source.debian]
    if version := subprocess.run(asked, capture_output=True, text=True).stdout:
        return version
    raise SystemExit(f"Install Debian's {source.debian}.")


def _found(words: Words, source: Source) -> Found:
    match source:
        case Hunspell() | Npm():
            dic = _dic_file(source)
            if words.recipe.particles:
                for word, kind in _inflected(words, dic, prefixes=True):
                    yield word, JOINED if kind == FORM else kind
            yield from _inflected(words, dic, prefixes=not words.recipe.particles)
        case Aspell():
            yield from _expanded(source.aspell)
        case Scowl():
            yield from ((word, FORM) for word in scowl.words(source.scowl))
            yield from ((name, NAME) for name in scowl.names())
        case Voikko():
            for word, is_name, is_entry in voikko.accepted(source.voikko, MAIN_LENGTH):
                yield word, NAME if is_name else ENTRY if is_entry else FORM


def _inflected(words: Words, dic: Path, *, prefixes: bool) -> Found:
    dictionary = read_dictionary(dic, dic.with_suffix(".aff"))
    if not prefixes:
        dictionary.affixes.prefixes.clear()
    gaps = "".join(set("'’-") - set(words.recipe.marks))
    inflector = Inflector(dictionary, MAIN_LENGTH, tile_floor(words.language), gaps, limited=False)
    symbol = dictionary.affixes.flag("KEEPCASE")
    for stem in dictionary.stems:
        small = stem.text[1:] if words.recipe.capitals else stem.text
        if symbol in stem.flags or small != small.lower():
            yield stem.text, NAME
        else:
            for word in set(inflector.words(stem)):
                yield word, ENTRY if word == stem.text else FORM


def _dic_file(source: Hunspell | Npm) -> Path:
    if isinstance(source, Hunspell):
        return DICTIONARIES / f"{source.hunspell}.dic"
    dic = cache.FOLDER / source.npm / "index.dic"
    if not dic.exists():
        dic.parent.mkdir(parents=True, exist_ok=True)
        packing = ["npm", "pack", "--silent", source.npm]
        name = subprocess.check_output(packing, cwd=dic.parent, text=True).strip()
        with tarfile.open(dic.with_name(name)) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    dic.with_name(Path(member.name).name).write_bytes(content.read())
    return dic


def _expanded(name: str) -> Found:
    aspell = ["aspell", "--encoding=utf-8", f"--master={name}", f"--lang={name}"]
    with (
        subprocess.Popen([*aspell, "dump", "master"], stdout=subprocess.PIPE) as stems,
        subprocess.Popen([*aspell, "expand"], stdin=stems.stdout, stdout=subprocess.PIPE) as forms,
    ):
        for line in forms.stdout or ():
            for place, word in enumerate(line.decode().split()):
                yield word, FORM if place else ENTRY
    if stems.returncode or forms.returncode:
        raise SystemExit(f"Aspell could not spell out the dictionary {name}.")
