"""Films a class's race for the README: the projector beside a phone that is being played.

The pages' clocks move on a frame at a time, so a busy computer makes as smooth a film.
"""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from heapq import nlargest
from io import BytesIO
from random import Random
from typing import Any

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page

from testbed.browsers import PHONE, take_seat
from wordrace import bot

SENTENCE, HINT = "Morgen fahren wir nach Berlin.", "Tomorrow we are going to Berlin."
WORDS = ["morgen", "fahren", "wir", "nach", "Berlin"]
RIVALS = ["Amir", "Ben", "Chloe", "Dara", "Elif", "Finn", "Grace"]
FRAME_MS, FRAMES_A_TICK, LAST_FRAME_MS = 100, 5, 2000
TICK_SECONDS = 0.6  # the server's, and time for it to arrive
WALL: dict[str, Any] = {"viewport": {"width": 800, "height": 560}}
HAND: dict[str, Any] = PHONE | {"viewport": {"width": 360, "height": 560}}
SCALE = 2 / 3
FLAT_COLOURS, OTHER_COLOURS = 20, 26
BORDER, GAP, INK = 8, 16, "#211c36"
ADVANCE = "(ms) => document.getAnimations().forEach((own) => { own.currentTime += ms; })"

Point = tuple[float, float]


class Rival:
    """Lays one word after another, at a pace of their own."""

    def __init__(self, client: bot.Client, round_: dict[str, Any], rng: Random) -> None:
        self.client, self.drops = client, _drops(round_)
        self.pace, self.owed = rng.uniform(0.28, 0.48), rng.random()  # words a tick

    async def take_turn(self) -> None:
        self.owed += self.pace
        if self.owed >= 1 and (drop := next(self.drops, None)):
            self.owed -= 1
            await self.client.send("drag", **drop)


def _drops(round_: dict[str, Any]) -> Iterator[dict[str, Any]]:
    tiles, x, y = {tile["text"].lower(): tile for tile in round_["tiles"]}, 8, 8
    for tile in (tiles[word.lower()] for word in WORDS):
        if x + tile["width"] > round_["board"]["width"]:
            x, y = 8, y + round_["row_pitch"]
        yield {"round": 1, "tile": tile["id"], "path": [[x, y]], "held": False}
        x += tile["width"] + round_["gap"]


class Film:
    def __init__(self, wall: Page, phone: Page, rivals: list[Rival]) -> None:
        self.pages, self.rivals = (wall, phone), rivals
        self.frames: list[Image.Image] = []

    async def stop_clocks(self) -> None:
        for page in self.pages:
            await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 3)
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    async def shoot(self, frames: int = 1, finger: Point | None = None) -> None:
        for _ in range(frames):
            if len(self.frames) % FRAMES_A_TICK == 0:
                for rival in self.rivals:
                    await rival.take_turn()
                await asyncio.sleep(TICK_SECONDS)
            wall, phone = await asyncio.gather(*map(_next_picture, self.pages))
            if finger:
                ImageDraw.Draw(phone, "RGBA").circle(finger, 17, INK + "50", "white", 2)
            self.frames.append(_side_by_side(wall, phone))

    def as_gif(self) -> bytes:
        """One palette for all frames, so that what stands still is stored once."""
        palette = _palette(self.frames[:: len(self.frames) // 6])
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames
        )
        file, durations = BytesIO(), [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
        first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
        return file.getvalue()


def _palette(samples: list[Image.Image]) -> Image.Image:
    """The commonest colours exactly, since they fill whole areas, and a spread of the rest."""
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, height * place))
    counted: list[tuple[int, Any]] = strip.getcolors(width * strip.height) or []
    flat = [level for _, colour in nlargest(FLAT_COLOURS, counted) for level in colour]
    spread = strip.quantize(OTHER_COLOURS, Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(flat + spread[: 3 * OTHER_COLOURS])
    return palette


async def _next_picture(page: Page) -> Image.Image:
    await page.clock.run_for(FRAME_MS)
    await page.evaluate(ADVANCE, FRAME_MS)
    return Image.open(BytesIO(await page.screenshot())).convert("RGB")


def _side_by_side(wall: Image.Image, phone: Image.Image) -> Image.Image:
    size = wall.width + GAP + phone.width + 2 * BORDER, wall.height + 2 * BORDER
    frame = Image.new("RGB", size, INK)
    frame.paste(wall, (BORDER, BORDER))
    frame.paste(phone, (BORDER + wall.width + GAP, BORDER))
    return frame.resize((round(size[0] * SCALE), round(size[1] * SCALE)), Image.Resampling.BOX)


async def _play(film: Film, phone: Page) -> None:
    """Drags each word to just past the one before. The board wraps it if the line is full."""
    lines = await phone.locator(".sentence-lines").bounding_box()
    assert lines
    edge, row = lines["x"], lines["y"] + 30
    for word in WORDS:
        tile = phone.locator(".sentence-play .sentence-tile", has_text=word)
        box = await tile.bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        to_x = min(edge + box["width"] / 2 + 10, lines["x"] + lines["width"])
        await phone.mouse.move(x, y)
        await phone.mouse.down()
        for share in (0.05, 0.25, 0.6, 0.9, 1):
            finger = x + (to_x - x) * share, y + (row - y) * share
            await phone.mouse.move(*finger)
            await film.shoot(finger=finger)
        await phone.mouse.up()
        await film.shoot(3)
        box = await tile.bounding_box()
        assert box
        edge, row = box["x"] + box["width"], box["y"] + box["height"] / 2


async def film_race(browser: Browser, url: str) -> bytes:
    ticket = await bot.create_room(
        url,
        kind="class",
        items=["German;English", f"{SENTENCE};{HINT}"],
        language="de",
        hint="en",
        seconds=600,  # filming takes much longer than the film
        countdown_seconds=0,
        leaders_only=False,
    )
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        wall, phone = [await enter(await browser.new_page(**own)) for own in (WALL, HAND)]
        for page in (wall, phone):
            await page.clock.install()
        host = await enter(bot.connect(url, ticket.code, role="host", token=ticket.host_token))
        clients = [await enter(bot.connect(url, ticket.code, name=name)) for name in RIVALS]
        await take_seat(phone, url, ticket.code, "Mia")
        await wall.goto(f"{url}/?room={ticket.code}&view=projector")
        await host.send("start")
        rng = Random(2)
        film = Film(wall, phone, [Rival(own, await own.wait_for("round"), rng) for own in clients])
        await wall.locator(".racetrack-runner").first.wait_for()
        await phone.locator(".sentence-play .sentence-tile").first.wait_for()
        await film.stop_clocks()
        for page in film.pages:
            await page.evaluate(ADVANCE, LAST_FRAME_MS)  # past their entrances
        await film.shoot(2)
        await _play(film, phone)
        await film.shoot(15)
    return film.as_gif()
