"""Bots that play through any fault and remember all that they were told."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import httpx
from websockets import ConnectionClosed

from wordrace import bot

PATIENCE_SECONDS = 300

ITEMS = {
    "sentence": [
        "We want to learn to swim.",
        "The train leaves at noon.",
        "My sister plays the violin well.",
        "Nobody knows where he lives.",
    ],
    "plural": ["Buch", "Mutter", "Lampe", "Hund"],
    "word": ["those", "plant", "river", "house"],
}
_GUESSES = ["geese", "table", "chair", "light", "mouse", "horse", "paint", "never", "stone"]


class Heard(NamedTuple):
    at: float  # monotonic seconds
    round: int  # that of the latest `round`, for the replies that do not name one
    message: bot.Message


@dataclass
class RecordingBot:
    """One player. With the host's token, it starts the match once `seats` are taken."""

    code: str
    name: str
    host_token: str | None = None
    seats: int = 1
    told: list[Heard] = field(default_factory=list)
    finished: bool = False

    @property
    def reconnections(self) -> int:
        return len(self.heard("welcome")[1:])

    def heard(self, kind: str) -> list[Heard]:
        return [told for told in self.told if told.message["type"] == kind]

    def note(self, message: bot.Message) -> None:
        latest = self.told[-1].round if self.told else 0
        round_ = message["round"] if message["type"] == "round" else latest
        self.told.append(Heard(time.monotonic(), round_, message))
        self.finished |= message["type"] == "finished"

    async def play(self, url: str, knowledge: bot.Knowledge, pace: float) -> None:
        """To the end of the match. Raises `bot.Refusal` if its seat is gone."""
        async with bot.connect(
            url, self.code, name=self.name, token=self.host_token, patience=PATIENCE_SECONDS
        ) as client:
            self.note(client.latest["welcome"])
            if self.host_token:
                await self._start(client)
            await bot.play(client, knowledge, pace=pace, on_message=self.note)

    async def _start(self, client: bot.Client) -> None:
        phase = None
        while phase in (None, "lobby"):
            self.note(message := await client.receive())
            if message["type"] == "phase":
                phase = message["phase"]
            elif message["type"] == "room" and message["seated"] >= self.seats:
                with suppress(ConnectionClosed):  # the next connection brings another `room`
                    await client.send("start")


@dataclass
class BotRoom:
    """A room with a recording bot in every seat, the first of whom hosts."""

    mode: str
    ticket: bot.Ticket
    recorders: list[RecordingBot]

    @property
    def finished(self) -> bool:
        return all(recorder.finished for recorder in self.recorders)

    async def play(
        self, url: str | Callable[[RecordingBot], str], rng: Random, pace: float = 0.3
    ) -> list[str]:
        """Plays the match, and returns a line for each bot that could not finish it."""
        ends = await asyncio.gather(
            *(
                recorder.play(
                    url(recorder) if callable(url) else url,
                    _knowledge(rng),
                    pace * rng.uniform(0.7, 1.5),
                )
                for recorder in self.recorders
            ),
            return_exceptions=True,
        )
        return [
            f"seat: {recorder.name} in {recorder.code} could not play on: {end!r}"
            for recorder, end in zip(self.recorders, ends, strict=True)
            if end is not None
        ]


async def open_bot_room(url: str, mode: str, players: int, rounds: int, **settings: Any) -> BotRoom:
    """`settings` are further fields of `POST /api/rooms`."""
    items = [ITEMS[mode][number % len(ITEMS[mode])] for number in range(rounds)]
    defaults: Mapping[str, Any] = {"countdown_seconds": 1, "reveal_seconds": 1, "seconds": 60}
    ticket = await open_room(url, mode=mode, items=items, **{**defaults, **settings})
    host = RecordingBot(ticket.code, "Bot 1", ticket.host_token, seats=players)
    guests = [RecordingBot(ticket.code, f"Bot {number}") for number in range(2, players + 1)]
    return BotRoom(mode, ticket, [host, *guests])


async def open_room(url: str, **settings: Any) -> bot.Ticket:
    """Waits for a server that is down or busy."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            try:
                return await bot.create_room(url, **settings)
            except httpx.TransportError:
                pass
            except bot.Refusal as refusal:
                if refusal.code not in ("busy", "storage"):
                    raise
            await asyncio.sleep(0.5)


def _knowledge(rng: Random) -> bot.Knowledge:
    """Enough to finish, with wrong answers on the way."""
    sentences = [sentence.split() for sentence in ITEMS["sentence"]]
    words = rng.sample(_GUESSES, 3) + rng.sample(ITEMS["word"], len(ITEMS["word"]))
    return bot.Knowledge(sentences, words=words)
