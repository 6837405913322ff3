"""The same room server as `socket_io.js`, on python-socketio, aiohttp and uvloop."""

import asyncio
import gc
import math
import socket
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import socketio
import typer
import uvloop
from aiohttp import web

from loadtests.drag_frames import ROW_Y, WORDS

TICK_SECONDS = 0.5
GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
TILES = [
    {"id": n, "text": word, "x": 150 * n, "y": 400, "width": 120} for n, word in enumerate(WORDS)
]

Message = dict[str, Any]
io = socketio.AsyncServer(async_mode="aiohttp", transports=["websocket"], async_handlers=False)


@dataclass
class Board:
    spots: dict[int, list[int]] = field(default_factory=dict)
    placed: set[int] = field(default_factory=set)


class Room:
    def __init__(self, code: str) -> None:
        self.code = code
        self.boards: dict[str, Board] = {}
        self.round = 0
        self.changed = False
        self._ticking = asyncio.create_task(self._tick(moment=len(rooms) * GOLDEN_RATIO % 1))

    async def deal(self) -> None:
        self.round += 1
        for board in self.boards.values():
            board.placed.clear()
        await io.emit("round", {"round": self.round, "tiles": TILES}, to=self.code)

    async def _tick(self, moment: float) -> None:
        """Rooms are spread evenly over the beat, as Wordrace's are."""
        clock = asyncio.get_running_loop().time
        first = (math.ceil(clock() / TICK_SECONDS) + moment) * TICK_SECONDS
        for tick in count():
            await asyncio.sleep(first + tick * TICK_SECONDS - clock())
            if not self.changed:
                continue
            self.changed = False
            bars = {seat: 100 * len(own.placed) // len(TILES) for seat, own in self.boards.items()}
            await io.emit("tick", {"tick": tick, "progress": bars}, to=self.code)
            if all(bar == 100 for bar in bars.values()):
                await self.deal()


rooms: dict[str, Room] = {}
room_of: dict[str, Room] = {}
board_of: dict[str, Board] = {}


async def connect(sid: str, _environ: object, auth: Message) -> None:
    if auth["code"] not in rooms:
        rooms[auth["code"]] = Room(auth["code"])
    room_of[sid] = rooms[auth["code"]]


async def join(sid: str, message: Message) -> None:
    room = room_of[sid]
    seat = f"p{len(room.boards) + 1}"
    if message["role"] == "player":
        room.boards[seat] = board_of[sid] = Board()
    await io.enter_room(sid, room.code)
    await io.emit("welcome", {"id": seat, "token": ""}, to=sid)


async def start(sid: str, _message: Message) -> None:
    await room_of[sid].deal()


async def ping(sid: str, _message: Message) -> None:
    await io.emit("pong", {}, to=sid)


async def drag(sid: str, message: Message) -> None:
    room, board = room_of[sid], board_of[sid]
    if message["round"] == room.round:
        board.spots[message["tile"]] = message["path"][-1]
        if not message["held"] and message["path"][-1][1] == ROW_Y:
            board.placed.add(message["tile"])
        room.changed = True


def main(port: int = 0) -> None:
    app = web.Application()
    io.attach(app)
    for handler in (connect, join, start, ping, drag):
        io.on(handler.__name__, handler)
    gc.freeze()  # or full collections would decide the result
    gc.set_threshold(20_000, 20, 100)
    listener = socket.create_server(("127.0.0.1", port), backlog=4096)
    print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
    web.run_app(
        app,
        sock=listener,
        backlog=4096,
        print=None,
        access_log=None,
        shutdown_timeout=0.1,
        loop=uvloop.new_event_loop(),
    )


if __name__ == "__main__":
    typer.run(main)
