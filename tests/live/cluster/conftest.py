"""One cluster for all of these tests. A test that breaks a part of it puts that part back."""

import pytest

from testbed.cluster import running
from tests.live.cluster.nodes import MAX_SPECTATORS, healthy
from tests.postgresql import own_postgresql


@pytest.fixture(scope="session")
def started():
    with (
        own_postgresql("redis-server", "nginx") as postgresql,
        running(3, postgresql, max_spectators=MAX_SPECTATORS) as cluster,
    ):
        yield cluster
        for node in cluster.nodes:
            assert '"exception"' not in node.log.read_text()
            assert "Traceback" not in node.log.read_text()


@pytest.fixture
async def cluster(started):
    await healthy(started)
    return started
