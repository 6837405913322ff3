"""Records what today's server stores: `python -m tests.store.formats.record NAME`.

Run it once for each format that is released, and never again for that name. The folder gets the
database as SQL, and what clients were told of it, which every later release must tell them too.
0001 was recorded with commit 7fc00c9's `server` folder on PYTHONPATH.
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
OWN_DECK = """German,English
Wir lernen heute Deutsch.,We are learning German today.
Der Hund schläft im Garten.,The dog is sleeping in the garden.
"""
SHARED_DECK = "French,English\nLe café est très chaud.,The coffee is very hot.\n"
ACCEPTED = ["heute", "lernen", "wir", "Deutsch"]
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


async def seated(sockets, server, room):
    """The console, and Zoë, Ben and Cem in two teams with a bot."""

    def join(**fields):
        return sockets.enter_async_context(bot.connect(server.url, room.code, **fields))

    host = await join(role="host", token=room.host_token)
    pupils = [await join(name=name) for name in ("Zoë", "Ben", "Cem")]
    await host.send("add_bots", strength="easy")
    return host, *pupils


async def reveal(host, *, after):
    """Ends the round, which the bot would keep going."""
    await hear(after, "done")
    await host.send("next")
    await hear(host, "reveal")


async def sentence_round(host, zoe, ben):
    """Zoë is right. Ben has another order: one he wins on appeal, or a wrong one."""
    tiles = [tile["text"].lower() for tile in (await hear(ben, "round"))["tiles"]]
    await hear(zoe, "round")
    appeals = "heute" in tiles
    await lay_out(ben, ACCEPTED if appeals else ["im", "Hund", "der", "Garten", "schläft"])
    await lay_out(zoe, OWN_DECK.splitlines()[1 if appeals else 2].partition(".")[0].split())
    await reveal(host, after=zoe)
    if appeals:
        [claim] = (await hear(ben, "seat", where=lambda seat: seat["claims"]))["claims"]
        await ben.send("appeal", round=ben.latest["round"]["round"], **claim)
        await hear(ben, "seat", where=lambda seat: seat["appeal"])
        await host.send("rule", accept=True, **claim)
        await hear(ben, "seat", where=lambda seat: seat["appeal"] == "accepted")


async def typed_round(host, zoe, ben):
    """Zoë is right, and Ben is wrong."""
    await hear(zoe, "round")
    if (await hear(ben, "round"))["mode"] == "plural":
        await ben.send("answer", round=1, text="Buche")
        await zoe.send("answer", round=1, text="Bücher")
    else:
        await ben.send("guess", round=1, word="house")
        await zoe.send("guess", round=1, word="those")
    await reveal(host, after=zoe)


async def finish_match(server, play_round, *, rounds=1, review=False, **settings):
    """Cem is removed at the first reveal."""
    room = await new_room(
        server, headers=KEY, kind="class", paced=True, teams=2, rounds=rounds, **settings
    )
    async with AsyncExitStack() as sockets:
        host, zoe, ben, cem = await seated(sockets, server, room)
        await host.send("start")
        for number in range(rounds):
            await play_round(host, zoe, ben)
            if number == 0:
                await host.send("remove", id=cem.id)
            await host.send("next")
        await hear(host, "finished")
        if review:
            await host.send("rematch", review=True)
            await host.send("start")
            await play_round(host, zoe, ben)
            await host.send("end")
            await hear(host, "finished")


async def leave_in_mid_round(server, mode, class_id):
    room = await new_room(server, headers=KEY, mode=mode, items=ITEMS[mode], class_id=class_id)
    async with bot.connect(server.url, room.code, name="Zoë", token=room.host_token) as player:
        await player.send("start")
        for last in (False, True):
            await hear(player, "round")
            await move(player, mode, last=last)
        return {room.code: await picture(server, room.code, room.host_token)}


async def play(server, http):
    async def made(path, **request):
        return (await http.post(path, **request)).raise_for_status().json()["id"]

    async def served(path):
        return (await http.get(path)).raise_for_status()

    deck = await made("/api/decks?name=Lesson", content=OWN_DECK)
    first, second = [await made("/api/classes", json={"name": name}) for name in ("7b", "8ä")]
    await finish_match(
        server, sentence_round, rounds=2, review=True, deck=deck, language="de", class_id=first
    )
    await finish_match(server, typed_round, mode="plural", items=["Buch"], class_id=first)
    await finish_match(server, typed_round, mode="word", items=["those"], class_id=second)
    rooms = {}
    for mode in ITEMS:
        rooms |= await leave_in_mid_round(server, mode, first)

    matches = [f"/api/matches/{own['id']}" for own in (await served("/api/matches")).json()]
    leagues = [f"/api/classes/{own}" for own in (first, second)]
    pages = [f"/api/decks/{deck}/sentences", "/api/classes", "/api/matches", *leagues, *matches]
    return {
        "rooms": rooms,
        "decks": [own for own in (await served("/api/decks")).json() if not own["bundled"]],
        "pages": {path: (await served(path)).json() for path in pages},
        "tables": {path: (await served(f"{path}/results.csv")).text for path in matches},
    }


async def record(folder):
    with TemporaryDirectory() as scratch:
        with serving(Path(scratch)) as server:
            (shared := Path(scratch, "Shared.csv")).write_text(SHARED_DECK, "utf-8")
            server.run("import", shared, "--deck", "Shared").check_returncode()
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
