import asyncio

import pytest

from tests.matches import SWIM, SWIM_TILES, new_room
from wordrace import bot
from wordrace.bot import _sentences

pytestmark = pytest.mark.anyio

ARABIC = "أنا أحب القهوة كثيرا"
KNOWLEDGE = bot.Knowledge(
    [["to", "swim", "we", "want", "to", "learn"], SWIM_TILES, ARABIC.split()],
    plurals={"Buch": "Bücher"},
    words=["geese", "house", "table", "those"],
)


@pytest.mark.parametrize(
    ("settings", "board"),
    [
        ({"items": [SWIM]}, "tall"),
        ({"items": [ARABIC], "language": "ar"}, "wide"),
        ({"mode": "plural", "items": ["Buch", "Mutter"]}, "wide"),
        ({"mode": "word", "items": ["those"]}, "wide"),
    ],
    ids=["a second candidate", "right to left", "plurals", "words"],
)
async def test_a_bot_solves_every_round_from_what_it_is_given(server, monkeypatch, settings, board):
    monkeypatch.setattr(_sentences, "VERDICT_SECONDS", 0.6)
    ticket = await new_room(server, seconds=20, **settings)
    async with bot.connect(server.url, ticket.code, token=ticket.host_token, board=board) as host:
        await host.send("start")
        finished = await asyncio.wait_for(bot.play(host, KNOWLEDGE, pace=0.01), 60)
    assert finished["standings"][0]["built"] == len(settings["items"])
