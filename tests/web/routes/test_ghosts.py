"""Ghosts at homework and "beat my run", on a real server."""

import pytest

from tests.matches import hear, stored
from tests.servers import QUICK, QUICK_TICKS, serving
from tests.web.homework import SENTENCES, Homework, give_up, solve
from tests.web.school_class import SchoolClass, keys
from tests.web.teachers import bearing
from wordrace import bot

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("ghosts"), preamble=QUICK_TICKS) as running:
        yield running
    assert '"level": "error"' not in running.log.read_text()


async def rivals(player):
    return sorted((own["kind"], own["name"]) for own in (await hear(player, "ghosts"))["rivals"])


async def play_out(player, *moves):
    for move in moves:
        await hear(player, "round")
        await move(player)
        await player.send("next")
    return (await hear(player, "finished"))["match"]


async def test_classmates_replace_pace_setters_and_a_poor_run_has_no_name(server, teacher):
    homework, (ana, ben, cem, dan) = Homework(server, teacher), keys(4)
    async with homework.doing(ana) as pupil:
        assert await rivals(pupil) == [("pace", "")] * 3
        await play_out(pupil, solve, solve)
    await homework.hand_in(ben, "Ben", solving=[1])
    await homework.hand_in(cem, "Cem")
    homework.ticket(dan, "Dan")
    server.kill()
    server.start()

    async with homework.doing(dan, "Dan") as pupil:
        assert await rivals(pupil) == [("classmate", ""), ("classmate", "Ana"), ("pace", "")]
        [ghost] = [own for own in pupil.latest["room"]["players"] if own["name"] == "Ana"]
        assert ghost["ghost"]
        await hear(pupil, "tick", where=lambda tick: tick["progress"][ghost["id"]] == 100)
    async with homework.doing(ana) as pupil:
        assert await rivals(pupil) == [("best", ""), ("classmate", ""), *[("pace", "")] * 2]
    assert homework.pupils("name") == [("Ana",), ("Ben",), ("Cem",), ("Dan",)]


async def test_a_change_or_a_deletion_reaches_an_open_room(server, teacher):
    homework, (zeynep, ben) = Homework(server, teacher), keys(2)
    await homework.hand_in(zeynep, "Zeynep", solving=[1, 2])
    [match] = teacher.get("learner", headers=bearing(zeynep)).json()["matches"]
    assert "Warning" not in server.log.read_text()  # as a trace of the wrong type would cause
    assert [own["trace"][-1][1] for own in match["rounds"]] == [100, 100]

    pace_setters = [("pace", "")] * 2
    async with homework.doing(ben, "Ben") as pupil:
        await hear(pupil, "round")
        for term, name in ("unnamed", ""), ("off", None), ("named", "Zeynep"):
            homework.change(ghosts=term)
            expected = [] if name is None else [("classmate", name), *pace_setters]
            assert await rivals(pupil) == expected
        teacher.delete("learner", headers=bearing(zeynep)).raise_for_status()
        assert await rivals(pupil) == pace_setters
        assert "Zeynep" not in str(pupil.latest["room"])
    assert not stored(server, "select code from room where instr(snapshot, cast(? as blob))", "Zey")


@pytest.mark.parametrize(("setting", "term"), [("exam", "off"), ("nicknames", "unnamed")])
def test_the_default_follows_the_game(server, teacher, setting, term):
    assert Homework(server, teacher, settings=SENTENCES | {setting: True}).terms["ghosts"] == term


async def test_whoever_was_away_races_the_lesson_under_its_nicknames(server, teacher):
    settings = QUICK | SENTENCES | {"kind": "class", "nicknames": True, "paced": False, "rounds": 2}
    ticket = teacher.post("rooms", json=settings).json()
    async with (
        bot.connect(server.url, ticket["code"], name="Ana") as ana,
        bot.connect(server.url, ticket["code"], role="host", token=ticket["host_token"]) as host,
    ):
        await host.send("start")
        for _ in range(2):
            await hear(ana, "round")
            await solve(ana)
        match, welcome = (await hear(ana, "finished"))["match"], ana.latest["welcome"]
    sent = teacher.post("dares", json={"match": match}, headers=bearing(welcome["token"]))
    assert sent.json()["code"] == "not_allowed"

    async with Homework(server, teacher, match=match, ghosts="named").doing(*keys(1)) as pupil:
        assert ("classmate", welcome["name"]) in await rivals(pupil)


async def test_deleting_a_class_takes_its_ghosts_out_of_other_homework(server, teacher):
    school = SchoolClass(server, teacher)
    room = teacher.post(
        "rooms", json=QUICK | SENTENCES | {"class_id": school.id, "rounds": 1}
    ).json()
    async with bot.connect(server.url, room["code"], token=room["host_token"], name="Ana") as ana:
        await ana.send("start")
        await hear(ana, "round")
        await solve(ana)
        match = (await hear(ana, "finished"))["match"]
    async with Homework(server, teacher, match=match, class_id=None).doing(*keys(1)) as pupil:
        assert ("classmate", "Ana") in await rivals(pupil)
        teacher.delete(f"classes/{school.id}").raise_for_status()
        assert await rivals(pupil) == [("pace", "")] * 2


async def test_homework_cannot_be_sent(server, teacher):
    homework = Homework(server, teacher)
    ticket = homework.ticket(*keys(1))
    async with homework.join(ticket) as pupil:
        match = await play_out(pupil, give_up, give_up)
    sent = teacher.post("dares", json={"match": match}, headers=bearing(ticket["token"]))
    assert sent.json()["code"] == "not_allowed"


async def test_a_run_is_sent_raced_answered_and_deleted(server, teacher):
    [ana] = keys(1)

    def send(match, token, name):
        return teacher.post("dares", json={"match": match, "name": name}, headers=bearing(token))

    own = await bot.create_room(server.url, kind="practice", rounds=2, **SENTENCES)
    async with bot.connect(server.url, own.code, token=own.host_token, learner=ana) as player:
        match = await play_out(player, solve, give_up)
    assert send(match, ana, "Ana").status_code == 404
    dare = send(match, own.host_token, "Anna").json()
    assert send(match, own.host_token, "Ana").json()["id"] == dare["id"]
    assert (dare["rounds"], dare["solved"], dare["against"]) == (2, 1, None)
    assert teacher.get("learner", headers=bearing(ana)).json()["matches"][0]["sent_as"] == "Ana"

    path = f"dares/{dare['id']}"
    ticket = teacher.post(f"{path}/rooms").json()
    async with bot.connect(server.url, ticket["code"], token=ticket["host_token"]) as friend:
        assert await rivals(friend) == [("friend", "Ana")]
        match = await play_out(friend, give_up, solve)
        reply = send(match, ticket["host_token"], "Ben").json()
        assert reply["against"] == {"name": "Ana", "won": 1, "lost": 1}

        teacher.delete("learner", headers=bearing(ana)).raise_for_status()
        assert await rivals(friend) == []
    assert teacher.get(path).status_code == 404
    assert not stored(server, "SELECT id FROM match WHERE room_code = ?", own.code)
    assert teacher.get(f"dares/{reply['id']}").json()["against"] is None
