from secrets import token_hex

import pytest

from tests.servers import serving
from tests.web.school_class import SchoolClass, keys
from tests.web.teachers import bearing, teacher_on
from wordrace import bot

pytestmark = pytest.mark.anyio


def today(teacher, key, **query):
    return teacher.get("learner/today", params=query, headers=bearing(key))


def deal(teacher, key, **body):
    return teacher.post("learner/practice", json=body, headers=bearing(key))


async def test_a_late_ruling_its_undoing_and_a_merge_all_change_what_is_due(server, teacher):
    ann, ben, own_class = *keys(2), SchoolClass(server, teacher)
    await own_class.lesson(("Ann", ann), ("Ben", ben))
    path = f"matches/{teacher.get('matches').json()[0]['id']}/rulings"

    def rule(accepted):
        ruling = {"item": "das Buch", "form": "Buchen", "accepted": accepted}
        teacher.put(path, json=ruling).raise_for_status()
        return [today(teacher, key).json()["due"] for key in (ann, ben)]

    assert [rule(True), rule(None), rule(True)] == [[0, 1], [1, 1], [0, 1]]
    own_class.post("merge", groups=[[own_class.id_of("Ann"), own_class.id_of("Ben")]])
    assert today(teacher, ann).json()["due"] == 1


async def test_practice_holds_the_miss_and_new_items_and_then_ends(server, teacher):
    (ann,) = keys(1)
    await SchoolClass(server, teacher).lesson(("Ann", ann))
    before, ticket = today(teacher, ann).json(), deal(teacher, ann).json()

    joining = {"token": ticket["host_token"], "learner": ann}
    async with bot.connect(server.url, ticket["code"], **joining) as player:
        number = (await player.wait_for("round"))["round"]
        await player.send("answer", round=number, text="Bücher")
        assert (await player.wait_for("graded"))["correct"]
        await player.send("next")
        await player.wait_for("reveal")
        await player.send("next")
        await player.wait_for("finished")
        await player.send("rematch")
        assert (await player.wait_for("error"))["code"] == "not_allowed"

    after = today(teacher, ann).json()
    assert [(own["due"], own["new"], own["learning"]) for own in (before, after)] == [
        (1, 5, 1),
        (5, 0, 6),
    ]


async def test_a_newcomer_gets_new_sentences_in_the_language_that_they_ask_for(server, teacher):
    key = token_hex(16)

    ticket = deal(teacher, key, first_language="es").json()

    async with bot.connect(server.url, ticket["code"], token=ticket["host_token"]) as player:
        first = await player.wait_for("round")
        assert (first["mode"], player.latest["phase"]["rounds"]) == ("sentence", 5)
        assert player.latest["room"]["settings"]["language"] == "es"
        assert [own["ghost"] for own in player.latest["room"]["players"]] == [False, True, True]
    assert today(teacher, key, language="la").json()["new"] == 0
    assert deal(teacher, key, language="la").json()["code"] == "nothing_to_play"


async def test_a_class_review_opens_as_a_room_or_as_homework(server, teacher):
    ann, ben, own_class = *keys(2), SchoolClass(server, teacher)
    path = f"classes/{own_class.id}/review"
    assert teacher.post(path, json={}).json()["code"] == "nothing_to_play"
    await own_class.lesson(("Ann", ann), ("Ben", ben))

    assert teacher.get(path).json()["items"] == [
        {"mode": "plural", "item": "das Buch", "pupils": 2}
    ]
    assert teacher.get(path, headers=bearing(ann)).status_code == 404
    ticket = teacher.post(path, json={}).json()
    async with bot.connect(
        server.url, ticket["code"], role="host", token=ticket["host_token"]
    ) as host:
        await host.send("preview")
        assert (await host.wait_for("upcoming"))["items"] == ["das Buch, die Bücher"]
    code = teacher.post("assignments", json={"name": "R", "review": own_class.id}).json()["code"]
    assert [own["code"] for own in today(teacher, ann).json()["homework"]] == [code]


@pytest.mark.parametrize(
    "query", [{"zone": "Mars/Base"}, {"zone": "../x"}, {"zone": "x" * 200}, {"language": "\0"}]
)
def test_a_zone_or_language_that_is_none_is_refused(teacher, query):
    key = token_hex(16)

    assert today(teacher, key, **query).status_code in (400, 422)
    assert deal(teacher, key, **query).status_code in (400, 422)


def test_nobody_can_open_a_room_that_passes_for_todays_practice(teacher):
    assert teacher.post("rooms", json={"kind": "daily"}).json()["code"] == "malformed"


def test_a_stranger_needs_the_servers_password_for_a_practice(tmp_path):
    with serving(tmp_path, password="open sesame") as server, teacher_on(server) as client:
        assert deal(client, token_hex(16)).json()["code"] == "wrong_password"
        client.headers["x-wordrace-password"] = "open sesame"
        assert deal(client, token_hex(16)).status_code == 201
