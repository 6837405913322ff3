import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from testbed.audit import Audit
from testbed.recording_bots import RecordingBot, open_bot_room
from tests.servers import QUICK
from wordrace.modes import snapshot

pytestmark = pytest.mark.anyio


LOSSES = {
    "room": "DELETE FROM room",
    "join": "UPDATE room SET snapshot = emptied(snapshot, 'token')",
    "guess": "UPDATE room SET snapshot = emptied(snapshot, 'rows')",
    "answer": "UPDATE room SET snapshot = emptied(snapshot, 'replies')",
    "winner": "UPDATE result SET place = 1",
    "result": "UPDATE result SET progress = 3",
    "score": "UPDATE result SET points = points + 1",
    "podium": "DELETE FROM entrant WHERE seat = 'p2'",
}


def emptied(stored, field):
    room = snapshot.restore(stored, Random())
    runs = room.match.round.runs.values() if room.match.round else ()
    for holder in (*room.roster.seats.values(), *(run.attempt for run in runs)):
        if hasattr(holder, field):
            setattr(holder, field, getattr(holder, field)[:0])
    return snapshot.take(room)


async def played(server, mode, until, **settings):
    bot_room = await open_bot_room(server.url, mode, players=2, rounds=1, **QUICK, **settings)
    match = asyncio.create_task(bot_room.play(server.url, Random(1), pace=0.01))
    while not all(recorder.heard(until) for recorder in bot_room.recorders):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    match.cancel()
    return bot_room.recorders


@pytest.fixture(scope="module")
async def recorders(server):
    """Of one match that is over, and of two whose moves are still stored."""
    bot_rooms = await asyncio.gather(
        played(server, "sentence", "finished"),
        played(server, "word", "reveal", paced=True),
        played(server, "plural", "reveal", paced=True),
    )
    return [recorder for bot_room in bot_rooms for recorder in bot_room]


async def kinds_of_violation(database, recorders):
    audit = Audit()
    await audit.run(str(database), recorders)
    return {violation.partition(":")[0] for violation in audit.violations}


async def test_a_sound_database_passes(server, recorders):
    assert await kinds_of_violation(server.database, recorders) == set()


@pytest.mark.parametrize("kind", LOSSES)
async def test_each_kind_of_loss_is_noticed(server, recorders, tmp_path, kind):
    copy = tmp_path / "copy.sqlite3"
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as database, database:
        codes = [recorder.code for recorder in recorders[::2]]
        database.execute("DELETE FROM room WHERE code NOT IN (?, ?, ?)", codes)  # other tests'
        database.create_function("emptied", 2, emptied)
        database.execute(LOSSES[kind])
    assert kind in await kinds_of_violation(copy, recorders)


async def test_a_seat_that_no_bot_took_is_noticed(server, recorders):
    assert await kinds_of_violation(server.database, recorders[1:]) == {"seat"}


async def test_a_guess_that_is_gone_after_a_reconnection_is_noticed(server, recorders):
    guesser = recorders[2]
    returned = RecordingBot(guesser.code, guesser.name, told=list(guesser.told))
    returned.note(guesser.heard("round")[0].message)
    assert await kinds_of_violation(server.database, [returned, recorders[3]]) == {"resumed"}
