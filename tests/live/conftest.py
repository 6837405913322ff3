import pytest

from tests.servers import new_database
from wordrace.live import node
from wordrace.settings import Settings


@pytest.fixture
async def running(tmp_path):
    """A node in the test's own process."""
    async with node.running(Settings(database=str(new_database(tmp_path)))) as running:
        yield running
