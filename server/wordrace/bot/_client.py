"""One place in a room. Messages are the protocol's JSON objects, as dicts."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx
import msgspec
from websockets import CloseCode, ConnectionClosed, InvalidMessage, InvalidStatus
from websockets.asyncio import client as websockets

Message = dict[str, Any]

SILENCE_SECONDS = 3  # between pings, and for the answer to one
RETRY_SECONDS = (0.1, 0.5)  # drawn from this range, so that a room does not return all at once

_PASSING_REFUSALS = {"moved", "busy", "storage", "too_slow"}
_PASSING_CLOSES = {
    CloseCode.GOING_AWAY,
    CloseCode.INTERNAL_ERROR,
    CloseCode.SERVICE_RESTART,
    CloseCode.TRY_AGAIN_LATER,
}


class Refusal(Exception):
    """The server said no to a new room, a join or a call for help."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Ticket:
    code: str
    host_token: str


async def create_room(
    url: str, *, headers: Mapping[str, str] | None = None, **settings: Any
) -> Ticket:
    """`settings` are the fields of `POST /api/rooms`."""
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=30) as http:
        response = await http.post("api/rooms", json=settings)
    if response.is_error and response.headers.get("content-type") == "application/json":
        raise Refusal(response.json()["code"], response.json()["message"])
    created = response.raise_for_status().json()
    return Ticket(created["code"], created["host_token"])


class Client:
    """Made by `connect`. A closed socket raises `websockets.ConnectionClosed`."""

    def __init__(
        self,
        socket: websockets.ClientConnection,
        welcome: Message,
        way_back: "_WayIn | None" = None,
    ) -> None:
        self._way_back = way_back
        self._socket = socket
        self.id: str = welcome["id"]
        self.name: str = welcome["name"]
        self.token: str = welcome["token"]
        self.latest: dict[str, Message] = {"welcome": welcome}  # the last received, by type
        self._following: Sequence[str] = ()

    async def send(self, kind: str, /, **fields: Any) -> None:
        await self._socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def follow(self, *ids: str) -> None:
        """Asks for `hand` of up to four players, or with none stops. It outlasts a reconnect."""
        self._following = ids
        await self.send("follow", id=ids[0] if ids else "", also=list(ids[1:]))

    async def receive(self) -> Message:
        """With patience, a lost connection shows only as a new `welcome` and the full picture."""
        message: Message
        try:
            message = msgspec.json.decode(await self._socket.recv(decode=False))
        except ConnectionClosed as closed:
            if not (self._way_back and _will_pass(closed)):
                raise
            self._socket, message = await self._way_back.enter(token=self.token or None)
            if self._following:
                with suppress(ConnectionClosed):  # the next `receive` hears of it
                    await self.follow(*self._following)
        self.latest[message["type"]] = message
        return message

    async def wait_for(self, *kinds: str) -> Message:
        """The next message of one of these types, passing over the others."""
        while (message := await self.receive())["type"] not in kinds:
            pass
        return message

    async def ask_for_help(self) -> Message:
        """The `help` for the latest `round`, passing over other messages. Raises `Refusal`."""
        asking = {"round": self.latest.get("round", {}).get("round", 0)}
        await self.send("help", **asking)
        while (reply := await self.wait_for("help", "error", "welcome"))["type"] == "welcome":
            await self.send("help", **asking)  # it may have been lost, and never costs twice
        if reply["type"] == "error":
            raise Refusal(reply["code"], reply["message"])
        return reply


@asynccontextmanager
async def connect(
    url: str, code: str, *, role: str = "player", patience: float = 0, **join: Any
) -> AsyncIterator[Client]:
    """Joins a room on the server at an http(s) URL. `join` holds that frame's other fields.

    With `patience`, it keeps trying for that many seconds whenever the server cannot be reached,
    the connection breaks or it falls silent, and returns to the same seat.
    """
    address = f"ws{url.removeprefix('http').rstrip('/')}/ws/{quote(code)}"
    if role == "spectator":
        address += "?role=spectator"
    if patience and role == "player":
        join.setdefault("new_token", secrets.token_hex(16))  # in case the welcome is lost
    way_in = _WayIn(address, {"type": "join", "role": role, **join}, patience)
    client = Client(*await way_in.enter(), way_back=way_in if patience else None)
    try:
        yield client
    finally:
        await client._socket.close()


@dataclass(frozen=True)
class _WayIn:
    address: str
    join: Message
    patience: float

    async def enter(self, **changes: Any) -> tuple[websockets.ClientConnection, Message]:
        give_up_at = time.monotonic() + self.patience
        while True:
            try:
                return await self._knock({**self.join, **changes})
            except Exception as error:
                if time.monotonic() >= give_up_at or not _will_pass(error):
                    raise
            await asyncio.sleep(random.uniform(*RETRY_SECONDS))

    async def _knock(self, join: Message) -> tuple[websockets.ClientConnection, Message]:
        watchful: dict[str, Any] = {}
        if self.patience:
            watchful = dict.fromkeys(("ping_interval", "ping_timeout"), SILENCE_SECONDS)
            watchful["close_timeout"] = 1
        # Unbounded, so that a caller who only sends is not taken for a dead connection.
        socket = await websockets.connect(
            self.address, compression=None, max_queue=None, **watchful
        )
        try:
            await socket.send(msgspec.json.encode(join), text=True)
            first = msgspec.json.decode(await socket.recv())
            if first["type"] == "error":
                raise Refusal(first["code"], first["message"])
        except BaseException:
            await socket.close()
            raise
        return socket, first


def _will_pass(error: Exception) -> bool:
    match error:
        case Refusal():
            return error.code in _PASSING_REFUSALS
        case ConnectionClosed():
            return error.rcvd is None or error.rcvd.code in _PASSING_CLOSES
        case InvalidStatus():
            return error.response.status_code >= 500  # a proxy whose server is down
        case _:
            return isinstance(error, OSError | InvalidMessage)
