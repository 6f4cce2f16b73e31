"""`wordkiln build`: write a game as a static site, one file or a SCORM package."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.loading import GameArgument, LanguageOption, load, progress_bar
from wordkiln.cli.output import count, fail, report, say, shown, typed
from wordkiln.compiler.problems import Problem

if TYPE_CHECKING:
    from wordkiln.compiler.compile import Compiled, Source

STRANGERS_NAMED = 5
_BUILT_IN = "That is the built-in game. For your own, name its folder: wordkiln build FOLDER"


def build(
    game: GameArgument = None,
    language: LanguageOption = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            show_default="dist in the game folder",
            help="The folder to write or, with --single-file or --scorm, the file.",
        ),
    ] = None,
    single_file: Annotated[
        bool,
        typer.Option("--single-file", help="Write one HTML file that plays from disk or e-mail."),
    ] = False,
    scorm: Annotated[
        bool,
        typer.Option("--scorm", help="Write a SCORM 1.2 package, which reports scores to Moodle."),
    ] = False,
    set_name: Annotated[
        str | None,
        typer.Option("--set", metavar="NAME", help="With --scorm: a set's name or address."),
    ] = None,
    words: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="With --scorm: how many words to draw from the list or set."
        ),
    ] = None,
    replace_today: Annotated[
        bool,
        typer.Option(
            "--replace-today",
            help="Let today's word follow the list, if you have removed, respelt or redated it.",
        ),
    ] = False,
) -> None:
    """Write the game as a static site, ready to publish.

    Example: wordkiln build cells --single-file --out cells.html
    """
    from wordkiln.cli.addresses import SETS_NAMED_BY_BUILD, show_frame, show_sets
    from wordkiln.compiler.compile import locate
    from wordkiln.compiler.sets import slug_of
    from wordkiln.site.folder import Refused

    if scorm and (single_file or replace_today):
        fail("--scorm goes with neither --single-file nor --replace-today. Leave one out.")
    if not scorm and (set_name is not None or words is not None):
        fail("--set and --words choose the words of a SCORM package. Add --scorm.")
    ending = ".zip" if scorm else ".html" if single_file else ""
    if out and not out.is_dir():
        _check_ending(out, ending)
    source = locate(game)
    if replace_today and source.kind != "folder":
        fail("only a game folder keeps its days. Name it: wordkiln build FOLDER --replace-today")
    out = out or (source.folder if source.kind == "folder" else Path()) / "dist"
    if ending and (out.is_dir() or not out.suffix):
        names = {"folder": source.folder.resolve().name, "list": source.path.stem}
        name = names.get(source.kind, "wordkiln") + (f"-{slug_of(set_name)}" if set_name else "")
        out = out / (name + ending)
    try:
        with take_turn(source, out.parent if ending else out):
            if not ending and has_every_language(source, language):
                _write_every_edition(source, out)
                return
            compiled = load(game, language, replace_today=replace_today)
            if scorm:
                from wordkiln.cli.packaging import write_package

                write_package(compiled, out, set_name, words)
                return
            if single_file:
                _write_single_file(compiled, out)
            else:
                _write_site(source, compiled, out)
    except Refused as refusal:
        fail(str(refusal))
    assert compiled.game is not None
    show_sets(compiled.game, SETS_NAMED_BY_BUILD)
    if not single_file:
        _say_how_to_publish(game, language)
        show_frame(compiled.game)
    if source.kind == "builtin":
        say(_BUILT_IN)


def _check_ending(out: Path, wanted: str) -> None:
    given = out.suffix.lower()
    if not wanted and given in (".html", ".htm"):
        fail(f"a site is a folder, and {out} names a file. For one file, add --single-file.")
    if wanted == ".zip" and given not in ("", wanted):
        fail(f"platforms take a package only as a .zip. Use --out {out.with_suffix(wanted)}")


def take_turn(source: "Source", *folders: Path) -> AbstractContextManager[None]:
    """Lasts from reading the schedule until all is written."""
    from wordkiln.site.turns import turn_at

    return turn_at(
        *folders,
        *([source.folder] if source.kind == "folder" else []),
        on_wait=lambda folder: say(f"Waiting for another build in {shown(folder)}..."),
    )


def save_schedule(compiled: "Compiled") -> None:
    from wordkiln.site.folder import replace_file

    if update := compiled.schedule_update:
        replace_file(update.path, update.text.encode())
        say(update.summary)


def site_files(compiled: "Compiled", *, live: bool = False) -> dict[str, bytes]:
    """The game's own files, and those that its page links to."""
    from wordkiln.api.openers import with_openers
    from wordkiln.site.folder import Refused
    from wordkiln.site.publish import publish

    assert compiled.game is not None
    files = publish(with_openers(compiled.game), live=live)
    taken = {name.casefold() for name in files}
    for name, path, place in compiled.linked:
        if name.partition("/")[0].casefold() in taken:
            raise Refused(f'{place}: the site has its own "{name}". Rename the file and its link.')
        files[name] = path.read_bytes()
    return files


def has_every_language(source: "Source", language: str | None) -> bool:
    return source.kind == "builtin" and not language


def _write_every_edition(source: "Source", out: Path) -> None:
    from wordkiln.api.builtin_site import BuiltinSite
    from wordkiln.site.folder import staged_site

    _refuse_to_publish_sources(out, source.path)
    site = BuiltinSite()
    files: dict[str, bytes] = {}
    with progress_bar() as progress:
        for done, code in enumerate(site.names):
            progress("Building each language", done, len(site.names))
            files |= site.edition(code)
    with staged_site(out, files):
        say(f"The site has {len(site.names)} languages. For one alone, add --language CODE.")
    _say_built("Wordkiln", out, files)
    _say_how_to_publish(None, None)
    say(_BUILT_IN)


def _write_site(source: "Source", compiled: "Compiled", out: Path) -> None:
    from wordkiln.site.folder import staged_site
    from wordkiln.site.media import OFFLINE_MB, megabytes

    assert compiled.game is not None
    _refuse_to_publish_sources(out, source.path, compiled.list_file)
    files = site_files(compiled)
    # No day is published unless the schedule has recorded it.
    with staged_site(out, files):
        save_schedule(compiled)
    _say_built(compiled.game["data"]["title"], out, files)
    if (heavy := megabytes(compiled.game["media"])) > OFFLINE_MB:
        say(
            f"Its pictures and sounds come to {heavy:.0f} MB. That is over {OFFLINE_MB} MB, so "
            "offline a player has only those that were shown or played before."
        )


def _say_built(title: str, out: Path, files: dict[str, bytes]) -> None:
    from wordkiln.site.folder import strangers

    size = _size(sum(map(len, files.values())))
    say(f'Built "{title}" in {shown(out)}: {len(files)} files, {size}.')
    if others := strangers(out):
        names = ", ".join(others[:STRANGERS_NAMED]) + (", ..." if others[STRANGERS_NAMED:] else "")
        say(f"It also holds {count(len(others), 'other file')}, left untouched: {names}")


def _say_how_to_publish(game: Path | None, language: str | None) -> None:
    play = ["wordkiln play", game and typed(game), language and f"--language {language}"]
    again = " ".join(part for part in play if part)
    say(f"Put that folder on any web host. To try the game here, use `{again}`.")


def _write_single_file(compiled: "Compiled", out: Path) -> None:
    from wordkiln.api.openers import with_openers
    from wordkiln.site.folder import staged_single_file
    from wordkiln.site.media import SINGLE_FILE_MB, megabytes
    from wordkiln.site.publish import single_file

    assert compiled.game is not None
    if compiled.linked:
        advice = "Link to its https: address instead, or build a site, without --single-file."
        report(
            Problem("error", place, f'a single file cannot carry the linked "{name}". {advice}')
            for name, _, place in compiled.linked
        )
        raise typer.Exit(1)
    if (size := megabytes(compiled.game["media"])) > SINGLE_FILE_MB:
        fail(
            f"the pictures and sounds come to {size:.0f} MB, and a single file may carry "
            f"{SINGLE_FILE_MB} MB. Use fewer, or build a site, without --single-file."
        )
    page = single_file(with_openers(compiled.game))
    with staged_single_file(out, page):
        save_schedule(compiled)
    say(f'Built "{compiled.game["data"]["title"]}" as {shown(out)}: {_size(len(page))}.')
    say("Open it in a browser, or send it to your players.")


def _refuse_to_publish_sources(out: Path, *sources: Path | None) -> None:
    site = Path(os.path.realpath(out))
    for path in (*sources, out / "game.yaml"):
        if path and path.is_file() and path.resolve().is_relative_to(site):
            fail(
                f"{out} holds {shown(path)}, so publishing it would give the answers away. "
                "Give the site a folder of its own with --out."
            )


def _size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
