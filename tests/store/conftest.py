from pathlib import Path

import pytest

from tests.postgresql import own_postgresql
from tests.store.opening import migrated
from wordrace.store.migrate import open_database

ON_POSTGRESQL = [pytest.mark.cluster, pytest.mark.xdist_group("postgresql")]


@pytest.fixture(scope="session")
def postgresql():
    with own_postgresql(fsync="off") as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=ON_POSTGRESQL)])
def location(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return str(tmp_path / "wordrace.sqlite3")
    return request.getfixturevalue("postgresql").emptied()


@pytest.fixture
async def database(location):
    opened = await open_database(location if "://" in location else migrated(Path(location)))
    yield opened
    await opened.close()
