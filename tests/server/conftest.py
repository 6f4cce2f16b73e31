import shutil

import pytest

from tests.server.school import School
from tools.harness.postgres import running_cluster


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as started:
        yield started


@pytest.fixture(autouse=True, scope="session")
def _database_kind(request):
    School.cluster = request.getfixturevalue("cluster") if request.config.option.postgres else None
    yield
    School.cluster = None


@pytest.fixture
def sqlite_only():
    if School.cluster:
        pytest.skip("This is about SQLite's own file or writer.")


@pytest.fixture(scope="session")
def blank_file(tmp_path_factory):
    """Migrating is half of what most tests would cost, so it is done once."""
    with School(tmp_path_factory.mktemp("blank")) as blank:
        return blank.file


@pytest.fixture
def school(tmp_path, request):
    if not School.cluster:
        shutil.copy(request.getfixturevalue("blank_file"), tmp_path)
    with School(tmp_path) as opened:
        yield opened
