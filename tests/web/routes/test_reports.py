"""Real matches on a real server, and what their teacher gets back."""

import csv
import io
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from secrets import token_hex

import anyio
import httpx
import pytest
from openpyxl import load_workbook

from tests.servers import serving
from tests.store.stored_matches import TEACHER_KEY, store_match
from tests.web.teachers import bearing
from wordrace import bot
from wordrace.game.mode import Part
from wordrace.store.migrate import open_database
from wordrace.store.tables import MatchRow

pytestmark = pytest.mark.anyio

NOUNS = {"mode": "plural", "items": ["Buch", "Auto"]}
HEADINGS = ["name", "rank", "score", "built", "team"]


@dataclass
class Lesson:
    ticket: bot.Ticket
    host: bot.Client
    pupils: dict[str, bot.Client]

    async def play_round(self, answers):
        """Each pupil named types one answer; then the teacher reveals."""
        for name, pupil in self.pupils.items():
            round_ = await pupil.wait_for("round")
            if name in answers:
                await pupil.send("answer", round=round_["round"], text=answers[name])
                await pupil.wait_for("graded")
        await self.host.send("next")
        return await self.host.wait_for("reveal")


@asynccontextmanager
async def lesson(server, teacher, names, **settings):
    settings = {"kind": "class", "paced": True, "countdown_seconds": 0, **NOUNS, **settings}
    ticket = await bot.create_room(server.url, headers=teacher.headers, **settings)
    async with AsyncExitStack() as stack:

        def join(**fields):
            return stack.enter_async_context(bot.connect(server.url, ticket.code, **fields))

        pupils = {name: await join(name=name) for name in names}
        host = await join(role="host", token=ticket.host_token)
        await host.send("start")
        yield Lesson(ticket, host, pupils)


def teacher_of(server):
    return httpx.Client(base_url=f"{server.url}/api/", headers=bearing(token_hex(16)))


@pytest.fixture
def teacher(server):
    with teacher_of(server) as client:
        yield client


@pytest.fixture
def stranger(server):
    with teacher_of(server) as client:
        yield client


def download(teacher, ticket, extension="csv"):
    path = f"rooms/{ticket.code}/results.{extension}"
    return teacher.get(path, headers=bearing(ticket.host_token))


def rows(response):
    return list(csv.reader(io.StringIO(response.raise_for_status().content.decode("utf-8-sig"))))


def latest_match(teacher):
    return f"matches/{teacher.get('matches').json()[0]['id']}"


def new_class(teacher, name="7b"):
    return teacher.post("classes", json={"name": name}).raise_for_status().json()["id"]


def on_disk(server):
    files = server.database.parent.glob(f"{server.database.name}*")
    return b"".join(file.read_bytes() for file in files)


async def test_a_late_ruling_reaches_league_download_and_running_room_and_so_does_its_undoing(
    server, teacher, stranger
):
    class_id = new_class(teacher)
    async with lesson(server, teacher, ["Ada"], class_id=class_id) as room:
        await room.play_round({"Ada": "Buchs"})
        await room.host.send("end")
        await room.host.wait_for("finished")
        match, ruling = (
            latest_match(teacher),
            {"item": "das Buch", "form": "Buchs", "accepted": True},
        )

        async def scores():
            (shown,) = (await room.host.wait_for("finished"))["standings"]
            (placed,) = teacher.get(f"classes/{class_id}").json()["places"]
            return {
                shown["score"],
                placed["score"],
                int(rows(download(teacher, room.ticket))[1][2]),
            }

        assert stranger.put(f"{match}/rulings", json=ruling).status_code == 404
        assert teacher.put(f"{match}/rulings", json=ruling | {"form": "Bux"}).status_code == 404
        teacher.put(f"{match}/rulings", json=ruling).raise_for_status()
        (score,) = await scores()
        assert score > 0
        teacher.delete(f"rulings/{teacher.get('rulings').json()[0]['id']}").raise_for_status()
        assert await scores() == {0}


async def test_downloaded_scores_equal_those_shown(server, teacher):
    async with lesson(server, teacher, ["Jörg", "=1+1"], teams=2) as room:
        await room.play_round({"Jörg": "Bücher", "=1+1": "Buchs"})
        await room.host.send("next")
        await room.play_round({"Jörg": "Autos", "=1+1": "Autos"})
        await room.host.send("next")
        shown = (await room.host.wait_for("finished"))["standings"]

    heading, *pupils = rows(download(teacher, room.ticket))
    assert heading == [*HEADINGS, "round 1", "round 2"]
    assert [row[0] for row in pupils] == ["Jörg", "'=1+1"]
    assert {row[4] for row in pupils} == {"Foxes", "Whales"}
    for row, standing in zip(pupils, shown, strict=True):
        assert row[1:4] == [str(standing[name]) for name in ("rank", "score", "built")]
        assert int(row[5]) + int(row[6]) == standing["score"] > 0
    assert rows(teacher.get(f"{latest_match(teacher)}/results.csv")) == [heading, *pupils]

    report = teacher.get(latest_match(teacher)).json()
    assert report["match"] == teacher.get("matches").json()[0]
    assert report["match"]["finished"]
    assert report["items"][0]["item"] == "das Buch"
    assert report["items"][0]["mistakes"] == [
        {"text": "Buchs", "count": 1, "written": "Buchs", "wrong": True}
    ]
    assert [(own["topic"], own["right"]) for own in report["topics"]] == [("er", 1), ("s", 2)]


async def test_nothing_is_told_of_a_round_still_in_play(server, teacher):
    async with lesson(server, teacher, ["Ada", "Ben"]) as room:
        assert rows(download(teacher, room.ticket)) == [HEADINGS]
        await room.play_round({"Ada": "Bücher"})
        await room.host.send("next")
        ada = room.pupils["Ada"]
        await ada.wait_for("round")
        await ada.send("answer", round=2, text="Autos")
        await ada.wait_for("done")
        await room.host.send("rename", id=ada.id, name="Ada L")  # stores the standings again
        while "Ada L" not in str(await room.host.wait_for("room")):
            pass

        workbook = load_workbook(io.BytesIO(download(teacher, room.ticket, "xlsx").content))
        cells = str([list(sheet.values) for sheet in workbook])
        for told in (cells, teacher.get(latest_match(teacher)).text):
            assert "Ada L" in told
            assert "Buch" in told
            assert "Auto" not in told


async def test_results_open_only_to_their_host_and_teacher(server, teacher, stranger):
    async with lesson(server, teacher, ["Ada"]) as room:
        by_code = f"rooms/{room.ticket.code}/results.csv"
        assert stranger.get(by_code).status_code == 404
        await room.play_round({})
    match = latest_match(teacher)
    school_class = f"classes/{new_class(teacher)}"
    guarded = [
        *(("GET", path) for path in (by_code, match, f"{match}/results.xlsx", school_class)),
        *((method, path) for method in ("PATCH", "DELETE") for path in (match, school_class)),
    ]
    for method, path in guarded:
        assert stranger.request(method, path, headers={"Authorization": ""}).status_code == 401
        assert stranger.request(method, path).status_code == 404
        pupil = bearing(room.pupils["Ada"].token)
        assert stranger.request(method, path, headers=pupil).status_code == 404
    assert stranger.get("matches").json() == stranger.get("classes").json() == []

    host = bearing(room.ticket.host_token)
    assert stranger.get(match, headers=host).status_code == 200
    assert stranger.patch(match, headers=host, json={"class_id": None}).status_code == 403


async def test_bots_and_removed_pupils_stay_out(server, teacher):
    async with lesson(server, teacher, ["Ada", "Troll"]) as room:
        await room.host.send("add_bots", count=3, strength="easy")
        await room.play_round({"Ada": "Bücher", "Troll": "Buchs"})
        assert len(room.host.latest["reveal"]["standings"]) == 5
        await room.host.send("remove", id=room.pupils["Troll"].id)
        await room.pupils["Troll"].wait_for("error")

        report = teacher.get(latest_match(teacher)).json()
        assert [pupil["name"] for pupil in report["pupils"]] == ["Ada"]
        assert (report["items"][0]["asked"], report["items"][0]["mistakes"]) == (1, [])


async def test_a_deleted_match_leaves_no_name_on_disk_and_closes_its_room(server, teacher):
    name = f"Ada {token_hex(6)}"
    async with lesson(server, teacher, [name], name_filter=False) as room:
        await room.play_round({name: "Bücher"})
        match = latest_match(teacher)
        assert name.encode() in on_disk(server)

        assert teacher.delete(match).status_code == 204
        assert name.encode() not in on_disk(server)
        assert (await room.pupils[name].wait_for("error"))["code"] == "room_closed"
    assert teacher.get(match).status_code == 404
    assert teacher.get(f"rooms/{room.ticket.code}").status_code == 404
    assert teacher.get("matches").json() == []


async def test_deleting_an_earlier_match_leaves_the_rematch_running(server, teacher):
    async with lesson(server, teacher, ["Ada"], items=["Buch"]) as room:
        await room.play_round({})
        first = latest_match(teacher)
        await room.host.send("next")
        await room.host.send("rematch")
        await room.play_round({"Ada": "Bücher"})
        assert rows(download(teacher, room.ticket))[1][3] == "1"

        teacher.delete(first)
        await room.host.send("next")
        await room.host.wait_for("finished")
    assert [match["finished"] for match in teacher.get("matches").json()] == [True]


async def test_a_league_adds_up_by_name_and_goes_with_its_class(server, teacher, stranger):
    class_id, surname = new_class(teacher), token_hex(6)
    ada, shouted = f"Jörg {surname}", f"JÖRG {surname}"
    async with lesson(server, teacher, [ada, "Ben"], name_filter=False) as past:
        await past.play_round({ada: "Bücher"})
    teacher.patch(latest_match(teacher), json={"class_id": class_id}).raise_for_status()
    async with lesson(server, stranger, ["Intruder"], class_id=class_id) as foreign:
        await foreign.play_round({})
    assert stranger.patch(latest_match(stranger), json={"class_id": class_id}).status_code == 404

    async with lesson(server, teacher, [shouted], class_id=class_id, name_filter=False) as room:
        await room.play_round({shouted: "Bücher"})
        league = teacher.get(f"classes/{class_id}").json()
        total = sum(int(rows(download(teacher, own.ticket))[1][2]) for own in (past, room))
        assert league["matches"] == 2
        columns = ("name", "rank", "score", "built", "matches")
        assert [{name: own[name] for name in columns} for own in league["places"]] == [
            {"name": shouted, "rank": 1, "score": total, "built": 2, "matches": 2},
            {"name": "Ben", "rank": 2, "score": 0, "built": 0, "matches": 1},
        ]

        assert teacher.delete(f"classes/{class_id}").status_code == 204
        assert (await room.host.wait_for("error"))["code"] == "room_closed"
    assert surname.encode() not in on_disk(server)
    assert teacher.get("matches").json() == teacher.get("classes").json() == []
    assert len(stranger.get("matches").json()) == 1


async def test_a_chosen_class_carries_over_to_reviews_and_rematches(server, teacher):
    def filed():
        return [(own["review"], own["class_id"]) for own in teacher.get("matches").json()[::-1]]

    async def play_again(**how):
        await room.host.send("next")
        await room.host.send("rematch", **how)
        await room.play_round({"Ada": "Buchs"})

    chosen, corrected = new_class(teacher, "7a"), new_class(teacher, "7b")
    async with lesson(server, teacher, ["Ada"], items=["Buch"]) as room:
        await room.play_round({"Ada": "Buchs"})
        first = latest_match(teacher)
        teacher.patch(first, json={"class_id": chosen}).raise_for_status()
        await play_again(review=True)
        await play_again()
    assert filed() == [(False, chosen), (True, chosen), (False, chosen)]
    teacher.patch(first, json={"class_id": corrected}).raise_for_status()
    assert filed() == [(False, corrected), (True, corrected), (False, chosen)]


async def test_a_download_is_headed_in_the_language_asked_for(server, teacher):
    async with lesson(server, teacher, ["Ada"]) as room:
        assert rows(download(teacher, room.ticket, "csv?language=de"))[0][:2] == ["Name", "Rang"]
        assert download(teacher, room.ticket, "csv?language=../en").json()["code"] == "malformed"


def test_classes_are_named_renamed_and_listed_in_order(teacher):
    second, first = new_class(teacher, " 9c\tFrançais "), new_class(teacher, "x")
    teacher.patch(f"classes/{first}", json={"name": "7b"}).raise_for_status()
    assert teacher.get("classes").json() == [
        {"id": first, "name": "7b"},
        {"id": second, "name": "9c Français"},
    ]


def test_bad_requests_are_refused_with_a_reason(teacher):
    for body in ({"name": " \0"}, {"name": "x" * 61}, {"name": 7}, []):
        assert teacher.post("classes", json=body).json()["code"] == "malformed"
    assert teacher.get("matches?before=soon").json()["code"] == "malformed"
    for path in ("matches/%00", "classes/%00", "rooms/%00/results.csv"):
        assert teacher.get(path).json()["code"] == "not_found"


async def test_a_server_drops_old_results_and_wants_its_password_for_a_class(tmp_path):
    database = await open_database(str(tmp_path / "wordrace.sqlite3"))
    ids = {}
    for name, days in (("Old Timer", 31), ("New Comer", 29)):
        ids[name] = await store_match(database, [{name: (5, [Part("das Buch", True)])}])
        async with database.writing() as session:
            (await session.get(MatchRow, ids[name])).played_at -= days * 86400
    await database.close()

    with serving(tmp_path, password="sesame", result_days=30) as server, teacher_of(server) as own:
        own.headers.update(bearing(TEACHER_KEY))
        with anyio.fail_after(10):
            while b"Old Timer" in on_disk(server):  # noqa: ASYNC110 (another process clears up)
                await anyio.sleep(0.05)
        assert [match["id"] for match in own.get("matches").json()] == [ids["New Comer"]]

        assert own.post("classes", json={"name": "7b"}).json()["code"] == "wrong_password"
        own.headers["X-Wordrace-Password"] = "sesame"
        assert own.post("classes", json={"name": "7b"}).status_code == 201
