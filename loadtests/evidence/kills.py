"""Kills a server at random moments under bot load, and checks what it had stored each time."""

import asyncio
import shutil
import sqlite3
import time
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from loadtests.evidence import command
from loadtests.evidence.dragging_bot import DraggingBot
from testbed import school_audit
from testbed.audit import Audit, read_rooms
from testbed.processes import Server
from testbed.recording_bots import ITEMS, PATIENCE_SECONDS, BotRoom, open_bot_room
from wordrace import bot

LIFE_SECONDS = (0.2, 4)  # the shortest lives end while players are still coming back
DOWN_SECONDS = (0.5, 1.5)  # before the restart begins
CLOCK_SLACK_SECONDS = 0.5  # a server takes joins just before it says that it is ready


def options(arguments: Sequence[str] | None = None) -> Namespace:
    parser = command.parser("kills", __doc__)
    parser.add_argument("--kills", type=int, default=50, help="with SIGKILL")
    parser.add_argument("--rooms", type=int, default=3, help="at a time, in each mode")
    parser.add_argument("--players", type=int, default=4, help="in a room")
    parser.add_argument("--rounds", type=int, default=3, help="in a match")
    parser.add_argument("--drag-seconds", type=float, default=1, help="that a kill may lose")
    command.add_school(parser, heats=2, homework=5)
    return parser.parse_args(arguments)


class KillRun:
    def __init__(self, server: Server, given: Namespace) -> None:
        self._server = server
        self._given = given
        self._audit = Audit()
        self._bot_rooms: list[BotRoom] = []
        self._school = command.school(server.url, given)
        self._settled: set[str] = set()  # rooms that were audited after they had finished
        self._draggers: list[DraggingBot] = []
        self._killing = True
        self._up_since = time.monotonic()
        self._clocks: dict[str, float] = {}
        self._phases: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by kind of room
        self._dragging_lost = [0.0]
        self._overcharged = [0.0]

    async def run(self) -> command.Report:
        try:
            await self._kill_again_and_again()
        except* (bot.Refusal, OSError) as errors:
            self._audit.violations += [f"stopped: {error!r}" for error in errors.exceptions]
        await asyncio.to_thread(self._server.stop)
        self._settled.clear()
        await self._inspect(killed_at=None)
        return self._report()

    async def _kill_again_and_again(self) -> None:
        given, url = self._given, self._server.url
        self._draggers = [await DraggingBot.in_new_room(url) for _ in range(given.rooms)]
        async with asyncio.TaskGroup() as tasks:
            dragging = [tasks.create_task(dragger.drag()) for dragger in self._draggers]
            await self._draggers_are_back()
            playing = [
                tasks.create_task(self._keep_playing(mode, Random(f"{given.seed} {mode} {room}")))
                for mode in ITEMS
                for room in range(given.rooms)
            ]
            rng = Random(given.seed)
            async with self._school.in_session():
                for _ in range(given.kills):
                    await asyncio.sleep(rng.uniform(*LIFE_SECONDS))
                    await self._kill_and_restart(rng.uniform(*DOWN_SECONDS))
                self._killing = False
            await self._draggers_are_back()
            if (await asyncio.wait(playing, timeout=PATIENCE_SECONDS * given.rounds))[1]:
                self._audit.report("hang: a match did not finish")
            for task in dragging + playing:
                task.cancel()

    async def _keep_playing(self, mode: str, rng: Random) -> None:
        url, given = self._server.url, self._given
        while True:
            bot_room = await open_bot_room(url, mode, given.players, given.rounds)
            self._bot_rooms.append(bot_room)
            for violation in await bot_room.play(url, rng):
                self._audit.report(violation)
            if not self._killing:
                return

    async def _draggers_are_back(self) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            for dragger in self._draggers:
                await dragger.dragging.wait()

    async def _kill_and_restart(self, down_seconds: float) -> None:
        killed_at = time.monotonic()
        self._server.kill()
        await asyncio.sleep(down_seconds)  # in which the bots read what was still on its way
        await self._inspect(killed_at)
        for dragger in self._draggers:
            dragger.taken.clear()
            dragger.dragging.clear()
        await asyncio.to_thread(self._start)

    def _start(self) -> None:
        self._server.start()
        self._up_since = time.monotonic()

    async def _inspect(self, killed_at: float | None) -> None:
        up_seconds = (killed_at or time.monotonic()) - self._up_since
        rooms = [own for own in self._rooms() if own.code not in self._settled]
        recorders = [recorder for bot_room in rooms for recorder in bot_room.recorders]
        self._settled.update(own.code for own in rooms if own.finished)
        with TemporaryDirectory() as folder:
            copy = self._copy_database(Path(folder))
            stored = await self._audit.run(copy, recorders)
            await school_audit.of_database(self._audit, self._school, copy)
            dragged = await read_rooms(copy, [dragger.code for dragger in self._draggers])
        for code, own in (stored | dragged).items():
            self._check_clock(code, own.room.clock.played, up_seconds)
        if killed_at is None:
            return
        for bot_room in rooms:
            if kept := stored.get(bot_room.code):
                self._phases[bot_room.kind][kept.room.match.phase] += 1
        for dragger in self._draggers:
            self._dragging_lost.append(
                lost := dragger.seconds_lost(dragged[dragger.code].room, killed_at)
            )
            if lost > self._given.drag_seconds:
                self._audit.report(f"dragging: {lost:.2f} s of it were lost in {dragger.code}")

    def _rooms(self) -> list[BotRoom]:
        return self._bot_rooms + self._school.rooms

    def _copy_database(self, folder: Path) -> str:
        """Opening the file itself would recover its log, which is the server's job."""
        database = Path(self._server.database)
        for file in (database, Path(f"{database}-wal")):
            if file.exists():
                shutil.copy(file, folder)
        with closing(sqlite3.connect(folder / database.name)) as copy:
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                self._audit.report(f"database: {verdict}")
        return str(folder / database.name)

    def _check_clock(self, code: str, played: float, up_seconds: float) -> None:
        """A room cannot have played for longer than its server has been up."""
        self._overcharged.append(over := played - self._clocks.get(code, 0) - up_seconds)
        self._clocks[code] = played
        if over > CLOCK_SLACK_SECONDS:
            self._audit.report(f"clock: {code} was charged {over:.2f} s while the server was down")

    def _report(self) -> command.Report:
        recorders = [recorder for bot_room in self._rooms() for recorder in bot_room.recorders]
        violations = self._audit.violations + self._school.violations
        return {
            "options": vars(self._given),
            "matches": Counter(bot_room.mode for bot_room in self._bot_rooms if bot_room.finished),
            "school": self._school.summary(),
            "rooms_killed_in_phase": self._phases,
            "reconnections": sum(recorder.reconnections for recorder in recorders),
            "compared": self._audit.compared,
            "most_dragging_lost_seconds": round(max(self._dragging_lost), 2),
            "most_downtime_charged_seconds": round(max(self._overcharged), 2),
            "violations": violations + command.logged_faults(self._server),
        }


def run(given: Namespace) -> command.Report:
    with command.own_server(given.plant) as server:
        return asyncio.run(KillRun(server, given).run())


if __name__ == "__main__":
    command.conclude(run(options()))
