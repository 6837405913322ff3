import asyncio
import json
from functools import partial

import pytest
from jsonschema import Draft202012Validator

from tests.docs.manual import PAGES, ROOT
from tests.game.rooms import Game, racing
from tests.matches import SWIM, SWIM_TILES, hear, lay_out, new_room
from wordrace import bot
from wordrace.game.ghost import Ghost, GhostSource
from wordrace.game.room import Origin
from wordrace.protocol import wire
from wordrace.protocol.events import Console
from wordrace.protocol.requests import Rule, UndoRuling
from wordrace.protocol.schema import schema, server_messages

SCHEMA = json.loads((ROOT / "docs/protocol.schema.json").read_text(encoding="utf-8"))
KNOWLEDGE = bot.Knowledge([SWIM_TILES], words=["house", "those"])
ITEMS = {
    "gap": "We *swim* here.",
    "vocabulary": "those = jene",
    "sentence": SWIM,
    "plural": "Buch",
    "word": "those",
}
SHOW = {"following", "hand", "stage"}
APPEALS = {"appeals", "reopened"}
REPLIES = {
    "gap": "graded",
    "vocabulary": "graded",
    "sentence": "hint",
    "plural": "graded",
    "word": "marks",
}


def validator(side):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{side}"})


def test_the_committed_schema_is_current():
    Draft202012Validator.check_schema(SCHEMA)
    regenerate = "python -m wordrace.protocol.schema > docs/protocol.schema.json"
    assert json.loads(json.dumps(schema())) == SCHEMA, regenerate


def test_the_manuals_messages_fit_the_schema():
    sent, heard = (map(json.loads, own.splitlines()) for own in PAGES["protocol"].blocks("json"))
    for side, messages in (("ClientMessage", sent), ("ServerMessage", heard)):
        for message in messages:
            validator(side).validate(message)


@pytest.mark.parametrize(
    "message",
    [
        {"type": "shout"},
        {"type": "drag", "round": 1, "tile": 0, "path": [], "held": False},
        {"type": "tick", "tick": 1, "progress": {"p1": "half"}},
        {"type": "boards", "round": 1, "boards": {"p1": {"rows": [["green"]]}}},
        {"type": "round", "round": 1, "mode": "word"},
    ],
    ids=lambda message: message["type"],
)
def test_a_wrong_message_does_not_fit(message):
    assert not Draft202012Validator(SCHEMA).is_valid(message)


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ITEMS)
async def test_every_frame_of_a_match_fits_the_schema(server, mode, monkeypatch):
    sent, heard = record_frames(monkeypatch)
    ticket = await new_room(server, mode=mode, items=[ITEMS[mode]], teams=2, help=True)
    connect = partial(bot.connect, server.url, ticket.code)
    async with (
        connect(role="host", token=ticket.host_token) as host,
        connect(role="spectator") as spectator,
        connect(name="Ana") as player,
        connect(name="Ben") as leaver,
    ):
        heard += [client.latest["welcome"] for client in (host, spectator, player)]
        await spectator.send("react", emote="clap")
        await spectator.send("start")
        await spectator.send("ping")
        await hear(spectator, "pong")
        await hear(host, "reactions")
        await host.send("grant_time", id=leaver.id, seconds=5)
        await host.send("move_seat", id=leaver.id)
        async with connect(token=(await hear(host, "handover"))["token"]) as moved:
            await host.send("preview")
            await host.send("start")
            await hear(host, "round")
            if mode == "sentence":
                await moved.send("help", round=1)
                await hear(moved, "help")
        playing = asyncio.create_task(bot.play(player, KNOWLEDGE, pace=0.01))
        await hear(host, "waiting")
        await host.send("rename", id=player.id, name="Anna")
        await host.send("remove", id=leaver.id)
        await asyncio.wait_for(playing, 60)
        await hear(host, "finished")
        await hear(spectator, "finished")

    assert [own for own in sent if not validator("ClientMessage").is_valid(own)] == []
    assert [own for own in heard if not validator("ServerMessage").is_valid(own)] == []
    every_type = {own.__struct_config__.tag for own in server_messages()} - SHOW - APPEALS
    every_type -= {"challenges", "speech", "ghosts"}  # only in a class, if heard, and alone
    others_replies = set(REPLIES.values()) - {REPLIES[mode]}
    if mode != "sentence":
        others_replies |= {"help", "comparison"}
    assert {own["type"] for own in heard} - APPEALS == every_type - others_replies


def test_an_appeal_and_its_undone_ruling_fit_the_schema():
    game, host, ana, _ = racing(kind="class")
    game.blunder(ana)
    offer = game.ask(ana)
    for request in Rule(offer.item, offer.text, True), UndoRuling(offer.item, offer.text):
        game.send(host, request)
        game.wait()
    heard = [json.loads(wire.encode(own)) for own in (*ana.heard, *host.all(Console))]
    assert {own["type"] for own in heard} >= APPEALS
    assert [own for own in heard if not validator("ServerMessage").is_valid(own)] == []


def test_a_race_against_a_ghost_fits_the_schema():
    source = GhostSource("pace", seconds=[30] * 3)
    game = Game(kind="daily", origin=Origin(ghosts=[source]))
    game.room.ghosts = [Ghost("g1", "pace", source.paced_laps())]
    ana = game.playing_host()
    game.wait()
    game.solve(ana)
    game.wait()
    heard = [json.loads(wire.encode(own)) for own in ana.heard]
    assert [own["rivals"][0]["won"] for own in heard if own["type"] == "ghosts"] == [0, 1]
    assert [own for own in heard if not validator("ServerMessage").is_valid(own)] == []


@pytest.mark.anyio
async def test_hands_and_the_stage_fit_the_schema(server, monkeypatch):
    sent, heard = record_frames(monkeypatch)
    ticket = await new_room(server, paced=True)
    connect = partial(bot.connect, server.url, ticket.code)
    async with connect(token=ticket.host_token) as host, connect(role="spectator") as fan:
        await fan.follow(host.id)
        await hear(fan, "following")
        await host.send("start")
        await hear(host, "round")
        await lay_out(host, SWIM_TILES)
        await hear(host, "reveal")
        await host.send("show_boards", ids=[host.id])
        await hear(fan, "stage")

    assert [own for own in sent if not validator("ClientMessage").is_valid(own)] == []
    assert [own for own in heard if not validator("ServerMessage").is_valid(own)] == []
    assert {own["type"] for own in heard} >= SHOW


@pytest.mark.anyio
async def test_a_round_that_is_heard_fits_the_schema(server, monkeypatch):
    sent, heard = record_frames(monkeypatch)
    ticket = await new_room(server, kind="class", prompt="listen")
    connect = partial(bot.connect, server.url, ticket.code)
    async with connect(role="host", token=ticket.host_token) as host, connect(name="Ana") as pupil:
        await host.send("start")
        await hear(host, "speech")
        await hear(pupil, "round")

    assert [own for own in sent if not validator("ClientMessage").is_valid(own)] == []
    assert [own for own in heard if not validator("ServerMessage").is_valid(own)] == []


def record_frames(monkeypatch):
    sent, heard = [], []
    send, receive = bot.Client.send, bot.Client.receive

    async def recorded_send(client, kind, /, **fields):
        sent.append({"type": kind, **fields})
        await send(client, kind, **fields)

    async def recorded_receive(client):
        heard.append(message := await receive(client))
        return message

    monkeypatch.setattr(bot.Client, "send", recorded_send)
    monkeypatch.setattr(bot.Client, "receive", recorded_receive)
    return sent, heard
