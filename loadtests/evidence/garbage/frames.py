"""Spoiled frames of every type, from every role, in rooms that are being played."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from secrets import token_hex
from typing import Any, get_args

import httpx
from msgspec import inspect
from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from loadtests.evidence.garbage.belongings import QUICK, ask
from loadtests.evidence.garbage.mutations import Maker, as_json, spoiled
from loadtests.evidence.garbage.outcomes import HANG_SECONDS, Outcomes
from testbed.recording_bots import ITEMS, lesson
from wordrace import bot
from wordrace.game.clock import TICK_SECONDS
from wordrace.protocol import requests
from wordrace.protocol.rules import RULES
from wordrace.protocol.wire import MAX_FRAME_BYTES

ROOMS_AT_ONCE = 8
BATCHES = 25  # a socket, which keeps it within the burst that the rate limit allows
BATCH_FRAMES = 8
BATCH_SECONDS = 0.08  # so that ticks run on whatever the frames have left behind
JOINS = 12  # a room
# Their number shares no factor with that of the modes, so each meets each.
KINDS = ("friends", "class", "heat", "homework", "practice", "daily")

_OWN_REQUESTS = {
    "player": [*get_args(requests.Move) * 8, *get_args(requests.PlayerRequest)],
    "host": get_args(requests.HostRequest),
    "loner": [*get_args(requests.PlayerRequest) * 3, *get_args(requests.Request)],
    "spectator": [requests.Join, *get_args(requests.Request)],
}
_MOVES = {"sentence": requests.Drag, "word": requests.Guess}  # the others ask questions
# Were these as common as the rest, no round would last until its next tick.
_ENDING = {"leave", "give_up", "remove", "move_seat", "end", "skip", "next", "pause", "rematch"}
_NUDGES = {"lobby": "start", "reveal": "next", "finished": "rematch"}
_SHAPES = {request: inspect.type_info(request) for request in get_args(requests.Request)}


async def send_garbage(url: str, seed: int, outcomes: Outcomes) -> None:
    rooms = iter(range(outcomes.wanted))

    async def room_after_room() -> None:
        while outcomes.left:
            number = next(rooms)
            await _spoil_room(http, number, Random(f"{seed} frames {number}"), outcomes)

    async with httpx.AsyncClient(base_url=url, timeout=HANG_SECONDS) as http:
        at_once = min(ROOMS_AT_ONCE, outcomes.wanted)
        await asyncio.gather(*(room_after_room() for _ in range(at_once)))


async def _open(http: httpx.AsyncClient, kind: str, mode: str, rng: Random) -> bot.Ticket:
    """Its token is the host's, or else that of the room's one seat."""
    key, settings = token_hex(16), lesson(mode, 4) | QUICK | {"reveal_seconds": 1, "questions": 2}
    named = {"name": "7b", "settings": settings}
    match kind:
        case "heat":
            event = await ask(http, "events", key, named)
            made = await ask(http, f"events/{event['id']}/heats", key, {"name": "7b"})
        case "homework":
            terms = await ask(http, "assignments", key, named)
            made = await ask(http, f"assignments/{terms['code']}/attempts", key, {"name": "Ana"})
        case "daily":
            made = await ask(http, "learner/practice", key, {})
        case _:
            teams = 0 if kind == "practice" else rng.choice((0, 2))
            made = await ask(http, "rooms", key, settings | {"kind": kind, "teams": teams})
    return bot.Ticket(made["code"], made.get("host_token") or made["token"])


async def _spoil_room(
    http: httpx.AsyncClient, number: int, rng: Random, outcomes: Outcomes
) -> None:
    kind, mode = KINDS[number % len(KINDS)], list(ITEMS)[number % len(ITEMS)]
    ticket = await _open(http, kind, mode, rng)
    # Each room seems to be on another network, so that limits on an address do not end the run.
    url = http.base_url.copy_with(scheme="ws", path=f"/ws/{ticket.code}")
    address = str(url), f"192.0.2.{number % 256}"
    roles = ["loner"] if RULES[kind].alone else ["host", "player", "player"]
    vandals = [
        Vandal(address, ticket, mode, role, Random(rng.random()), outcomes)
        for role in (*roles, "spectator")
    ]
    try:
        await asyncio.gather(*(vandal.run() for vandal in vandals))
    except TimeoutError:
        outcomes.violations.append(f"hang: a socket in room {number} got no answer")


class Vandal:
    def __init__(
        self,
        address: tuple[str, str],
        ticket: bot.Ticket,
        mode: str,
        role: str,
        rng: Random,
        outcomes: Outcomes,
    ) -> None:
        self._url, self._network = address
        self._role = role
        self._rng = rng
        self._outcomes = outcomes
        self._token = ticket.host_token if role in ("host", "loner") else None
        move = _MOVES.get(mode, requests.Answer)
        self._requests = [*_OWN_REQUESTS[role], *[move] * 30 * (role in ("player", "loner"))]
        self._batches = BATCHES if role != "spectator" else BATCHES // 5
        self._plausible: dict[str, Any] = {
            "round": [1],
            "tile": [0, 1, 2, 3],
            "id": ["p1", "p2", "p3"],
            "word": ITEMS["word"],
            "text": ["Bücher", "Mütter", "Lampen", "Hunde", "dog", "to", *ITEMS["sentence"]],
            "item": ITEMS[mode],
            "language": ["de", "en"],
            "hint": ["de", "fr"],
            "token": [ticket.host_token],
        }
        self._maker = Maker(rng, self._plausible)
        self._nudge: str | None = None  # what a host would send to get the room playing again

    async def run(self) -> None:
        if self._role == "spectator":
            for _ in range(JOINS):
                await self._visit(self._spoiled_join)
        while self._batches and self._outcomes.left:
            self._batches -= 1  # also for a visit that is turned away
            await self._visit(self._stay)

    async def _visit(self, conduct: Callable[[ClientConnection], Awaitable[None]]) -> None:
        headers = {"x-forwarded-for": self._network}
        async with connect(
            self._url, additional_headers=headers, max_queue=None, open_timeout=HANG_SECONDS
        ) as socket:
            with suppress(ConnectionClosed):
                await conduct(socket)
        if socket.close_code == CloseCode.INTERNAL_ERROR:
            self._outcomes.violations.append(f"fault: a {self._role}'s socket was closed with 1011")
        elif socket.close_code in (CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG):
            self._outcomes.refused[f"closed_{socket.close_code}"] += 1

    async def _spoiled_join(self, socket: ClientConnection) -> None:
        if self._outcomes.left:
            await self._send_spoiled(socket, requests.Join)
            await self._hear(socket, until="welcome")

    async def _stay(self, socket: ClientConnection) -> None:
        role = "player" if self._role == "loner" else self._role
        join = {"type": "join", "role": role, "token": self._token}
        await socket.send(as_json(join), text=True)
        async with asyncio.timeout(HANG_SECONDS):
            self._token = json.loads(await socket.recv()).get("token")
        while self._outcomes.left:
            if self._role in ("host", "loner") and self._nudge:
                await socket.send(as_json({"type": self._nudge}), text=True)
                self._nudge = None
            for _ in range(BATCH_FRAMES):
                if self._outcomes.left and not await self._send_spoiled(socket, self._pick()):
                    break
            await socket.send('{"type":"ping"}')
            await self._hear(socket, until="pong")
            if not self._batches:
                break
            self._batches -= 1
            await asyncio.sleep(BATCH_SECONDS)
        await asyncio.sleep(TICK_SECONDS)  # for refusals that wait behind a write
        await socket.send('{"type":"ping"}')
        await self._hear(socket, until="pong")

    def _pick(self) -> type:
        while True:
            request: type = self._rng.choice(self._requests)
            if getattr(_SHAPES[request], "tag", "") not in _ENDING or self._rng.random() < 0.1:
                return request

    async def _send_spoiled(self, socket: ClientConnection, request: type) -> bool:
        """False if the frame may well be this socket's last, so that no more are wasted on it."""
        message = self._maker.valid(_SHAPES[request])
        frame, as_text = spoiled(message, self._rng), self._rng.random() > 0.001
        self._outcomes.sent[message["type"]] += 1
        await socket.send(frame, text=as_text)
        fatal = len(frame) > MAX_FRAME_BYTES or frame.decode(errors="ignore").encode() != frame
        return as_text and not fatal and message["type"] != "leave"

    async def _hear(self, socket: ClientConnection, until: str) -> None:
        async with asyncio.timeout(HANG_SECONDS):
            while (message := json.loads(await socket.recv()))["type"] != until:
                if message["type"] == "error":
                    self._outcomes.refused[message["code"]] += 1
                elif message["type"] == "phase":
                    self._plausible["round"] = [message["round"]]
                    self._nudge = "resume" if message["paused"] else _NUDGES.get(message["phase"])
