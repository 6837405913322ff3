"""The desk, its saved set-ups and its links to decks, on a real server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.matches import stored
from tests.web.teachers import teacher_on
from wordrace import bot
from wordrace.store.deck_shares import MAX_LINKS_PER_DECK
from wordrace.store.publishing import MAX_DECKS_PER_TEACHER

LESSON = (
    "English\tGerman\tNote\n"
    "We like green tea.\tWir mögen grünen Tee.\tAccusative\n"
    "I am here now.\tIch bin jetzt hier. | Hier bin ich jetzt.\t\n"
)


@pytest.fixture
def colleague(server):
    with teacher_on(server) as client:
        yield client


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def new_deck(teacher, name="Unit 3"):
    return ok(teacher.post("decks", params={"name": name}, content=LESSON))["id"]


def save(teacher, name="Monday", **settings):
    return teacher.post("setups", json={"name": name, "settings": {"kind": "class", **settings}})


def test_a_setup_opens_its_room_and_says_what_has_gone(teacher, colleague):
    deck, class_id = new_deck(teacher), ok(teacher.post("classes", json={"name": "7a"}))["id"]
    saved = ok(save(teacher, deck="Unit 3", language="de", class_id=class_id, teams=2))
    path = f"setups/{saved['id']}"
    ok(teacher.patch(f"decks/{deck}", json={"name": "Unit 4"}))
    code = ok(teacher.post(f"{path}/rooms"))["code"]
    assert ok(teacher.get(f"rooms/{code}"))["settings"]["teams"] == 2
    ok(teacher.post("rooms", json={"kind": "practice"}))
    [room] = ok(teacher.get("desk"))["rooms"]
    assert (room["code"], room["deck"], room["class_id"]) == (code, "Unit 4", class_id)

    for asked in colleague.post(f"{path}/rooms"), colleague.patch(path), colleague.delete(path):
        assert asked.status_code == 404
    assert not any(own for name, own in ok(colleague.get("desk")).items() if name != "decks")

    ok(teacher.delete(f"classes/{class_id}"))
    assert "no such class" in teacher.post(f"{path}/rooms").json()["message"]
    ok(teacher.patch(path, json={"class_id": None}))
    ok(teacher.delete(f"decks/{deck}"))
    assert teacher.post(f"{path}/rooms").json()["code"] == "unknown_deck"
    assert ok(teacher.patch(path, json={"name": " Friday "}))["name"] == "Friday"
    assert ok(teacher.get("desk"))["setups"][0]["deck_name"] == "Unit 4"
    ok(teacher.patch(path, json={"deck": None}))
    ok(teacher.post(f"{path}/rooms"))

    ok(teacher.delete(path))
    assert ok(teacher.get("desk"))["setups"] == []


def test_setups_are_playable_and_named_apart(teacher):
    assert save(teacher, language="xx").status_code == 400
    assert save(teacher, name=" ").json()["code"] == "malformed"
    assert teacher.post("setups", json={"name": "Monday"}).json()["code"] == "malformed"
    names = [ok(save(teacher, items=["We like tea."]))["name"] for _ in range(2)]
    assert names == ["Monday", "Monday (2)"]
    assert "We like tea" not in teacher.get("desk").text


@pytest.mark.anyio
async def test_a_report_keeps_its_deck_its_setup_and_its_podiums_awards(server, teacher):
    settings = {"kind": "class", "paced": True, "countdown_seconds": 0, "mode": "plural"}
    plurals = {"Buch": "Bücher", "Auto": "Autos", "Hund": "Hunde"}
    class_id = ok(teacher.post("classes", json={"name": "7a"}))["id"]
    ticket = await bot.create_room(
        server.url, headers=teacher.headers, items=list(plurals), nouns=1, **settings
    )
    async with (
        bot.connect(server.url, ticket.code, name="Ann", character="fox") as ann,
        bot.connect(server.url, ticket.code, name="Ben", character="owl") as ben,
        bot.connect(server.url, ticket.code, role="host", token=ticket.host_token) as host,
    ):
        await host.send("start")
        for plural in plurals.values():
            for pupil in ann, ben:
                await pupil.send(
                    "answer", round=(await pupil.wait_for("round"))["round"], text=plural
                )
                await pupil.wait_for("graded")
            await host.wait_for("reveal")
            await host.send("next")
        finished = await host.wait_for("finished")

    match, [award] = finished["match"], finished["awards"]
    people = ok(teacher.get(f"matches/{match}/certificates"))["people"]
    assert [(own["name"], own["character"]) for own in people] == [("Ann", "fox"), ("Ben", "owl")]
    assert people[1]["award"] == {name: award[name] for name in ("kind", "best", "value", "round")}

    ok(teacher.patch(f"matches/{match}", json={"class_id": class_id}))
    assert ok(teacher.get(f"tables/{class_id}/certificates"))["people"] == people
    assert '"Ann",1,' in teacher.get(f"tables/{class_id}/standings.csv").text
    with teacher_on(server, ticket.host_token) as hosting:
        assert ok(hosting.get(f"matches/{match}/certificates"))["name"] == ""
        assert hosting.get(f"tables/{class_id}/standings.xlsx").status_code == 404
        assert hosting.post("setups", json={"name": "Again", "match": match}).status_code == 404

    saved = ok(teacher.post("setups", json={"name": "Again", "match": match}))
    [setup] = ok(teacher.get("desk"))["setups"]
    assert (setup["own_list"], setup["settings"]["class_id"]) == (True, class_id)
    again = ok(teacher.post(f"setups/{saved['id']}/rooms"))["code"]
    assert ok(teacher.get(f"rooms/{again}"))["settings"]["nouns"] == 1


@pytest.mark.anyio
async def test_a_match_names_its_deck_after_that_is_deleted(server, teacher):
    deck = new_deck(teacher)
    ticket = await bot.create_room(
        server.url, headers=teacher.headers, kind="class", deck=deck, countdown_seconds=0
    )
    async with (
        bot.connect(server.url, ticket.code, name="Ann") as ann,
        bot.connect(server.url, ticket.code, role="host", token=ticket.host_token) as host,
    ):
        await host.send("start")
        await ann.wait_for("round")
        ok(teacher.delete(f"decks/{deck}"))
        await host.send("next")
        await host.wait_for("reveal")
    assert [own["deck"] for own in ok(teacher.get("desk"))["matches"]] == ["Unit 3"]


def test_a_link_gives_one_whole_copy_until_it_is_revoked(server, teacher, colleague):
    deck = new_deck(teacher)
    new_deck(colleague)
    link = ok(teacher.post(f"decks/{deck}/links"))
    secret = {"secret": link["secret"]}
    assert link["secret"] not in str(stored(server, "SELECT * FROM deck_share"))
    assert colleague.post(f"decks/{deck}/links").status_code == 404
    assert colleague.delete(f"decks/{deck}/links/{link['id']}").status_code == 404

    offer = ok(colleague.post("deck-copies/preview", json=secret))
    assert (offer["name"], offer["rows"], offer["held"]) == ("Unit 3", 2, None)
    assert {"language": "en", "text": "We like green tea."} in offer["samples"]
    with ThreadPoolExecutor() as tabs:
        taken = tabs.map(lambda _: ok(colleague.post("deck-copies", json=secret)), range(2))
    second, first = sorted(taken, key=lambda own: own["new"])
    assert (first["new"], second["new"], first["deck"]["name"]) == (True, False, "Unit 3 (2)")
    assert ok(colleague.post("deck-copies/preview", json=secret))["held"] == second["deck"]
    assert [own["copies"] for own in ok(teacher.get(f"decks/{deck}/links"))] == [1]

    export = "decks/{}/export?format=jsonl".format
    original = teacher.get(export(deck)).text
    assert "Accusative" in original
    ok(teacher.delete(f"decks/{deck}/links/{link['id']}"))
    for path in "deck-copies", "deck-copies/preview":
        assert colleague.post(path, json=secret).status_code == 404
    assert colleague.get(export(first["deck"]["id"])).text == original


def test_links_are_limited_and_go_with_their_deck(server, teacher):
    deck = new_deck(teacher)
    for _ in range(MAX_LINKS_PER_DECK):
        ok(teacher.post(f"decks/{deck}/links"))
    assert teacher.post(f"decks/{deck}/links").json()["code"] == "too_many_links"
    assert ok(teacher.get("desk"))["decks"][0]["linked"]
    ok(teacher.delete(f"decks/{deck}"))
    assert not stored(server, "SELECT * FROM deck_share WHERE deck_id = ?", deck)


def test_a_copy_counts_against_the_limits_of_whoever_takes_it(server, teacher, colleague):
    link = ok(teacher.post(f"decks/{new_deck(teacher)}/links"))
    own = new_deck(colleague)
    with closing(sqlite3.connect(server.database)) as database, database:
        columns = [row[1] for row in database.execute("PRAGMA table_info(deck)")]
        unique = ("id", "edition", "name")
        like_it = ", ".join(f"{name} || :n" if name in unique else name for name in columns)
        database.executemany(
            f"INSERT INTO deck SELECT {like_it} FROM deck WHERE id = :id",
            [{"id": own, "n": n} for n in range(1, MAX_DECKS_PER_TEACHER)],
        )
    refused = colleague.post("deck-copies", json={"secret": link["secret"]})
    assert f"may keep {MAX_DECKS_PER_TEACHER} decks" in refused.json()["message"]
