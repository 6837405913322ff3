"""The bytes that reach a phone with an empty cache, from an invitation link to a playable board."""

import asyncio
import json
from typing import Any

from playwright.async_api import Browser

from testbed.browsers import PHONE, chromium, take_seat
from testbed.processes import scratch_server
from wordrace import bot

TARGET_BYTES = 130_000
MODES = ("sentence", "vocabulary", "gap", "plural", "word", "mixed")
# The fewest bytes, the longest strings, and Turkish, which has the most Latin letters
LOCALES = ("en", "ar", "uk", "fa", "tr")


async def measure(browser: Browser, url: str, mode: str, locale: str) -> dict[str, int]:
    """Counts responses as they travel: compressed, with their headers."""
    ticket = await bot.create_room(url, mode=mode, language="de", countdown_seconds=0)
    responses: list[int] = []
    frames: list[int] = []

    def note_response(event: dict[str, Any]) -> None:
        responses.append(int(event["encodedDataLength"]))

    def note_frame(event: dict[str, Any]) -> None:
        frames.append(len(event["response"]["payloadData"].encode()))

    async with (
        await browser.new_context(**PHONE, locale=locale) as context,
        bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host,
    ):
        page = await context.new_page()
        devtools = await context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", note_response)
        devtools.on("Network.webSocketFrameReceived", note_frame)
        await devtools.send("Network.enable")
        await take_seat(page, url, ticket.code, "Mia")
        await page.locator(".player-lobby section > div > *").wait_for()  # the mode has loaded
        needed = list(responses)
        await host.send("start")
        await page.locator(".player-area > *").wait_for()
        first_load = sum(needed) + sum(frames)
        await host.send("next")
        await page.locator(".race-answer").wait_for(state="attached")
    return {
        "requests": len(needed),
        "bytes": first_load,
        "fetched_during_play": sum(responses) - sum(needed),  # results, and later modes
    }


async def main() -> None:
    with scratch_server() as server:
        async with chromium() as browser:
            loads = {
                f"{mode} {locale}": await measure(browser, server.url, mode, locale)
                for mode in MODES
                for locale in LOCALES
            }
    largest = max(load["bytes"] for load in loads.values())
    print(json.dumps({"loads": loads, "largest": largest, "target": TARGET_BYTES}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
