import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest

from tests.servers import QUICK
from wordrace.bot import Knowledge, connect, create_room, play

pytestmark = [pytest.mark.anyio, pytest.mark.corpus]

BOTS = 30
ROUNDS = 3


@pytest.fixture
def knowledge(server, corpus, tmp_path):
    """Of a slice of Tatoeba, imported beside the running server and exported again."""
    lines = (corpus / "tatoeba/wright/sentences.tsv").read_bytes().splitlines(keepends=True)
    (tmp_path / "sentences.tsv").write_bytes(b"".join(lines[::20]))
    imported = server.run("import", tmp_path / "sentences.tsv", "--deck", "wright")
    assert imported.returncode == 0, imported.stderr
    export = tmp_path / "wright.jsonl"
    export.write_text(server.run("export", "wright", "--format", "jsonl").stdout, "utf-8")
    return Knowledge.from_export(export)


def stored(server, query, match):
    with closing(sqlite3.connect(server.database)) as database:
        return sorted(database.execute(f"{query} WHERE match_id = ?", [match]))


async def test_30_bots_finish_a_match_and_what_is_stored_is_what_they_were_told(server, knowledge):
    room = await create_room(server.url, deck="wright", language="en", rounds=ROUNDS, **QUICK)
    heard = []
    async with AsyncExitStack() as sockets:
        host = await sockets.enter_async_context(
            connect(server.url, room.code, token=room.host_token)
        )
        bots = [host]
        while len(bots) < BOTS:
            bots.append(await sockets.enter_async_context(connect(server.url, room.code)))
        await host.send("start")
        endings = await asyncio.gather(
            *(play(bot, knowledge, pace=0.1, on_message=heard.append) for bot in bots)
        )

    finished = endings[0]
    assert endings == [finished] * BOTS
    assert [standing["built"] for standing in finished["standings"]] == [ROUNDS] * BOTS
    entrants = stored(server, "SELECT seat, name FROM entrant", finished["match"])
    assert entrants == sorted((own["id"], own["name"]) for own in finished["standings"])

    query = (
        "SELECT round, seat, place, points, answer FROM result JOIN round USING (match_id, round)"
    )
    results = stored(server, query, finished["match"])
    assert len(results) == BOTS * ROUNDS
    assert set(results) == {
        (reveal["round"], own["id"], own["place"], own["points"], reveal["answer"])
        for reveal in heard
        if reveal["type"] == "reveal"
        for own in reveal["outcomes"]
    }
    winners = {(told["round"], told["id"]) for told in heard if told["type"] == "winner"}
    assert winners == {(number, seat) for number, seat, place, *_ in results if place == 1}
    assert len(winners) == len({answer for *_, answer in results}) == ROUNDS
