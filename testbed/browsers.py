"""Chromium, for the benchmarks and tests that need a real page."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

from testbed.processes import SCHOOL_HOST

LAPTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}
# Nothing but loopback can be reached.
FLAGS = [
    f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--mute-audio",
]
INSTALL_HINT = "apt install chromium-headless-shell, or set WORDRACE_CHROMIUM to a Chromium's path"


def find_chromium() -> str | None:
    """The headless shell comes first, since it spends no time on a window around the page."""
    if named := os.environ.get("WORDRACE_CHROMIUM"):
        return shutil.which(named)
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    if not (program := find_chromium()):
        raise SystemExit(f"Chromium is missing: {INSTALL_HINT}")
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
