"""The most players that each server holds on one core, found by doubling and then halving."""

import time

from loadtests.rig import Figures, install_socket_io, progress, rig

MOST_LATENESS_MS = 50
MOST_ROUND_TRIP_MS = 500  # or a server could keep its beat by leaving drags unread
PRECISION = 0.04
# Rooms to begin with, and the share of the time
PLAN = {"wordrace": (64, 0.4), "socket.io": (64, 0.37), "python-socketio": (16, 0.23)}


async def compare(budget_seconds: float = 520, seconds: float = 10) -> Figures:
    install_socket_io()
    trials = {
        target: await _search(target, rooms, share * budget_seconds, seconds)
        for target, (rooms, share) in PLAN.items()
    }
    most = {
        target: max((trial["players"] for trial in own if trial["held"]), default=0)
        for target, own in trials.items()
    }
    return {"players_per_core": most, "trials": trials}


async def trial(target: str, rooms: int, seconds: float) -> Figures:
    try:
        async with rig(target) as running:
            await running.open_rooms(rooms)
            await running.crowd.start()
            figures = await running.measure(seconds)
    except (ConnectionError, TimeoutError) as error:
        return {"players": rooms * 30, "held": False, "error": repr(error)}
    return figures | {"held": held(figures)}


def held(figures: Figures) -> bool:
    lateness, round_trip = figures["tick_lateness_ms"], figures["round_trip_ms"]
    return bool(
        lateness
        and round_trip
        and lateness["p99"] < MOST_LATENESS_MS
        and round_trip["p99"] < MOST_ROUND_TRIP_MS
        and not (figures["frames_unsent"] or figures["sockets_lost"])
    )


async def _search(target: str, rooms: int, budget_seconds: float, seconds: float) -> list[Figures]:
    deadline = time.monotonic() + budget_seconds
    most_held, least_failed = 0, None
    trials = []
    while True:
        began = time.monotonic()
        trials.append(await trial(target, rooms, seconds))
        verdict = "held" if trials[-1]["held"] else "did not hold"
        progress.console.print(f"{target} {verdict} {trials[-1]['players']} players")
        if trials[-1]["held"]:
            most_held = rooms
        else:
            least_failed = rooms
        rooms = 2 * rooms if least_failed is None else (most_held + least_failed) // 2
        now = time.monotonic()
        if rooms <= most_held * (1 + PRECISION / 2) or now + (now - began) > deadline:
            return trials
