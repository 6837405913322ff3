"""Records what today's server stores: `python -m tests.store.formats.record NAME`.

Run it once for each format that is released, and never again for that name. The folder gets the
database as SQL, and what clients were told of it, which every later release must tell them too.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.matches import SWIM, SWIM_TILES, hear, lay_out, new_room
from tests.servers import serving
from wordrace import bot

KEY = {"authorization": "Bearer the-key-of-a-teacher-in-a-test"}
LESSON = "German,English\nWir lernen heute Deutsch.,We are learning German today.\n"
ITEMS = {"sentence": [SWIM] * 2, "plural": ["Buch", "Haus"], "word": ["those", "house"]}


async def move(player, mode, *, last):
    """Solves a first round, or makes a start on the second."""
    round_ = player.latest["round"]["round"]
    if mode == "sentence":
        await lay_out(player, SWIM_TILES[:3] if last else SWIM_TILES)
        await hear(player, "tick", where=lambda tick: tick["progress"][player.id])
    elif mode == "plural":
        await player.send("answer", round=round_, text="Hause" if last else "Bücher")
        await hear(player, "graded")
    else:
        await player.send("guess", round=round_, word="those")
        await hear(player, "marks")


async def picture(server, code, token):
    """What a player is told on coming back."""
    async with bot.connect(server.url, code, token=token) as player:
        await hear(player, "tick")
    told = {kind: player.latest[kind] for kind in ("welcome", "seat", "round")}
    return told | {"bars": player.latest["tick"]["progress"]}


async def play(server, http):
    deck = (await http.post("/api/decks?name=Lesson", content=LESSON)).raise_for_status().json()
    school_class = (await http.post("/api/classes", json={"name": "7b"})).json()
    rooms = {}
    async with AsyncExitStack() as sockets:
        for mode, items in ITEMS.items():
            room = await new_room(
                server, headers=KEY, mode=mode, items=items, class_id=school_class["id"]
            )
            joining = bot.connect(server.url, room.code, name="Zoë", token=room.host_token)
            player = await sockets.enter_async_context(joining)
            await player.send("start")
            for last in (False, True):
                await hear(player, "round")
                await move(player, mode, last=last)
            rooms[room.code] = await picture(server, room.code, room.host_token)
    matches = (await http.get("/api/matches")).json()
    paths = [
        f"/api/decks/{deck['id']}/sentences",
        f"/api/classes/{school_class['id']}",
        "/api/matches",
        *(f"/api/matches/{match['id']}" for match in matches),
    ]
    pages = {path: (await http.get(path)).raise_for_status().json() for path in paths}
    return {"rooms": rooms, "pages": pages}


async def record(folder):
    with TemporaryDirectory() as scratch:
        with serving(Path(scratch)) as server:
            async with httpx.AsyncClient(base_url=server.url, headers=KEY, timeout=60) as http:
                told = await play(server, http)
        with closing(sqlite3.connect(server.database)) as database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("DELETE FROM deck WHERE bundled IS NOT NULL")  # a start puts it back
            dump = "\n".join(database.iterdump())
    folder.mkdir()
    (folder / "database.sql").write_text(dump + "\n", "utf-8")
    (folder / "told.json").write_text(
        json.dumps(told, indent=1, ensure_ascii=False) + "\n", "utf-8"
    )


if __name__ == "__main__":
    asyncio.run(record(Path(__file__).parent / sys.argv[1]))
