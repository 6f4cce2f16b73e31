"""A PostgreSQL of its own, in a temporary folder and on a free port of this computer."""

import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from psycopg import sql

from tools.harness.server import free_port

# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs() -> Path:
    """Debian keeps them off PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debians and debians[-1])
    if not found:
        raise FileNotFoundError("This needs PostgreSQL's initdb on PATH.")
    return Path(found).resolve().parent


class Cluster:
    def __init__(self, folder: Path, *, is_durable: bool) -> None:
        self.folder, self.password = folder, secrets.token_hex(12)
        self._port, self._made = free_port(), set[str]()
        (folder / "password").write_text(self.password)
        if _USER:
            for each in (folder, folder / "password"):
                shutil.chown(each, _USER)
        options = "-D data -U wordkiln -A scram-sha-256 --pwfile password -E UTF8 --locale C -N"
        self._run("initdb", *options.split())
        with (folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {is_durable}\n")

    @property
    def pid(self) -> int:
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w")

    def stop(self) -> None:
        """As in a crash: it has to recover from its log."""
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w")

    def database(self, name: str) -> str:
        """The URL of one that is empty when it is first asked for."""
        if name not in self._made:
            with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
                connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
            self._made.add(name)
        return self._url(name)

    def schema(self, name: str) -> str:
        """As `database`, without the hundreds of files that each of those takes."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            create = sql.SQL("CREATE SCHEMA IF NOT EXISTS {}").format(sql.Identifier(name))
            connection.execute(create)
        return f"{self._url('postgres')}?options=-csearch_path%3D{name}"

    def _url(self, name: str) -> str:
        return f"postgresql://wordkiln:{self.password}@127.0.0.1:{self._port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(programs() / program), *arguments]
        subprocess.run(command, cwd=self.folder, user=_USER, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_cluster(*, is_durable: bool = False) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="wordkiln-postgres-") as folder:
        cluster = Cluster(Path(folder), is_durable=is_durable)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
