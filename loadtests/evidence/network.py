"""Plays each mode, a heat and homework through a proxy that delays, stalls and cuts."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence
from random import Random

from loadtests.evidence import command
from testbed import school_audit
from testbed.audit import Audit
from testbed.flaky_proxy import Conditions, FlakyProxy
from testbed.processes import Server
from testbed.recording_bots import ITEMS, PATIENCE_SECONDS, open_bot_room


def options(arguments: Sequence[str] | None = None) -> Namespace:
    parser = command.parser("network", __doc__)
    parser.add_argument(
        "--modes", nargs="+", choices=ITEMS, default=list(ITEMS), help="a room each"
    )
    parser.add_argument("--players", type=int, default=35, help="in a room")
    parser.add_argument("--rounds", type=int, default=5, help="in a match")
    parser.add_argument("--delay", type=float, default=0.3, help="seconds, in each direction")
    parser.add_argument("--jitter", type=float, default=0.15, help="seconds, more or less")
    parser.add_argument("--stall", type=float, default=8, help="seconds, at the most")
    parser.add_argument("--calm", type=float, default=15, help="mean seconds between mishaps")
    command.add_school(parser, heats=1, homework=10)
    return parser.parse_args(arguments)


async def _play_through_proxy(server: Server, given: Namespace) -> command.Report:
    rng, audit = Random(given.seed), Audit()
    proxy = FlakyProxy(
        server.port, Conditions(given.calm, given.delay, given.jitter, given.stall), rng
    )
    bot_rooms = [
        await open_bot_room(server.url, mode, given.players, given.rounds) for mode in given.modes
    ]
    async with proxy.listening() as url, (school := command.school(url, given)).in_session():
        matches = [
            asyncio.create_task(bot_room.play(url, Random(rng.random()))) for bot_room in bot_rooms
        ]
        await asyncio.wait(matches, timeout=PATIENCE_SECONDS * (given.rounds + 1))
        for bot_room, match in zip(bot_rooms, matches, strict=True):
            unfinished = [f"hang: the {bot_room.mode} match did not finish"]
            audit.violations += unfinished if match.cancel() else match.result()

    recorders = [recorder for bot_room in bot_rooms for recorder in bot_room.recorders]
    stored = await audit.run(str(server.database), recorders)
    await audit.run(str(server.database), school.recorders)
    await school_audit.of_server(audit, school, server.url)
    for code, own in stored.items():
        if len(own.entrants) != given.players:
            audit.report(f"seat: the results of {code} list {len(own.entrants)} players")
    reconnections = sum(recorder.reconnections for recorder in recorders)
    if not reconnections:
        audit.report("idle: nobody had to reconnect, so this shows nothing")
    results = [result for own in stored.values() for result in own.results]
    return {
        "options": vars(given),
        "players": len(recorders),
        "finished": sum(recorder.finished for recorder in recorders),
        "mishaps": proxy.mishaps,
        "reconnections": reconnections,
        "player_rounds": len(results),
        "solved": sum(result.place is not None for result in results),
        "school": school.summary(),
        "compared": audit.compared,
        "violations": audit.violations + school.violations + command.logged_faults(server),
    }


def run(given: Namespace) -> command.Report:
    with command.own_server(given.plant) as server:
        return asyncio.run(_play_through_proxy(server, given))


if __name__ == "__main__":
    command.conclude(run(options()))
