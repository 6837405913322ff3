"""How long a room waits for sentences from a deck of a million made-up ones, on SQLite."""

import asyncio
import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import get_args

from wordrace.decks.drawing import ItemDrawer
from wordrace.game.phases import DEFAULT_ROUNDS, new_room
from wordrace.game.room import Host
from wordrace.language.sentence import Difficulty, Sentence
from wordrace.protocol.settings import NewRoom
from wordrace.store.migrate import open_database
from wordrace.store.publishing import Cover, publish

PICKS = 300


def made_up(count: int) -> list[Sentence]:
    levels = get_args(Difficulty)
    return [
        Sentence(
            "en",
            f"We saw {number} birds by the river.",
            ("we", "saw", str(number), "birds", "by", "the", "river"),
            translations={"de": [f"Wir haben am Fluss {number} Vögel gesehen."]},
            difficulty=levels[number % len(levels)],
            suits_school=number % 100 > 0,
            credit=f"Tatoeba #{number}",
        )
        for number in range(count)
    ]


async def measure(drawer: ItemDrawer, request: NewRoom, rounds: int) -> dict[str, float]:
    """All that a room waits for: finding the deck, drawing from it, and making the items."""
    settings, origin = await drawer.resolve(request, None)
    room = new_room("PICKED", Host(""), settings, origin, Random(1))
    seconds = []
    for _ in range(PICKS):
        start = perf_counter()
        items = await drawer.items(room, rounds)
        seconds.append(perf_counter() - start)
        if len(items) != rounds:
            raise LookupError(f"Got {len(items)} sentences instead of {rounds}.")
    percentiles = quantiles(seconds, n=100)
    return {"p50_ms": round(percentiles[49] * 1e3, 2), "p99_ms": round(percentiles[98] * 1e3, 2)}


async def run(folder: Path, sentences: int) -> dict[str, object]:
    database = await open_database(str(folder / "wordrace.sqlite3"))
    try:
        deck = await publish(database, Cover("large", school_filter=True), made_up(sentences))
        drawer = ItemDrawer(database)
        plain = NewRoom(deck=deck.name)
        hinted = NewRoom(deck=deck.name, hint="de", difficulty="hard")
        return {
            "sentences": deck.size,
            "one_round": await measure(drawer, plain, 1),
            "one_round_with_a_hint": await measure(drawer, hinted, 1),
            "five_rounds_with_a_hint": await measure(drawer, hinted, DEFAULT_ROUNDS),
        }
    finally:
        await database.close()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=1_000_000)
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(run(Path(folder), parser.parse_args().sentences)), indent=2))


if __name__ == "__main__":
    main()
