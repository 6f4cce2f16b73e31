from hypothesis import settings

from tools.bundling.node import ROOT, install_packages

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # Once, before any parallel worker needs MicroPython or axe.
    if not hasattr(config, "workerinput"):
        install_packages(ROOT, dev=True)


def pytest_addoption(parser):
    told = "run the server's tests on a PostgreSQL that they start, in place of SQLite"
    parser.addoption("--postgres", action="store_true", help=told)


def pytest_terminal_summary(terminalreporter):
    if any("--postgres" in str(each.longrepr) for each in terminalreporter.getreports("skipped")):
        terminalreporter.write_line(
            "Skipped: PostgreSQL. The server was tested on SQLite alone. "
            "For the rest, run: pytest --postgres tests/server tests/browser/test_outage.py"
        )
