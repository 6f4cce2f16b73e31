"""`wordkiln serve`: the server for the studio and for classes."""

import errno
import os
import re
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.output import fail, say
from wordkiln.site import address

if TYPE_CHECKING:
    from sqlalchemy import URL

KEY_VARIABLE = "WORDKILN_MAKER_KEY"
MOST_WORKERS = 64


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 is all of them.")
    ] = address.LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65_535, metavar="N", help="The port to listen on.")
    ] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", show_default="in your user data", help="The folder for the database."
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="WORDKILN_DATABASE",
            help="A PostgreSQL database, which several servers can share, in place of --data.",
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=MOST_WORKERS, metavar="N", help="How many processes serve.")
    ] = 1,
    url: Annotated[
        str | None,
        typer.Option(metavar="PUBLIC", help="The address that people use, for links and QR codes."),
    ] = None,
    backup: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Copy the database, even while it is served, and exit."),
    ] = None,
    restore: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Fill an empty database from a backup, and exit."),
    ] = None,
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Replace the maker key, print it, and exit.")
    ] = False,
) -> None:
    """Run a server for making games in the browser, classes, live games and friends.

    Example: wordkiln serve --host 0.0.0.0
    """
    from wordkiln.cli import databases

    if not re.fullmatch(r"[ -~]{0,500}", _given_key()):
        fail(f"{KEY_VARIABLE} must be up to 500 ASCII characters, since browsers send it as it is.")
    if sum(map(bool, (backup, restore, new_key))) > 1:
        fail("give only one of --backup, --restore and --new-key.")
    public = _public_address(url) if url else ""
    chosen = databases.chosen_database(data, database)
    if backup:
        databases.back_up(chosen, backup)
    elif restore:
        databases.restore(restore, chosen)
    elif new_key:
        _replace_key(chosen, public or _link(address.own_address(host), port))
    else:
        with _listen(host, port) as listener, suppress(KeyboardInterrupt):
            _run(chosen, listener, public, workers)


def _run(url: "URL", listener: socket.socket, public: str, workers: int) -> None:
    from wordkiln.cli.databases import name_of, opened
    from wordkiln.server.maker_key import first_maker_key
    from wordkiln.server.startup import Setup
    from wordkiln.server.supervisor import supervise

    bound, port = listener.getsockname()[:2]
    shared = address.shared_addresses(bound)
    own = public or _link(shared[0] if shared else address.own_address(bound), port)
    with opened(url) as database:
        database.migrate()
        key = None if _given_key() else database.write_now(first_maker_key)
    say(f"Wordkiln is at {own}/")
    if _given_key():
        say(f"To make games, open {own}/key and give the key in {KEY_VARIABLE}.")
    elif key:
        say(f"The maker's link, which is shown only now: {own}/key#{key}")
    else:
        say("The maker's link is unchanged. For a new one, run this command with --new-key.")
    if not (shared or public):
        say("Only this computer can reach it. For pupils on your network, add --host 0.0.0.0.")
    say(f"Its data is in {name_of(url)}. Press Ctrl+C to stop.")
    setup = Setup(url, _given_key(), public, network_url=own)
    if workers > 1:
        supervise(setup, listener, workers)
    else:
        from wordkiln.server.running import Process

        Process(setup).serve_on(listener)


def _replace_key(url: "URL", own: str) -> None:
    from wordkiln.cli.databases import opened
    from wordkiln.server.maker_key import replace_maker_key

    if _given_key():
        fail(f"the key comes from {KEY_VARIABLE}. Change it there, and start the server again.")
    with opened(url, may_be_new=False) as database:
        database.migrate()
        say(f"The maker's link is now {own}/key#{database.write_now(replace_maker_key)}")


def _given_key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _listen(host: str, port: int) -> socket.socket:
    """On this very port, since links and QR codes have been handed out with it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", 0) in (errno.EADDRINUSE, errno.EACCES):
            fail(f"port {port} is taken or not allowed. Stop what has it, or give another --port.")
        fail(f'cannot listen on "{host}". Give an address of this computer, or 0.0.0.0 for all.')


def _public_address(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url, re.IGNORECASE):
        fail(f'--url must be an address with no path, as https://words.example.org, not "{url}".')
    return url.rstrip("/").lower()


def _link(host: str, port: int) -> str:
    return address.url(host, port).rstrip("/")
