"""What a running node keeps when its clock, its process or its file is interfered with."""

import os
import time

import pytest

from tests.game.rooms import phase, racing
from tests.live.fake_sockets import host_of_a_new_room
from tests.matches import eventually
from tests.store.stored_matches import TEACHER_KEY, store_match
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.live import cleanup, node
from wordrace.settings import Settings
from wordrace.store import erasing, matches
from wordrace.store.retention import DAY

pytestmark = pytest.mark.anyio


async def test_a_jump_of_the_clock_deletes_nothing_but_real_age_does(tmp_path, monkeypatch):
    file, now = tmp_path / "wordrace.sqlite3", time.time()
    for number, days in enumerate([29, 30]):
        (copy := tmp_path / f"{file.name}.before-upgrade-{number}").touch()
        os.utime(copy, (now, now - days * DAY))
    expire, turns = erasing.expire_matches, []

    async def noted(*arguments):
        await expire(*arguments)
        turns.append(1)

    async def tidied_twice():
        return len(turns) > 1

    monkeypatch.setattr(erasing, "expire_matches", noted)
    monkeypatch.setattr(cleanup, "TIDY_SECONDS", 0.05)
    async with node.running(Settings(database=str(file))) as running:
        _, host, _ = await host_of_a_new_room(running)
        await store_match(running.database, [{"Ada": (5, [Part("Es regnet.", True)])}])
        monkeypatch.setattr(time, "time", lambda: now + 400 * DAY)
        turns.clear()
        await eventually(tidied_twice)
        assert await matches.of_teacher(running.database, digest(TEACHER_KEY), time.time())
        assert host.closed is None
    assert [own.name[-1] for own in tmp_path.glob("*before-upgrade*")] == ["0"]


async def test_an_idle_node_notices_that_its_file_has_gone(running):
    async def is_back():
        return running.database.file.exists()

    await host_of_a_new_room(running)
    running.database.file.unlink()
    await eventually(is_back)


def test_a_round_keeps_its_time_while_the_process_is_frozen():
    game, host, *_ = racing(seconds=60)
    game.wait(10)
    game.now += 600
    game.wait(48)
    assert phase(host) == "playing"
    game.wait(3)
    assert phase(host) != "playing"
