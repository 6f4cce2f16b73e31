"""`wordkiln serve` as a process of its own, on a free port of this computer."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

COMMAND = [sys.executable, "-c", "from wordkiln.cli.main import app; app()", "serve"]


@dataclass
class Running:
    process: "subprocess.Popen[str]"
    url: str
    greeting: str

    @property
    def port(self) -> int:
        return int(self.url.rsplit(":", 1)[1])

    def workers(self) -> list[psutil.Process]:
        children = psutil.Process(self.process.pid).children()
        alive = [each for each in children if each.status() != psutil.STATUS_ZOMBIE]
        return [each for each in alive if "--multiprocessing-fork" in each.cmdline()]


def free_port() -> int:
    """A connection is left lingering on it, so that for a minute the system offers it to nobody."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        with socket.create_connection(spare.getsockname()):
            spare.accept()[0].close()
        port: int = spare.getsockname()[1]
        return port


@contextmanager
def serving(
    data: Path | str, maker_key: str = "", port: int = 0, workers: int = 1
) -> Iterator[Running]:
    """`data` is a folder for SQLite, or a PostgreSQL URL."""
    folder, url = (["--data", str(data)], "") if isinstance(data, Path) else ([], data)
    with subprocess.Popen(
        [*COMMAND, *folder, "--port", str(port), "--workers", str(workers)],
        env=os.environ | {"WORDKILN_MAKER_KEY": maker_key, "WORDKILN_DATABASE": url},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            greeting = ""
            for line in process.stdout or ():
                greeting += line
                if "Ctrl+C" in line:
                    break
            found = re.search(r"is at (\S+)/", greeting)
            assert found, greeting
            yield Running(process, found[1], greeting)
        finally:
            process.terminate()
