"""How long a teacher waits to add one row to a large deck, over HTTP.

Set WORDRACE_TEST_CORPUS to a folder that holds tatoeba/manythings/deu.txt.gz.
"""

import json
from argparse import ArgumentParser
from secrets import token_hex
from statistics import median
from time import perf_counter, sleep

import httpx

from loadtests.benchmarks.importing import german_pairs
from testbed.processes import scratch_server

ADDITIONS = 9
LOOKING_SECONDS = 2  # at the preview, before saving
TIMEOUT_SECONDS = 180


def add(http: httpx.Client, deck: str, number: int, *, previewed: bool) -> float:
    row = f"English\tGerman\nWe saw {number} birds there.\tWir haben dort {number} Vögel gesehen."
    if previewed:
        http.post("/api/decks/preview", content=row).raise_for_status()
        sleep(LOOKING_SECONDS)
    start = perf_counter()
    saved = http.post(f"/api/decks/{deck}/sentences", content=row).raise_for_status()
    seconds = perf_counter() - start
    if saved.json()["new"] != 2:
        raise LookupError("The row was not added.")
    return seconds


def summed_up(seconds: list[float]) -> dict[str, float]:
    return {"median_s": round(median(seconds), 2), "worst_s": round(max(seconds), 2)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=50_000)
    rows = german_pairs(parser.parse_args().rows)
    teacher = {"authorization": f"Bearer {token_hex(16)}"}
    with (
        scratch_server() as server,
        httpx.Client(base_url=server.url, headers=teacher, timeout=TIMEOUT_SECONDS) as http,
    ):
        query = {"file": "deu.txt", "name": "Large"}
        deck = (
            http.post("/api/decks", params=query, content=b"".join(rows)).raise_for_status().json()
        )
        looked = [add(http, deck["id"], 1000 + n, previewed=True) for n in range(ADDITIONS)]
        rushed = [add(http, deck["id"], 2000 + n, previewed=False) for n in range(ADDITIONS)]
    report = {
        "rows": len(rows),
        "sentences": deck["size"],
        "after_a_preview": summed_up(looked),
        "one_after_another": summed_up(rushed),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
