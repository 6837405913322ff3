import pytest

from wordrace.live import node
from wordrace.settings import Settings


@pytest.fixture
async def running(tmp_path):
    """A node in the test's own process."""
    async with node.running(Settings(database=str(tmp_path / "wordrace.sqlite3"))) as running:
        yield running
