"""Each test runs on the fast path and on uvicorn's own websocket protocol."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack, suppress

import pytest
import websockets

from tests.matches import (
    SWIM,
    SWIM_TILES,
    closed_with,
    eventually,
    hear,
    lay_out,
    metric,
    new_room,
    racing,
    stored,
)
from wordrace import bot

pytestmark = pytest.mark.anyio


def socket_url(server, code):
    return f"ws://127.0.0.1:{server.port}/ws/{code}"


async def test_a_race_has_one_deal_one_winner_and_stored_results(server):
    ticket = await new_room(server)
    async with (
        bot.connect(server.url, ticket.code, name="Host", token=ticket.host_token) as host,
        bot.connect(server.url, ticket.code, name="Friend") as friend,
        bot.connect(server.url, ticket.code, role="spectator") as spectator,
    ):
        await host.send("start")
        assert (await hear(host, "round"))["tiles"] == (await hear(friend, "round"))["tiles"]
        await lay_out(friend, SWIM_TILES)
        assert (await hear(spectator, "winner"))["id"] == friend.id
        assert spectator.latest["tick"]["progress"] == {host.id: 0, friend.id: 100}
        await lay_out(host, SWIM_TILES)
        assert (await hear(spectator, "reveal"))["answer"] == SWIM
        finished = await hear(spectator, "finished")

    query = "SELECT seat, SUM(points) FROM result WHERE match_id = ? GROUP BY seat"
    scores = {standing["id"]: standing["score"] for standing in finished["standings"]}
    assert dict(stored(server, query, finished["match"])) == scores
    assert scores[friend.id] > scores[host.id] > 0


async def test_a_reconnect_replaces_the_old_socket_and_gets_the_board_back(server):
    async with racing(server) as (ticket, _), bot.connect(server.url, ticket.code) as first:
        tile = (await hear(first, "round"))["tiles"][0]["id"]
        await first.send("drag", round=1, tile=tile, path=[[33, 44]], held=True)
        await first.send("ping")
        await hear(first, "pong")
        async with bot.connect(server.url, f" {ticket.code.lower()} ", token=first.token) as again:
            tiles = {own["id"]: own for own in (await hear(again, "round"))["tiles"]}
            assert (again.id, tiles[tile]["x"], tiles[tile]["y"]) == (first.id, 33, 44)
            assert await closed_with(first) == ("replaced", 4409)
            await lay_out(again, SWIM_TILES)
            assert (await hear(again, "winner"))["id"] == first.id


async def test_a_class_joins_from_one_address_and_all_reconnect_at_once(server):
    ticket = await new_room(server, kind="class")

    async def join_all(stack, tokens):
        joins = [bot.connect(server.url, ticket.code, name="Sam", token=own) for own in tokens]
        joins.append(bot.connect(server.url, ticket.code, role="host", token=ticket.host_token))
        joins.append(bot.connect(server.url, ticket.code, role="spectator"))
        return (await asyncio.gather(*map(stack.enter_async_context, joins)))[:-2]

    async with AsyncExitStack() as stack:
        pupils = await join_all(stack, [None] * 35)
        again = await join_all(stack, [pupil.token for pupil in pupils])
    assert len({pupil.name for pupil in pupils}) == 35
    assert [pupil.id for pupil in again] == [pupil.id for pupil in pupils]


async def test_in_a_big_room_a_tick_has_the_leaders_and_yourself(server):
    async with racing(server) as (ticket, host), AsyncExitStack() as stack:
        joins = [bot.connect(server.url, ticket.code) for _ in range(70)]
        others = await asyncio.gather(*map(stack.enter_async_context, joins))
        last = max(others, key=lambda player: int(player.id[1:]))
        await lay_out(host, SWIM_TILES)
        tick = await hear(last, "tick", where=lambda tick: tick["progress"].get(host.id) == 100)
    assert len(tick["progress"]) == 11
    assert tick["progress"][last.id] == 0


BAD_FRAMES = {
    "not JSON": ("{", "malformed"),
    "not an object": ("[1]", "malformed"),
    "an unknown type": ('{"type": "win"}', "malformed"),
    "deep nesting": ('{"type": "ping", "x": ' + "[" * 8000, "malformed"),
    "a missing field": ('{"type": "drag", "round": 1}', "malformed"),
    "no path": ({"path": []}, "malformed"),
    "an endless path": ({"path": [[1, 1]] * 300}, "malformed"),
    "not a number": ({"path": [[float("nan"), 1]]}, "malformed"),
    "a later round": ({"round": 2}, "out_of_turn"),
    "a second join": ('{"type": "join", "role": "player"}', "out_of_turn"),
    "a move of another mode": ('{"type": "guess", "round": 1, "word": "swims"}', "wrong_move"),
    "a host's request": ('{"type": "end"}', "not_allowed"),
    "half a character": ('{"type": "hint", "language": "\\ud800"}', "malformed"),
}


async def test_a_bad_frame_gets_an_error_and_changes_nothing(server):
    async with (
        racing(server) as (ticket, _),
        websockets.connect(socket_url(server, ticket.code)) as raw,
    ):
        await raw.send('{"type": "join", "role": "player"}')
        player = bot.Client(raw, json.loads(await raw.recv()))
        dealt = await hear(player, "round")
        drag = {"type": "drag", "round": 1, "tile": 0, "path": [[5, 5]], "held": False}
        for case, (frame, code) in BAD_FRAMES.items():
            await raw.send(frame if isinstance(frame, str) else json.dumps(drag | frame))
            assert (await hear(player, "error"))["code"] == code, case
        await player.send("board", board="wide")
        assert await hear(player, "round") == dealt


@pytest.mark.parametrize(
    ("frame", "error", "close_code"),
    [
        ('{"type": "start"}', "join_first", 1008),
        ("junk", "malformed", 1008),
        (b"\x00\x01", "malformed", 1008),
        ('{"type": "join", "role": "host"}', "unknown_token", 4401),
        ('{"type": "join", "role": "player", "token": "made-up"}', "unknown_token", 4401),
        ('{"type": "join", "role": "player", "name": "sh1t head"}', "rude_name", 4422),
        pytest.param("x" * 20_000, None, 1009, id="oversized"),
    ],
)
async def test_a_bad_first_frame_closes_the_socket_with_its_reason(
    server, frame, error, close_code
):
    ticket = await new_room(server)
    async with websockets.connect(socket_url(server, ticket.code)) as raw:
        await raw.send(frame)
        client = bot.Client(raw, {"id": "", "name": "", "token": ""})
        assert await closed_with(client) == (error, close_code)


async def test_a_message_may_come_in_fragments_up_to_the_frame_limit(server):
    ticket = await new_room(server)
    async with websockets.connect(socket_url(server, ticket.code)) as raw:
        await raw.send(['{"type": "join", ', '"role": "player", ', '"name": "Zoë"}'])
        client = bot.Client(raw, json.loads(await raw.recv()))
        assert client.name == "Zoë"
        await asyncio.wait_for(await raw.ping(), 20)
        with suppress(websockets.ConnectionClosed):
            await raw.send([" " * 9000, " " * 9000])
        assert await closed_with(client) == (None, 1009)


async def test_frames_sent_behind_the_join_wait_for_it(server):
    ticket = await new_room(server)
    join = {"type": "join", "role": "player", "token": ticket.host_token}
    async with websockets.connect(socket_url(server, ticket.code)) as raw:
        for frame in (join, {"type": "start"}):
            await raw.send(json.dumps(frame))
        client = bot.Client(raw, json.loads(await raw.recv()))
        assert (await hear(client, "round"))["round"] == 1


@pytest.mark.parametrize("code", ["CDCDCD", "x", "ß" * 3, "\0" * 6])
async def test_an_unknown_code_is_named(server, code):
    with pytest.raises(bot.Refusal) as refusal:
        async with bot.connect(server.url, code):
            pass
    assert refusal.value.code == "unknown_room"


async def test_a_burst_of_drops_passes_and_a_flood_is_closed(server):
    async with racing(server) as (_, host):
        for _ in range(200):
            await host.send("drag", round=1, tile=0, path=[[5, 5]], held=False)
        await host.send("ping")
        assert (await hear(host, "pong", "error"))["type"] == "pong"
        try:
            for _ in range(5000):
                await host.send("drag", round=1, tile=0, path=[[5, 5]], held=False)
        except websockets.ConnectionClosed:
            pass
        assert await closed_with(host) == ("too_fast", 1008)


async def test_reactions_past_their_rate_are_dropped_quietly(server):
    async with (
        racing(server) as (ticket, _),
        bot.connect(server.url, ticket.code, role="spectator") as spectator,
    ):
        for _ in range(20):
            await spectator.send("react", emote="clap")
        assert (await hear(spectator, "reactions"))["counts"]["clap"] < 10
        assert "error" not in spectator.latest


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
async def test_a_page_of_another_site_cannot_open_a_socket(server, origin):
    ticket = await new_room(server)
    async with websockets.connect(socket_url(server, ticket.code), origin=server.url):
        pass
    with pytest.raises(websockets.InvalidStatus, match="403"):
        await websockets.connect(socket_url(server, ticket.code), origin=origin)


@pytest.mark.parametrize("hint", ["en", "EN", "eng", "en-GB"])
async def test_a_hint_is_never_in_the_language_being_played(server, hint):
    async with racing(server, deck="starter", language="en", join={"hint": hint}) as (_, host):
        assert host.latest["hint"]["language"] == "de"


async def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(server):
    dropped = 'wordrace_dropped_clients_total{reason="too_slow"}'
    before = await metric(server, dropped)
    long_words = " ".join(letter * 19 for letter in "абвгдежзиклмно")
    ticket = await new_room(server, items=[long_words], seconds=600)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    async with (
        bot.connect(server.url, ticket.code, token=ticket.host_token) as host,
        websockets.connect(
            socket_url(server, ticket.code), sock=narrow, close_timeout=0
        ) as stalled,
    ):
        await stalled.send('{"type": "join", "role": "player"}')
        await stalled.recv()
        stalled.transport.pause_reading()
        await host.send("start")
        await hear(host, "round")

        async def was_dropped():
            for _ in range(50):
                await stalled.send('{"type": "board", "board": "wide"}')
            await asyncio.sleep(0.8)
            return await metric(server, dropped) > before

        for _ in range(300):
            await stalled.send('{"type": "board", "board": "wide"}')
        await eventually(was_dropped, within=60)
        await host.send("drag", round=1, tile=0, path=[[5, 5]], held=False)
        await hear(host, "room", where=lambda room: not room["players"][1]["online"])
        stalled.transport.abort()
