import pytest

from tests.matches import SWIM, get, hear, new_room, post, racing
from wordrace import bot

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("path", ["/", "/metrics", "/api/qr.svg?text=a"])
async def test_every_page_comes_with_a_strict_policy(server, path):
    response = await get(server, path)
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("asked", "leaders_only"),
    [({"kind": "class"}, True), ({"kind": "class", "leaders_only": False}, False), ({}, False)],
)
async def test_a_class_names_only_its_leaders_unless_told(server, asked, leaders_only):
    ticket = await new_room(server, **asked)
    room = (await get(server, f"/api/rooms/{ticket.code}")).json()
    assert room["settings"]["leaders_only"] is leaders_only


async def test_a_script_is_never_sniffed_and_is_checked_by_its_tag(server):
    headers = (await get(server, "/main.js")).headers
    assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-cache")
    again = await get(server, "/main.js", headers={"if-none-match": headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("body", "status", "code", "named"),
    [
        ({"mode": "chess"}, 400, "malformed", "sentence"),
        ({"rounds": 0}, 400, "malformed", "rounds"),
        ({"seconds": "long"}, 400, "malformed", "seconds"),
        ({"items": ["a b c"] * 500}, 400, "malformed", "items"),
        ({"items": ["", " "]}, 400, "nothing_to_play", "empty"),
        ({"items": ["Hello."]}, 400, "unplayable", "Hello"),
        ({"language": "Elvish runes"}, 400, "unplayable", "Elvish"),
        ({"language": "fi"}, 400, "nothing_to_play", "Finnish"),
        ({"language": "th"}, 400, "unplayable", "Thai"),
        ({"mode": "plural", "language": "en"}, 400, "unplayable", "de"),
        ({"mode": "plural", "items": ["Blorgel"]}, 400, "unknown_item", "Blorgel"),
        ({"deck": "nowhere"}, 404, "unknown_deck", "nowhere"),
        ({"deck": "x" * 300_000}, 413, "too_large", "bytes"),
    ],
)
async def test_a_room_that_cannot_be_played_is_refused_by_name(server, body, status, code, named):
    response = await post(server, "/api/rooms", json=body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert named in response.json()["message"]


@pytest.mark.parametrize("body", [b"", b"\xff\xfe", b"[" * 100_000, b'{"x": ' + b"[" * 100_000])
async def test_a_body_that_is_no_json_object_is_refused(server, body):
    assert (await post(server, "/api/rooms", content=body)).status_code == 400


async def test_a_page_of_another_site_cannot_create_a_room(server):
    response = await post(server, "/api/rooms", json={}, headers={"origin": "http://other.test"})
    assert (response.status_code, response.json()["code"]) == (403, "wrong_origin")


async def test_looking_a_room_up_gives_nothing_away(server):
    async with racing(server) as (ticket, _):
        response = await get(server, f"/api/rooms/{ticket.code.lower()}")
    assert response.json()["code"] == ticket.code
    assert "swim" not in response.text


async def test_the_hosts_items_come_one_a_round_in_order(server):
    items = [SWIM, "My feet are cold today.", SWIM]
    answers = []
    async with racing(server, items=items, paced=True) as (_, host):
        for _ in items:
            await host.send("next")
            answers.append((await hear(host, "reveal"))["answer"])
            await host.send("next")
            last = await hear(host, "round", "finished")
    assert (answers, last["type"]) == (items, "finished")


async def test_a_mixed_match_takes_the_modes_in_turn(server):
    ticket = await new_room(server, mode="mixed", deck="starter", language="German", rounds=3)
    modes = []
    async with bot.connect(server.url, ticket.code, token=ticket.host_token) as host:
        await host.send("start")
        for _ in range(3):
            modes.append((await hear(host, "round"))["mode"])
            await host.send("skip")
    assert modes == ["sentence", "plural", "word"]


async def test_sentences_are_drawn_from_those_that_have_a_pupils_rare_hint(server):
    states = []
    async with racing(server, deck="starter", rounds=8, join={"hint": "uk"}) as (_, host):
        for _ in range(8):
            states.append((host.latest["hint"]["language"], host.latest["hint"]["state"]))
            await host.send("skip")
            await hear(host, "round", "finished")
    assert states == [("uk", "ready")] * 8


async def test_practice_starts_by_itself_and_keeps_dealing_new_sentences(server):
    ticket = await new_room(server, kind="practice", deck="starter")
    answers = set()
    async with bot.connect(server.url, ticket.code, token=ticket.host_token) as learner:
        for _ in range(7):
            await hear(learner, "round")
            answers.add(frozenset(tile["text"] for tile in learner.latest["round"]["tiles"]))
            await learner.send("skip")
    assert len(answers) == 7


async def test_a_qr_code_is_an_image_of_bounded_text(server):
    image = await get(server, "/api/qr.svg", params={"text": "http://school.test/<script>"})
    assert image.headers["content-type"] == "image/svg+xml"
    assert "script" not in image.text
    assert (await get(server, "/api/qr.svg", params={"text": "x" * 400})).status_code == 400
