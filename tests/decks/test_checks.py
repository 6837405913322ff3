"""What a teacher ticks in a preview, on its way into a deck or a room."""

import asyncio
import json
from random import Random

import pytest

from tests.formats.samples import written
from tests.store import released
from tests.store.formats.record import KEY
from tests.store.opening import opened
from wordrace.decks.drawing import ItemDrawer
from wordrace.decks.library import Library
from wordrace.formats import Upload, read_deck, write_jsonl
from wordrace.formats.orders_to_check import to_check
from wordrace.game import phases
from wordrace.game.codes import digest
from wordrace.game.room import Host
from wordrace.protocol.checks import Check
from wordrace.protocol.settings import NewRoom
from wordrace.store.migrate import open_database

HERE = "Ich bin jetzt hier."
TILES = ["ich", "bin", "jetzt", "hier"]
NOW, THERE = ("jetzt", "bin", "ich", "hier"), ("hier", "bin", "ich", "jetzt")
LESSON = f"English\tGerman\nI am here now.\t{HERE} | Hier bin ich jetzt.\n"
CHECK = {
    "language": "de",
    "text": HERE,
    "accepted": [NOW, ["other", "words"]],
    "rejected": [THERE],
    "confirmed": True,
    "note": "Verb\nsecond",
}


def send(teacher, method, path, lesson, checks, **params):
    ahead = checks if isinstance(checks, bytes) else json.dumps(checks).encode()
    params["checks_bytes"] = len(ahead)
    return teacher.request(method, path, params=params, content=ahead + lesson.encode())


def test_checks_are_saved_with_a_lesson_and_outlast_an_addition_and_an_edit(teacher):
    deck = f"decks/{send(teacher, 'POST', 'decks', LESSON, [CHECK], name='A').json()['id']}"
    teacher.post(
        f"{deck}/sentences", content=f"de\n{HERE}\nWir essen gern Brot."
    ).raise_for_status()
    table = teacher.get(f"{deck}/sentences").json()["table"]
    edited = "\n".join(map("\t".join, table)).replace("Brot", "Reis")
    teacher.put(f"{deck}/sentences", content=edited).raise_for_status()

    def exported():
        lines = teacher.get(f"{deck}/export?format=jsonl").text.splitlines()
        return next(own for own in map(json.loads, lines) if own["text"] == HERE)

    own = exported()
    assert (own["orders"][0], own["rejected"]) == (list(NOW), [list(THERE)])
    assert (own["confirmed"], own["ends"], own["note"]) == (True, [], "Verb second")
    assert list(THERE) not in own["orders"]

    undone = {"language": "de", "text": HERE, "confirmed": False, "note": ""}
    send(teacher, "PUT", f"{deck}/sentences", edited, [undone]).raise_for_status()
    assert (exported()["confirmed"], exported()["note"]) == (False, "")


@pytest.mark.parametrize("checks", [b"[{", [CHECK | {"note": "x" * 301}]])
def test_bad_checks_are_refused_and_nothing_is_saved(teacher, checks):
    refused = send(teacher, "POST", "decks", LESSON, checks, name="A")
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
    assert not [deck for deck in teacher.get("decks").json() if deck["mine"]]


def test_one_sentence_is_previewed_with_what_was_ticked(teacher):
    found = teacher.post("sentences/preview", json=CHECK | {"tiles": TILES}).json()
    kinds = {"".join(own["pieces"]): own["kind"] for own in found["options"]}
    assert (kinds["Jetzt bin ich hier."], kinds["Hier bin ich jetzt."]) == ("listed", "rejected")
    for unfit in ({"tiles": ["", "("]}, {"tiles": []}, {"tiles": TILES, "language": "?"}):
        assert teacher.post("sentences/preview", json=CHECK | unfit).status_code == 400


def test_a_sentence_far_down_a_lesson_is_asked_for_and_comes_as_the_first_would(teacher):
    said = f"{HERE} | not: Hier bin ich jetzt. | complete | note: Why"
    lesson = "\n".join(["de", *(f"Wir haben {count} Hunde." for count in range(100)), said])

    def last_of(content):
        [german] = teacher.post("decks/preview", content=content).json()["languages"]
        return german["playable"]["first"][-1]

    last = last_of(lesson)
    asked = teacher.post("sentences/preview", json=last["stored"] | {"tiles": last["tiles"]})
    assert asked.json() == last_of(f"de\n{said}")["to_check"]


@pytest.mark.anyio
@pytest.mark.parametrize(
    "own",
    [
        {
            "items": [
                f"{HERE} | Jetzt bin ich hier. | not: Hier bin ich jetzt. | complete | note: a | b"
            ]
        },
        {
            "items": [
                "German\tTip",
                f"{HERE} | not: Hier bin ich jetzt.\ta | b",
                f"{HERE} | Jetzt bin ich hier. | complete",
            ]
        },
        {
            "items": [f"{HERE} | Hier bin ich jetzt."],
            "checks": [Check("de", HERE, (NOW,), (THERE,), confirmed=True, note="a | b")],
        },
    ],
)
async def test_a_rooms_own_list_is_played_as_it_was_checked(tmp_path, own):
    async with opened(tmp_path / "db") as database:
        drawer = ItemDrawer(database)
        settings, origin = await drawer.resolve(NewRoom(language="de", **own), None)
        [item] = await drawer.items(phases.new_room("", Host(""), settings, origin, Random(0)), 1)
    played = item.sentence
    assert (played.text, played.orders[0], played.rejected) == (HERE, NOW, (THERE,))
    assert (played.confirmed, played.ends, played.note) == (True, (), "a | b")
    assert THERE not in played.orders
    assert not played.translations


def test_a_deck_of_the_first_release_gains_orders_and_marks_and_keeps_its_own(tmp_path):
    with asyncio.Runner() as runner:
        runner.run(released.install(tmp_path / "db"))
        database = runner.run(open_database(str(tmp_path / "db")))
        library = Library(runner, database, digest(KEY["authorization"].split()[1]))
        sentences = library.sentences(library.named("Lesson"))
        runner.run(database.close())
    export = written(write_jsonl, sentences)
    lines = {own["text"]: own for own in map(json.loads, export.splitlines())}
    assert lines["Wir lernen heute Deutsch."]["orders"][0] == ["heute", "lernen", "wir", "Deutsch"]
    dog = lines["Der Hund schläft im Garten."]
    assert ["im", "Garten", "schläft", "der", "Hund"] in dog["derived"]
    assert dog["derived"] == dog["orders"]
    assert all(not own["confirmed"] and "ends" in own for own in lines.values())
    again = read_deck(Upload("export.jsonl", export.encode())).sentences
    assert list(map(to_check, again)) == list(map(to_check, sentences))
