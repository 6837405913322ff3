"""Homework on a real server: setting it, stopping and going on, and its limits."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing

import pytest

from tests.matches import closed_with, eventually, hear, lay_out, stored
from tests.servers import QUICK_TICKS, serving
from tests.web.homework import ITEMS, SENTENCES, Homework, give_up, solve
from tests.web.school_class import SchoolClass, keys
from tests.web.teachers import bearing, teacher_on
from wordrace import bot
from wordrace.modes.registry import MODES

pytestmark = pytest.mark.anyio

FEW_GUESTS = """
from wordrace.school.assignments import guests
guests.MAX_GUESTS_OF_A_NETWORK = 3
"""
DAY = 86400


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework")
    with serving(folder, preamble=QUICK_TICKS + FEW_GUESTS) as running:
        yield running
    assert '"level": "error"' not in running.log.read_text()


def restart(server, *statements):
    server.kill()
    with closing(sqlite3.connect(server.database)) as database, database:
        for statement in statements:
            database.execute(statement)
    server.start()


async def until_none(server, query):
    async def is_empty():
        return not stored(server, query)

    await eventually(is_empty)


def sign_in(homework, school, name):
    [key], body = keys(1), {"pupil": school.id_of(name)}
    picked = homework.teacher.put(f"{homework.path}/name", json=body, headers=bearing(key))
    picked.raise_for_status()
    return key


async def test_work_outlives_a_kill_its_room_and_the_ageing_of_matches(server, teacher):
    words = {"mode": "word", "items": ["house", "water"]}
    homework, [ana] = Homework(server, teacher, settings=words, attempts=1), keys(1)
    async with homework.doing(ana) as pupil:
        await hear(pupil, "round")
        await pupil.send("guess", round=1, word="house")
        await hear(pupil, "reveal")
        await pupil.send("next")
        await hear(pupil, "round")
        await pupil.send("guess", round=2, word="later")
        await hear(pupil, "marks")
        await pupil.send("leave")
    restart(server, "UPDATE room SET saved_at = 0", "UPDATE match SET played_at = 0")
    await until_none(server, "SELECT code FROM room")
    assert homework.pupils("name", "done", "rounds", "right") == [("Ana", False, 1, 1)]

    async with homework.doing(ana) as pupil:
        dealt = await hear(pupil, "round")
        assert dealt["round"] == 2
        assert "later" in str(dealt).lower()
        await pupil.send("guess", round=2, word="water")
        score = (await hear(pupil, "reveal"))["standings"][0]["score"]
    restart(server)
    assert homework.pupils("done", "late", "score", "right") == [(True, False, score, 2)]
    assert homework.ask(ana).json()["code"] == "no_attempts_left"


async def test_a_lost_room_is_made_from_the_answers_and_old_homework_goes(server, teacher):
    homework, old, [ana] = Homework(server, teacher), Homework(server, teacher), keys(1)
    await old.hand_in(ana)
    async with homework.doing(ana) as pupil:
        await hear(pupil, "round")
        await solve(pupil)
    code = old.terms["code"]
    restart(
        server,
        "DELETE FROM room",
        f"UPDATE assignment SET created_at = 0 WHERE code = '{code}'",
        f"UPDATE attempt SET worked_at = 0 WHERE assignment = '{code}'",
    )
    async with homework.doing(ana) as pupil:
        assert (await hear(pupil, "round"))["round"] == 2
        score = (await solve(pupil))["standings"][0]["score"]
    assert homework.pupils("done", "score", "right") == [(True, score, 2)]
    await until_none(server, f"SELECT code FROM assignment WHERE code = '{code}'")


async def test_tabs_that_ask_at_once_share_one_seat(server, teacher):
    homework, [ana] = Homework(server, teacher), keys(1)
    with ThreadPoolExecutor(4) as tabs:
        first, *others = tabs.map(homework.ticket, [ana] * 4)
    assert others == [first] * 3
    async with homework.join(first) as one:
        tiles = (await hear(one, "round"))["tiles"]
        async with homework.join(first) as other:
            assert (await hear(other, "round"))["tiles"] == tiles
            assert (await closed_with(one))[0] == "replaced"
    assert len(homework.report()["pupils"][0]["attempts"]) == 1


async def test_a_listed_pupil_goes_on_by_slip_and_floods_no_table(server, teacher):
    school = SchoolClass(server, teacher)
    school.enrol()
    homework = Homework(server, teacher, class_id=school.id)
    phone, [tablet, guest] = sign_in(homework, school, "Ben Roth"), keys(2)
    slip = school.post("slips", link="", pupil=school.id_of("Ben Roth")).json()[0]["code"]
    teacher.post("slips", json={"code": slip}, headers=bearing(tablet)).raise_for_status()
    assert homework.ask(guest, "Anna").json()["code"] == "name_taken"

    async with homework.doing(phone, "") as first:
        await hear(first, "round")
        given_back = teacher.delete(f"{homework.path}/name", headers=bearing(phone))
        assert given_back.status_code == 403
        await solve(first)
        async with homework.doing(tablet, "") as second:
            assert (await closed_with(first))[0] == "replaced"
            await second.send("next")
            await hear(second, "round")
            await give_up(second)
    assert homework.pupils("name", "done", "right") == [
        ("Anna Krause", False, 0),
        ("Anna Meier", False, 0),
        ("Ben Roth", True, 1),
    ]
    desk = teacher.get("desk").json()
    assert desk["rooms"] == desk["matches"] == school.league() == []
    assert [own["done"] for own in desk["assignments"]] == [1]
    assert "Ben" not in teacher.get(homework.path, headers=bearing(guest)).text

    teacher.put(f"classes/{school.id}/sign-in", json={"slips_only": True}).raise_for_status()
    assert homework.ask(guest, "Zoe").status_code == 403
    teacher.delete(f"classes/{school.id}").raise_for_status()
    assert homework.ask(phone).json()["code"] == "unknown_assignment"


async def test_late_work_is_marked_by_the_date_as_it_stands(server, teacher):
    homework, [ana] = Homework(server, teacher, due=time.time() + DAY), keys(1)
    await homework.hand_in(ana, solving=[1])
    homework.change(due=time.time())
    await homework.hand_in(ana, solving=[1, 2])
    assert homework.pupils("late", "right") == [(False, 1)]
    homework.change(due="2020-01-01")
    assert homework.pupils("done", "late", "right") == [(True, True, 2)]
    homework.change(due=None)
    assert homework.pupils("late", "right") == [(False, 2)]


async def test_closing_keeps_the_round_and_deleting_leaves_nothing(server, teacher):
    homework, [ana, ben] = Homework(server, teacher, attempts=1), keys(2)
    async with homework.doing(ana) as pupil:
        tiles = (await hear(pupil, "round"))["tiles"]
        homework.change(closed=True)
        assert (await closed_with(pupil))[0] == "room_closed"
    assert homework.ask(ana).json()["code"] == "assignment_closed"
    homework.change(closed=False)
    await homework.hand_in(ben, "Ben")
    teacher.delete(f"{homework.path}/pupils/{homework.pupils('id')[1][0]}").raise_for_status()
    await homework.hand_in(ben, "Ben")
    attempts = [one["id"] for own in homework.report()["pupils"] for one in own["attempts"]]

    async with homework.doing(ana) as pupil:
        assert (await hear(pupil, "round"))["tiles"] == tiles
        with teacher_on(server) as stranger:
            assert stranger.delete(homework.path).status_code == 404
            assert stranger.get(f"{homework.path}/report").status_code == 404
            assert stranger.get(f"{homework.path}/items").status_code == 404
        teacher.delete(homework.path).raise_for_status()
        assert (await closed_with(pupil))[0] == "room_closed"
    for table in ("match", "attempt"):
        assert not stored(server, f"SELECT id FROM {table} WHERE id IN (?, ?)", *attempts)


async def test_a_learners_data_includes_their_attempts(server, teacher):
    homework, [ana, ben] = Homework(server, teacher), keys(2)
    await homework.hand_in(ana)
    await homework.hand_in(ben, "Ben")
    async with homework.doing(ana) as pupil:
        exported = teacher.get("learner", headers=bearing(ana)).json()
        assert [own["rounds"] for own in exported["homework"]] == [2, 0]
        assert [own["item"] for own in exported["schedule"]] == ITEMS
        teacher.delete("learner", headers=bearing(ana)).raise_for_status()
        await closed_with(pupil)
    assert homework.pupils("name", "done") == [("Ben", True)]


async def test_an_appeal_waits_for_the_teacher_whose_ruling_rescores(server, teacher):
    homework, order = Homework(server, teacher), ["small", "cats", "chase", "mice"]
    for name, key in zip(["Ana", "Ben"], keys(2), strict=True):
        async with homework.doing(key, name) as pupil:
            await hear(pupil, "round")
            await lay_out(pupil, order)
            await give_up(pupil)
            claim = (await hear(pupil, "seat", where=lambda seat: seat["claims"]))["claims"][0]
            await pupil.send("appeal", round=1, **claim)
            await hear(pupil, "seat", where=lambda seat: seat["appeal"] == "pending")
    [appeal] = homework.report()["appeals"]
    assert (appeal["asked"], appeal["accepted"]) == (2, None)
    assert teacher.get("assignments").json()[0]["appeals"] == 1

    for accepted, right in (True, 1), (None, 0):
        ruling = {"item": appeal["item"], "form": appeal["form"], "accepted": accepted}
        teacher.put(f"{homework.path}/rulings", json=ruling).raise_for_status()
        assert homework.pupils("right") == [(right,)] * 2
        assert homework.report()["appeals"][0]["accepted"] is accepted


async def test_the_hardest_items_go_by_first_attempts_and_name_the_usual_mistake(server, teacher):
    homework, [ana, ben] = Homework(server, teacher), keys(2)
    assert teacher.get(f"{homework.path}/items").json() == []
    await homework.hand_in(ana, "Ana", solving=[2])
    await homework.hand_in(ana, "Ana", solving=[1, 2])
    async with homework.doing(ben, "Ben") as pupil:
        await hear(pupil, "round")
        await lay_out(pupil, ["small", "cats", "chase", "mice"])
        await give_up(pupil)

    hard, easy = teacher.get(f"{homework.path}/items").json()
    assert (hard["item"], hard["right"], hard["asked"]) == (ITEMS[0], 0, 2)
    assert [own["written"] for own in hard["mistakes"]] == ["Small cats chase mice."]
    assert (easy["item"], easy["right"], easy["asked"]) == (ITEMS[1], 1, 1)


async def test_a_match_is_set_whole_for_the_absent_or_as_what_was_missed(server, teacher):
    school, [ben] = SchoolClass(server, teacher), keys(1)
    school.enrol()
    await school.open()
    school.pick(ben, "Ben Roth")
    await school.play(("Ben", ben))
    match = teacher.get("matches").json()[0]["id"]

    whole = Homework(server, teacher, match=match)
    assert whole.pupils("name") == [("Anna Krause",), ("Anna Meier",)]
    missed = Homework(server, teacher, match=match, only_missed=True)
    assert len(missed.pupils("name")) == 3
    async with missed.doing(ben) as pupil:
        await hear(pupil, "round")
        assert (await give_up(pupil))["answer"] == "das Buch, die Bücher"


async def test_homework_keeps_its_hints_when_its_deck_goes(server, teacher):
    lesson = "de\ten\nDer Hund schläft im Garten.\tThe dog sleeps in the garden.\n"
    teacher.post("decks", params={"name": "Pets"}, content=lesson).raise_for_status()
    deck = teacher.get("decks").json()[0]["id"]
    saved = {"name": "Pets", "settings": {"deck": deck, "language": "de"}}
    homework = Homework(server, teacher, setup=teacher.post("setups", json=saved).json()["id"])
    teacher.delete(f"decks/{deck}").raise_for_status()
    async with homework.doing(*keys(1)) as pupil:
        assert (await hear(pupil, "round"))["hint"] == "The dog sleeps in the garden."


@pytest.mark.parametrize("mode", [*MODES, "mixed"])
async def test_every_mode_can_be_homework(server, teacher, mode):
    homework = Homework(server, teacher, settings={"mode": mode, "language": "de", "rounds": 2})
    await homework.hand_in(*keys(1))
    assert homework.pupils("done", "rounds") == [(True, 2)]


async def test_a_visitor_uses_up_no_place_but_a_guests_at_their_own_address(server, teacher):
    school, [taught] = SchoolClass(server, teacher), keys(1)
    school.enrol()
    await school.open()
    await school.play(("Cem", taught))
    homework = Homework(server, teacher, class_id=school.id)
    for key in keys(5):
        homework.ticket(key, "Nobody")
    async with AsyncExitStack() as stack:
        for key in keys(4):
            await hear(await stack.enter_async_context(homework.doing(key, "Idle")), "round")
        for key in keys(3):  # whoever has finished no round makes way
            await homework.hand_in(key, "Guest")
    assert not stored(server, "SELECT seat FROM entrant WHERE name = 'Idle'")

    assert homework.ask(*keys(1), "Guest").json()["code"] == "assignment_full"
    await homework.hand_in(sign_in(homework, school, "Ben Roth"))
    await homework.hand_in(taught, "Cem")
    done = [name for name, done in homework.pupils("name", "done") if done]
    assert done == ["Ben Roth", "Cem", *["Guest"] * 3]


async def test_a_pupil_whose_name_a_visitor_took_has_attempts_of_their_own(server, teacher):
    school, [ben] = SchoolClass(server, teacher), keys(1)
    school.enrol()
    homework = Homework(server, teacher, class_id=school.id, attempts=1)
    await homework.hand_in(sign_in(homework, school, "Ben Roth"))
    await homework.hand_in(ben, "Ben", solving=[1, 2])
    assert homework.pupils("name", "right")[2:] == [("Ben Roth", 0), ("Ben 2", 2)]

    pupil = {"pupil": school.id_of("Ben Roth")}
    school.post("reset", **pupil, keep_results=False)
    teacher.put(f"{homework.path}/name", json=pupil, headers=bearing(ben)).raise_for_status()
    assert homework.pupils("name", "right")[2] == ("Ben Roth", 2)


@pytest.mark.parametrize("slips_only", [True, False])
async def test_deleted_work_stays_used_where_a_slip_proves_whose_it_was(
    server, teacher, slips_only
):
    school, [first, second] = SchoolClass(server, teacher), keys(2)
    school.enrol()
    teacher.put(f"classes/{school.id}/sign-in", json={"slips_only": slips_only})
    homework, ben = Homework(server, teacher, class_id=school.id, attempts=1), "Ben Roth"
    slip = {"code": school.post("slips", link="", pupil=school.id_of(ben)).json()[0]["code"]}
    teacher.post("slips", json=slip, headers=bearing(first)).raise_for_status()
    await homework.hand_in(first)
    teacher.delete("learner", headers=bearing(first)).raise_for_status()
    assert homework.pupils("name", "attempts", "withdrawn")[2] == (ben, [], slips_only)

    teacher.post("slips", json=slip, headers=bearing(second)).raise_for_status()
    assert (
        teacher.get(homework.path, headers=bearing(second)).json()["you"]["withdrawn"] == slips_only
    )
    assert (homework.ask(second).json()["code"] == "no_attempts_left") is slips_only
    teacher.delete(f"{homework.path}/pupils/{school.id_of(ben)}").raise_for_status()
    await homework.hand_in(second)


async def test_homework_leaves_a_full_server_space_for_a_lesson(tmp_path):
    with serving(tmp_path, max_rooms=4) as small, teacher_on(small) as teacher:
        homework = Homework(small, teacher)
        async with AsyncExitStack() as stack:
            for key in keys(3):
                await stack.enter_async_context(homework.doing(key))
            refused = teacher.get(f"rooms/{homework.ticket(*keys(1))['code']}")
            assert refused.json()["code"] == "busy"
            await bot.create_room(small.url, items=ITEMS)


def test_the_pages_clock_makes_each_reveal_wait(server, teacher):
    terms = {"settings": SENTENCES | {"paced": False}, "seconds": 20, "zone": "Etc/Unknown"}
    ticket = Homework(server, teacher, **terms).ticket(*keys(1))
    settings = teacher.get(f"rooms/{ticket['code']}").json()["settings"]
    assert (settings["seconds"], settings["untimed"], settings["paced"]) == (20, False, True)


def test_whoever_brings_no_key_is_given_one(server, teacher):
    homework = Homework(server, teacher)
    ticket = teacher.post(
        f"{homework.path}/attempts", json={"name": "Ana"}, headers={"authorization": ""}
    ).json()
    assert homework.ticket(ticket.pop("learner")) == ticket


@pytest.mark.parametrize(
    "fields",
    [
        {"due": "next Friday"},
        {"due": 1e13},
        {"zone": "../etc"},
        {"attempts": 0},
        {"name": " "},
        {"only_missed": True},
        {"match": "m"},
        {"settings": {"kind": "homework", "meeting": "heat"}},
    ],
)
def test_bad_terms_are_refused(teacher, fields):
    refused = teacher.post("assignments", json={"name": "A", "settings": SENTENCES} | fields)
    assert refused.json()["code"] == "malformed"


def test_only_an_assignment_opens_a_room_for_homework(teacher):
    assert teacher.post("rooms", json={"kind": "homework"}).json()["code"] == "malformed"
