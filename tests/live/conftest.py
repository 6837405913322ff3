import pytest

from tests.servers import new_database
from wordrace.live import node, tick_scheduler
from wordrace.settings import Settings


@pytest.fixture
async def running(tmp_path, monkeypatch):
    """A node in the test's own process, with quick ticks."""
    monkeypatch.setattr(tick_scheduler, "TICK_SECONDS", tick_scheduler.IDLE_GRID_SECONDS)
    async with node.running(Settings(database=str(new_database(tmp_path)))) as running:
        yield running
