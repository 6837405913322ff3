"""Takes an installed Wordrace from an empty database, through an upload and a race, to its report.

    python -m testbed.first_race PATH/TO/wordrace

This shows that an install is whole: a wheel, a bundle, or the lowest versions that are declared.
"""

import asyncio
import secrets
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import openpyxl
import psutil

from testbed.processes import Server
from wordrace import bot

LESSON = [("German", "English"), ("Wir gehen heute ins Kino.", "We are going to the cinema today.")]
TILES = ["wir", "gehen", "heute", "ins", "Kino"]


async def first_race(url: str) -> str:
    """Returns the winner's line of the report."""
    key = {"authorization": f"Bearer {secrets.token_hex(16)}"}
    async with httpx.AsyncClient(base_url=url, headers=key, timeout=60, trust_env=False) as http:
        for page in ("/", "/main.js"):
            (await http.get(page)).raise_for_status()
        upload = await http.post("/api/decks?name=Lesson&file=lesson.xlsx", content=_workbook())
        deck = upload.raise_for_status().json()["id"]
        quick = {"countdown_seconds": 0, "reveal_seconds": 0, "seconds": 30, "rounds": 1}
        room = await bot.create_room(url, headers=key, deck=deck, language="de", **quick)
        async with bot.connect(url, room.code, name="Ada", token=room.host_token) as player:
            await player.send("start")
            finished = await bot.play(player, bot.Knowledge([TILES]), pace=0.05)
        if finished["standings"][0]["built"] != 1:
            raise SystemExit("The race was not won.")
        report = await http.get(f"/api/matches/{finished['match']}/results.xlsx")
        sheet = openpyxl.load_workbook(BytesIO(report.raise_for_status().content)).worksheets[0]
        return next(str(row) for row in sheet.values if "Ada" in row)


def _workbook() -> bytes:
    book, file = openpyxl.Workbook(), BytesIO()
    for row in LESSON:
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def _stop(server: Server) -> None:
    """Windows ends only the process itself, and deletes no file that its children have open."""
    children = []
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(server.process.pid).children(recursive=True)
    server.stop()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    psutil.wait_procs(children, timeout=5)


def main(command: list[str]) -> None:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.command = [*command, "serve"]
        server.start()
        try:
            print(asyncio.run(first_race(server.url)))
        finally:
            _stop(server)
            sys.stderr.write(server.log.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main(sys.argv[1:])
