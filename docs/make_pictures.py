"""Plays a lesson and some races in Chromium, and writes their pictures to docs/pictures/.

Run from the repository's root: python -m docs.make_pictures [SCENE ...]
"""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qs, urlsplit

import httpx
from PIL import Image, ImageOps
from playwright.async_api import Browser, Locator, Page

from docs.film_race import film_race
from testbed import school_term
from testbed.browsers import PHONE, chromium, take_seat
from testbed.processes import Server, scratch_server
from wordrace import bot
from wordrace.game.codes import new_teacher_key

FOLDER = Path(__file__).with_name("pictures")
MOST_BYTES = {".png": 120_000, ".gif": 650_000}  # the film varies with the characters dealt
FRAME, FRAME_COLOUR, GAP = 6, "#211c36", 24
DESK: dict[str, Any] = {"viewport": {"width": 1180, "height": 740}}
CONSOLE: dict[str, Any] = {"viewport": {"width": 1180, "height": 490}}
WALL: dict[str, Any] = {"viewport": {"width": 1024, "height": 768}}
SHORT_PHONE: dict[str, Any] = PHONE | {"viewport": {"width": 360, "height": 560}}

# A sentence, its hint, and the wrong order that some pupils will lay.
LESSON = [
    (
        "Morgen fahren wir mit dem Zug nach Berlin.",
        "Tomorrow we are taking the train to Berlin.",
        "morgen wir fahren mit dem Zug nach Berlin",
    ),
    ("Ich habe eine Fahrkarte gekauft.", "I bought a ticket.", "ich habe gekauft eine Fahrkarte"),
    ("Wann kommt der Zug an?", "When does the train arrive?", "wann der Zug kommt an"),
]
UNLISTED_ORDER = "morgen fahren mit dem Zug wir nach Berlin"  # right with a stress on "wir"
PUPILS = ["Amir", "Ben", "Chloe", "Dara", "Elif", "Finn", "Grace", "Hugo", "Isla", "Jonas", "Kemi"]
BARS_UNDER_WAY = ".race-lane [role=progressbar]:not([aria-valuenow='0'])"
TILES = ".sentence-play .sentence-tile"


async def save(name: str, *screens: Page | Locator) -> None:
    """Frames the screens and sets them side by side, in 256 colours to keep the file small."""
    shots = [Image.open(BytesIO(await own.screenshot(animations="disabled"))) for own in screens]
    framed = [ImageOps.expand(shot, FRAME, FRAME_COLOUR) for shot in shots]
    width, height = sum(own.width + GAP for own in framed) - GAP, max(own.height for own in framed)
    picture, left = Image.new("RGBA", (width, height)), 0
    for screen in framed:
        picture.paste(screen, (left, (height - screen.height) // 2))
        left += screen.width + GAP
    file = BytesIO()
    picture.quantize(dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    write(FOLDER / f"{name}.png", file.getvalue())


def write(path: Path, picture: bytes) -> None:
    if len(picture) > (most := MOST_BYTES[path.suffix]):
        raise SystemExit(f"{path.name} has {len(picture):,} bytes, over {most:,}.")
    path.write_bytes(picture)
    print(f"{path.name}: {len(picture):,} bytes")


async def press(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name, exact=True).click()


def tile(word: str) -> str:
    """A marked tile shows a capital or a stop as well."""
    return f"{TILES}:is(:text-is('{word}'), [data-word='{word}'])"


async def tap(page: Page, words: str) -> None:
    for word in words.split():
        await page.locator(f"{tile(word)}[aria-pressed=false]").click()


async def enter(page: Page, *words: str) -> None:
    await page.locator(".player-area > *").wait_for()
    for word in words:
        await page.keyboard.type(word, delay=100)
        await page.keyboard.press("Enter", delay=500)


@asynccontextmanager
async def friends_race(
    url: str, pages: dict[str, Page], bots: int = 3, **settings: Any
) -> AsyncIterator[None]:
    ticket = await bot.create_room(url, countdown_seconds=0, **settings)
    for name, page in pages.items():
        await take_seat(page, url, ticket.code, name)
    async with bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host:
        if bots:
            await host.send("add_bots", count=bots, strength="easy")
        await host.send("start")
        yield
        await host.send("end")


async def races(browser: Browser, url: str) -> None:
    laptop = await browser.new_page(**DESK)
    phone = await browser.new_page(**PHONE, color_scheme="dark")
    sentence = "{};{}".format(*LESSON[0])
    lesson: dict[str, Any] = {"items": ["German;English", sentence], "language": "de", "hint": "en"}
    async with friends_race(url, {"Ana": laptop, "Leo": phone}, **lesson):
        await tap(phone, "morgen fahren wir mit dem")
        await tap(laptop, "morgen fahren wir")
        await laptop.locator(BARS_UNDER_WAY).nth(3).wait_for(timeout=80_000)
        await save("race", laptop, phone)

    typing, choosing = [await browser.new_page(**SHORT_PHONE) for _ in range(2)]
    plurals: dict[str, Any] = {"mode": "plural", "items": ["Buch"], "bots": 0}
    async with (
        friends_race(url, {"Ana": typing}, **plurals),
        friends_race(url, {"Leo": choosing}, **plurals, answering="choose"),
    ):
        await typing.get_by_placeholder("Type the plural").fill("Büch")
        await choosing.get_by_role("button", name="Bücher").wait_for()
        await save("plurals", typing, choosing)

    guessing = await browser.new_page(**PHONE)
    async with friends_race(url, {"Ana": guessing}, mode="word", items=["those"]):
        await enter(guessing, "train", "house")
        await guessing.get_by_text("4 tries left").wait_for()
        await save("words", guessing)


async def vocabulary(browser: Browser, url: str) -> None:
    typing, choosing = [await browser.new_page(**PHONE) for _ in range(2)]
    words = [
        "el árbol = the tree",
        "la flor = the flower",
        "el río = the river",
        "el sol = the sun",
    ]
    race: dict[str, Any] = {"mode": "vocabulary", "language": "es", "items": words, "bots": 0}
    async with (
        friends_race(url, {"Ana": typing}, **race),
        friends_race(url, {"Leo": choosing}, **race, answering="choose"),
    ):
        await enter(typing, "el árbol", "la flor", "el rio")
        await typing.get_by_text("Mind the accents").first.wait_for()
        await choosing.get_by_role("button", name="el árbol").wait_for()
        await save("vocabulary", typing, choosing)


async def gaps(browser: Browser, url: str) -> None:
    typing, choosing = [await browser.new_page(**SHORT_PHONE) for _ in range(2)]
    line = "Hier, elle est *allée* au cinéma. = Yesterday she went to the cinema."
    race: dict[str, Any] = {"mode": "gap", "language": "fr", "items": [line], "bots": 0}
    async with (
        friends_race(url, {"Ana": typing}, **race),
        friends_race(url, {"Leo": choosing}, **race, answering="choose"),
    ):
        await typing.get_by_placeholder("Type what is missing").fill("all")
        await choosing.get_by_role("button", name="allée", exact=True).wait_for()
        await save("gaps", typing, choosing)


async def chunks(browser: Browser, url: str) -> None:
    usual, supported = [await browser.new_page(**SHORT_PHONE) for _ in range(2)]
    line = "{Los sábados} juego {al tenis} {con Ana}. | decoys: juega, a tenis"
    items = ["Spanish;English", f"{line};On Saturdays I play tennis with Ana."]
    ticket = await bot.create_room(
        url, kind="class", language="es", hint="en", items=items, countdown_seconds=0
    )
    async with bot.connect(url, ticket.code, role="host", token=ticket.host_token) as host:
        await take_seat(supported, url, ticket.code, "Leo")
        while not (players := (await host.wait_for("room"))["players"]):
            pass
        await take_seat(usual, url, ticket.code, "Ana")
        await host.send("set_challenge", id=players[0]["id"], challenge="support")
        await host.send("start")
        for page in usual, supported:
            await page.locator(TILES).first.wait_for()
        await save("chunks", usual, supported)


async def listening(browser: Browser, url: str) -> None:
    teacher, phone = await browser.new_page(**CONSOLE), await browser.new_page(**SHORT_PHONE)
    heard: dict[str, Any] = {"items": [LESSON[1][0]], "language": "de", "prompt": "listen"}
    ticket = await bot.create_room(url, kind="class", countdown_seconds=0, **heard)
    await teacher.goto(f"{url}/?room={ticket.code}&view=console#seat={ticket.host_token}")
    await take_seat(phone, url, ticket.code, "Mia")
    await press(teacher, "Start the match")
    await tap(phone, "ich habe")
    await teacher.get_by_text("Please read this out").wait_for()
    await save("listening", teacher, phone)


async def prepare_lesson(teacher: Page, url: str) -> str:
    """Pastes the lesson and opens a room for it, as a teacher would. Returns the room's code."""
    await teacher.goto(f"{url}/?page=decks")
    rows = ["German\tEnglish", *(f"{sentence}\t{hint}" for sentence, hint, _ in LESSON)]
    await teacher.get_by_label("Paste your sentences").fill("\n".join(rows))
    await press(teacher, "Preview")
    await teacher.get_by_label("Name", exact=True).fill("Travel")
    await save("deck-preview", teacher.locator("main"))
    await press(teacher, "Save and play")
    await teacher.get_by_role("combobox", name="Language", exact=True).select_option("de")
    await teacher.get_by_label("Rounds", exact=True).fill(str(len(LESSON)))
    await press(teacher, "Open the room")
    await teacher.wait_for_url(re.compile("view=console"))
    return parse_qs(urlsplit(teacher.url).query)["room"][0]


async def pupil(url: str, code: str, name: str) -> None:
    """Knows some sentences, and has the usual wrong order for the others."""
    rng = Random(name)
    orders = [right if rng.random() < 0.6 else wrong for right, _, wrong in LESSON]
    knowledge = bot.Knowledge(order.split() for order in orders)
    async with bot.connect(url, code, name=name) as client:
        await bot.play(client, knowledge, pace=rng.uniform(0.3, 1.2))


async def lesson(browser: Browser, url: str) -> None:
    teacher, wall = await browser.new_page(**CONSOLE), await browser.new_page(**WALL)
    phone = await browser.new_page(**PHONE)
    code = await prepare_lesson(teacher, url)
    await wall.goto(f"{url}/?room={code}&view=projector")
    await take_seat(phone, url, code, "Mia")
    async with asyncio.TaskGroup() as playing:
        for name in PUPILS:
            playing.create_task(pupil(url, code, name))
        await teacher.locator(".console-seat").nth(len(PUPILS)).wait_for()
        await press(teacher, "Start the match")
        for _ in LESSON:
            await phone.locator(TILES).first.wait_for()
            pictured = await phone.locator(tile("Berlin")).count()
            if pictured:
                await tap(phone, UNLISTED_ORDER)
            await teacher.locator(".console-seat", has_text="stuck").first.wait_for()
            if pictured:
                await save("console", teacher)
                await save("track", wall)
            await press(teacher, "Show the answer")
            if pictured:
                await appeal(teacher, wall, phone)
            await teacher.get_by_role("button", name=re.compile("Next round|podium")).click()
    async with teacher.expect_popup() as opened:
        await teacher.get_by_role("link", name="Open the report").click()
    report = await opened.value
    await report.set_viewport_size({"width": 1180, "height": 900})
    await report.get_by_role("heading", name="By pupil").wait_for()
    await save("report", report)
    await report.get_by_role("link", name="Certificates").click()
    pages = report.locator(".certificates-paper")
    await pages.first.wait_for()
    awards = pages.filter(has=report.locator("[data-look=award]"))
    await save("certificates", pages.first, awards.first, pages.last)


async def appeal(teacher: Page, wall: Page, phone: Page) -> None:
    await wall.locator(".race-mistakes li").first.wait_for()
    await asyncio.sleep(6)  # for the replay of the winner's moves
    await save("projector", wall)
    await phone.locator("summary", has_text="Mine is right too").click()
    await phone.get_by_role("button", name=UNLISTED_ORDER).click()
    await save("appeal", teacher.locator(".console-appeals"))
    await press(teacher, "Accept")


async def hall(browser: Browser, url: str) -> None:
    """Five classes, which have got so many rounds into their heats."""
    items = [right for right, _, _ in LESSON]
    settings = {"items": items, "language": "de", "countdown_seconds": 0, "paced": True}
    knowledge, names = bot.Knowledge(own.split() for own in items), cycle(PUPILS)
    http = httpx.AsyncClient(base_url=f"{url}/api", headers={"authorization": f"Bearer {'k' * 32}"})
    async with http, AsyncExitStack() as sockets, asyncio.TaskGroup() as tasks:
        event = await http.post("events", json={"name": "Language day", "settings": settings})
        path, plays = f"events/{event.json()['id']}", []
        for name, rounds in {"7a": 2, "7b": 3, "7c": 1, "8a": 2, "8b": 0}.items():
            heat = (await http.post(f"{path}/heats", json={"name": name})).json()
            enter = partial(bot.connect, url, heat["code"])
            host = await sockets.enter_async_context(enter(role="host", token=heat["host_token"]))
            for pupil_name in islice(names, 4):
                client = await sockets.enter_async_context(enter(name=pupil_name))
                pace = Random(name + pupil_name).uniform(0.05, 0.4)
                plays.append(tasks.create_task(bot.play(client, knowledge, pace=pace)))
            for command in ["start", "next", "next"][:rounds]:
                await host.send(command)
                await host.wait_for("reveal")
            if rounds == len(items):
                await host.send("next")
        wall = await browser.new_page(**WALL)
        await wall.goto(f"{url}/?page=hall#{(await http.post(f'{path}/hall')).json()['token']}")
        await wall.locator(".racetrack-runner").first.wait_for()
        await asyncio.sleep(2)  # for the characters' drawings
        await save("hall", wall)
        for play in plays:
            play.cancel()


async def recovery_sheet(browser: Browser, url: str) -> None:
    page = await browser.new_page(**DESK)
    await page.goto(f"{url}/?page=recovery")
    await save("recovery", page.locator("main.recovery"))


async def class_list(browser: Browser, url: str) -> None:
    page = await browser.new_page(**DESK)
    await page.goto(f"{url}/?page=reports")
    await press(page, "New class")
    await page.get_by_label("Name of the class").fill("7b")
    await press(page, "OK")
    await press(page, "Add pupils")
    roster = "Meier, Anna;Krause, Anna;Roth, Ben;Demir, Cem;Novak, Ida;Haddad, Omar"
    await page.get_by_label("Paste or type").fill(roster.replace(";", "\n"))
    await press(page, "Check the names")
    await press(page, "Add these names")
    await save("pupils", page.locator("section", has_text="Omar Haddad"))


async def group(browser: Browser, url: str) -> None:
    pages = {name: await browser.new_page(**DESK) for name in ("Ana", "Leo")}
    maker = pages["Ana"]
    await maker.goto(f"{url}/?page=new&group=&mode=word&deck=own&language=en")
    await maker.get_by_label("Your list").fill("those")
    await press(maker, "Make a group")
    await maker.get_by_role("dialog").get_by_label("Name").fill("Friday words")
    await press(maker, "OK")
    await maker.wait_for_url(re.compile("#link="))
    link = maker.url
    for name, page in pages.items():
        await page.goto(link)
        await press(page, "Play tonight")
        await page.get_by_label("Your name").fill(name)
        await press(page, "Join")
        await page.get_by_text("You're in").wait_for()
    await press(maker, "Start the race")
    await enter(pages["Leo"], "those")
    await enter(maker, "house", "those")
    await maker.get_by_role("link", name="The group's table").click()
    await maker.get_by_text("Records").wait_for()
    await save("group", maker)


async def library(browser: Browser, url: str) -> None:
    page = await browser.new_page(**DESK)
    await page.goto(f"{url}/?page=library&language=de&level=A2&grammar=perfect-tense")
    await page.get_by_role("checkbox").first.check()
    await save("library", page)


async def worksheet(browser: Browser, url: str) -> None:
    page = await browser.new_page(**DESK)
    await page.goto(f"{url}/?page=new&kind=class&deck=own&language=de")
    words = "der Zug = train, die Reise = journey, der Bahnhof = station, fahren = to travel"
    sentences = (f"{sentence} = {hint}" for sentence, hint, _ in LESSON)
    unit = ["Lektion 5: Reisen", *words.split(", "), *sentences]
    await page.get_by_label("Your list").fill("\n".join(unit))
    await press(page, "Print a worksheet")
    await save("worksheet", page.get_by_role("article").first)


async def homework(browser: Browser, url: str) -> None:
    page = await browser.new_page(**DESK)
    await page.goto(f"{url}/?page=new&kind=class&mode=word&deck=own&language=en")
    await page.get_by_label("Your list").fill("train")
    await press(page, "Set as homework")
    await page.get_by_label("Title").fill("Travel words")
    await press(page, "Set the homework")
    await page.wait_for_url(re.compile("code="))
    attempts = f"{url}/api/assignments/{parse_qs(urlsplit(page.url).query)['code'][0]}/attempts"
    async with httpx.AsyncClient() as http:
        for name, guess in zip(PUPILS, ["train", "house", ""], strict=False):
            ticket = (await http.post(attempts, json={"name": name})).json()
            async with bot.connect(url, ticket["code"], token=ticket["token"]) as player:
                await player.wait_for("round")
                if guess:
                    await player.send("guess", round=1, word=guess)
                else:
                    await player.send("give_up", round=1)
                await player.wait_for("marks" if guess == "house" else "reveal")
    await page.get_by_text("Handed in: 2 of 3").wait_for()
    await page.get_by_text("missed most often").wait_for()
    await save("homework", page.locator("main"))


async def ghosts(browser: Browser, url: str) -> None:
    settings = {"mode": "word", "language": "en", "items": ["train"]}
    async with httpx.AsyncClient(base_url=f"{url}/api/") as http:
        teacher = {"Authorization": f"Bearer {new_teacher_key()}"}
        terms = {"name": "Travel words", "settings": settings}
        code = (await http.post("assignments", json=terms, headers=teacher)).json()["code"]
        for name, guess in zip(PUPILS, ["trail", "toast"], strict=False):
            ticket = (await http.post(f"assignments/{code}/attempts", json={"name": name})).json()
            async with bot.connect(url, ticket["code"], token=ticket["token"]) as player:
                await player.wait_for("round")
                await player.send("guess", round=1, word=guess)
                await asyncio.sleep(5)
                await player.send("guess", round=1, word="train")
                await player.wait_for("reveal")
    page = await browser.new_page(**PHONE)
    await page.goto(f"{url}/?homework={code}")
    await press(page, "Start")
    await page.get_by_label("Your name").fill(PUPILS[2])
    await page.keyboard.press("Enter")
    await page.locator(".player-area > *").wait_for()
    await page.keyboard.type("tribe")
    await page.keyboard.press("Enter")
    await asyncio.sleep(2)
    await save("ghosts", page)


async def progress(browser: Browser, _url: str) -> None:
    """On a server of its own, whose class has a term of made-up answers behind it."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        [own] = await school_term.seed(server.database, classes=1, names=PUPILS[:6])
        server.start()
        try:
            page = await browser.new_page(**DESK)
            await page.goto(server.url)
            remember = "async (key) => (await import('./shell/storage.js')).setTeacherKey(key)"
            await page.evaluate(remember, own.teacher)
            await page.goto(f"{server.url}/?page=term&id={own.id}")
            await page.get_by_role("img", name="Chart").wait_for()
            await save("progress", page.locator("main"))
        finally:
            server.stop()


async def today(browser: Browser, url: str) -> None:
    page = await browser.new_page(**PHONE)
    room = await bot.create_room(url, kind="practice", mode="word", language="en", items=["train"])
    await page.goto(url)
    key = await page.evaluate("async () => (await import('./shell/storage.js')).learnerKey()")
    async with bot.connect(url, room.code, token=room.host_token, learner=key) as player:
        await player.wait_for("round")
        await player.send("give_up", round=1)
        await player.wait_for("reveal")
    await page.get_by_role("link", name="today's practice").click()
    await page.get_by_text("To review: 1").wait_for()
    await save("today", page)


async def film(browser: Browser, url: str) -> None:
    write(FOLDER / "race.gif", await film_race(browser, url))


SCENES = {
    scene.__name__: scene
    for scene in (
        lesson,
        races,
        vocabulary,
        gaps,
        chunks,
        listening,
        recovery_sheet,
        class_list,
        hall,
        group,
        library,
        worksheet,
        homework,
        ghosts,
        progress,
        today,
        film,
    )
}


async def main(names: list[str]) -> None:
    if set(names) - SCENES.keys():
        raise SystemExit(f"The scenes are: {', '.join(SCENES)}.")
    with scratch_server() as server:
        for name in names or SCENES:
            async with chromium() as browser:
                await SCENES[name](browser, server.url)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
