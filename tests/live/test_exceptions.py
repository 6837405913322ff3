"""Exceptions are planted in a node that runs in the test's own process."""

from random import Random

import pytest

from tests.live.fake_sockets import FakeSocket, host_of_a_new_room
from tests.matches import eventually
from wordrace.game import dispatch, ticking
from wordrace.live import admission, cleanup, node
from wordrace.modes import snapshot
from wordrace.settings import Settings
from wordrace.store import erasing, rooms

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("module", "function"), [(ticking, "tick"), (snapshot, "take")])
async def test_an_exception_in_one_room_ends_only_that_room(running, monkeypatch, module, function):
    doomed_code, doomed, doomed_session = await host_of_a_new_room(running)
    _, spared, spared_session = await host_of_a_new_room(running)
    real = getattr(module, function)

    def faulty(room, *arguments, **options):
        if room.code == doomed_code:
            raise ZeroDivisionError
        return real(room, *arguments, **options)

    monkeypatch.setattr(module, function, faulty)
    doomed_session.receive('{"type": "start"}')
    spared_session.receive('{"type": "start"}')
    await doomed.hears("error")
    await spared.hears("round")
    assert (doomed.closed, spared.closed) == ("room_closed", None)


async def test_a_room_that_fails_halfway_through_a_step_is_not_stored_so(running, monkeypatch):
    code, doomed, _ = await host_of_a_new_room(running)
    actor = running.directory.actors[code]

    def half_done(room, *_, **__):
        running.saver.save(actor, urgently=True)  # as after a join that has yet to be written
        room.match.phase = "reveal"
        room.commit()
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(ticking, "tick", half_done)
        await doomed.hears("error")
    await host_of_a_new_room(running)  # by its welcome, the saver has had its turn
    stored = await rooms.claim(running.database, code)
    assert snapshot.restore(stored.snapshot, Random(0)).match.phase == "lobby"


async def test_an_exception_while_tidying_leaves_the_rooms_running(tmp_path, monkeypatch):
    tries = []

    async def faulty(*_, **__):
        tries.append(1)
        raise ZeroDivisionError

    async def tried_again():
        return len(tries) > 1

    monkeypatch.setattr(erasing, "expire_matches", faulty)
    monkeypatch.setattr(cleanup, "TIDY_SECONDS", 0.05)
    async with node.running(Settings(database=str(tmp_path / "wordrace.sqlite3"))) as running:
        await eventually(tried_again)
        await host_of_a_new_room(running)


async def test_an_exception_over_a_frame_costs_only_its_sender(running, monkeypatch):
    code, host, host_session = await host_of_a_new_room(running)
    other = FakeSocket()
    others_session = await admission.join(
        running, other, code, '{"type":"join","role":"player"}', ""
    )
    with monkeypatch.context() as patch:
        patch.setattr(dispatch, "handle", lambda *_: 1 / 0)
        others_session.receive('{"type": "leave"}')
    host_session.receive('{"type": "start"}')
    await host.hears("round")
    assert (other.closed, host.closed) == ("fault", None)
