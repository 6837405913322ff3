"""Plays a match in each mode through a proxy that delays, stalls and cuts its connections."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence
from random import Random

from loadtests.evidence import command
from loadtests.evidence.audit import Audit
from loadtests.evidence.proxy import Proxy, Weather
from loadtests.evidence.witnesses import ITEMS, PATIENCE_SECONDS, set_table
from loadtests.processes import Server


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
    return parser.parse_args(arguments)


async def _trial(server: Server, given: Namespace) -> command.Report:
    rng, audit = Random(given.seed), Audit()
    proxy = Proxy(server.port, Weather(given.calm, given.delay, given.jitter, given.stall), rng)
    tables = [
        await set_table(server.url, mode, given.players, given.rounds) for mode in given.modes
    ]
    async with proxy.listening() as url:
        matches = [asyncio.create_task(table.play(url, Random(rng.random()))) for table in tables]
        await asyncio.wait(matches, timeout=PATIENCE_SECONDS * (given.rounds + 1))
        for table, match in zip(tables, matches, strict=True):
            unfinished = [f"hang: the {table.mode} match did not finish"]
            audit.violations += unfinished if match.cancel() else match.result()

    witnesses = [witness for table in tables for witness in table.witnesses]
    stored = await audit.run(str(server.database), witnesses)
    for code, own in stored.items():
        if len(own.entrants) != given.players:
            audit.report(f"seat: the results of {code} list {len(own.entrants)} players")
    reconnections = sum(witness.reconnections for witness in witnesses)
    if not reconnections:
        audit.report("idle: nobody had to reconnect, so this shows nothing")
    results = [result for own in stored.values() for result in own.results]
    return {
        "options": vars(given),
        "players": len(witnesses),
        "finished": sum(witness.finished for witness in witnesses),
        "mishaps": proxy.mishaps,
        "reconnections": reconnections,
        "player_rounds": len(results),
        "solved": sum(result.place is not None for result in results),
        "compared": audit.compared,
        "violations": audit.violations + command.logged_faults(server),
    }


def run(given: Namespace) -> command.Report:
    with command.own_server(given.plant) as server:
        return asyncio.run(_trial(server, given))


if __name__ == "__main__":
    command.conclude(run(options()))
