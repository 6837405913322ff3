"""The bytes that racing rooms have written to disk, by the operating system's count.

The load is that of `python -m loadtests compare`. It needs Linux, and a temporary folder that is
on a disk and not in memory. The count includes SQLite's log and its checkpoints.
"""

import asyncio
import json
import time
from argparse import ArgumentParser

from loadtests.harness import Figures, harness

KEPT = ("players", "seconds", "frames_a_player_a_second", "rounds_finished", "server_cpu")


async def measure(rooms: int, seconds: float) -> Figures:
    async with harness() as running:
        if (server := running.server) is None:
            raise ChildProcessError("There is no server to watch.")
        await running.open_rooms(rooms)
        await running.generator.start()
        began, before = time.monotonic(), server.io_counters().write_bytes
        figures = await running.measure(seconds)
        written = server.io_counters().write_bytes - before
        rate = written / 1e3 / rooms / (time.monotonic() - began)
    if not written:
        raise SystemExit("Nothing was counted. Set TMPDIR to a folder on a disk.")
    return {"rooms": rooms, "kb_a_room_a_second": round(rate, 1)} | {k: figures[k] for k in KEPT}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[1, 100], help="of 30 players")
    parser.add_argument("--seconds", type=float, default=240, help="for each number of rooms")
    asked = parser.parse_args()
    found = [asyncio.run(measure(rooms, asked.seconds)) for rooms in asked.rooms]
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    main()
