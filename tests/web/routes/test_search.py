import json
import sqlite3
from contextlib import closing

import pytest

from tests.servers import serving
from tests.web.teachers import teacher_on
from wordrace import bot

LESSON = """level;topic;de grammar;en;de;fr
A1;home;;The cat is big.;Die Katze ist groß.;Le chat est grand.
A2;home, school;perfect-tense;I opened the door.;Ich habe die Tür geöffnet.;J'ai ouvert la porte.
A2;school;dative;I help my sister.;Ich helfe meiner Schwester.;J'aide ma sœur.
A2;school;;You are an idiot.;Du bist ein Idiot.;Tu es un idiot.
"""
CAT, DOOR, SISTER, RUDE = (line.split(";")[4] for line in LESSON.splitlines()[1:])


@pytest.fixture(scope="module")
def teacher(server):
    with teacher_on(server) as client:
        made = client.post("decks?name=week&school_filter=true", content=LESSON)
        assert made.status_code == 201
        yield client


def ask(teacher, route, deck="week", **query):
    return teacher.get(f"decks/{deck}/{route}", params={"language": "de", **query})


@pytest.mark.parametrize(
    ("query", "texts"),
    [
        ({}, [CAT, DOOR, SISTER]),
        ({"school_filter": False}, [CAT, DOOR, SISTER, RUDE]),
        ({"offset": 1, "limit": 1}, [DOOR]),
        ({"q": "GEOFFNET, tur!"}, [DOOR]),
        ({"q": "gross"}, [CAT]),
        ({"q": "soeur"}, [SISTER]),
        ({"q": "soeur", "hint": "en"}, []),
        ({"q": "katz big", "hint": "en"}, [CAT]),
        ({"q": "atze"}, []),
        ({"q": "k%z"}, []),
        ({"q": "idiot"}, []),
        ({"level": "A2", "topics": "home"}, [DOOR]),
        ({"topics": ["home", "school"]}, [CAT, DOOR, SISTER]),
        ({"grammar": ["dative", "perfect-tense"], "q": "ich helfe"}, [SISTER]),
    ],
)
def test_a_search_finds_by_tag_and_by_the_beginnings_of_words(teacher, query, texts):
    assert [own["text"] for own in ask(teacher, "search", **query).json()["sentences"]] == texts


def test_a_tag_is_counted_with_the_other_kinds_as_chosen(teacher):
    assert ask(teacher, "tags", level="A2", topics="home").json() == {
        "level": {"A1": 1, "A2": 1},
        "topic": {"home": 1, "school": 2},
        "grammar": {"perfect-tense": 1},
    }


@pytest.mark.parametrize("offset", [0, 2, 9])
def test_every_page_gives_the_total(teacher, offset):
    assert ask(teacher, "search", q="I", offset=offset, limit=2).json()["total"] == 3


@pytest.mark.parametrize(
    "query", [{"level": "Z9"}, {"limit": 201}, {"topics": "a\0"}, {"hint": "%"}]
)
def test_a_bad_search_is_refused(teacher, query):
    assert ask(teacher, "search", **query).json()["code"] == "malformed"


def test_what_is_found_can_be_uploaded_as_a_copy(teacher):
    found = ask(teacher, "search", "starter", limit=20).json()["sentences"]
    teacher.post("decks?name=copy&file=a.jsonl", content="\n".join(map(json.dumps, found)))
    assert ask(teacher, "search", "copy").json()["sentences"] == found


def test_a_shared_deck_is_read_by_whoever_may_open_a_room(tmp_path):
    (file := tmp_path / "test.csv").write_text(LESSON, encoding="utf-8")
    with serving(tmp_path, password="staff") as server, teacher_on(server) as teacher:
        assert server.run("import", str(file), "--deck", "shared").returncode == 0
        assert ask(teacher, "tags", "shared").json()["level"] == {"A1": 1, "A2": 3}
        for refused in ask(teacher, "search", "shared"), ask(teacher, "tags", "shared", q="Katze"):
            assert refused.json()["code"] == "wrong_password"

        teacher.headers["X-Wordrace-Password"] = "staff"
        found = ask(teacher, "search", "shared", q="Katze").json()["sentences"]
        assert CAT in [own["text"] for own in found]
        picked = {"deck": "shared", "language": "de", "picked": [CAT]}
        (printed,) = teacher.post("worksheets", json=picked).json()["sentences"]
        assert printed["answers"][0] == CAT


def test_another_teachers_deck_cannot_be_searched(server, teacher):
    with teacher_on(server) as stranger:
        assert ask(stranger, "search").json()["code"] == "unknown_deck"


def test_a_topic_has_a_word_list(teacher):
    words = teacher.get("words?language=de&topics=animals&level=A1").json()
    assert 5 < len(words) < 40
    assert any("Hund" in own["text"] and "dog" in own["translations"]["en"] for own in words)


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["sentence", "gap"])
async def test_the_library_hides_what_a_class_is_racing_until_its_reveal(server, teacher, mode):
    def shown():
        return [
            [own["text"] for own in ask(teacher, "search", "starter", **query).json()["sentences"]]
            for query in (
                {"q": "Schwester rotes Fahrrad"},
                {"q": "sister red bike", "language": "en"},
            )
        ]

    before = shown()
    raced = {"mode": mode, "language": "de", "picked": ["Meine Schwester hat ein rotes Fahrrad."]}
    ticket = await bot.create_room(server.url, kind="class", countdown_seconds=0, **raced)
    async with (
        bot.connect(server.url, ticket.code, role="host", token=ticket.host_token) as host,
        bot.connect(server.url, ticket.code, name="Ada") as pupil,
    ):
        await host.send("start")
        await pupil.wait_for("round")
        assert [set(all_) - set(now) for all_, now in zip(before, shown(), strict=True)] == [
            {*raced["picked"]},
            {"My sister has a red bike."},
        ]
        assert teacher.post("worksheets", json=raced).json()["code"] == "nothing_to_play"
        await host.send("next")
        await pupil.wait_for("reveal")
        assert shown() == before

    with closing(sqlite3.connect(server.database)) as stored:
        query = "SELECT tags FROM question JOIN match ON id = match_id WHERE room_code = ?"
        (tags,) = stored.execute(query, [ticket.code]).fetchone()
    assert {"level:A1", "topic:family", "grammar:accusative"} <= set(json.loads(tags))
