"""Sockets for a node in the test's own process."""

import json

from tests.matches import SWIM, eventually
from wordrace.live import admission
from wordrace.protocol.settings import NewRoom


class FakeSocket:
    def __init__(self):
        self.heard = []
        self.closed = None

    def send(self, frame, kind):
        self.heard.append(json.loads(frame)["type"])

    def close(self, code, reason):
        self.closed = reason

    async def hears(self, kind):
        async def heard():
            return kind in self.heard

        await eventually(heard)


async def host_of_a_new_room(running):
    code, token = await running.directory.create(NewRoom(items=[SWIM], countdown_seconds=0), None)
    socket, join = FakeSocket(), json.dumps({"type": "join", "role": "player", "token": token})
    joined = await admission.join(running, socket, code, join, "127.0.0.1")
    await socket.hears("welcome")
    return code, socket, joined
