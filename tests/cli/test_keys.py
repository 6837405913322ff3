import re

import pytest

from tests.matches import SWIM, SWIM_TILES
from tests.servers import QUICK, QUICK_TICKS, serving
from tests.web.teachers import teacher_on
from wordrace import bot

pytestmark = pytest.mark.anyio


def library(teacher):
    decks = [deck["name"] for deck in teacher.get("decks").json() if deck["mine"]]
    classes = [own["name"] for own in teacher.get("classes").json()]
    return decks, classes, len(teacher.get("matches").json())


async def test_a_new_key_opens_all_that_the_lost_one_did_even_a_running_room(tmp_path):
    with (
        serving(tmp_path, preamble=QUICK_TICKS) as server,
        teacher_on(server) as lost,
        teacher_on(server) as colleague,
    ):
        lost.post("decks?name=Unit 3", content=f"English\n{SWIM}").raise_for_status()
        for teacher, name in [(lost, "7a"), (colleague, "9c")]:
            teacher.post("classes", json={"name": name})
        room = lost.post("rooms", json={"items": [SWIM], **QUICK}).json()
        async with bot.connect(
            server.url, room["code"], token=room["host_token"], patience=30
        ) as host:
            [line] = [own for own in server.run("keys").stdout.splitlines() if "Unit 3" in own]
            assert line[10:] == "  decks: Unit 3; classes: 7a; 0 reports"
            key = re.search(r"[0-9a-f]{32}", server.run("keys", "--replace", line[:10]).stdout)[0]
            await host.send("configure", paced=False)  # the room's next save finds that it moved
            await host.wait_for("welcome")
            await host.send("start")
            await bot.play(host, bot.Knowledge([SWIM_TILES]), pace=0)

        with teacher_on(server, key) as found:
            assert library(found) == (["Unit 3"], ["7a"], 1)
        assert (library(lost), library(colleague)) == (([], [], 0), ([], ["9c"], 0))
        assert "no key with the ID" in server.run("keys", "--replace", line[:10]).stderr
