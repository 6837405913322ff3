"""Bots play through nginx, a room on each node, while one part of the cluster fails."""

import asyncio
import signal
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random

from testbed.audit import Audit
from testbed.recording_bots import open_bot_room
from tests.live.cluster.nodes import MARKS, frozen, room_on, stopped
from tests.matches import SWIM_TILES, eventually, hear, lay_out
from wordrace import bot

pytestmark = MARKS

ROUNDS = 2


@asynccontextmanager
async def lessons(cluster, modes=("word", "sentence", "plural")):
    """Yields in the first round, with the first node's room watched through a relay.

    The matches must then end, and what everyone was told must be what is stored.
    """
    bot_rooms = [
        await open_bot_room(node.url, mode, 3, ROUNDS, countdown_seconds=0, reveal_seconds=0)
        for node, mode in zip(cluster.nodes, modes, strict=True)
    ]
    recorders = [recorder for bot_room in bot_rooms for recorder in bot_room.recorders]
    relay, code = cluster.nodes[1], bot_rooms[0].code
    async with (
        asyncio.timeout(120),
        bot.connect(relay.url, code, role="spectator", patience=60) as spectator,
        asyncio.TaskGroup() as tasks,
    ):
        watched = tasks.create_task(hear(spectator, "finished", within=120))
        plays = [tasks.create_task(own.play(cluster.url, Random(1), pace=0.2)) for own in bot_rooms]
        await all_hear(bot_rooms[0], "marks", "graded", "tick")
        yield bot_rooms
    assert [violation for play in plays for violation in play.result()] == []

    assert watched.result()["match"] == recorders[0].heard("finished")[0].message["match"]

    audit = Audit()
    await audit.run(cluster.database, recorders)
    assert audit.violations == []
    assert audit.compared.keys() >= {"join", "winner", "score", "podium"}
    winners = defaultdict(set)
    for recorder in recorders:
        for told in recorder.heard("winner"):
            winners[recorder.code, told.message["round"]].add(told.message["id"])
    assert {len(named) for named in winners.values()} == {1}


async def all_hear(bot_room, *kinds, times=1):
    async def heard():
        return all(
            sum(len(own.heard(kind)) for kind in kinds) >= times for own in bot_room.recorders
        )

    await eventually(heard, within=60)


async def all_paused(bot_room):
    return all(own.heard("phase")[-1].message["paused"] == "storage" for own in bot_room.recorders)


async def test_a_killed_nodes_room_resumes_elsewhere_with_its_spectator(cluster):
    async with lessons(cluster) as (bot_room, *_), stopped(cluster.nodes[0], signal.SIGKILL):
        await all_hear(bot_room, "welcome", times=2)
        assert cluster.owner(bot_room.code) in cluster.nodes[1:]


async def test_a_drained_node_hands_over_and_its_return_moves_nothing(cluster):
    victim = cluster.nodes[0]
    async with lessons(cluster, ("plural", "word", "sentence")) as (bot_room, *_):
        async with stopped(victim):
            assert cluster.owner(bot_room.code) is not victim  # no lease is left to run out
            await all_hear(bot_room, "welcome", times=2)
            heir = cluster.owner(bot_room.code)
        async with bot.connect(cluster.url, bot_room.code, role="spectator", patience=60):
            assert cluster.owner(bot_room.code) is heir


async def test_a_frozen_node_loses_its_rooms_and_names_no_winner_when_it_thaws(cluster):
    victim = cluster.nodes[0]
    duel = await room_on(victim)
    async with bot.connect(victim.url, duel.code, token=duel.host_token) as stuck:
        await stuck.send("start")
        await hear(stuck, "round")
        async with lessons(cluster, ("sentence", "plural", "word")) as (bot_room, *_):
            with frozen(victim):
                await lay_out(stuck, SWIM_TILES)  # it will find a solved board when it wakes
                async with bot.connect(cluster.url, duel.code, patience=60) as rival:
                    await hear(rival, "round")
                    await lay_out(rival, SWIM_TILES)
                    assert (await hear(rival, "winner"))["id"] == rival.id
                await all_hear(bot_room, "welcome", times=2)
            await hear(stuck, "error", where=lambda error: error["code"] == "moved")
    assert "winner" not in stuck.latest
    async with bot.connect(cluster.url, duel.code, token=rival.token, patience=60) as rival:
        assert (await hear(rival, "winner"))["id"] == rival.id


async def test_races_go_on_without_redis_and_spectators_recover(cluster):
    async with (
        lessons(cluster) as (bot_room, *_),
        stopped(cluster.redis),  # so nginx sends the next spectator to the owner
        bot.connect(cluster.url, bot_room.code, role="spectator", patience=60) as direct,
    ):
        await hear(direct, "finished", within=60)


async def test_rooms_pause_and_say_so_while_postgresql_is_away(cluster):
    lobby = await room_on(cluster.nodes[1])
    async with bot.connect(cluster.url, lobby.code, token=lobby.host_token, patience=60) as idle:
        async with lessons(cluster) as (bot_room, *_), stopped(cluster.postgresql):
            await hear(idle, "phase", where=lambda phase: phase["paused"] == "storage")
            await eventually(lambda: all_paused(bot_room))
        await hear(idle, "phase", where=lambda phase: not phase["paused"])
