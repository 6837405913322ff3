"""Solves a sentence as a hand would: by dragging tiles into rows."""

import asyncio
from collections.abc import Iterator

from wordrace.bot._client import Client, Message
from wordrace.bot._knowledge import Knowledge, bare
from wordrace.bot._typing import Replies

MARGIN = 8
VERDICT_SECONDS = 1.5  # a few ticks, before the next candidate is tried


async def solve(client: Client, round_: Message, knowledge: Knowledge, pace: float) -> None:
    for order in knowledge.orders(tile["text"] for tile in round_["tiles"]):
        spare = list(round_["tiles"])
        await _lay(client, round_, [_take(spare, word) for word in order], pace)
        await asyncio.sleep(VERDICT_SECONDS)


async def follow_help(client: Client, round_: Message, pace: float, replies: Replies) -> None:
    """Lays each tile that it is shown, until the sentence is solved or help is refused."""
    board, line = round_["board"], list[Message]()
    for tile in round_["tiles"]:
        if tile["y"] < round_["tray_top"]:  # left from a guess; piled up, they spell nothing
            await _drag(client, round_, tile, 0, board["height"] - board["tile_height"], pace)
    for _ in round_["tiles"]:
        await client.send("help", round=round_["round"])
        if (reply := await replies.get())["type"] != "help":
            break
        line.append(round_["tiles"][reply["tile"]])
        await _lay(client, round_, line, pace)


def _take(spare: list[Message], word: str) -> Message:
    return spare.pop([bare(tile["text"]) for tile in spare].index(word))


async def _lay(client: Client, round_: Message, line: list[Message], pace: float) -> None:
    for tile, x, y in _layout(round_, line):
        if (tile["x"], tile["y"]) != (x, y):
            await _drag(client, round_, tile, x, y, pace)


async def _drag(
    client: Client, round_: Message, tile: Message, x: float, y: float, pace: float
) -> None:
    halfway = [(tile["x"] + x) / 2, (tile["y"] + y) / 2]
    drag = {"round": round_["round"], "tile": tile["id"]}
    await client.send("drag", **drag, path=[halfway], held=True)
    await asyncio.sleep(pace / 2)
    await client.send("drag", **drag, path=[[x, y]], held=False)
    tile["x"], tile["y"] = x, y
    await asyncio.sleep(pace / 2)


def _layout(round_: Message, line: list[Message]) -> Iterator[tuple[Message, float, float]]:
    width = round_["board"]["width"]
    along, y = MARGIN, MARGIN
    for tile in line:
        if along + tile["width"] > width:
            along, y = MARGIN, y + round_["row_pitch"]
        x = along if round_["direction"] == "ltr" else width - along - tile["width"]
        yield tile, x, y
        along += tile["width"] + round_["gap"]
