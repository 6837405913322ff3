import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from tests.matches import eventually
from wordrace.live import placement
from wordrace.live.cluster.room_lookups import RoomLookups
from wordrace.settings import Settings
from wordrace.store import nodes
from wordrace.store.tables import NodeRow

pytestmark = pytest.mark.anyio


@pytest.fixture
def nodes_with(monkeypatch):
    """Nodes on ports 0, 1, … with this much to spare, and no room owned."""

    def make(*spares):
        async def live(_database):
            return [
                NodeRow(id=str(port), address=f"127.0.0.1:{port}", spare=spare, lease_until=0)
                for port, spare in enumerate(spares)
            ]

        async def owner_of(_database, _code):
            return None

        monkeypatch.setattr(nodes, "live", live)
        monkeypatch.setattr(nodes, "owner_of", owner_of)
        parts = {"database": None, "directory": SimpleNamespace(actors={})}
        return [
            SimpleNamespace(settings=Settings(port=port), lookups=RoomLookups(None), **parts)
            for port in range(len(spares))
        ]

    return make


@pytest.mark.parametrize(
    ("spares", "ports"),
    [((1, 0.9, 0.95), "012"), ((0.3, 1, 0), "111"), ((0, 0, 0.01), "222"), ((0, 0, 0), "012")],
    ids=["alike", "one idle", "one with a little", "all full"],
)
async def test_a_new_room_goes_to_a_node_with_room_to_spare(nodes_with, spares, ports):
    chosen = [await placement.for_new_room(node) for node in nodes_with(*spares)]
    assert "".join(address[-1] for address in chosen) == ports


async def test_a_class_that_asks_together_costs_one_query_whose_answer_is_not_kept(monkeypatch):
    monkeypatch.setattr(nodes, "owner_of", AsyncMock(side_effect=["old owner", "new owner"]))
    lookups = RoomLookups(None)
    assert set(await asyncio.gather(*(lookups.of("CDFHJK") for _ in range(30)))) == {"old owner"}

    async def has_moved():
        return await lookups.of("CDFHJK") == "new owner"

    await eventually(has_moved)


async def test_all_nodes_agree_on_heirs_and_spread_them_over_those_with_room(nodes_with):
    asked, heirs = nodes_with(0, 0.5, 1), set()
    for code in range(222222, 222242):
        (heir,) = {await placement.for_room(node, str(code), spectator=False) for node in asked}
        heirs.add(heir)
    assert heirs == {"127.0.0.1:1", "127.0.0.1:2"}
