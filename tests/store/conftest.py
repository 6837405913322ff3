import pytest

from tests.engines import own_postgresql
from wordrace.store.migrate import open_database

ON_POSTGRESQL = [pytest.mark.cluster, pytest.mark.xdist_group("postgresql")]


@pytest.fixture(scope="session")
def postgresql():
    with own_postgresql(fsync="off") as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=ON_POSTGRESQL)])
async def database(request, tmp_path):
    if request.param == "sqlite":
        opened = await open_database(str(tmp_path / "wordrace.sqlite3"))
    else:
        opened = await open_database(request.getfixturevalue("postgresql").emptied())
    yield opened
    await opened.close()
