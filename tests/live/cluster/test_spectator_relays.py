"""A spectator on a relay must not be able to tell."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.live.cluster.nodes import MARKS, MAX_SPECTATORS, room_on
from tests.matches import SWIM_TILES, eventually, hear, lay_out
from wordrace import bot

pytestmark = MARKS


@asynccontextmanager
async def hosted(cluster, **settings):
    ticket = await room_on(cluster.nodes[0], **settings)
    async with bot.connect(cluster.url, ticket.code, token=ticket.host_token) as host:
        yield ticket, host


def watching(node, ticket, **join):
    return bot.connect(node.url, ticket.code, role="spectator", **join)


async def until(client, kind):
    heard = []
    async with asyncio.timeout(30):
        while not heard or heard[-1]["type"] != kind:
            heard.append(await client.receive())
    return heard


async def test_a_relay_carries_just_what_the_owner_shows_a_spectator(cluster):
    owner, relay, _ = cluster.nodes
    async with (
        hosted(cluster, kind="class") as (ticket, host),
        watching(relay, ticket, token=ticket.host_token) as relayed,
        watching(owner, ticket) as direct,
    ):
        await host.send("start")
        await hear(host, "round")
        await asyncio.gather(hear(relayed, "round"), hear(direct, "round"))
        assert relayed.latest["round"] == direct.latest["round"]
        assert "swim" not in str(relayed.latest)
        async with watching(relay, ticket):  # a newcomer's picture is not for the others
            await lay_out(host, SWIM_TILES)
            assert await until(relayed, "finished") == await until(direct, "finished")


async def test_a_late_spectator_gets_the_whole_picture_as_it_is_now(cluster):
    owner, relay, _ = cluster.nodes
    async with hosted(cluster) as (ticket, host), watching(relay, ticket):
        await host.send("start")
        await hear(host, "round")
        await lay_out(host, SWIM_TILES[:3])
        await hear(host, "tick", where=lambda tick: tick["progress"][host.id] > 0)
        await host.send("pause")
        await hear(host, "phase", where=lambda phase: phase["paused"])
        async with watching(relay, ticket) as late, watching(owner, ticket) as direct:
            pictures = [await until(own, "boards") for own in (late, direct)]
    for picture in pictures:
        del picture[-2]["tick"]  # which counts on during a pause
    assert pictures[0] == pictures[1]


async def test_reactions_pass_through_a_relay_and_a_refusal_reaches_only_the_asker(cluster):
    async with (
        hosted(cluster) as (ticket, host),
        watching(cluster.nodes[1], ticket) as fan,
        watching(cluster.nodes[1], ticket) as neighbour,
    ):
        await fan.send("react", emote="clap")
        assert (await hear(host, "reactions"))["counts"] == {"clap": 1}
        await host.send("configure", reactions=False)
        await hear(fan, "room", where=lambda room: not room["settings"]["reactions"])
        for request, fields in (("react", {"emote": "clap"}), ("start", {})):
            await fan.send(request, **fields)
            assert (await hear(fan, "error"))["code"] == "not_allowed"
        await host.send("start")
        await hear(neighbour, "round")
        assert "error" not in neighbour.latest


async def test_a_hand_reaches_only_its_followers_on_a_relay_and_only_while_they_may_read(cluster):
    relay, path = cluster.nodes[1], [[10, 20], [30, 40], [50, 60]]
    async with (
        hosted(cluster) as (ticket, host),
        watching(relay, ticket) as fan,
        watching(relay, ticket) as neighbour,
    ):
        await neighbour.follow("nobody")
        assert (await hear(neighbour, "error"))["code"] == "not_found"
        await fan.follow(host.id)
        assert (await hear(fan, "following"))["ids"] == [host.id]
        await host.send("start")
        await hear(host, "round")
        async with watching(relay, ticket):  # for whom the feed joins the room afresh
            await host.send("drag", round=1, tile=0, path=path, held=True)
            assert (await hear(fan, "hand"))["path"] == path
        await host.send("configure", open_boards=False)
        assert (await hear(fan, "following"))["ids"] == []
        await host.send("drag", round=1, tile=0, path=path, held=False)
        await host.send("end")
        assert "hand" not in [message["type"] for message in await until(fan, "finished")]
        await until(neighbour, "finished")
        assert "hand" not in neighbour.latest


async def test_a_rooms_limit_counts_the_spectators_on_every_node(cluster):
    async def admitted(stack, node):
        try:
            return await stack.enter_async_context(watching(node, ticket))
        except bot.Refusal as refusal:
            refusals.add(refusal.code)

    refusals, ticket = set(), await room_on(cluster.nodes[0])
    async with AsyncExitStack() as stack:
        rush = [admitted(stack, node) for node in cluster.nodes[1:] * MAX_SPECTATORS]
        assert sum(map(bool, await asyncio.gather(*rush))) == MAX_SPECTATORS
        assert not await admitted(stack, cluster.nodes[0])
    assert refusals == {"room_full"}
    async with AsyncExitStack() as stack:
        for _ in range(MAX_SPECTATORS):  # every place is given back
            await eventually(lambda: admitted(stack, cluster.nodes[0]))


async def test_a_player_is_never_served_by_a_relay(cluster):
    ticket = await room_on(cluster.nodes[0])
    with pytest.raises(bot.Refusal, match="has moved"):
        async with bot.connect(cluster.nodes[1].url, ticket.code, token=ticket.host_token):
            pass
