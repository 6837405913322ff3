"""The frame rate of a drag in a room of 35, with the page's processor slowed four times."""

import argparse
import asyncio
import json
import math
from itertools import pairwise
from statistics import quantiles
from time import monotonic
from typing import Any

from playwright.async_api import Browser, CDPSession, Page

from testbed.browsers import LAPTOP, PHONE, chromium, take_seat
from testbed.processes import scratch_server
from wordrace import bot

PLAYERS = 35
SLOWDOWN = 4
SENTENCE = "my older sister usually takes the early train into town on cold mornings"
LAID_TILES = 8  # which make way for the dragged one, and so have to be drawn too
MOVES_A_SECOND = 120  # as a touch screen reports them
LATE_FRAME_MS = 25  # a frame and a half: at least one was skipped
TILES = ".sentence-play .sentence-tile"
WATCH_FRAMES = """() => {
    const held = document.querySelector(".sentence-tile.held");
    window.drawn = [];
    requestAnimationFrame(function note(time) {
        drawn.push([time, held.style.cssText]);
        requestAnimationFrame(note);
    });
}"""
# The least that any page can do to follow a pointer, which shows the machine's own share.
BARE_PAGE = """
<meta name="viewport" content="width=device-width">
<div class="sentence-play">
  <div class="sentence-lines" style="height: 300px"></div>
  <div class="sentence-tile held" aria-pressed="false" style="position: absolute; top: 0;
    width: 60px; height: 44px; background: gold; touch-action: none; will-change: transform"
    onpointerdown="this.setPointerCapture(event.pointerId)"
    onpointermove="this.style.transform = `translate(${event.x}px, ${event.y}px)`"></div>
</div>"""


async def rival(url: str, code: str, seated: asyncio.Barrier) -> None:
    """Lays and takes back words without end, so that its bar changes at every tick."""
    async with bot.connect(url, code) as client:
        await seated.wait()
        dealt = await client.wait_for("round")
        by_word = {tile["text"]: tile for tile in dealt["tiles"]}
        row = [by_word[word] for word in SENTENCE.split()[: 2 + int(client.id[1:]) % 5]]
        while True:
            x = 16
            for tile in row:
                await drop(client, tile, x, 16)
                x += tile["width"] + dealt["gap"]
            for tile in reversed(row):
                await drop(client, tile, tile["x"], tile["y"])


async def drop(client: bot.Client, tile: bot.Message, x: float, y: float) -> None:
    await client.send("drag", round=1, tile=tile["id"], path=[[x, y]], held=False)
    await asyncio.sleep(0.5)


async def point(devtools: CDPSession, touch: bool, step: str, x: float, y: float) -> None:
    if touch:
        kind = "touchStart" if step == "press" else "touchMove"
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        await devtools.send("Input.dispatchTouchEvent", event)
    else:
        kind = "mousePressed" if step == "press" else "mouseMoved"
        event = {"type": kind, "button": "left"}
        await devtools.send("Input.dispatchMouseEvent", {**event, "x": x, "y": y, "buttons": 1})


async def drag_in_circles(page: Page, touch: bool, seconds: float) -> dict[str, float]:
    tile = await page.locator(f"{TILES}[aria-pressed=false]").first.bounding_box()
    lines = await page.locator(".sentence-lines").bounding_box()
    if not (tile and lines):
        raise SystemExit("The board is not on screen.")

    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await point(devtools, touch, "press", tile["x"] + 10, tile["y"] + 10)
    await page.evaluate(WATCH_FRAMES)
    await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    began = monotonic()
    async with asyncio.TaskGroup() as moves:  # a finger does not wait for the page
        while (passed := monotonic() - began) < seconds:
            x = lines["x"] + lines["width"] * (0.5 + 0.4 * math.cos(3 * passed))
            y = lines["y"] + lines["height"] * (0.5 + 0.4 * math.sin(3 * passed))
            moves.create_task(point(devtools, touch, "move", x, y))
            await asyncio.sleep(1 / MOVES_A_SECOND)
    metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
    busy = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    return summary(await page.evaluate("drawn"), busy)


def summary(frames: list[tuple[float, str]], busy_seconds: float) -> dict[str, float]:
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(frames)]
    moved = sum(before != after for (_, before), (_, after) in pairwise(frames))
    seconds = sum(gaps) / 1000
    return {
        "frames_a_second": round(len(gaps) / seconds, 1),
        "tile_moves_a_second": round(moved / seconds, 1),
        "frame_ms_p99": round(quantiles(gaps, n=100, method="inclusive")[98], 1),
        "late_frames": sum(gap > LATE_FRAME_MS for gap in gaps),
        "main_thread_ms_a_frame": round(1000 * busy_seconds / len(frames), 1),  # as slowed
    }


async def measure(
    browser: Browser, url: str, device: dict[str, Any], seconds: float
) -> dict[str, float]:
    ticket = await bot.create_room(
        url, language="en", items=[SENTENCE], seconds=3600, countdown_seconds=0
    )
    seated = asyncio.Barrier(PLAYERS)
    async with (
        await browser.new_context(**device) as context,
        bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host,
        asyncio.TaskGroup() as room,
    ):
        page = await context.new_page()
        await take_seat(page, url, ticket.code, "Mia")
        rivals = [room.create_task(rival(url, ticket.code, seated)) for _ in range(PLAYERS - 1)]
        await seated.wait()
        await host.send("start")
        for _ in range(LAID_TILES):
            await page.locator(f"{TILES}[aria-pressed=false]").first.click()
        figures = await drag_in_circles(page, device is PHONE, seconds)
        figures["players"] = 1 + sum(not task.done() for task in rivals)
        for task in rivals:
            task.cancel()
    return figures


async def measure_bare(
    browser: Browser, device: dict[str, Any], seconds: float
) -> dict[str, float]:
    async with await browser.new_context(**device) as context:
        page = await context.new_page()
        await page.set_content(BARE_PAGE)
        return await drag_in_circles(page, device is PHONE, seconds)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of dragging, on each device")
    seconds = parser.parse_args().seconds
    with scratch_server() as server:
        async with chromium() as browser:
            report = {}
            for name, device in (("phone", PHONE), ("laptop", LAPTOP)):
                report[name] = await measure(browser, server.url, device, seconds)
                report[f"{name}_bare_page"] = await measure_bare(browser, device, seconds)
    print(json.dumps({"slowdown": SLOWDOWN, **report}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
