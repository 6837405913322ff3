"""How the same messages travel to Wordrace and to each bare relay."""

import secrets
from dataclasses import dataclass, field
from typing import Protocol

import httpx
import msgspec

from loadtests.drag_frames import WORDS, Message


class ServerProtocol(Protocol):
    async def new_room(self, rounds: int) -> tuple[str, str]:
        """Its code and its host's token."""

    def address(self, code: str) -> str: ...

    def greeting(self, code: str) -> bytes | None:
        """What has to be sent, and answered, before the join."""

    def encode(self, message: Message) -> bytes: ...

    def decode(self, frame: bytes) -> Message: ...


@dataclass
class PlainFrames:
    """A message is a JSON object with its `type`."""

    url: str

    def address(self, code: str) -> str:
        return f"ws{self.url.removeprefix('http')}/ws/{code}"

    def greeting(self, code: str) -> None:
        return None

    def encode(self, message: Message) -> bytes:
        return msgspec.json.encode(message)

    def decode(self, frame: bytes) -> Message:
        return msgspec.json.decode(frame, type=Message)


@dataclass
class Wordrace(PlainFrames):
    http: httpx.AsyncClient = field(default_factory=lambda: httpx.AsyncClient(timeout=30))

    async def new_room(self, rounds: int) -> tuple[str, str]:
        room = {
            "items": [" ".join(WORDS).capitalize() + "."] * rounds,
            "seconds": 90,
            "countdown_seconds": 0,
            "reveal_seconds": 0,
        }
        response = await self.http.post(f"{self.url}/api/rooms", json=room)
        created = response.raise_for_status().json()
        return created["code"], created["host_token"]


class Bun(PlainFrames):
    async def new_room(self, rounds: int) -> tuple[str, str]:
        return secrets.token_hex(3), ""


@dataclass
class SocketIo:
    """Engine.IO 4 over a websocket. An event is `42[name, fields]`."""

    url: str

    async def new_room(self, rounds: int) -> tuple[str, str]:
        return secrets.token_hex(3), ""

    def address(self, code: str) -> str:
        return f"ws{self.url.removeprefix('http')}/socket.io/?EIO=4&transport=websocket"

    def greeting(self, code: str) -> bytes:
        return b"40" + msgspec.json.encode({"code": code})

    def encode(self, message: Message) -> bytes:
        fields = {name: value for name, value in message.items() if name != "type"}
        return b"42" + msgspec.json.encode([message["type"], fields])

    def decode(self, frame: bytes) -> Message:
        return msgspec.json.decode(frame[2:], type=tuple[str, Message])[1]
