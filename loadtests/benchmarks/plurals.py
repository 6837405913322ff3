"""What the plural race costs: loading its tables, picking and dealing nouns, and grading."""

import json
import tracemalloc
from collections.abc import Callable, Sized
from random import Random
from statistics import quantiles
from time import perf_counter

from wordrace.modes.interface import Source
from wordrace.modes.plural.choosing import choose_runs
from wordrace.modes.plural.dictionary import all_rows, common_nouns
from wordrace.protocol.settings import RoomSettings

ROUNDS = 500
TICK_SECONDS = 0.5


def measure_loading(load: Callable[[], Sized]) -> dict[str, float]:
    start = perf_counter()
    nouns = len(load())
    seconds = perf_counter() - start
    tracemalloc.start()
    table = load()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del table
    return {
        "nouns": nouns,
        "ms": round(seconds * 1e3, 1),
        "mb": round(kept / 1e6, 2),
        "peak_mb": round(peak / 1e6, 2),
    }


def measure_play(settings: RoomSettings) -> dict[str, object]:
    """An easy bot plays every round, so that wrong answers are timed too."""
    rng = Random(1)
    dealing, grading, checking = [], [], []
    for run in choose_runs(Source(settings), ROUNDS, rng):
        start = perf_counter()
        puzzle = run.deal(settings, rng)
        dealing.append(perf_counter() - start)
        attempt, at = puzzle.begin("wide"), 0.0
        while not attempt.over:
            at += TICK_SECONDS
            answer = puzzle.imitate(attempt, "easy", at, rng)
            if answer is None:
                continue
            start = perf_counter()
            puzzle.apply(attempt, answer, at)
            graded = perf_counter()
            puzzle.check(attempt)
            checking.append(perf_counter() - graded)
            grading.append(graded - start)
    return {
        "answers": len(grading),
        "deal_us": in_microseconds(dealing),
        "answer_us": in_microseconds(grading),
        "bar_us": in_microseconds(checking),
    }


def in_microseconds(seconds: list[float]) -> dict[str, int]:
    percentiles = quantiles(seconds, n=100)
    return {"p50": round(percentiles[49] * 1e6), "p99": round(percentiles[98] * 1e6)}


def main() -> None:
    report = {
        "common_table": measure_loading(common_nouns.__wrapped__),
        "full_table": measure_loading(all_rows.__wrapped__),
        "typed": measure_play(RoomSettings()),
        "typed_loosely": measure_play(RoomSettings(loose_spelling=True)),
        "chosen": measure_play(RoomSettings(answering="choose")),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
