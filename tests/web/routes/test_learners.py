import json

import pytest

from tests.web.school_class import ROSTER, SchoolClass, keys
from tests.web.teachers import bearing, teacher_on

pytestmark = pytest.mark.anyio


@pytest.fixture
def school(server):
    with teacher_on(server) as teacher:
        yield SchoolClass(server, teacher)


async def test_a_league_follows_keys_and_only_a_teacher_merges_namesakes(school):
    anna, other, new_phone = keys(3)
    await school.lesson(("Anna", None))
    await school.lesson(("Ana", anna), ("Cem", other))
    await school.lesson(("Anna", anna), ("Ben", None))
    await school.lesson(("", anna), nicknames=True)
    await school.lesson(("anna", new_phone), ("ben", None))
    assert school.league() == [("Anna", 4), ("Cem", 1), ("anna", 1), ("ben", 2)]
    school.post("merge", groups=school.page()["alike"])
    assert sorted(matches for _, matches in school.league()) == [1, 2, 5]


async def test_a_class_whose_browsers_start_afresh_keeps_one_row_a_pupil(school):
    await school.lesson(("Anna", None), ("Ben", None))
    for _ in range(2):
        await school.lesson(*zip(["Anna", "Ben"], keys(2), strict=True))
    assert school.league() == [("Anna", 3), ("Ben", 3)]
    anna = f"classes/{school.id}/pupils/{school.id_of('Anna')}"
    assert len(school.teacher.get(anna).json()["matches"]) == 3

    school.enrol("Anna King")
    school.post("merge", groups=school.page()["alike"])
    assert school.league() == [("Anna King", 3), ("Ben", 3)]
    school.teacher.delete(f"classes/{school.id}/pupils/{school.id_of('Ben')}").raise_for_status()
    assert school.league() == [("Anna King", 3)]


@pytest.mark.parametrize("change", ["reset", "wrong pupil", "deletion"])
async def test_a_change_to_one_pupil_disconnects_nobody_else(school, change):
    anna, ben = keys(2)
    school.enrol()
    await school.open()
    school.pick(anna, "Anna Meier")
    school.pick(ben, "Ben Roth")
    async with (
        school.join(learner=anna) as other,
        school.join(learner=ben) as changed,
        school.join(role="host", token=school.room.host_token) as host,
    ):
        await host.send("start")
        await other.wait_for("round")
        if change == "deletion":
            school.teacher.delete("learner", headers=bearing(ben)).raise_for_status()
        else:
            school.post("reset", pupil=school.id_of("Ben Roth"), keep_results=change == "reset")
        await other.send("answer", round=1, text="Buchen")
        await other.wait_for("graded")
        assert await school.refusal(token=changed.token) == "unknown_token"


async def test_only_the_host_is_told_whose_list_a_room_has(school):
    school.enrol()
    await school.open()
    path, host = f"rooms/{school.room.code}", bearing(school.room.host_token)
    assert school.teacher.get(path, headers=host).json()["class_id"] == school.id
    assert "class_id" not in school.teacher.get(path, headers=bearing(keys(1)[0])).json()


async def test_a_name_is_picked_once_and_cannot_be_typed(school):
    anna, rival = keys(2)
    assert school.enrol(ROSTER + "4;Roth;Ben;").json()["values"]["line"] == 5
    assert school.page()["pupils"] == []
    assert len(school.enrol().json()["added"]) == 3
    assert school.enrol().json()["added"] == []
    await school.open()
    school.pick(anna, "Anna Meier").raise_for_status()
    seen = school.names(anna, rival)
    assert [own["label"] for own in seen["free"]] == ["Anna K.", "Ben"]
    assert seen["known"] == ["Anna M.", None]
    assert school.pick(rival, "Anna Meier").json()["code"] == "name_taken"
    assert school.pick(anna, "Ben Roth").status_code == 409
    for typed in ("anna m.", "Anna Meier", "\u0410nna"):
        assert await school.refusal(name=typed, learner=rival) == "name_taken"

    async with school.join(name="Ben", learner=anna) as phone, school.join(learner=anna) as tablet:
        assert (tablet.id, tablet.name) == (phone.id, "Anna M.")
        assert anna not in json.dumps(await tablet.wait_for("room"))
    await school.open(locked=True)
    assert school.names()["free"] == []


async def test_a_lost_phone_is_shut_out_and_its_results_and_seat_stay(school):
    lost, new = keys(2)
    school.enrol()
    await school.open()
    school.pick(lost, "Ben Roth")
    [seat] = await school.play(("", lost))
    school.post("reset", pupil=school.id_of("Ben Roth"))
    assert await school.refusal(token=seat.token) == "unknown_token"
    assert await school.refusal(learner=lost) == "name_reset"
    assert school.teacher.get("learner", headers=bearing(lost)).json()["matches"] == []

    school.pick(new, "Ben Roth").raise_for_status()
    assert school.teacher.get("learner", headers=bearing(new)).json()["matches"] == []
    async with school.join(learner=new) as back:
        assert back.id == seat.id
    await school.lesson(("", new))
    assert school.league() == [("Ben Roth", 2)]


async def test_results_under_a_wrong_name_move_with_the_device(school):
    ben, anna = keys(2)
    school.enrol()
    await school.open()
    give_back = f"rooms/{school.room.code}/name"
    school.pick(ben, "Anna Krause")
    school.teacher.delete(give_back, headers=bearing(ben)).raise_for_status()
    school.pick(ben, "Anna Meier").raise_for_status()
    await school.play(("", ben))
    assert school.teacher.delete(give_back, headers=bearing(ben)).status_code == 403
    school.post("reset", pupil=school.id_of("Anna Meier"), keep_results=False)
    school.pick(anna, "Anna Meier")
    school.pick(ben, "Ben Roth")
    async with school.join(learner=anna) as first, school.join(learner=ben) as second:
        assert (first.name, second.name) == ("Anna M.", "Ben")
    assert school.league() == [("Ben Roth", 1)]


async def test_a_slip_signs_in_any_device_until_it_is_replaced(school):
    devices = keys(2)
    school.enrol()
    school.teacher.put(f"classes/{school.id}/sign-in", json={"slips_only": True})
    await school.open()
    assert school.pick(devices[0], "Ben Roth").status_code == 403
    slip = {"code": school.post("slips", link="http://x/#").json()[-1]["code"].lower()}
    for key in devices:
        school.teacher.post("slips", json=slip, headers=bearing(key)).raise_for_status()
    assert school.names(*devices) == {"free": [], "known": ["Ben", "Ben"], "slips_only": True}
    school.post("slips", link="http://x/#", pupil=school.id_of("Ben Roth"))
    assert school.teacher.post("slips", json=slip).status_code == 401


@pytest.mark.parametrize("asker", ["learner", "teacher"])
async def test_a_learners_data_is_exported_and_deleted_also_from_an_open_room(school, asker):
    zoe, ben = keys(2)
    await school.lesson(("Zoltana", zoe), ("Ben", ben))
    if asker == "learner":
        path, headers = "learner", bearing(zoe)
    else:
        path, headers = f"classes/{school.id}/pupils/{school.id_of('Zoltana')}", {}
        assert school.teacher.get(path, headers=bearing(ben)).status_code == 404
    exported = school.teacher.get(path, headers=headers).text
    assert "Buchen" in exported
    assert "Buchs" not in exported

    school.teacher.delete(path, headers=headers).raise_for_status()
    async with school.join(role="host", token=school.room.host_token) as host:
        await host.send("end")
        assert [own["name"] for own in (await host.wait_for("finished"))["standings"]] == ["Ben"]
    assert school.league() == [("Ben", 1)]
    [match] = school.teacher.get("matches").json()
    report = school.teacher.get(f"matches/{match['id']}").text
    assert ("Zoltana" in report, "Buchen" in report, "Buchs" in report) == (False, False, True)


async def test_support_stays_with_a_learner_until_their_data_is_deleted(school):
    (anna,) = keys(1)

    async def given(challenge=None):
        await school.open()
        async with (
            school.join(name="Anna", learner=anna) as pupil,
            school.join(role="host", token=school.room.host_token) as host,
        ):
            if challenge:
                await host.send("set_challenge", id=pupil.id, challenge=challenge)
            else:
                await host.send("list_challenges")
            return list((await host.wait_for("challenges"))["challenges"].values())

    assert await given("support") == await given() == ["support"]
    await school.lesson(("Anna", anna))
    match = school.teacher.get("matches").json()[0]["id"]
    (reported,) = school.teacher.get(f"matches/{match}").json()["pupils"]
    assert reported["challenge"] == "support"
    school.teacher.delete("learner", headers=bearing(anna)).raise_for_status()
    assert await given() == []
