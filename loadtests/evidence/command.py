"""What the evidence commands share: their options, their server and their verdict."""

import json
import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from loadtests.evidence.planted_faults import FAULTS
from testbed.processes import Server
from testbed.school import School, Timetable

VIOLATIONS_SHOWN = 20

Report = dict[str, Any]  # with a list of "violations", each of which starts with "its kind: "


def parser(name: str, description: str | None) -> ArgumentParser:
    options = ArgumentParser(
        f"python -m loadtests.evidence.{name}",
        description=description,
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    options.add_argument("--seed", type=int, default=1, help="fixes the inputs, not the timing")
    options.add_argument("--plant", choices=FAULTS[name], help="a fault, to see it caught")
    return options


def add_school(options: ArgumentParser, *, heats: int, homework: int) -> None:
    options.add_argument("--heats", type=int, default=heats, help="of an event, at a time")
    options.add_argument("--homework", type=int, default=homework, help="attempts at a time")
    options.add_argument("--practice", type=int, default=2, help="pupils at a time")


def school(url: str, given: Namespace) -> School:
    plan = Timetable(given.heats, given.homework, given.practice, given.players, given.rounds)
    return School(url, plan, Random(f"{given.seed} school"))


@contextmanager
def own_server(plant: str | None, **settings: object) -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), None, **settings)
        if plant:
            server.command = [
                sys.executable,
                "-m",
                "loadtests.evidence.planted_faults",
                plant,
                "serve",
            ]
        server.start()
        try:
            yield server
        finally:
            server.stop()


def logged_faults(server: Server) -> list[str]:
    """Each different error in the log, and anything else that is not one of its JSON lines."""
    faults: dict[str, None] = {}
    for line in server.log.read_text().splitlines():
        try:
            entry = json.loads(line)
        except ValueError:
            entry = {"level": "error", "message": line}
        if entry["level"] in ("error", "critical"):
            place = [entry.get("exception", ""), *entry.get("trace", [])[-3:]]
            faults[f"log: {entry['message']} {' '.join(place)}".strip()] = None
    return list(faults)


def conclude(report: Report) -> None:
    """Prints the report, and exits with 1 if it holds a violation."""
    violations = report.pop("violations")
    kinds = sorted({violation.partition(":")[0] for violation in violations})
    report |= {"violations": len(violations), "kinds": kinds}
    print(json.dumps({**report, "first": violations[:VIOLATIONS_SHOWN]}, indent=2))
    sys.exit(1 if violations else 0)
