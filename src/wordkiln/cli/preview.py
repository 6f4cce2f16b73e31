"""Serves a game for `play`, and builds it again whenever one of its files is saved."""

import io
import socket
import threading
import time
import webbrowser
from collections.abc import Generator
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

import typer
import watchfiles

from wordkiln.api.builtin_site import BuiltinSite
from wordkiln.cli.build import has_every_language, save_schedule, site_files, take_turn
from wordkiln.cli.loading import compile_now, load, local_id
from wordkiln.cli.output import describe, fail, report, say, tally, typed
from wordkiln.compiler.compile import Source
from wordkiln.compiler.language import shipped_code
from wordkiln.compiler.lists.files import HELD_OPEN
from wordkiln.compiler.media.finding import ENDINGS
from wordkiln.compiler.problems import Problem
from wordkiln.compiler.settings import SETTINGS_FILE
from wordkiln.site import address
from wordkiln.site.folder import Refused
from wordkiln.site.server import LiveGame, Notice, serving

ERRORS_IN_THE_PAGE = 50
RETRY_SECONDS = 2
SECONDS_BETWEEN_LOOKS = 1


def serve(
    source: Source, language: str | None, *, host: str | None, port: int | None, open_browser: bool
) -> None:
    if not source.path.exists() or (language and not shipped_code(language)):
        load(source.path, language)  # No save can mend these, so this reports them and exits.
    if port is None:
        port = address.steady_port(local_id(source, language))
    with (
        suppress(KeyboardInterrupt),
        _listen(host or address.LOOPBACK, port) as listener,
        closing(_watch(source)) as saves,
    ):
        bound, port = listener.getsockname()[:2]
        shared = [address.url(each, port) for each in address.shared_addresses(bound)]
        builder = Builder(source, language, has_players=bool(shared))
        next(saves)  # The watch starts before the first build, so that no save is missed.
        builder.build()
        with serving(builder.live, listener):
            url = address.url(address.own_address(bound), port)
            say(f"{builder.title} is at {url}")
            if host is not None:
                _invite(url, shared)
            follows = "" if source.kind == "builtin" else "The page follows every save. "
            say(f"{follows}Press Ctrl+C to stop.")
            if open_browser:
                # Some browsers hold on to the caller until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            for saved in saves:
                if saved or builder.should_try_again() or builder.has_new_media():
                    builder.rebuild()
    say()


@dataclass
class Builder:
    source: Source
    language: str | None
    # Serving other devices is publishing, so it records the days; a private preview must not
    # freeze a draft's words.
    has_players: bool
    live: LiveGame = field(default_factory=LiveGame)
    title: str = "The game"
    told: set[Problem] = field(default_factory=set)
    built_at: float = 0
    media: dict[Path, object] = field(default_factory=dict)  # a bare list's files, as they were
    looked_at: float = 0

    def build(self) -> None:
        try:
            with take_turn(self.source) if self.has_players else nullcontext():
                problems = self._publish()
        except OSError as error:  # Editors take a file away for a moment while they save it.
            problems = [Problem("error", None, describe(error))]
        except Refused as refusal:
            problems = [Problem("error", None, str(refusal))]
        except Exception as fault:  # The next save may well be fine, so the server carries on.
            problems = [Problem("error", None, f"Wordkiln has a fault here: {fault!r}")]
        report(problem for problem in problems if problem not in self.told)
        self.told, self.built_at = set(problems), time.monotonic()
        errors = [str(problem) for problem in problems if problem.severity == "error"]
        if errors[ERRORS_IN_THE_PAGE:]:
            rest = f"The terminal lists {len(errors) - ERRORS_IN_THE_PAGE:,} more."
            errors[ERRORS_IN_THE_PAGE:] = [rest]
        if errors:
            self.live.show_errors(errors)

    def should_try_again(self) -> bool:
        """When Excel lets go of a list it changes no file, so no save would tell of it."""
        is_held = any(problem.message == HELD_OPEN for problem in self.told)
        return is_held and time.monotonic() >= self.built_at + RETRY_SECONDS

    def has_new_media(self) -> bool:
        """A bare list's subfolders are not watched, since it may lie in a home folder."""
        if time.monotonic() < self.looked_at + SECONDS_BETWEEN_LOOKS:
            return False
        self.looked_at = time.monotonic()
        before, self.media = self.media, {path: _state(path) for path in self.media}
        return before != self.media

    def rebuild(self) -> None:
        before = self.live.shown
        self.build()
        after = self.live.shown
        if (after.build, after.errors) != (before.build, before.errors):
            outcome = f"Not rebuilt: {tally(self.told)}." if after.errors else "Rebuilt."
            say(f"{time.strftime('%H:%M:%S')} {outcome}")

    def _publish(self) -> list[Problem]:
        if has_every_language(self.source, self.language):
            self.live.show_unchanging(BuiltinSite(live=True))
            self.title = '"Wordkiln"'
            return []
        compiled = compile_now(self.source, self.language)
        if self.source.kind == "list":
            paths = [job.path for job in compiled.media.sources]
            paths += [] if compiled.game else self.media  # one that has gone may come back
            self.media = {path: _state(path) for path in paths}
        if game := compiled.game:
            game["data"]["id"] = game["data"]["id"] or local_id(self.source, self.language)
            files = site_files(compiled, live=True)
            if self.has_players:
                save_schedule(compiled)
            self.live.show(files, self._notice(compiled.outdated))
            self.title = f'"{game["data"]["title"]}"'
        return compiled.problems.all

    def _notice(self, outdated: list[str]) -> Notice | None:
        game = self.source.folder if self.source.path.name == SETTINGS_FILE else self.source.path
        language = f" --language {self.language}" if self.language else ""
        command = f"wordkiln build {typed(game)}{language} --replace-today"
        return Notice(outdated, command) if outdated else None


def _state(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        stat = path.stat()
        return stat.st_mtime_ns, stat.st_size
    return None


def _watch(source: Source) -> Generator[object, None, None]:
    """Yields many times a second: something true when a file of the game was saved."""
    is_list = source.kind == "list"
    path = source.path.resolve()
    folder = path.parent if is_list else source.folder.resolve()

    def matters(_: watchfiles.Change, changed: str) -> bool:
        if is_list:
            is_media = changed.lower().endswith(ENDINGS["picture"] + ENDINGS["audio"])
            return is_media or Path(changed).name == path.name
        parts = Path(changed).parts[len(folder.parts) :]
        return parts[:1] != ("dist",) and not any(part.startswith((".", "~$")) for part in parts)

    # The folder, even for one list: editors save by replacing the file.
    return watchfiles.watch(
        folder,
        watch_filter=matters,
        recursive=not is_list,
        debounce=300,
        rust_timeout=50,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = address.listen(host, port)
    except (OSError, TypeError):  # TypeError: a name that cannot be encoded
        fail(
            f'cannot listen on "{host}". Give an address of this computer, or use '
            "--host 0.0.0.0 for all of them."
        )
    if port not in (0, listener.getsockname()[1]):
        say(
            f"Port {port} is taken, so this is on {listener.getsockname()[1]}. "
            "Browsers keep statistics apart for each port."
        )
    return listener


def _invite(own: str, shared: list[str]) -> None:
    import segno

    if shared:
        say(f"Phones on the same network can open {shared[0]} or scan this:")
    else:
        say("Only this computer can open it. For phones, join a network and use --host 0.0.0.0.")
    code = io.StringIO()
    segno.make_qr(shared[0] if shared else own).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        # Fixed colours: in a light terminal the code would come out as a negative.
        typer.secho(line, fg="bright_white", bg="black")
    if shared[1:]:
        say(f"If that does not open, try {' or '.join(shared[1:])}")
