import asyncio
from types import SimpleNamespace

import httpx
import pytest
from limits import RateLimitItemPerMinute

from tests.late_rulings import appealed_lesson, rule_in_report
from tests.live.cluster.nodes import MARKS, room_on
from tests.matches import SWIM_TILES, closed_with, get, hear, lay_out, post
from wordrace import bot
from wordrace.protocol.errors import Refused
from wordrace.throttling.rate_limits import RateLimits
from wordrace.throttling.redis_limits import RedisLimits

pytestmark = MARKS

TEACHER = {"authorization": "Bearer a-teacher-key-for-these-tests"}


async def answers(cluster, uri, headers=None):
    """Where the nodes would have nginx send this request."""
    asked = {"x-original-uri": uri, **(headers or {})}
    replies = [await get(node, "/_route", headers=asked) for node in cluster.nodes]
    return {f"http://{reply.headers['x-wordrace-node']}" for reply in replies}


async def test_every_node_names_a_rooms_owner_however_its_code_is_typed(cluster):
    owner = cluster.nodes[2]
    code = (await room_on(owner)).code
    for uri in (f"/ws/{code}", f"/games/x/api/rooms/%20{code.lower()}"):
        assert await answers(cluster, uri) == {owner.url}


async def test_a_match_is_played_and_downloaded_under_a_prefix(cluster):
    site = SimpleNamespace(url=f"{cluster.url}/games/x/")
    assert "<title>" in (await get(site, "")).text
    ticket = await room_on(site)
    async with bot.connect(site.url, ticket.code, token=ticket.host_token, name="Ada") as host:
        await host.send("start")
        await hear(host, "round")
        await lay_out(host, SWIM_TILES)
        match = (await hear(host, "finished"))["match"]
        key = {"authorization": f"Bearer {ticket.host_token}"}
        assert "Ada" in (await get(site, f"api/rooms/{ticket.code}/results.csv", headers=key)).text

        other = next(node for node in cluster.nodes if node is not cluster.owner(ticket.code))
        async with httpx.AsyncClient() as http:
            await http.delete(f"{other.url}/api/matches/{match}", headers=key)
        await closed_with(host)  # the owner lets go of a room that another node has erased
    assert (await get(site, f"api/rooms/{ticket.code}")).status_code == 404


@pytest.mark.parametrize("path", ["/_route", "/games/x/_route", "/metrics", "/games/x/metrics"])
async def test_nginx_keeps_the_lookup_and_the_metrics_to_itself(cluster, path):
    response = await get(cluster, path, headers={"x-original-uri": "/ws/CDFHJK"})
    assert response.status_code == 404


async def test_a_node_answers_the_lookup_for_its_proxy_alone(cluster, server):
    asked = {"x-original-uri": "/ws/CDFHJK"}
    forwarded = {**asked, "x-forwarded-for": "127.0.0.1"}
    assert (await get(cluster.nodes[0], "/_route", headers=asked)).status_code == 204
    assert (await get(cluster.nodes[0], "/_route", headers=forwarded)).status_code == 404
    assert (await get(server, "/_route", headers=asked)).status_code == 404  # it trusts nobody


async def test_a_teacher_sees_the_progress_of_an_upload_and_then_plays_the_deck(cluster):
    assert len(await answers(cluster, "/api/decks/progress", TEACHER)) == 1
    async with httpx.AsyncClient(base_url=cluster.url, headers=TEACHER, timeout=120) as http:
        query = {"name": "Week 1", "file": "week.txt", "languages": "en"}
        upload = asyncio.create_task(http.post("/api/decks", params=query, content="We like tea."))
        steps = []
        while not upload.done():
            steps.append((await http.get("/api/decks/progress")).json() is not None)
            await asyncio.sleep(0.1)
    assert upload.result().status_code == 201
    assert "+-+" not in "".join("+" if step else "-" for step in steps).replace("--", "-")
    assert any(steps)
    for node in cluster.nodes:
        await room_on(node, deck="Week 1", items=[], headers=TEACHER)


async def test_a_limit_is_shared_through_redis_and_holds_locally_without_it(cluster):
    limit = RateLimitItemPerMinute(2, namespace="test")
    shared, unreachable = RedisLimits(cluster.redis.url), RedisLimits(cluster.redis.url + "/99")
    for rate_limits in ([RateLimits(shared) for _ in range(3)], [RateLimits(unreachable)] * 3):
        await rate_limits[0].spend(limit, "school")
        await rate_limits[1].spend(limit, "school")
        await rate_limits[2].check(limit, "another school")
        with pytest.raises(Refused, match="too many"):
            await rate_limits[2].check(limit, "school")
    await shared.aclose()
    await unreachable.aclose()


async def test_a_podium_follows_a_ruling_that_is_made_and_undone_on_another_node(cluster):
    owner, other, _ = cluster.nodes
    teacher = {"authorization": "Bearer a-teacher-who-rules-elsewhere"}
    async with appealed_lesson(owner, teacher) as (match, pupil):
        for accepted, built in (True, 1), (None, 0):
            reported = await rule_in_report(other, teacher, match, accepted)
            [shown] = (await hear(pupil, "finished"))["standings"]
            assert (shown["built"], shown["score"]) == (built, reported["score"])


async def test_friends_who_come_to_different_nodes_at_once_get_one_room(cluster):
    group = (await post(cluster, "api/groups", json={"name": "Fridays", "settings": {}})).json()
    link = {"authorization": f"Bearer {group['link']}"}
    asking = (post(node, f"api/groups/{group['id']}/room", headers=link) for node in cluster.nodes)
    [code] = {reply.json()["code"] for reply in await asyncio.gather(*asking)}
    async with bot.connect(cluster.url, code, name="Ada") as ada:
        await hear(ada, "seat", where=lambda seat: seat["hosts"])
