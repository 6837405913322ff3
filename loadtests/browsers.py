"""Chromium, for the benchmarks that need a real page."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

LAPTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}
# Nothing but loopback can be reached.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--mute-audio",
]


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    program = shutil.which(os.environ.get("WORDRACE_CHROMIUM", "chromium"))
    if not program:
        raise SystemExit("Install Chromium, or set WORDRACE_CHROMIUM to its path.")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        yield browser


async def take_seat(page: Page, url: str, code: str, name: str) -> None:
    """Follows an invitation, in any interface language."""
    await page.goto(f"{url}/?room={code}")
    await page.get_by_role("textbox").fill(name)
    await page.keyboard.press("Enter")
    await page.locator(".player-bar").wait_for()
