import pytest

from wordrace.store.migrate import open_database


@pytest.fixture
async def database(tmp_path):
    opened = await open_database(str(tmp_path / "wordrace.sqlite3"))
    yield opened
    await opened.close()
