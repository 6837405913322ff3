"""The server all but never collects old cycles, so what ends must be freed without."""

import gc
import weakref
from unittest.mock import Mock

import pytest

from tests.live.fake_sockets import host_of_a_new_room
from tests.matches import eventually
from wordrace.live import node
from wordrace.live.refusals import room_moved
from wordrace.settings import Settings
from wordrace.web import garbage_collection

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def no_collector():
    gc.disable()
    yield
    gc.enable()


async def test_a_stopped_room_is_freed(tmp_path):
    async with node.running(Settings(database=str(tmp_path / "wordrace.sqlite3"))) as running:
        code, host, session = await host_of_a_new_room(running)
        session.receive('{"type": "start"}')
        await host.hears("round")
        actor = weakref.ref(running.directory.actors[code])
        actor().stop(room_moved())
        del session

        async def freed():
            return actor() is None

        await eventually(freed)


async def test_a_socket_that_has_gone_is_freed():
    connection = pytest.importorskip("wordrace.web.websocket.direct.connection")
    socket = connection.DirectSocket()
    socket.on_ws_connected(Mock())
    socket.on_ws_disconnected(None)
    await socket.pass_frames(lambda frame, socket=socket: None)
    gone = weakref.ref(socket)
    del socket
    assert gone() is None


async def test_young_cycles_are_collected_without_waiting_for_memory_to_grow(monkeypatch):
    monkeypatch.setattr(garbage_collection, "PERIOD_SECONDS", 0.01)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    garbage_collection.collect_little_and_often()
    cycle = Mock()
    cycle.itself = cycle
    gone = weakref.ref(cycle)
    del cycle

    async def freed():
        return gone() is None

    await eventually(freed)
