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

_SENTENCES = [
    "We want to learn to swim.",
    "The train leaves at noon.",
    "My sister plays the violin well.",
    "Nobody knows where he lives.",
]
_VOCABULARY = {"Hund": "dog", "Katze": "cat", "Fenster": "window", "Apfel": "apple"}
ITEMS = {
    "sentence": _SENTENCES,
    "vocabulary": [f"{english}\t{german}" for german, english in _VOCABULARY.items()],
    "gap": _SENTENCES,
    "plural": ["Buch", "Mutter", "Lampe", "Hund"],
    "word": ["those", "plant", "river", "house"],
}
BRISK = {"countdown_seconds": 1, "reveal_seconds": 1, "seconds": 60}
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
    join: Mapping[str, str] = field(default_factory=dict)  # further fields of that frame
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
        join: dict[str, Any] = {"name": self.name, "token": self.host_token, **self.join}
        async with bot.connect(url, self.code, patience=PATIENCE_SECONDS, **join) as client:
            self.note(client.latest["welcome"])
            if self.host_token:
                await start_when_seated(client, self.seats, self.note)
            await bot.play(client, knowledge, pace=pace, on_message=self.note)


async def start_when_seated(
    host: bot.Client, seats: int, note: Callable[[bot.Message], None] = lambda _: None
) -> None:
    phase = None
    while phase in (None, "lobby"):
        note(message := await host.receive())
        if message["type"] == "phase":
            phase = message["phase"]
        elif message["type"] == "room" and message["seated"] >= seats:
            with suppress(ConnectionClosed):  # the next connection brings another `room`
                await host.send("start")


@dataclass
class BotRoom:
    """A room with a recording bot in every seat."""

    kind: str
    mode: str
    recorders: list[RecordingBot]

    @property
    def code(self) -> str:
        return self.recorders[0].code

    @property
    def interrupted(self) -> bool:
        return any(recorder.reconnections for recorder in self.recorders)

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
    """The first bot hosts. `settings` are further fields of `POST /api/rooms`."""
    ticket = await open_room(url, **lesson(mode, rounds) | BRISK | settings)
    host = RecordingBot(ticket.code, "Bot 1", ticket.host_token, seats=players)
    guests = [RecordingBot(ticket.code, f"Bot {number}") for number in range(2, players + 1)]
    return BotRoom("friends", mode, [host, *guests])


def lesson(mode: str, rounds: int) -> dict[str, Any]:
    """A room's settings for so many rounds of what the bots know."""
    items = [ITEMS[mode][number % len(ITEMS[mode])] for number in range(rounds)]
    settings = {"mode": mode, "items": items, "questions": 1}
    return settings | (
        {"language": "en", "languages": ["en", "de"]} if mode == "vocabulary" else {}
    )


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
    sentences = [sentence.split() for sentence in _SENTENCES]
    vocabulary = dict(rng.sample(list(_VOCABULARY.items()), 3))
    words = rng.sample(_GUESSES, 3) + rng.sample(ITEMS["word"], len(ITEMS["word"]))
    return bot.Knowledge(sentences, words=words, vocabulary=vocabulary)
