"""What the track costs a projector with 40 runners, with the page's processor slowed four times."""

import argparse
import asyncio
import json
from itertools import pairwise
from statistics import quantiles
from typing import Any

from playwright.async_api import Browser, CDPSession

from loadtests.benchmarks.dragging import LATE_FRAME_MS, SENTENCE, SLOWDOWN, rival
from testbed.browsers import chromium
from testbed.processes import scratch_server
from wordrace import bot

RUNNERS = 40
TARGET_MS = 6
SCREEN_HZ = 60
ROOMS: dict[str, dict[str, Any]] = {
    "everyone": {"leaders_only": False},
    "leaders_only": {"leaders_only": True},
    "teams": {"teams": 5},
}
# The compositor draws most frames without the main thread. Counting them drags it into every one.
WATCH_FRAMES = """() => {
    window.drawn = [];
    requestAnimationFrame(function note(time) {
        drawn.push(time);
        requestAnimationFrame(note);
    });
}"""


async def busy_ms(devtools: CDPSession, seconds: float) -> float:
    """The main thread's own time over the next seconds, as slowed."""
    await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    await asyncio.sleep(seconds)
    metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
    await devtools.send("Performance.disable")
    return 1000 * float(next(own["value"] for own in metrics if own["name"] == "TaskDuration"))


async def measure(
    browser: Browser, url: str, settings: dict[str, Any], seconds: float
) -> dict[str, float]:
    ticket = await bot.create_room(
        url, language="en", items=[SENTENCE], seconds=3600, countdown_seconds=0, **settings
    )
    seated = asyncio.Barrier(RUNNERS + 1)
    async with (
        await browser.new_context(viewport={"width": 1024, "height": 768}) as context,
        bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host,
        asyncio.TaskGroup() as room,
    ):
        rivals = [room.create_task(rival(url, ticket.code, seated)) for _ in range(RUNNERS)]
        await seated.wait()
        await host.send("start")
        page = await context.new_page()
        await page.goto(f"{url}/?room={ticket.code}&view=projector")
        await page.locator(".racetrack [role=progressbar]").first.wait_for(state="attached")

        devtools = await context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        left_alone = await busy_ms(devtools, seconds)
        await page.evaluate(WATCH_FRAMES)
        counting = await busy_ms(devtools, seconds)
        frames = await page.evaluate("drawn")
        figures = await page.locator(".racetrack-runner").count()
        for task in rivals:
            task.cancel()

    gaps = [later - earlier for earlier, later in pairwise(frames)]
    return {
        "figures": figures,
        "main_thread_ms_a_frame_at_60_hz": round(left_alone / (seconds * SCREEN_HZ), 1),
        "counted_main_thread_ms_a_frame": round(counting / len(frames), 1),
        "counted_frames_a_second": round(1000 * len(gaps) / sum(gaps), 1),
        "counted_frame_ms_p99": round(quantiles(gaps, n=100, method="inclusive")[98], 1),
        "counted_late_frames": sum(gap > LATE_FRAME_MS for gap in gaps),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of racing, twice in each room")
    seconds = parser.parse_args().seconds
    with scratch_server() as server:
        async with chromium() as browser:
            report = {
                name: await measure(browser, server.url, settings, seconds)
                for name, settings in ROOMS.items()
            }
    print(json.dumps({"slowdown": SLOWDOWN, "target_ms": TARGET_MS, **report}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
