"""A node in the test's own process, told how busy it is or kept from its database."""

import asyncio
import json
import time

import pytest

from tests.live.fake_sockets import FakeSocket, host_of_a_new_room
from tests.matches import SWIM, SWIM_TILES, eventually
from wordrace.live import admission, load, saver, tick_scheduler
from wordrace.live.room import inbox
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom

pytestmark = pytest.mark.anyio

DRAG = json.dumps({"type": "drag", "round": 1, "tile": 0, "path": [[5, 5]], "held": True})


async def arrival(running, code, role):
    socket = FakeSocket()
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
        await asyncio.sleep(0.03)
    assert 1 <= spectator.heard.count("boards") <= 3


async def test_a_join_that_waits_for_storage_still_hears_its_welcome_first(running, monkeypatch):
    monkeypatch.setattr(saver, "STALLED_AFTER_SECONDS", 0.5)
    code, host, _ = await host_of_a_new_room(running)
    async with running.database.writing():
        player = await arrival(running, code, "player")
        await host.hears("error")
    await player.hears("phase")
    assert player.heard[0] == "welcome"


async def test_a_full_inbox_loses_no_drop_and_names_no_winner_between_ticks(running, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_DRAGS", 2)
    code, host, session = await host_of_a_new_room(running)
    session.receive('{"type": "start"}')
    await host.hears("round")
    round_ = running.directory.actors[code].room.live_round
    unused = dict(enumerate(round_.puzzle.texts))
    for place, word in enumerate(SWIM_TILES):
        tile = next(tile for tile, text in unused.items() if text == word)
        del unused[tile]
        drop = {"tile": tile, "path": [[150 * place, 10]], "held": False}
        session.receive(json.dumps(json.loads(DRAG) | drop))
    assert round_.runs["p1"].attempt.graded == 100
    assert round_.winner is None
    await host.hears("winner")


async def test_bars_pass_a_result_that_waits_for_storage_but_not_a_welcome(running, monkeypatch):
    monkeypatch.setattr(saver, "STALLED_AFTER_SECONDS", 60)
    code, host, session = await host_of_a_new_room(running)
    other = FakeSocket()
    join = json.dumps({"type": "join", "role": "player"})
    giving_up = await admission.join(running, other, code, join, "::1")
    session.receive('{"type": "start"}')
    await host.hears("round")
    run = running.directory.actors[code].room.live_round.runs["p2"]

    async def gave_up():
        return run.over

    async with running.database.writing():
        giving_up.receive('{"type": "give_up", "round": 1}')
        await eventually(gave_up)
        other.heard.clear()
        session.receive(DRAG)
        await other.hears("tick")
        assert "done" not in other.heard
        spectator = await arrival(running, code, "spectator")
        session.receive(DRAG)
        await asyncio.sleep(2 * tick_scheduler.TICK_SECONDS)
    await other.hears("done")
    await spectator.hears("tick")
    assert spectator.heard[0] == "welcome"


async def test_a_held_up_event_loop_is_not_taken_for_a_stalled_disk(running, monkeypatch):
    monkeypatch.setattr(saver, "STALLED_AFTER_SECONDS", 0.5)
    code, host, _ = await host_of_a_new_room(running)
    async with running.database.writing():
        await arrival(running, code, "player")
        for _ in range(10):
            await asyncio.sleep(0)  # the saver begins its write
        time.sleep(0.6)  # noqa: ASYNC251
        assert not running.saver.stalled
        await host.hears("error")


async def test_drags_that_are_refused_together_get_one_error_of_each_kind(running):
    _, host, session = await host_of_a_new_room(running)
    session.receive('{"type": "start"}')
    await host.hears("round")
    for flaw in [{"tile": 99}, {"tile": 98}, {"round": 2}, {"round": 2}, {}]:
        session.receive(json.dumps(json.loads(DRAG) | {"held": False} | flaw))
    await host.hears("tick")
    assert host.heard.count("error") == 2
