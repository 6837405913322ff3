"""Friends' groups, on a real server."""

import asyncio
from contextlib import AsyncExitStack
from secrets import token_hex

import httpx
import pytest

from tests.matches import SWIM, SWIM_TILES, closed_with, eventually, hear, lay_out, stored
from tests.servers import QUICK, QUICK_TICKS, serving
from tests.web.weeks import WEEK, let_pass
from wordrace import bot
from wordrace.school.groups.evenings import since_used_up

pytestmark = pytest.mark.anyio

LESSON = "English\n" + "".join(f"We saw {n} green birds today.\n" for n in range(2, 8))


class Friend:
    def __init__(self, server, name):
        self.server, self.name, self.key, self.teacher = server, name, token_hex(16), token_hex(16)

    async def ask(self, method, path, token=None, headers=(), **options):
        own = {"authorization": f"Bearer {token or self.teacher}", "x-wordrace-learner": self.key}
        async with httpx.AsyncClient(base_url=f"{self.server.url}/api", timeout=60) as http:
            return await http.request(method, path, headers=own | dict(headers), **options)

    async def by_link(self, method, group, path="", **body):
        return await self.ask(method, f"groups/{group['id']}{path}", group["link"], json=body)

    async def found(self, headers=(), **settings):
        body = {"name": "Fridays", "settings": QUICK | settings}
        return ok(await self.ask("POST", "groups", headers=headers, json=body))

    async def tonight(self, group):
        return ok(await self.by_link("POST", group, "/room"))["code"]

    def enter(self, code, **join):
        return bot.connect(self.server.url, code, name=self.name, learner=self.key, **join)


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


async def play(group, *friends, rounds=1, handicap=None):
    """The first to come hosts, and solves it if it is `SWIM`. Returns the answers."""
    async with AsyncExitStack() as stack:
        codes = [await own.tonight(group) for own in friends]
        host, *_ = [
            await stack.enter_async_context(own.enter(code))
            for own, code in zip(friends, codes, strict=True)
        ]
        await hear(host, "seat", where=lambda seat: seat["hosts"])
        if handicap:
            await host.send("handicap", seconds=handicap)
        await host.send("start")
        answers = []
        for _ in range(rounds):
            await hear(host, "round")
            if group.get("swims"):
                await lay_out(host, SWIM_TILES)
                await hear(host, "done")
            await host.send("next")
            answers.append((await hear(host, "reveal"))["answer"])
        await hear(host, "finished")
        return answers


@pytest.fixture
def friends(server):
    return [Friend(server, name) for name in ("Ana", "Ben", "Cem")]


async def test_an_evening_has_one_room_and_nothing_comes_twice_until_the_deck_is_used_up(
    server, friends
):
    ana, ben, _ = friends
    deck = ok(await ana.ask("POST", "decks", params={"name": "Birds"}, content=LESSON))["id"]
    group = await ana.found(deck=deck, language="en", rounds=3)
    codes, answers = [], []
    for _ in range(4):
        [code] = set(await asyncio.gather(*(own.tonight(group) for own in friends)))
        codes.append(code)
        answers += await play(group, ben, rounds=3)
        assert await ana.tonight(group) == code
        let_pass(server, group, WEEK)
    assert len(set(codes)) == 4
    assert len(set(answers[:6])) == len(set(answers[6:])) == 6

    other = ok(await ana.ask("POST", "decks", params={"name": "Test"}, content=LESSON))["id"]
    reach = await ben.by_link("PATCH", group, adjust={"deck": other})
    assert reach.json()["code"] == "unknown_deck"
    ok(await ben.by_link("PATCH", group, adjust={"rounds": 2}))
    ok(await ana.ask("DELETE", f"decks/{deck}"))
    assert (await ben.by_link("POST", group, "/room")).json()["code"] == "unknown_deck"
    assert ok(await ben.by_link("GET", group))["evening_count"] == 4
    ok(await ben.by_link("PATCH", group, settings={"mode": "word"}))
    await ben.tonight(group)


def test_one_mode_running_out_does_not_free_anothers_items():
    rounds = [("sentence", "A"), ("word", "x"), ("word", "y"), ("word", "x")]
    assert since_used_up(rounds) == ["A", "x"]


async def test_a_stranger_with_the_link_can_be_got_rid_of_and_a_friend_can_leave(server, friends):
    ana, ben, stranger = friends
    group = await ana.found(items=[SWIM]) | {"swims": True}
    await play(group, ben, ana)
    assert (await stranger.by_link("PATCH", group, name="Mine")).json()["code"] == "not_allowed"
    let_pass(server, group, WEEK)
    await play(group, stranger)
    page = await ben.by_link("GET", group)
    assert SWIM not in page.text
    places = {own["name"]: own["id"] for own in ok(page)["places"]}
    for method, path in ("DELETE", ""), ("POST", "/link"), ("DELETE", f"/places/{places['Ben']}"):
        assert (await stranger.by_link(method, group, path)).json()["code"] == "not_allowed"

    ok(await ben.by_link("DELETE", group, f"/places/{places['Cem']}"))
    async with stranger.enter(await stranger.tonight(group)) as inside:
        renewed = group | ok(await ben.by_link("POST", group, "/link"))
        assert (await closed_with(inside))[0] == "room_closed"
    assert (await stranger.by_link("POST", group, "/room")).status_code == 404

    [played] = ok(await ana.ask("GET", "learner", ana.key))["matches"]
    assert played["group"] == "Fridays"
    ok(await ana.by_link("DELETE", renewed, f"/places/{places['Ana']}"))
    assert [own["name"] for own in ok(await ben.by_link("GET", renewed))["places"]] == ["Ben"]
    ok(await ben.by_link("DELETE", renewed))
    assert not ok(await ben.ask("GET", "learner", ben.key))["matches"]


async def test_a_podium_becomes_a_groups_first_evening(server, friends):
    ana, ben, _ = friends
    room = ok(await ana.ask("POST", "rooms", json=QUICK | {"items": [SWIM]}))
    async with ana.enter(room["code"], token=room["host_token"]) as host:
        await host.send("start")
        await hear(host, "round")
        await lay_out(host, SWIM_TILES)
        body = {"name": "Fridays", "match": (await hear(host, "finished"))["match"]}
    assert (await ben.ask("POST", "groups", json=body)).status_code == 404
    group = ok(await ana.ask("POST", "groups", json=body))
    assert (await ana.ask("POST", "groups", json=body)).json()["detail"] == "grouped"
    assert await ben.tonight(group) == room["code"]
    assert [own["name"] for own in ok(await ben.by_link("GET", group))["places"]] == ["Ana"]


@pytest.mark.parametrize("settings", [{"kind": "class"}, {"locked": True}, {"rounds": 0}])
async def test_a_group_takes_only_an_open_room_for_friends(friends, settings):
    group = await friends[0].found()
    refusal = await friends[1].by_link("PATCH", group, adjust=settings)
    assert refusal.json()["code"] == "malformed"


async def test_a_group_needs_the_password_once_outlives_a_kill_and_expires_unused(tmp_path):
    with serving(tmp_path, preamble=QUICK_TICKS, password="sesame") as server:
        ana, ben = Friend(server, "Ana"), Friend(server, "Ben")
        assert (await ana.ask("POST", "groups", json={})).json()["code"] == "wrong_password"
        password = {"x-wordrace-password": "sesame"}
        group = await ana.found(password, items=[SWIM]) | {"swims": True}
        unused = await ana.found(password)
        await play(group, ben, ana, handicap=1)
        server.kill()
        let_pass(server, group, WEEK)
        let_pass(server, unused, 1000 * WEEK)
        server.start()
        async with ben.enter(await ben.tonight(group)) as again:
            assert (await hear(again, "seat"))["standing"]["handicap"] == 1
        records = ok(await ben.by_link("GET", group))["records"]
        assert {own["kind"]: own["names"] for own in records} == {
            kind: ["Ben"] for kind in ("evening", "wins", "fastest")
        }

        async def only_one_is_left():
            return stored(server, "SELECT id FROM competition") == [(group["id"],)]

        await eventually(only_one_is_left)
