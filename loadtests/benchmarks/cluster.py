"""What a player costs on one node and on two, and how long a room takes to change nodes."""

import asyncio
import json
import math
import resource
import signal
import sys
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections import Counter, defaultdict
from contextlib import closing, suppress
from functools import partial
from random import Random, random
from statistics import median
from typing import NamedTuple

import psutil

from loadtests import drag_frames
from loadtests.harness import Figures, Harness
from loadtests.load_generator import LoadGenerator
from loadtests.server_protocols import Wordrace
from loadtests.simulated_client import SimulatedClient
from testbed import school_audit
from testbed.audit import Audit
from testbed.cluster import Cluster, running
from testbed.processes import Server
from testbed.recording_bots import open_room
from testbed.school import School, Timetable
from testbed.services import PostgreSQL, Service
from wordrace import bot
from wordrace.decks.jobs.runner import MAX_RUNNING
from wordrace.store.postgresql import POOL_SIZE

CLASS_SIZE = 30
ROUNDS = 10
NODE_SHARE = 0.6  # of a core, to plan for; a node refuses new rooms at 0.8
CONNECTIONS_A_NODE = POOL_SIZE + 1 + MAX_RUNNING  # with its lease and its deck jobs
POSTGRESQL_SETTINGS = {"default_toast_compression": "lz4"}  # as the manual advises
SCHOOL = Timetable(heats=1, homework=10, practice=0, pupils=CLASS_SIZE, rounds=4)
FAULTS = {"kill": signal.SIGKILL, "drain": signal.SIGTERM, "freeze": signal.SIGSTOP}
_COUNTERS = (
    "SELECT pg_current_wal_lsn() - '0/0', txid_snapshot_xmax(txid_current_snapshot()), "
    "(SELECT avg(length(snapshot)) FROM room)"
)


class Resumed(NamedTuple):
    every_room: float  # has its first player back
    every_player: float


class Failover(NamedTuple):
    resumed: Resumed
    school: School
    audit: Audit


class Watching(Wordrace):
    """A browser names a spectator's role in the address, which lets any node relay the room."""

    def address(self, code: str) -> str:
        return f"{super().address(code)}?role=spectator"


def _family(part: Server | Service) -> list[psutil.Process]:
    assert part.process
    parent = psutil.Process(part.process.pid)
    return [parent, *parent.children()]


def _cpu_seconds(part: Server | Service) -> float:
    total = 0.0
    for process in _family(part):
        with suppress(psutil.NoSuchProcess):  # then it is in its parent's count of children
            total += sum(process.cpu_times()[:4])
    return total


def _megabytes(part: Server | Service) -> float:
    return sum(process.memory_info().rss for process in _family(part)) / 1e6


def _counters(cluster: Cluster) -> dict[str, float]:
    wal, commits, snapshot = map(float, cluster.postgresql.ask(_COUNTERS).split("|"))
    return {
        "time": time.monotonic(),
        "nodes": sum(map(_cpu_seconds, cluster.nodes)),
        "nginx": _cpu_seconds(cluster.nginx),
        "postgresql": _cpu_seconds(cluster.postgresql),
        "redis": _cpu_seconds(cluster.redis),
        "wal": wal,
        "commits": commits,
        "snapshot": snapshot,
    }


async def costs(cluster: Cluster, rooms_a_node: int, seconds: float) -> Figures:
    """Classes of 30 and a projector, all dragging all the time, through nginx."""
    protocol = Wordrace(cluster.url)
    generator, idle_mb = (
        LoadGenerator(protocol),
        (sum(map(_megabytes, cluster.nodes)), _megabytes(cluster.nginx)),
    )
    try:
        classes = range(rooms_a_node * len(cluster.nodes))
        made = [await protocol.new_room(ROUNDS) for _ in classes]
        for room in await asyncio.gather(
            *(generator.fill_room(*own, CLASS_SIZE, 0) for own in made)
        ):
            room.protocol = Watching(cluster.url, protocol.http)
            room.spectators.append(SimulatedClient(room, "spectator"))
            await generator.join(room.spectators)
        await generator.start()
        before = await asyncio.to_thread(_counters, cluster)
        seen = await Harness(generator, None).measure(seconds)
        after = await asyncio.to_thread(_counters, cluster)
        busy_mb = sum(map(_megabytes, cluster.nodes)), _megabytes(cluster.nginx)
    finally:
        generator.close()
        await protocol.http.aclose()

    players, passed = seen["players"], after["time"] - before["time"]
    rate = {name: (after[name] - before[name]) / passed for name in after}
    cores = {name: rate[name] for name in ("nodes", "nginx", "postgresql", "redis")}
    node_kb, nginx_kb = (
        round((busy - idle) * 1000 / players) for busy, idle in zip(busy_mb, idle_mb, strict=True)
    )
    spread = cluster.postgresql.ask("SELECT count(*) FROM room GROUP BY owner").split()
    return {
        "rooms_on_each_node": list(map(int, spread)),
        "cores_per_1000_players": {
            name: round(own * 1000 / players, 4) for name, own in cores.items()
        },
        "share_of_cpu": {name: round(own / sum(cores.values()), 3) for name, own in cores.items()},
        "wal_mb_a_second_per_1000_players": round(rate["wal"] / players / 1000, 3),
        "commits_a_second_a_node": round(rate["commits"] / len(cluster.nodes), 1),
        "snapshot_kb": round(after["snapshot"] / 1000, 1),
        "idle_node_mb": round(idle_mb[0] / len(cluster.nodes)),
        "kb_a_player": {"nodes": node_kb, "nginx": nginx_kb},
        **seen,
    }


async def fail_over(cluster: Cluster, how: signal.Signals, rooms: int) -> Failover:
    """The node that is lost also runs heats and homework, some of which is handed in."""
    victim, audit = cluster.nodes[0], Audit()
    school = School(cluster.url, SCHOOL, Random(1))
    school.office_url = victim.url
    async with school.in_session():
        resumed = await _seconds_to_resume(cluster, how, rooms, school)
    await audit.run(cluster.database, school.recorders)
    await school_audit.of_server(audit, school, cluster.nodes[1].url)
    for kind in {"heat", "homework"} - school.summary()["interrupted"].keys():
        audit.report(f"idle: no {kind} had to change nodes, so this shows nothing")
    victim.kill()
    victim.start()
    return Failover(resumed, school, audit)


async def _until_work_is_at_stake(school: School) -> None:
    """Some homework is handed in, and a heat has scores and rounds left."""

    def is_at_stake() -> bool:
        heats = (own.recorders[0] for own in school.rooms if own.kind == "heat")
        midway = any(0 < len(own.heard("reveal")) < SCHOOL.rounds - 1 for own in heats)
        return midway and "homework" in school.summary()["finished"]

    while not is_at_stake():  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def _seconds_to_resume(
    cluster: Cluster, how: signal.Signals, rooms: int, school: School
) -> Resumed:
    """From the signal to a node until its classes are back in their rounds."""
    victim, fault_at = cluster.nodes[0], asyncio.get_running_loop().create_future()
    everyone_plays = asyncio.Barrier(rooms * CLASS_SIZE + 1)

    async def play(ticket: bot.Ticket, token: str | None) -> float:
        async with bot.connect(cluster.url, ticket.code, token=token, patience=30) as client:
            if token:
                await client.send("start")
            await client.wait_for("round")
            await everyone_plays.wait()
            await client.wait_for("welcome")
            await client.wait_for("round")
            return time.monotonic() - float(await fault_at)

    sentence = " ".join(drag_frames.WORDS)
    new_room = partial(open_room, items=[sentence], seconds=600, countdown_seconds=0)
    async with asyncio.timeout(180), asyncio.TaskGroup() as tasks:
        players = [
            tasks.create_task(play(ticket, None if seat else ticket.host_token))
            for ticket in [await new_room(victim.url) for _ in range(rooms)]
            for seat in range(CLASS_SIZE)
        ]
        await everyone_plays.wait()
        await _until_work_is_at_stake(school)
        await asyncio.sleep(random())  # at any point between two renewals of its lease
        fault_at.set_result(time.monotonic())
        victim.process.send_signal(how)
        school.beginning, school.office_url = False, cluster.url
    back = [player.result() for player in players]
    firsts = [min(back[start : start + CLASS_SIZE]) for start in range(0, len(back), CLASS_SIZE)]
    return Resumed(max(firsts), max(back))


def measure(options: Namespace) -> Figures:
    with closing(PostgreSQL(**POSTGRESQL_SETTINGS)) as postgresql:
        postgresql.start()
        with running(1, postgresql) as cluster:
            one = asyncio.run(costs(cluster, options.rooms, options.seconds))
        with running(2, postgresql) as cluster:
            two = asyncio.run(costs(cluster, options.rooms, options.seconds))
        with running(2, postgresql) as cluster:
            failovers = {
                name: [
                    asyncio.run(fail_over(cluster, how, options.rooms))
                    for _ in range(options.trials)
                ]
                for name, how in FAULTS.items()
            }
    on_one, on_two = (own["cores_per_1000_players"]["nodes"] for own in (one, two))
    return {
        "one_node": one,
        "two_nodes": two,
        "node_cpu_a_player_two_over_one": round(on_two / on_one, 3),
        "seconds_to_resume": {
            name: _summary([own.resumed for own in trials]) for name, trials in failovers.items()
        },
        "school": _school_summary([own for trials in failovers.values() for own in trials]),
        "estimate_for_100000_players": estimate(two, 100_000),
    }


def _summary(trials: list[Resumed]) -> Figures:
    return {
        whose: {"median": round(median(times), 2), "worst": round(max(times), 2)}
        for whose, times in zip(Resumed._fields, zip(*trials, strict=True), strict=True)
    }


def _school_summary(failovers: list[Failover]) -> Figures:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    violations = []
    for _, school, audit in failovers:
        for name, counts in (school.summary() | {"compared": audit.compared}).items():
            totals[name].update(counts)
        violations += school.violations + audit.violations
    return {**totals, "violations": violations}


def estimate(measured: Figures, players: int) -> Figures:
    """By the formulas in docs/operators/deployment.md."""
    thousands, kb = players / 1000, measured["kb_a_player"]
    cores = {name: own * thousands for name, own in measured["cores_per_1000_players"].items()}
    nodes = math.ceil(cores.pop("nodes") / NODE_SHARE)
    return {
        "nodes": nodes,
        "cores": {name: round(own, 1) for name, own in cores.items()},
        "nodes_gb": round((nodes * measured["idle_node_mb"] + thousands * kb["nodes"]) / 1000, 1),
        "nginx_gb": round(thousands * kb["nginx"] / 1000, 1),
        "postgresql_connections": nodes * CONNECTIONS_A_NODE,
        "wal_mb_a_second": round(measured["wal_mb_a_second_per_1000_players"] * thousands, 1),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("--rooms", type=int, default=15, help="classes of 30 on each node")
    parser.add_argument("--seconds", type=float, default=25, help="for each measurement of cost")
    parser.add_argument("--trials", type=int, default=3, help="of each fault")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures = measure(parser.parse_args())
    print(json.dumps(figures, indent=2))
    sys.exit(1 if figures["school"]["violations"] else 0)


if __name__ == "__main__":
    main()
