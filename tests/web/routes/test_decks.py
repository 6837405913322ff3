import asyncio
import gzip
import select
import socket
from contextlib import ExitStack
from secrets import token_hex

import httpx
import pytest

from tests.servers import serving
from tests.store.stored_matches import store_rulings
from tests.web.teachers import teacher_on
from wordrace.decks.jobs.runner import PLACES_EACH
from wordrace.formats import UPLOAD_LIMITS
from wordrace.game.records import RulingRecord
from wordrace.store.database import Database

LESSON = """Week 1
English;German
I am here now.;Ich bin jetzt hier. | Jetzt bin ich hier.
You are an idiot.;Du bist ein Idiot.
Come in!;Wir kommen heute spät.
"""


@pytest.fixture(scope="module")
def owner(server):
    with teacher_on(server) as client:
        yield client


@pytest.fixture(scope="module")
def deck(owner):
    return create(owner, "Süß/1")


def create(teacher, name):
    response = teacher.post("decks", params={"name": name}, content=LESSON)
    assert response.status_code == 201, response.text
    return f"decks/{response.json()['id']}"


def own_names(teacher):
    return [deck["name"] for deck in teacher.get("decks").json() if deck["mine"]]


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_preview_shows_tiles_orders_and_what_will_not_play_and_stores_nothing(teacher):
    preview = teacher.post("decks/preview", content=LESSON.encode("utf-16")).json()
    english, german = preview["languages"]
    first = german["playable"]["first"][0]
    assert (first["text"], first["hints"]) == ("Ich bin jetzt hier.", {"en": "I am here now."})
    assert first["tiles"] == ["ich", "bin", "jetzt", "hier"]
    assert first["orders"][0] == ["jetzt", "bin", "ich", "hier"]
    assert [own["text"] for own in german["filtered"]["first"]] == ["Du bist ein Idiot."]
    assert [own["text"] for own in english["unplayable"]["first"]] == ["Come in!"]
    assert [(own["line"], own["code"]) for own in preview["skipped"]["first"]] == [(1, "title")]
    assert own_names(teacher) == []


def test_unnamed_columns_come_back_as_a_question_unless_the_files_name_answers_it(teacher):
    pairs = "We like tea.\tWir mögen Tee.\n"
    asked = teacher.post("decks/preview", params={"file": "../.."}, content=pairs)
    assert refusal(asked) == (400, "languages_needed")
    assert asked.json()["rows"] == [["We like tea.", "Wir mögen Tee."]]
    named = teacher.post("decks/preview?file=deu.txt.gz", content=gzip.compress(pairs.encode()))
    assert [language["code"] for language in named.json()["languages"]] == ["en", "de"]
    assert named.json()["school_filter"]


async def rule_in_a_room(server, key, accepted=True):
    database = Database(str(server.database))
    ruling = RulingRecord(
        "sentence", "de", "Wir kommen heute spät.", "heute kommen wir spät", accepted
    )
    await store_rulings(database, ruling, key=key)
    await database.close()


def as_lesson(table):
    return "\n".join(map("\t".join, table))


def test_an_accepted_order_outlives_a_replacement_until_it_is_deleted_in_the_editor(server):
    with teacher_on(server, key := token_hex(16)) as teacher:
        sentences = f"{create(teacher, 'Week 1')}/sentences"
        asyncio.run(rule_in_a_room(server, key))
        teacher.put(sentences, content="de\nWir kommen heute spät.").raise_for_status()
        opened = teacher.get(sentences).json()
        assert opened["table"][1] == ["Wir kommen heute spät. | Heute kommen wir spät."]

        revision = {"revision": opened["revision"]}
        teacher.put(sentences, params=revision, content="de\nWir kommen heute spät.")
        assert teacher.get("rulings").json() == []


def test_a_declined_order_is_unticked_in_every_preview_until_it_is_ticked_and_saved(server):
    def kind_in(sentence):
        kinds = {"".join(own["pieces"]): own["kind"] for own in sentence["to_check"]["options"]}
        return kinds["Heute kommen wir spät."]

    def previewed(teacher):
        [german] = teacher.post("decks/preview", content=f"de\n{text}").json()["languages"]
        own = teacher.post("rooms/preview", json={"language": "de", "items": [text]}).json()["own"]
        return kind_in(german["playable"]["first"][0]), kind_in(own["entries"][0])

    text = "Wir kommen heute spät."
    with teacher_on(server, key := token_hex(16)) as teacher, teacher_on(server) as colleague:
        asyncio.run(rule_in_a_room(server, key, accepted=False))
        sentences = f"{create(teacher, 'Week 1')}/sentences"
        assert previewed(teacher) == ("rejected", "rejected")
        assert previewed(colleague) == ("derived", "derived")

        ticked = f"de\n{text} | Heute kommen wir spät."
        teacher.put(sentences, content=ticked).raise_for_status()
        assert teacher.get("rulings").json() == []


def test_a_ruling_outlives_an_edit_that_brings_its_sentence_into_a_deck(server):
    with teacher_on(server, key := token_hex(16)) as teacher:
        asyncio.run(rule_in_a_room(server, key))
        deck = teacher.post("decks?name=Tea", content="de\nWir mögen Tee.").json()["id"]
        sentences = f"decks/{deck}/sentences"
        revision = {"revision": teacher.get(sentences).json()["revision"]}
        edited = "de\nWir mögen Tee.\nWir kommen heute spät."
        teacher.put(sentences, params=revision, content=edited).raise_for_status()
        assert len(teacher.get("rulings").json()) == 1


def test_adding_and_editing_keep_orders_and_an_edit_cannot_undo_a_newer_change(server):
    key = token_hex(16)

    with teacher_on(server, key) as teacher:
        deck = create(teacher, "Week 1")
        sentences = f"{deck}/sentences"
        opened = teacher.get(sentences).json()
        asyncio.run(rule_in_a_room(server, key))
        stale = teacher.put(sentences, params={"revision": opened["revision"]}, content=LESSON)
        assert refusal(stale) == (409, "deck_changed")

        added = teacher.post(sentences, params={"languages": "de"}, content="Wir mögen Tee.")
        assert (added.json()["new"], added.json()["size"]) == (1, 7)
        opened = teacher.get(sentences).json()
        edited = as_lesson(row for row in opened["table"] if "idiot" not in row[0])
        teacher.put(sentences, params={"revision": opened["revision"]}, content=edited)
        assert teacher.get(f"{deck}/export").text.splitlines()[1:] == [
            "I am here now.\tIch bin jetzt hier. | Jetzt bin ich hier.",
            "Come in!\tWir kommen heute spät. | Heute kommen wir spät.",
            "\tWir mögen Tee.",
        ]

        [ruling] = teacher.get("rulings").json()
        with teacher_on(server, token_hex(16)) as colleague:
            assert colleague.get("rulings").json() == []
            assert colleague.delete(f"rulings/{ruling['id']}").status_code == 404
        assert teacher.delete(f"rulings/{ruling['id']}").status_code == 204
        assert "Heute kommen" not in teacher.get(f"{deck}/export").text


def test_a_download_opens_in_a_spreadsheet_under_the_decks_name(owner, deck):
    response = owner.get(f"{deck}/export")
    assert response.content.startswith(b"\xef\xbb\xbfen\tde\n")
    assert response.headers["content-disposition"].endswith("''S%C3%BC%C3%9F_1.tsv")


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/sentences"),
        ("POST", "/sentences"),
        ("PUT", "/sentences"),
        ("GET", "/export"),
        ("PATCH", ""),
        ("DELETE", ""),
    ],
)
def test_nobody_else_reads_or_changes_a_deck(server, teacher, owner, deck, method, path):
    before = owner.get("decks").json()
    starter = next(listed["id"] for listed in before if listed["bundled"])
    for url in (deck, f"decks/{starter}"):
        response = teacher.request(method, url + path, json={"name": "Mine now"})
        assert refusal(response) == (404, "unknown_deck")
    assert httpx.request(method, f"{server.url}/api/{deck}{path}").status_code == 401
    assert owner.get("decks").json() == before


def test_only_its_teacher_lists_a_deck_or_plays_it(teacher, owner, deck):
    room = {"deck": deck.removeprefix("decks/"), "language": "de"}
    assert own_names(teacher) == []
    assert refusal(teacher.post("rooms", json=room)) == (404, "unknown_deck")
    assert owner.post("rooms", json=room).status_code == 201


def test_a_deck_is_renamed_to_a_free_name_and_deleted(owner, deck):
    other = create(owner, "Other")
    assert refusal(owner.patch(other, json={"name": "Süß/1"})) == (409, "name_taken")
    assert refusal(owner.post("decks?name=Other", content=LESSON)) == (409, "name_taken")
    changed = owner.patch(other, json={"name": " New\tname ", "school_filter": True}).json()
    assert (changed["name"], changed["school_filter"]) == ("New name", True)
    assert owner.delete(other).status_code == 204
    assert own_names(owner) == ["Süß/1"]


@pytest.mark.parametrize(
    ("query", "content", "expected"),
    [
        ({"name": " "}, LESSON, (400, "bad_name")),
        ({"name": "a\0b"}, LESSON, (400, "bad_name")),
        ({"name": "a" * 81}, LESSON, (400, "bad_name")),
        ({"name": "starter"}, LESSON, (400, "reserved_name")),
        ({"name": "a", "school_filter": "perhaps"}, LESSON, (400, "malformed")),
        ({"name": "a", "file": "ü\0" * 300}, b"\x1f\x8b cut short", (400, "damaged")),
        ({"name": "a"}, bytes(UPLOAD_LIMITS.file_bytes + 1), (413, "too_large")),
    ],
    ids=["blank", "control", "long", "reserved", "flag", "damaged", "large"],
)
def test_a_bad_upload_is_refused_by_its_cause(teacher, query, content, expected):
    assert refusal(teacher.post("decks", params=query, content=content)) == expected
    assert own_names(teacher) == []


def test_uploads_need_the_servers_password(tmp_path):
    with serving(tmp_path, password="sesame") as server, teacher_on(server) as teacher:
        for path in ("decks/preview", "decks?name=a"):
            assert refusal(teacher.post(path, content=LESSON)) == (401, "wrong_password")
        password = {"x-wordrace-password": "sesame"}
        assert teacher.post("decks/preview", content=LESSON, headers=password).status_code == 200


def test_the_separator_the_header_and_each_language_can_be_changed(teacher):
    def read(**choices):
        preview = teacher.post("decks/preview", params=choices, content="it\tes\nHi - you\tHallo")
        return {row[0]: row[1:] for row in zip(*preview.json()["table"], strict=True)}

    assert read(header=True) == {"it": ("Hi - you",), "es": ("Hallo",)}
    assert read(header=False, languages="en,de") == {
        "en": ("it", "Hi - you"),
        "de": ("es", "Hallo"),
    }
    assert read(header=True, languages="-,de") == {"de": ("Hallo",)}
    assert list(read(header=False, separator="none", languages="en")) == ["en"]


def test_a_skipped_row_is_in_the_table_to_be_mended(teacher):
    typed = (
        "en;de\nWe like tea.;Wir mögen Tee.\nI am here.;Ich bin hier. | Du bist da.\nA; b;C d e."
    )
    preview = teacher.post("decks/preview", content=typed).json()
    assert [
        (own["skipped"]["code"], preview["table"][own["row"]]) for own in preview["to_mend"]
    ] == [
        ("not_an_order", ["I am here.", "Ich bin hier. | Du bist da."]),
        ("extra_cells", ["A", "b; C d e."]),
    ]
    assert len(preview["table"]) == 4


@pytest.mark.parametrize(("rows", "is_on"), [(500, False), (501, True)])
def test_the_filter_starts_on_for_a_deck_too_long_to_have_been_read(teacher, rows, is_on):
    lesson = "\n".join(["English", *(f"We saw {number} cats." for number in range(rows))])
    assert teacher.post("decks?name=Cats", content=lesson).json()["school_filter"] is is_on


def test_a_decks_name_cannot_reverse_the_text_around_it(teacher):
    made = teacher.post("decks", params={"name": "a\u202evst.exe"}, content=LESSON).json()
    assert made["name"] == "avst.exe"


def test_stalled_uploads_leave_a_place_for_a_teacher_and_no_file(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv("TMPDIR", str(temporary))
        server = stack.enter_context(serving(tmp_path))
        teacher, pupil = (stack.enter_context(teacher_on(server)) for _ in range(2))
        teacher.post("rooms", json={}).raise_for_status()
        start = (
            f"POST /api/decks/preview HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: 999\r\n"
            f"authorization: {pupil.headers['authorization']}\r\n\r\nEnglish"
        )
        address = ("127.0.0.1", server.port)
        uploads = [socket.create_connection(address, 10) for _ in range(PLACES_EACH + 1)]
        for upload in uploads:
            stack.enter_context(upload).sendall(start.encode())

        # Whichever came last is answered, and only once all the others hold their places.
        [refused], _, _ = select.select(uploads, [], [], 10)
        assert refused.recv(12) == b"HTTP/1.1 503"
        assert pupil.post("decks/preview", content=LESSON).json()["code"] == "busy"
        assert teacher.post("decks/preview", content=LESSON).status_code == 200
        server.kill()
    assert list(temporary.iterdir()) == []
