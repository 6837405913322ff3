"""Events on a real server: heats, links, rulings, the final and the hall."""

import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

import pytest

from tests.matches import hear, lay_out, stored
from tests.servers import QUICK_TICKS, serving
from tests.web.teachers import teacher_on
from wordrace import bot

pytestmark = pytest.mark.anyio

ITEMS = ["Cats chase small mice.", "Dogs fetch long sticks."]
FRESH = "Birds build round nests."
SETTINGS = {"items": ITEMS, "paced": True, "countdown_seconds": 0, "marks": "never"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("events"), preamble=QUICK_TICKS) as running:
        yield running


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def new_event(teacher, *heats, settings=SETTINGS):
    path = "events/" + ok(teacher.post("events", json={"name": "Day", "settings": settings}))["id"]
    return path, *(ok(teacher.post(f"{path}/heats", json={"name": name})) for name in heats)


def holding(token):
    return {"authorization": f"Bearer {token}"}


def key_of(name):
    return f"the-learner-key-of-{name}-here"


def words(sentence):
    return sentence.rstrip(".").split()


@asynccontextmanager
async def room(server, ticket, *names):
    async with AsyncExitStack() as stack:

        async def enter(**join):
            return await stack.enter_async_context(bot.connect(server.url, ticket["code"], **join))

        host = await enter(role="host", token=ticket["host_token"])
        yield host, *[await enter(name=name, learner=key_of(name)) for name in names]


async def play_round(host, command, sentence, *solvers):
    await host.send(command)
    dealt = await hear(host, "round")
    for pupil in solvers:
        await hear(pupil, "round", where=lambda own: own["round"] == dealt["round"])
        await lay_out(pupil, words(sentence))
        await hear(pupil, "done")
    await host.send("next", phase="playing")
    assert (await hear(host, "reveal"))["answer"] == sentence


async def finish(host):
    await host.send("end")
    return await hear(host, "finished")


def expire_rooms(server):
    server.kill()
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("DELETE FROM room")
    server.start()


async def test_heats_outlive_their_rooms_and_lead_to_a_final(server, teacher):
    path, first, second = new_event(teacher, "7a", "7b")
    hall = holding(ok(teacher.post(f"{path}/hall"))["token"])
    async with room(server, first, "Anna", "Ben") as (host, anna, ben):
        await host.send("add_bots", count=2)
        await play_round(host, "start", ITEMS[0], anna, ben)
        seen = teacher.get("hall", headers=hall)
        assert [own["state"] for own in ok(seen)["heats"]] == ["running", "waiting"]
        assert not any(own in seen.text for own in ("chase", "fetch", first["code"]))
    assert teacher.get(path, headers=hall).status_code == 404
    assert teacher.post(f"{path}/final", json={}).json()["code"] == "heats_left"

    expire_rooms(server)
    first, second = (
        ok(teacher.post("heat/room", headers=holding(own["host_token"]))) for own in (first, second)
    )
    async with room(server, first, "Anna", "Ben") as (host, anna, _):
        await play_round(host, "start", ITEMS[1], anna)
        await finish(host)
    async with room(server, second, "Cem") as (host, cem):
        await play_round(host, "start", ITEMS[0], cem)
        async with bot.connect(server.url, second["code"], name="Anna") as latecomer:
            await play_round(host, "next", ITEMS[1], cem, latecomer)
        await finish(host)

    event = ok(teacher.get(path))
    assert [(own["name"], own["pupils"]) for own in event["heats"]] == [("7b", 2), ("7a", 2)]
    best, other = (own["average"] for own in event["heats"])
    assert 1300 < best <= 1400
    assert 975 < other <= 1050
    assert sorted(own["name"] for own in event["standings"]) == ["Anna", "Anna", "Ben", "Cem"]
    colleague = holding(second["host_token"])
    own, others = (f"matches/{heat['matches'][0]}" for heat in event["heats"])
    assert not ok(teacher.get(own, headers=colleague))["may_delete"]
    assert ok(teacher.get(own))["may_delete"]
    assert teacher.get(others, headers=colleague).status_code == 404
    assert teacher.delete(own, headers=colleague).status_code == 403
    assert teacher.post("heat/room", headers=colleague).json()["code"] == "heat_over"

    assert teacher.post(f"{path}/final", json={"items": ITEMS}).json()["code"] == "nothing_fresh"
    chosen = event["qualifying"]["heats"]["queue"][:2]
    final = ok(teacher.post(f"{path}/final", json={"finalists": chosen, "items": [FRESH]}))
    assert teacher.post(f"{path}/heats", json={"name": "7c"}).json()["code"] == "event_closed"
    async with room(server, final, "Ben", "Cem", "Anna") as (host, _, cem, anna):
        await play_round(host, "start", FRESH, anna)
        assert set(host.latest["phase"]["finalists"]) == {cem.id, anna.id}
        await finish(host)
    event = ok(teacher.get(path))
    assert [(own["name"], own["heat"]) for own in event["final_standings"]] == [
        ("Anna", "7a"),
        ("Cem", "7b"),
    ]
    assert ok(teacher.get("hall", headers=hall))["leaders"][0]["name"] == "Anna"

    ok(teacher.delete(path))
    assert teacher.get("heat", headers=colleague).status_code == 404
    assert stored(server, "SELECT id FROM match WHERE event = ?", event["id"]) == []


async def test_a_ruling_counts_in_every_heat_and_in_no_other_game(server, teacher):
    path, played, ruling, later = new_event(teacher, "7a", "7b", "7c")
    odd = ["small", "mice", "chase", "cats"]
    lesson = ok(teacher.post("rooms", json={**SETTINGS, "kind": "class"}))

    async def build_odd_order(host, pupil):
        await host.send("start")
        await hear(pupil, "round")
        await lay_out(pupil, odd)
        return await hear(pupil, "done", "appeals")

    async with room(server, played, "Anna") as (host, anna):
        await build_odd_order(host, anna)
        await finish(host)
    async with room(server, ruling, "Ben") as (host, ben):
        [offer] = (await build_odd_order(host, ben))["offers"]
        await ben.send("appeal", round=1, item=offer["item"], text=offer["text"])
        [appeal] = (await hear(host, "console", where=lambda own: own["appeals"]))["appeals"]
        await host.send("rule", item=appeal["item"], text=appeal["text"], accept=True)
        await finish(host)

    def solved():
        return {own["name"] for own in ok(teacher.get(path))["standings"] if own["built"]}

    assert solved() == {"Anna", "Ben"}
    assert ok(teacher.get("rulings")) == []
    async with room(server, later, "Cem") as (host, cem):
        await build_odd_order(host, cem)
        await finish(host)
    assert solved() == {"Anna", "Ben", "Cem"}
    async with room(server, lesson, "Dua") as (host, dua):
        await build_odd_order(host, dua)
        assert (await finish(host))["standings"][0]["built"] == 0

    colleague = holding(played["host_token"])
    [match] = ok(teacher.get("heat", headers=colleague))["matches"]
    route, claim = f"matches/{match}/rulings", {"item": appeal["item"], "form": appeal["text"]}
    ok(teacher.put(route, json={**claim, "accepted": None}, headers=colleague))
    assert solved() == set()
    ok(teacher.put(route, json={**claim, "accepted": True}))
    assert solved() == {"Anna", "Ben", "Cem"}
    assert teacher.put(route, json={**claim, "accepted": False}, headers=colleague).is_client_error


async def test_an_absentee_lowers_no_average_and_a_voided_heat_counts_for_nothing(server, teacher):
    path, heat = new_event(teacher, "7a")
    async with room(server, heat, "Anna") as (host, anna):
        async with bot.connect(server.url, heat["code"], name="Gone"):
            pass
        await hear(host, "room", where=lambda own: any(not p["online"] for p in own["players"]))
        await play_round(host, "start", ITEMS[0], anna)
        await finish(host)
    event = ok(teacher.get(path))
    assert event["heats"][0]["average"] == event["standings"][0]["score"]

    own = f"{path}/heats/{heat['id']}"
    ok(teacher.patch(own, json={"voided": True}))
    assert ok(teacher.get(path))["standings"] == []
    assert teacher.get(f"rooms/{heat['code']}").status_code == 404
    ok(teacher.patch(own, json={"voided": False}))
    assert ok(teacher.post(f"{own}/link", json={}))["host_token"] == heat["host_token"]
    renewed = ok(teacher.post(f"{own}/link", json={"renew": True}))["host_token"]
    assert teacher.get("heat", headers=holding(heat["host_token"])).status_code == 404
    assert ok(teacher.get("heat", headers=holding(renewed)))["state"] == "played"
    assert ok(teacher.get(path))["heats"] == event["heats"]
    ok(teacher.delete(own))
    assert ok(teacher.get(path))["heats"] == []


async def test_the_organiser_sees_that_a_host_removed_a_pupil_who_had_played(server, teacher):
    path, heat = new_event(teacher, "7a")
    async with room(server, heat, "Anna", "Slow", "Intruder") as (host, anna, slow, intruder):
        await host.send("remove", id=intruder.id)
        await host.send("configure", teams=2)
        await host.send("add_bots", count=2)
        await play_round(host, "start", ITEMS[0], anna)
        await play_round(host, "next", ITEMS[1], anna)
        await host.send("remove", id=slow.id)
        await finish(host)
    [seen] = ok(teacher.get(path))["heats"]
    assert (seen["pupils"], seen["removed"]) == (1, 1)


async def test_a_host_cannot_rehearse_a_heat_with_bots(server, teacher):
    path, heat = new_event(teacher, "7a")
    async with room(server, heat) as (host,):
        await host.send("add_bots", count=2)
        await play_round(host, "start", ITEMS[0])
        await finish(host)
    assert ok(teacher.get(path))["heats"][0]["state"] == "played"
    again = teacher.post("heat/room", headers=holding(heat["host_token"]))
    assert again.json()["code"] == "heat_over"


@pytest.mark.parametrize("mode", ["sentence", "plural", "word"])
async def test_heats_share_their_items_and_the_final_has_others(server, teacher, mode):
    settings = {"mode": mode, "language": "de", "rounds": 1, "countdown_seconds": 0}
    path, *heats = new_event(teacher, "7a", "7b", settings=settings)

    async def first_answer(ticket):
        async with room(server, ticket, "Anna") as (host, _):
            await host.send("start")
            await hear(host, "round")
            await host.send("end")
            answer = (await hear(host, "reveal"))["answer"]
            await hear(host, "finished")
            return answer

    [answer] = {await first_answer(heat) for heat in heats}
    everyone = [own["id"] for own in ok(teacher.get(path))["standings"]]
    final = ok(teacher.post(f"{path}/final", json={"finalists": everyone}))
    assert await first_answer(final) != answer


def test_only_its_organiser_has_an_event(server, teacher):
    [path] = new_event(teacher)
    with teacher_on(server) as stranger:
        class_id = ok(stranger.post("classes", json={"name": "7a"}))["id"]
        assert stranger.post(f"{path}/heats", json={"name": "7a"}).status_code == 404
    heat = {"name": "7a", "class_id": class_id}
    assert teacher.post(f"{path}/heats", json=heat).status_code == 404
    assert teacher.post(f"{path}/heats", json={"name": " "}).status_code == 400
    assert teacher.post("rooms", json={"meeting": "heat"}).status_code == 400
