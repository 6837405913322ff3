"""Time and memory of `wordrace import` on a large real file, and on a tenth of it.

Set WORDRACE_TEST_CORPUS to a folder that holds tatoeba/manythings/deu.txt.gz.
"""

import gzip
import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from testbed.processes import WORDRACE, environment

MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def german_pairs(count: int | None = None) -> list[bytes]:
    """Spread evenly over the file, which is sorted by length."""
    corpus = os.environ.get("WORDRACE_TEST_CORPUS", "")
    path = Path(corpus, "tatoeba/manythings/deu.txt.gz")
    if not path.is_file():
        sys.exit(f"There is no {path}. Set WORDRACE_TEST_CORPUS to the folder that holds it.")
    rows = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
    count = min(count or len(rows), len(rows))
    return [rows[place * len(rows) // count] for place in range(count)]


def measure(rows: list[bytes]) -> dict[str, float]:
    """The whole command, from its start on a new database to its exit."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "deu.txt.gz")
        file.write_bytes(gzip.compress(b"".join(rows), compresslevel=1))
        command = [*WORDRACE, "import", str(file), "--deck", "pairs"]
        env = environment(Path(folder, "wordrace.sqlite3"))
        start = perf_counter()
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as importing:
            _, status, usage = os.wait4(importing.pid, 0)
        seconds = perf_counter() - start
    if status:
        sys.exit("The import failed.")
    return {
        "rows": len(rows),
        "seconds": round(seconds, 2),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 2),
        "peak_mb": round(usage.ru_maxrss * MAXRSS_BYTES / 1e6),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, help="instead of the whole file")
    rows = german_pairs(parser.parse_args().rows)
    start_up, tenth, whole = measure(rows[:1]), measure(rows[::10]), measure(rows)
    fixed = start_up["seconds"]
    report = {
        "whole": whole,
        "tenth": tenth,
        "one_row": start_up,
        "ratio": round(whole["seconds"] / tenth["seconds"], 1),
        "ratio_less_start_up": round((whole["seconds"] - fixed) / (tenth["seconds"] - fixed), 1),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
