"""How long a search of 100,000 made-up, tagged and translated sentences takes in the store."""

import asyncio
import json
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from wordrace.language.frequency import commonest_words
from wordrace.language.sentence import Sentence
from wordrace.protocol.tags import LEVELS
from wordrace.store import decks, publishing, search
from wordrace.store.migrate import open_database

TIMES = 15
PAGE = 50
SEARCHES: dict[str, tuple[str, list[list[str]]]] = {
    "everything": ("", []),
    "a_common_word": ("die", []),
    "a_word_of_the_translation": ("house", []),
    "two_words": ("für haus", []),
    "no_such_word": ("xylofon", []),
    "level_and_grammar": ("", [["level:A2"], ["grammar:7"]]),
    "a_word_at_a_level": ("die", [["level:A2"]]),
}


def made_up(count: int) -> list[Sentence]:
    """Seven words each, as common as they are in the language."""
    rng = Random(1)
    words = {code: commonest_words(code)[:2000] for code in ("de", "en")}
    weights = [1 / rank for rank in range(1, 2001)]
    drawn = {code: rng.choices(own, weights, k=7 * count) for code, own in words.items()}
    return [
        Sentence(
            "de",
            f"{' '.join(tiles := tuple(drawn['de'][7 * n : 7 * n + 7]))} {n}.",
            tiles,
            translations={"en": [" ".join(drawn["en"][7 * n : 7 * n + 7])]},
            level=LEVELS[n % 3],
            topics=(str(rng.randrange(24)),),
            grammar=(str(rng.randrange(23)),),
        )
        for n in range(count)
    ]


async def median_ms(work: Callable[[], Awaitable[object]]) -> float:
    seconds = []
    for _ in range(TIMES):
        start = perf_counter()
        await work()
        seconds.append(perf_counter() - start)
    return round(median(seconds) * 1e3, 1)


async def run(location: str, sentences: int) -> dict[str, object]:
    database = await open_database(location)
    try:
        deck = await publishing.publish(database, publishing.Cover("searched"), made_up(sentences))
        figures: dict[str, object] = {"sentences": deck.size}
        for name, (text, tags) in SEARCHES.items():
            among = search.Selection(deck, decks.shelves(deck), tags, text, hint="en")
            figures[name] = {
                "found": (await search.page(database, among, 0, PAGE)).total,
                "search_ms": await median_ms(partial(search.page, database, among, 0, PAGE)),
                "tag_counts_ms": await median_ms(partial(search.tag_counts, database, among)),
            }
        await publishing.remove(database, deck)
        return figures
    finally:
        await database.close()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=100_000)
    parser.add_argument("--database", help="a PostgreSQL URL; else a temporary SQLite file")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        location = options.database or str(Path(folder) / "wordrace.sqlite3")
        print(json.dumps(asyncio.run(run(location, options.sentences)), indent=2))


if __name__ == "__main__":
    main()
