"""Plays a match to its end."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets import ConnectionClosed

from wordrace.bot import _sentences, _typing
from wordrace.bot._client import Client, Message
from wordrace.bot._knowledge import Knowledge

_ENDS_AN_ATTEMPT = ("welcome", "round", "done", "reveal")


async def play(
    client: Client,
    knowledge: Knowledge,
    *,
    pace: float = 0.4,
    on_message: Callable[[Message], object] | None = None,
    use_help: bool = False,
) -> Message:
    """Plays each round, taking `pace` seconds a move, and returns the `finished` message.

    A client that was connected with `patience` plays on through lost connections.
    With `use_help`, it builds a sentence that it does not know from the room's help.
    """
    solving: asyncio.Task[None] | None = None
    replies = _typing.Replies()
    try:
        while True:
            message = await client.receive()
            if on_message:
                on_message(message)
            if solving and (solving.done() or message["type"] in _ENDS_AN_ATTEMPT):
                _stop(solving)
                solving = None
            match message["type"]:
                case "round" if not _only_watches(client):
                    replies = _typing.Replies()
                    solving = asyncio.create_task(
                        _solve(client, message, knowledge, pace, replies, use_help)
                    )
                case "graded" | "marks" | "help" | "error":
                    replies.put_nowait(message)
                case "reveal" if _waits_for(client):
                    with suppress(ConnectionClosed):
                        await client.send("next", round=message["round"], phase="reveal")
                case "finished":
                    return message
    finally:
        if solving:
            solving.cancel()


def _waits_for(client: Client) -> bool:
    """A reveal in practice does, and nobody else would move it on."""
    room = client.latest["room"]
    return bool(client.id and room["rules"]["alone"] and room["settings"]["paced"])


def _only_watches(client: Client) -> bool:
    finalists = client.latest.get("phase", {}).get("finalists", [])
    return bool(finalists) and client.id not in finalists


def _stop(solving: asyncio.Task[None]) -> None:
    if solving.done():
        solving.result()  # raises what it raised
    solving.cancel()


async def _solve(
    client: Client,
    round_: Message,
    knowledge: Knowledge,
    pace: float,
    replies: _typing.Replies,
    use_help: bool,
) -> None:
    with suppress(ConnectionClosed):  # `play` hears of it from the reading side
        match round_["mode"]:
            case "sentence":
                await _sentences.solve(client, round_, knowledge, pace)
                if use_help:
                    await _sentences.follow_help(client, round_, pace, replies)
            case "gap":
                await _typing.fill_gaps(client, round_, knowledge, pace, replies)
            case "plural":
                await _typing.answer_plurals(client, round_, knowledge, pace, replies)
            case "vocabulary":
                await _typing.answer_words(client, round_, knowledge, pace, replies)
            case "word":
                await _typing.guess_words(client, round_, knowledge, pace, replies)
        if client.latest["room"]["settings"].get("untimed"):  # no clock would end its round
            await client.send("give_up", round=round_["round"])
