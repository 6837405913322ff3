"""Solves a sentence as a hand would: by dragging tiles into rows."""

import asyncio
from collections.abc import Iterator

from wordrace.bot._client import Client, Message
from wordrace.bot._knowledge import Knowledge, bare

MARGIN = 8
VERDICT_SECONDS = 1.5  # a few ticks, before the next candidate is tried


async def solve(client: Client, round_: Message, knowledge: Knowledge, pace: float) -> None:
    for order in knowledge.orders(tile["text"] for tile in round_["tiles"]):
        for tile, x, y in _layout(round_, order):
            if (tile["x"], tile["y"]) == (x, y):
                continue
            halfway = [(tile["x"] + x) / 2, (tile["y"] + y) / 2]
            drag = {"round": round_["round"], "tile": tile["id"]}
            await client.send("drag", **drag, path=[halfway], held=True)
            await asyncio.sleep(pace / 2)
            await client.send("drag", **drag, path=[[x, y]], held=False)
            tile["x"], tile["y"] = x, y
            await asyncio.sleep(pace / 2)
        await asyncio.sleep(VERDICT_SECONDS)


def _layout(round_: Message, order: list[str]) -> Iterator[tuple[Message, float, float]]:
    width, spare = round_["board"]["width"], list(round_["tiles"])
    along, y = MARGIN, MARGIN
    for word in order:
        tile = next(tile for tile in spare if bare(tile["text"]) == word)
        spare.remove(tile)
        if along + tile["width"] > width:
            along, y = MARGIN, y + round_["row_pitch"]
        x = along if round_["direction"] == "ltr" else width - along - tile["width"]
        yield tile, x, y
        along += tile["width"] + round_["gap"]
