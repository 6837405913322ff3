"""What a room makes of its teacher's deck, also while that is edited or deleted."""

from contextlib import asynccontextmanager

import pytest

from tests.matches import eventually, hear, lay_out, new_room
from tests.servers import serving
from tests.web.teachers import teacher_on
from wordrace import bot

pytestmark = pytest.mark.anyio

TYPOS = ["Wir trinken gern Teee.", "Der Zug kommt pünktlch."]
MENDED = ["Wir trinken gern Tee.", "Der Zug kommt pünktlich."]


def lesson(*rows):
    return "\n".join(["German", *rows])


def create(teacher, *rows):
    return teacher.post("decks?name=Week", content=lesson(*rows)).raise_for_status().json()["id"]


def forecast(teacher, deck, **settings):
    return teacher.post("rooms/preview", json={"deck": deck, "language": "de"} | settings).json()


@asynccontextmanager
async def classroom(server, teacher, deck, **settings):
    key = {"authorization": teacher.headers["authorization"]}
    room = await new_room(
        server, headers=key, deck=deck, language="de", kind="class", paced=True, **settings
    )
    async with (
        bot.connect(server.url, room.code, role="host", token=room.host_token) as host,
        bot.connect(server.url, room.code, name="Mia") as pupil,
    ):
        yield host, pupil


async def upcoming(host):
    await host.send("preview")
    return sorted((await hear(host, "upcoming"))["items"])


async def comes_to_list(host, items):
    async def is_listed():
        return await upcoming(host) == sorted(items)

    await eventually(is_listed)


async def miss_a_round(host, pupil, command="start", **fields):
    await host.send(command, **fields)
    await pupil.send("give_up", round=(await hear(pupil, "round"))["round"])
    return (await hear(host, "reveal"))["answer"]


async def test_unplayed_items_follow_an_edit(server, teacher):
    deck = create(teacher, *TYPOS, "Das hier wird gelöscht.")
    async with classroom(server, teacher, deck, rounds=3) as (host, _):
        assert set(TYPOS) < set(await upcoming(host))
        added = "Mein Bruder spielt Fußball."
        teacher.put(f"decks/{deck}/sentences", content=lesson(*MENDED, added))
        await comes_to_list(host, [*MENDED, added])


async def test_a_review_teaches_the_corrected_sentence(server, teacher):
    deck = create(teacher, TYPOS[0])
    async with classroom(server, teacher, deck, rounds=1) as (host, pupil):
        assert await miss_a_round(host, pupil) == TYPOS[0]
        await host.send("next")
        await hear(host, "finished")
        teacher.put(f"decks/{deck}/sentences", content=f"de;en\n{MENDED[0]};We like tea.")
        await hear(host, "room", where=lambda room: "en" in room["hint_languages"])
        assert await miss_a_round(host, pupil, "rematch", review=True) == MENDED[0]


async def test_playing_a_deleted_deck_again_says_so_and_keeps_the_podium(server, teacher):
    deck = create(teacher, *MENDED)
    async with classroom(server, teacher, deck, rounds=1) as (host, pupil):
        await miss_a_round(host, pupil)
        await host.send("next")
        podium = await hear(host, "finished")
        teacher.delete(f"decks/{deck}")
        await host.send("rematch")
        assert (await hear(host, "error"))["code"] == "unknown_deck"
        assert await hear(host, "finished") == podium


async def test_an_accepted_order_is_in_the_deck_by_the_time_it_is_acknowledged(tmp_path):
    with serving(tmp_path) as server, teacher_on(server) as teacher:
        deck = create(teacher, "Wir kommen heute spät.")
        async with classroom(server, teacher, deck, rounds=1) as (host, pupil):
            await host.send("start")
            number = (await hear(pupil, "round"))["round"]
            await lay_out(pupil, ["spät", "kommen", "wir", "heute"])
            await pupil.send("give_up", round=number)
            (claim,) = (await hear(pupil, "seat", where=lambda seat: seat["claims"]))["claims"]
            await pupil.send("appeal", round=number, **claim)
            await hear(host, "console", where=lambda console: console["appeals"])
            await host.send("rule", accept=True, **claim)
            await hear(host, "reveal")
            server.kill()
        server.start()
        assert "Spät kommen wir heute." in teacher.get(f"decks/{deck}/export").text


async def test_a_lesson_with_no_five_letter_word_still_fills_a_mixed_match(server, teacher):
    deck = create(teacher, "Das Buch ist gut.", "Der Hund ist alt.", "Wir sind hier.")
    told = forecast(teacher, deck, mode="mixed", rounds=6)
    assert (told["rounds"], told["lacking"]) == (6, ["word"])
    async with classroom(server, teacher, deck, mode="mixed", rounds=6) as (host, _):
        assert len(await upcoming(host)) == 6
    with pytest.raises(bot.Refusal, match="no word of 5 letters"):
        async with classroom(server, teacher, deck, mode="word"):
            pass


@pytest.mark.parametrize(
    ("mode", "answers"), [("word", {"katze", "tisch"}), ("plural", {"katzen", "tische"})]
)
async def test_rows_too_short_to_race_feed_the_other_modes(server, teacher, mode, answers):
    deck = create(teacher, "die Katze", "der Tisch")
    async with classroom(server, teacher, deck, mode=mode, nouns=1) as (host, _):
        assert {item.lower().split()[-1] for item in await upcoming(host)} == answers


def test_a_forecast_needs_the_decks_key(server, teacher):
    deck = create(teacher, *MENDED)
    with teacher_on(server) as stranger:
        assert forecast(stranger, deck)["code"] == "unknown_deck"
