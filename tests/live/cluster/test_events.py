"""An event whose heat runs on one node, while its hall and its organiser ask another."""

import signal

from tests.live.cluster.nodes import MARKS, stopped
from tests.matches import SWIM, SWIM_TILES, eventually, hear, lay_out
from tests.web.teachers import teacher_on
from wordrace import bot

pytestmark = MARKS


async def test_the_hall_follows_a_heat_on_another_node_and_outlives_that_node(cluster):
    running, other = cluster.nodes[:2]
    settings = {"items": [SWIM], "countdown_seconds": 0, "reveal_seconds": 0}
    with teacher_on(running, "k" * 32) as near, teacher_on(other, "k" * 32) as far:
        event = near.post("events", json={"name": "Day", "settings": settings}).json()
        path = f"events/{event['id']}"
        heat = near.post(f"{path}/heats", json={"name": "7a"}).json()
        hall = {"authorization": f"Bearer {far.post(f'{path}/hall').json()['token']}"}

        def seen():
            return far.get("hall", headers=hall).json()

        async def is_under_way():
            return seen()["heats"][0]["under_way"] > 0

        async with (
            bot.connect(running.url, heat["code"], role="host", token=heat["host_token"]) as host,
            bot.connect(running.url, heat["code"], name="Anna") as anna,
        ):
            await host.send("start")
            await hear(anna, "round")
            await lay_out(anna, SWIM_TILES[:3])
            await eventually(is_under_way)
            await lay_out(anna, SWIM_TILES)
            await hear(host, "finished")

        async def is_played():
            return [own["name"] for own in seen()["leaders"]] == ["Anna"]

        async with stopped(running, signal.SIGKILL):
            await eventually(is_played)
            assert far.get(path).json()["heats"][0]["average"] > 500
            far.delete(path).raise_for_status()
