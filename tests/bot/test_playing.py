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
        ({"mode": "vocabulary", "language": "es", "items": ["el gato = the cat"]}, "wide"),
        ({"mode": "gap", "items": ["She *has* two *cats* now."]}, "wide"),
    ],
    ids=["a second candidate", "right to left", "plurals", "words", "vocabulary", "gaps"],
)
async def test_a_bot_solves_every_round_from_what_it_is_given(server, monkeypatch, settings, board):
    monkeypatch.setattr(_sentences, "VERDICT_SECONDS", 0.6)
    ticket = await new_room(server, seconds=20, **settings)
    async with bot.connect(server.url, ticket.code, token=ticket.host_token, board=board) as host:
        await host.send("start")
        finished = await asyncio.wait_for(bot.play(host, KNOWLEDGE, pace=0.01), 60)
    assert finished["standings"][0]["built"] == len(settings["items"])


async def test_a_bot_builds_an_unknown_sentence_from_help_and_moves_practice_on(
    server, monkeypatch
):
    monkeypatch.setattr(_sentences, "VERDICT_SECONDS", 0)
    ticket = await bot.create_room(server.url, kind="practice", items=[SWIM], rounds=1)
    mistaken = bot.Knowledge([SWIM_TILES[::-1]])
    async with bot.connect(server.url, ticket.code, token=ticket.host_token) as learner:
        finished = await asyncio.wait_for(bot.play(learner, mistaken, pace=0.01, use_help=True), 60)
    assert finished["standings"][0]["built"] == 1


async def test_asking_for_help_gives_a_tile_or_a_refusal(server):
    ticket = await new_room(server, kind="practice", items=[SWIM])
    async with bot.connect(server.url, ticket.code, token=ticket.host_token) as learner:
        tiles = (await learner.wait_for("round"))["tiles"]
        assert tiles[(await learner.ask_for_help())["tile"]]["text"] == SWIM_TILES[0]
        await learner.send("configure", help=False)
        with pytest.raises(bot.Refusal, match="no help"):
            await learner.ask_for_help()
