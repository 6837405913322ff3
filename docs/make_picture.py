"""Plays a real race on a laptop and a phone, and writes its picture to docs/pictures/race.png.

Run from the repository's root: python -m docs.make_picture
"""

import asyncio
from base64 import b64encode
from pathlib import Path
from secrets import token_hex

import httpx
from playwright.async_api import Browser, Page

from testbed.browsers import LAPTOP, PHONE, chromium, take_seat
from testbed.processes import scratch_server
from wordrace import bot

PICTURE = Path(__file__).with_name("pictures") / "race.png"
MOST_BYTES = 250_000
LESSON = """\
de;en;es
Morgen fahren wir mit dem Zug nach Berlin.;Tomorrow we are taking the train to Berlin.;\
Mañana vamos en tren a Berlín.
"""
BARS_UNDER_WAY = ".race-lane [role=progressbar]:not([aria-valuenow='0'])"
TILES = ".sentence-play .sentence-tile"
DESK = """<!doctype html>
<body style="margin: 0; display: flex; gap: 28px; align-items: center; width: fit-content">
  <style>img {{ border: 10px solid #211c36; border-radius: 26px; height: 600px }}</style>
  <img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">
</body>"""


async def tap(page: Page, words: str) -> None:
    for word in words.split():
        await page.locator(f"{TILES}[aria-pressed=false]:text-is('{word}')").click()


async def hold_over_the_line(page: Page, word: str) -> None:
    await page.locator(f"{TILES}:text-is('{word}')").hover()
    await page.mouse.down()
    if last := await page.locator(f"{TILES}:text-is('wir')").bounding_box():
        await page.mouse.move(last["x"] + 2 * last["width"], last["y"] + last["height"], steps=4)


async def race(browser: Browser, url: str) -> list[bytes]:
    teacher = {"Authorization": f"Bearer {token_hex(16)}"}
    async with httpx.AsyncClient(base_url=url, headers=teacher, timeout=60) as http:
        upload = await http.post("api/decks", params={"name": "Trips"}, content=LESSON)
        upload.raise_for_status()
    ticket = await bot.create_room(url, headers=teacher, deck="Trips", language="de", hint="en")
    laptop = await browser.new_page(**LAPTOP)
    phone = await browser.new_page(**PHONE, color_scheme="dark", device_scale_factor=2)
    await take_seat(laptop, url, ticket.code, "Laptop")
    await take_seat(phone, url, ticket.code, "Phone")
    await phone.get_by_label("Hint language").select_option("es")

    async with bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host:
        await host.send("add_bots", count=4, strength="easy")
        await host.send("start")
        await asyncio.gather(
            tap(laptop, "morgen fahren wir"), tap(phone, "morgen fahren wir mit dem")
        )
        await hold_over_the_line(laptop, "mit")
        await laptop.locator(BARS_UNDER_WAY).nth(4).wait_for(timeout=80_000)
        return [await page.screenshot(animations="disabled") for page in (laptop, phone)]


async def side_by_side(browser: Browser, screens: list[bytes]) -> bytes:
    desk = await browser.new_page(viewport={"width": 1600, "height": 700})
    await desk.set_content(DESK.format(*(b64encode(screen).decode() for screen in screens)))
    return await desk.locator("body").screenshot(omit_background=True)


async def main() -> None:
    with scratch_server() as server:
        async with chromium() as browser:
            picture = await side_by_side(browser, await race(browser, server.url))
    if len(picture) > MOST_BYTES:
        raise SystemExit(f"The picture has {len(picture):,} bytes, over {MOST_BYTES:,}.")
    PICTURE.write_bytes(picture)
    print(f"Wrote {len(picture):,} bytes to {PICTURE}")


if __name__ == "__main__":
    asyncio.run(main())
