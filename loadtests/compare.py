"""The most players that each server holds on one core.

The servers take turns, so that a machine whose speed drifts treats them alike.
"""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass

from loadtests.harness import Figures, harness, install_socket_io, progress
from loadtests.load_generator import CLASS_SIZE

MOST_LATENESS_MS = 50
MOST_ROUND_TRIP_MS = 500  # one tick, or a server could keep its beat by leaving drags unread
FIRST_ROOMS = {"wordrace": 128, "socket.io": 128, "python-socketio": 40}
FIRST_STEP, FINEST_STEP = 1.5, 1.03


@dataclass
class Search:
    """Climbs while loads are held and descends while not, by a step that shrinks at each turn.

    No load is ruled out for good, since a trial can fail by bad luck.
    """

    rooms: int  # to try next
    most_held: int = 0
    _step: float = FIRST_STEP
    _last_held: bool | None = None

    def note(self, held: bool) -> None:
        if self._last_held not in (None, held):
            self._step = max(math.sqrt(self._step), FINEST_STEP)
        self._last_held = held
        if held:
            self.most_held = self.rooms
        wanted = self.rooms * self._step if held else self.rooms / self._step
        self.rooms = max(int(wanted), int(self.most_held * FINEST_STEP), self.most_held + 1)


async def compare(
    budget_seconds: float = 540, seconds: float = 10, round_trip_ms: float = MOST_ROUND_TRIP_MS
) -> Figures:
    install_socket_io()
    searches = {target: Search(rooms) for target, rooms in FIRST_ROOMS.items()}
    turns: list[dict[str, Figures]] = []  # one that is cut short counts for nobody
    with suppress(TimeoutError):
        async with asyncio.timeout(budget_seconds):
            while True:
                turns.append(await _turn(searches, seconds, round_trip_ms))
    trials = {target: [turn[target] for turn in turns] for target in searches}
    most = {
        target: max((trial["players"] for trial in own if trial["held"]), default=0)
        for target, own in trials.items()
    }
    return {"players_per_core": most, "most_round_trip_ms": round_trip_ms, "trials": trials}


async def trial(
    target: str, rooms: int, seconds: float, round_trip_ms: float = MOST_ROUND_TRIP_MS
) -> Figures:
    try:
        async with harness(target) as running:
            await running.open_rooms(rooms)
            await running.generator.start()
            figures = await running.measure(seconds)
    except (ConnectionError, TimeoutError) as error:
        return {"players": rooms * CLASS_SIZE, "held": False, "error": repr(error)}
    return figures | {"held": held(figures, round_trip_ms)}


def held(figures: Figures, round_trip_ms: float = MOST_ROUND_TRIP_MS) -> bool:
    lateness, round_trip = figures["tick_lateness_ms"], figures["round_trip_ms"]
    return bool(
        lateness
        and round_trip
        and lateness["p99"] < MOST_LATENESS_MS
        and round_trip["p99"] < round_trip_ms
        and not (figures["frames_unsent"] or figures["sockets_lost"])
        and figures["refusals"].keys() <= {"stale"}  # from players who have finished
    )


async def _turn(
    searches: dict[str, Search], seconds: float, round_trip_ms: float
) -> dict[str, Figures]:
    trials = {}
    for target, search in searches.items():
        figures = trials[target] = await trial(target, search.rooms, seconds, round_trip_ms)
        verdict = "held" if figures["held"] else "did not hold"
        progress.console.print(f"{target} {verdict} {figures['players']} players")
        search.note(figures["held"])
    return trials
