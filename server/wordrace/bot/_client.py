"""One socket to a room. Messages are the protocol's JSON objects, as dicts."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx
import msgspec
from websockets.asyncio import client as websockets

Message = dict[str, Any]


class Refusal(Exception):
    """The server said no to a new room or a join."""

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

    def __init__(self, socket: websockets.ClientConnection, welcome: Message) -> None:
        self._socket = socket
        self.id: str = welcome["id"]
        self.name: str = welcome["name"]
        self.token: str = welcome["token"]
        self.latest: dict[str, Message] = {"welcome": welcome}  # the last received, by type

    async def send(self, kind: str, /, **fields: Any) -> None:
        await self._socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def receive(self) -> Message:
        message: Message = msgspec.json.decode(await self._socket.recv(decode=False))
        self.latest[message["type"]] = message
        return message

    async def wait_for(self, *kinds: str) -> Message:
        """The next message of one of these types, passing over the others."""
        while (message := await self.receive())["type"] not in kinds:
            pass
        return message


@asynccontextmanager
async def connect(
    url: str, code: str, *, role: str = "player", **join: Any
) -> AsyncIterator[Client]:
    """Joins a room on the server at an http(s) URL. `join` holds that frame's other fields."""
    address = f"ws{url.removeprefix('http').rstrip('/')}/ws/{quote(code)}"
    if role == "spectator":
        address += "?role=spectator"
    # Unbounded, so that a caller who only sends is not taken for a dead connection.
    async with websockets.connect(address, compression=None, max_queue=None) as socket:
        await socket.send(msgspec.json.encode({"type": "join", "role": role, **join}), text=True)
        first = msgspec.json.decode(await socket.recv())
        if first["type"] == "error":
            raise Refusal(first["code"], first["message"])
        yield Client(socket, first)
