"""The CPU that Wordrace and two bare relays take for the same load.

The servers take turns, so that a machine whose speed drifts treats them alike.
"""

from statistics import median

from loadtests.harness import PEER_COMMANDS, Figures, harness, install_peers, progress

TARGETS = ("wordrace", *PEER_COMMANDS)


async def compare(rooms: int, runs: int, seconds: float) -> Figures:
    install_peers()
    trials: dict[str, list[Figures]] = {target: [] for target in TARGETS}
    for run in range(runs):
        for target in TARGETS[:: -1 if run % 2 else 1]:
            figures = await trial(target, rooms, seconds)
            progress.console.print(f"{target} took {figures['server_cpu']:.0%} of a core")
            trials[target].append(figures)
    return {"summary": summary(trials), "trials": trials}


async def trial(target: str, rooms: int, seconds: float) -> Figures:
    async with harness(target) as running:
        await running.open_rooms(rooms)
        await running.generator.start()
        return await running.measure(seconds)


def summary(trials: dict[str, list[Figures]]) -> Figures:
    """Each ratio is within one run. A run in which any server missed part of its load has none."""
    runs = [dict(zip(trials, run, strict=True)) for run in zip(*trials.values(), strict=True)]
    equal = [run for run in runs if all(map(carried, run.values()))]
    ratios = {
        peer: _spread([run["wordrace"]["server_cpu"] / run[peer]["server_cpu"] for run in equal])
        for peer in trials
        if peer != "wordrace"
    }
    servers = {
        target: {
            "cpu": _spread([own["server_cpu"] for own in figures]),
            "drop_to_bar_p99_ms": _p99s(figures, "drop_to_bar_ms"),
            "ping_p99_ms": _p99s(figures, "round_trip_ms"),
        }
        for target, figures in trials.items()
    }
    return {"runs_at_equal_load": len(equal), "wordrace_cpu_against": ratios, **servers}


def carried(figures: Figures) -> bool:
    return (
        not (figures["frames_unsent"] or figures["sockets_lost"])
        and figures["refusals"].keys() <= {"stale"}  # from players who have finished
    )


def _p99s(trials: list[Figures], name: str) -> dict[str, float] | None:
    return _spread([own[name]["p99"] for own in trials if own[name]])


def _spread(values: list[float]) -> dict[str, float] | None:
    if not values:
        return None
    points = {"least": min(values), "median": median(values), "most": max(values)}
    return {name: round(value, 2) for name, value in points.items()}
