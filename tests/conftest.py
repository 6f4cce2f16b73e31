import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from tools.bundling.node import ROOT, install_packages

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # Once, before any parallel worker needs MicroPython or axe.
    if not hasattr(config, "workerinput"):
        install_packages(ROOT, dev=True)


@pytest.fixture(scope="session", autouse=True)
def own_temporary_folder(tmp_path_factory):
    """A build leaves a lock file there for each folder. Pytest's own must not move into it."""
    tmp_path_factory.getbasetemp()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        pytest.MonkeyPatch.context() as patch,
    ):
        Path(folder).chmod(0o755)  # PostgreSQL and nginx may run as another user.
        patch.setenv("TMPDIR", folder)
        patch.setattr(tempfile, "tempdir", folder)
        yield


def pytest_addoption(parser):
    told = "run the server's tests on a PostgreSQL that they start, in place of SQLite"
    parser.addoption("--postgres", action="store_true", help=told)


def pytest_terminal_summary(terminalreporter):
    if any("--postgres" in str(each.longrepr) for each in terminalreporter.getreports("skipped")):
        terminalreporter.write_line(
            "Skipped: PostgreSQL. The server was tested on SQLite alone. "
            "For the rest, run: pytest --postgres tests/server tests/browser/test_outage.py"
        )
