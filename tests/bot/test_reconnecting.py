import asyncio
from contextlib import suppress
from random import Random

import pytest
from websockets import ConnectionClosed, InvalidMessage

from testbed import flaky_proxy
from tests.matches import hear, new_room
from wordrace import bot
from wordrace.bot import _client

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("mishap", ["cut", "blackout"])
async def test_a_patient_client_returns_to_its_seat(server, monkeypatch, mishap):
    monkeypatch.setattr(flaky_proxy, "MISHAPS", {mishap: 1})
    monkeypatch.setattr(_client, "SILENCE_SECONDS", 0.3)
    ticket = await new_room(server)
    bad_network = flaky_proxy.FlakyProxy(server.port, flaky_proxy.Conditions(calm=0.5), Random(2))
    async with (
        bad_network.listening() as url,
        bot.connect(url, ticket.code, patience=60) as player,
    ):
        assert (await hear(player, "welcome", within=60))["id"] == player.id == "p1"


async def test_a_patient_client_does_not_fight_for_a_seat_that_was_opened_elsewhere(server):
    ticket = await new_room(server)
    async with (
        bot.connect(server.url, ticket.code, patience=60) as first,
        bot.connect(server.url, ticket.code, token=first.token),
    ):
        with pytest.raises(ConnectionClosed, match="replaced"):
            await hear(first, "welcome")


async def test_a_patient_spectator_follows_again_after_a_reconnect(server, monkeypatch):
    monkeypatch.setattr(flaky_proxy, "MISHAPS", {"cut": 1})
    ticket = await new_room(server)
    bad_network = flaky_proxy.FlakyProxy(server.port, flaky_proxy.Conditions(calm=0.5), Random(2))
    async with (
        bot.connect(server.url, ticket.code) as player,
        bad_network.listening() as url,
        bot.connect(url, ticket.code, role="spectator", patience=60) as fan,
    ):
        with suppress(ConnectionClosed):
            await fan.follow(player.id)
        await hear(fan, "welcome", within=60)
        assert (await hear(fan, "following", within=60))["ids"] == [player.id]


async def test_patience_runs_out():
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0) as hanging_up:
        url = f"http://127.0.0.1:{hanging_up.sockets[0].getsockname()[1]}"
        with pytest.raises((InvalidMessage, ConnectionError)):
            async with bot.connect(url, "CDCDCD", patience=0.2):
                pass
