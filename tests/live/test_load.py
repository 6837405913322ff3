"""A node in the test's own process, told how busy it is or kept from its database."""

import asyncio
import json

import pytest

from tests.live.test_faults import Listener, host_of_a_new_room
from tests.matches import SWIM
from wordrace.live import admission, load, node
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.settings import Settings

pytestmark = pytest.mark.anyio

DRAG = json.dumps({"type": "drag", "round": 1, "tile": 0, "path": [[5, 5]], "held": True})


@pytest.fixture
async def running(tmp_path):
    async with node.running(Settings(database=str(tmp_path / "wordrace.sqlite3"))) as running:
        yield running


async def arrival(running, code, role):
    socket = Listener()
    await admission.join(running, socket, code, json.dumps({"type": "join", "role": role}), "::1")
    return socket


@pytest.mark.parametrize(("share", "lag"), [(0.95, 0.001), (0.3, 0.2)])
def test_only_a_lasting_strain_is_near_the_limit(share, lag):
    watched = load.Load()
    watched.note(share, lag)
    assert not watched.near_limit
    for _ in range(load.SAMPLES):
        watched.note(share, lag)
    assert watched.near_limit
    for _ in range(load.SAMPLES):
        watched.note(0.3, 0.001)
    assert not watched.near_limit


async def test_near_the_limit_new_rooms_and_boards_give_way_to_races(running, monkeypatch):
    code, host, session = await host_of_a_new_room(running)
    session.receive('{"type": "start"}')
    await host.hears("round")
    monkeypatch.setattr(load, "BUSY_SHARE", -1)
    await asyncio.sleep(2 * load.SAMPLE_SECONDS)
    spectator = await arrival(running, code, "spectator")
    await spectator.hears("boards")

    with pytest.raises(Refused) as refusal:
        await running.directory.create(NewRoom(items=[SWIM]), None)
    assert refusal.value.code == "busy"
    spectator.heard.clear()
    while spectator.heard.count("tick") < 6:
        session.receive(DRAG)
        await asyncio.sleep(0.1)
    assert 1 <= spectator.heard.count("boards") <= 3


async def test_a_join_that_waits_for_storage_still_hears_its_welcome_first(running):
    code, host, _ = await host_of_a_new_room(running)
    async with running.database.writing():
        player = await arrival(running, code, "player")
        await host.hears("error")
    await player.hears("phase")
    assert player.heard[0] == "welcome"
