"""What a real page sends while its player drags, followed and not, on a good and a poor network.

A followed page streams as all pages would if the server did not tell them otherwise.
"""

import argparse
import asyncio
import json
import math
from itertools import count
from random import Random
from time import monotonic

from playwright.async_api import Browser, Page

from testbed.browsers import LAPTOP, chromium, take_seat
from testbed.flaky_proxy import Conditions, FlakyProxy
from testbed.processes import scratch_server
from wordrace import bot

SENTENCE = "my older sister usually takes the early train"
DRAG_SECONDS = 1.2
PAUSE_SECONDS = 0.3
MOVES_A_SECOND = 60
POOR = Conditions(calm=1e9, delay=0.3, jitter=0.15)  # a cut would end the comparison of like spans
HEADER_BYTES = 6 + 52  # of a client's websocket frame, and of TCP and IPv4 with timestamps
TILES = ".sentence-play .sentence-tile"


async def drag_once(page: Page, number: int) -> None:
    """Round in a circle, and so back to where the tile lay."""
    tile = await page.locator(TILES).nth(number % len(SENTENCE.split())).bounding_box()
    if not tile:
        raise SystemExit("The board is not on screen.")
    x, y = tile["x"] + 10, tile["y"] + 10
    await page.mouse.move(x, y)
    await page.mouse.down()
    began = monotonic()
    for step in count(1):
        if (share := (monotonic() - began) / DRAG_SECONDS) >= 1:
            break
        angle = share * math.tau
        await page.mouse.move(x + 60 * math.sin(angle), y - 60 + 60 * math.cos(angle))
        await asyncio.sleep(began + step / MOVES_A_SECOND - monotonic())
    await page.mouse.up()
    await asyncio.sleep(PAUSE_SECONDS)


async def measure(
    browser: Browser, url: str, players_url: str, drags: int, *, followed: bool
) -> dict[str, float]:
    ticket = await bot.create_room(
        url, language="en", items=[SENTENCE], seconds=3600, countdown_seconds=0
    )
    sent: list[str | bytes] = []
    async with (
        await browser.new_context(**LAPTOP) as context,
        bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host,
    ):
        page = await context.new_page()
        page.on("websocket", lambda socket: socket.on("framesent", lambda own: sent.append(own)))
        await take_seat(page, players_url, ticket.code, "Mia")
        await host.send("start")
        if followed:
            await host.send("follow", id="p1")
            await host.wait_for("following")
        await drag_once(page, 0)  # by when the page has heard its rate
        sent.clear()
        began = monotonic()
        for number in range(1, drags + 1):
            await drag_once(page, number)
        seconds = monotonic() - began
    return {
        "drops": sum(json.loads(frame).get("held") is False for frame in sent),
        "frames_a_second": round(len(sent) / seconds, 1),
        "bytes_a_second": round(sum(len(frame) + HEADER_BYTES for frame in sent) / seconds),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drags", type=int, default=8, help="in each of the four cases")
    drags = parser.parse_args().drags
    with scratch_server() as server:
        proxy = FlakyProxy(server.port, POOR, Random(1))
        async with chromium() as browser, proxy.listening() as poor_url:
            report = {
                network: {
                    name: await measure(browser, server.url, url, drags, followed=followed)
                    for name, followed in (("followed", True), ("alone", False))
                }
                for network, url in (("good", server.url), ("poor", poor_url))
            }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
