"""What each released format stored opens whole. `formats/record.py` adds a format."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.matches import SWIM_TILES, get, hear, lay_out
from tests.servers import serving
from tests.store import released
from tests.store.formats.record import KEY, picture
from wordrace import bot

pytestmark = pytest.mark.anyio

FORMATS = sorted(file.parent for file in Path(__file__).parent.glob("formats/*/database.sql"))
FOR_EVER = {"room_hours": 1e6, "result_days": 1e6}
# The editor once showed another order as bare tiles.
ORDER_AS_SENTENCE = ("| heute lernen wir Deutsch", "| Heute lernen wir Deutsch.")


def like(now, then):
    """What is told now, without the fields that were added since."""
    if isinstance(then, dict):
        return {name: like(now[name], then[name]) for name in then}
    if isinstance(then, list):
        return [like(*pair) for pair in zip(now, then, strict=True)]
    return now


def rows(text):
    return list(csv.DictReader(text.splitlines()))


async def win(player):
    match player.latest["round"]["mode"]:
        case "sentence":
            await lay_out(player, SWIM_TILES)
        case "plural":
            await player.send("answer", round=2, text="Häuser")
        case "word":
            await player.send("guess", round=2, word="house")


def test_there_is_a_format_to_open():
    assert FORMATS


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_a_stored_database_opens_whole_and_its_rooms_play_on(folder, location, tmp_path):
    told = json.loads((folder / "told.json").read_text("utf-8").replace(*ORDER_AS_SENTENCE))
    if "://" in location:
        await released.install(location, folder)
    else:
        with closing(sqlite3.connect(location)) as database:
            database.executescript((folder / "database.sql").read_text("utf-8"))

    with serving(tmp_path, database=location, **FOR_EVER) as server:
        for path, page in told["pages"].items():
            served = await get(server, path, headers=KEY, timeout=60)  # a deck job starts a process
            assert like(served.json(), page) == page, path
        for path, text in told["tables"].items():
            served = await get(server, f"{path}/results.csv", headers=KEY)
            assert like(rows(served.text), rows(text)) == rows(text), path
        decks = (await get(server, "/api/decks", headers=KEY)).json()
        assert like([own for own in decks if not own["bundled"]], told["decks"]) == told["decks"]
        for code, then in told["rooms"].items():
            token = then["welcome"]["token"]
            assert like(await picture(server, code, token), then) == then
            async with bot.connect(server.url, code, token=token) as player:
                await hear(player, "round")
                await win(player)
                [standing] = (await hear(player, "finished"))["standings"]
            assert standing["score"] > then["seat"]["standing"]["score"] > 0
