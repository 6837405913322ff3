"""Plays matches in memory, with random joins, drops, moves, host actions and restores.

A round has at most one winner, scores equal the results handed to storage, no view holds an answer
before the reveal, nothing raises, and every match can end. There is no socket and no database.
"""

import json
import sys
import traceback
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from tests.game.invariants import Violation
from tests.game.simulation_crowd import Crowd

VIOLATIONS_SHOWN = 20


def simulate(matches: int, seed: int) -> dict[str, Any]:
    """Each match is played from the next seed, so a failing one can be played again alone."""
    counts: Counter[str] = Counter()
    violations = []
    for own_seed in range(seed, seed + matches):
        crowd = Crowd(Random(own_seed), counts)
        try:
            crowd.play()
        except Violation as violation:
            violations.append(f"{violation} (seed {own_seed})")
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            violations.append(f"exception: {error!r} in {place.name} (seed {own_seed})")
        counts.update(
            rounds=len(crowd.stage.disk.rounds),
            winners=crowd.referee.winners,
            accepted_appeals=sum(bool(own.accepted) for own in crowd.stage.disk.rulings),
            frames_checked=crowd.referee.frames,
            scores_compared=crowd.referee.scores_compared,
        )
    return {
        "matches": matches,
        "seed": seed,
        **dict(sorted(counts.items())),
        "violations": len(violations),
        "kinds": sorted({violation.partition(":")[0] for violation in violations}),
        "first": violations[:VIOLATIONS_SHOWN],
    }


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        "python -m tests.game.simulation",
        description=__doc__,
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--matches", type=int, default=10_000, help="rematches come on top")
    parser.add_argument("--seed", type=int, default=1, help="of the first match")
    options = parser.parse_args(arguments)
    report = simulate(options.matches, options.seed)
    print(json.dumps(report, indent=2))
    return 1 if report["violations"] else 0


if __name__ == "__main__":
    sys.exit(main())
