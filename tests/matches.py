"""Plays over real sockets, for tests of the whole server."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import httpx
import pytest
from websockets import ConnectionClosed

from tests.servers import QUICK
from wordrace import bot

SWIM = "We want to learn to swim."
SWIM_TILES = ["we", "want", "to", "learn", "to", "swim"]


async def new_room(server, **settings):
    """One round of a known sentence, with no waits, unless told otherwise."""
    own = {} if "deck" in settings else {"items": [SWIM]}
    return await bot.create_room(server.url, **{**QUICK, **own, **settings})


@asynccontextmanager
async def racing(server, *, join=None, **settings):
    """A room in its first round, and its playing host."""
    ticket = await new_room(server, **settings)
    async with bot.connect(server.url, ticket.code, token=ticket.host_token, **join or {}) as host:
        await host.send("start")
        await hear(host, "round")
        yield ticket, host


async def hear(client, *kinds, where=lambda _: True, within=20):
    async with asyncio.timeout(within):
        while not where(message := await client.wait_for(*kinds)):
            pass
    return message


async def closed_with(client):
    """The code of the last error before the server closed the socket, and its close code."""
    with pytest.raises(ConnectionClosed) as closed:
        await hear(client, "never")
    error = client.latest.get("error", {}).get("code")
    return error, closed.value.rcvd and closed.value.rcvd.code


async def lay_out(client, words):
    """Drops the tiles of the latest round in one row, in this order."""
    round_, x = client.latest["round"], 10
    spare = list(round_["tiles"])
    for word in words:
        tile = next(tile for tile in spare if tile["text"].lower() == word.lower())
        spare.remove(tile)
        await client.send(
            "drag", round=round_["round"], tile=tile["id"], path=[[x, 10]], held=False
        )
        x += tile["width"] + 10


def stored(server, query, *parameters):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(query, parameters).fetchall()


async def get(server, path, **options):
    async with httpx.AsyncClient(base_url=server.url) as http:
        return await http.get(path, **options)


async def post(server, path, **options):
    async with httpx.AsyncClient(base_url=server.url) as http:
        return await http.post(path, **options)


async def metric(server, name):
    lines = (await get(server, "/metrics")).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


async def eventually(condition, within=20):
    async with asyncio.timeout(within):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.03)
