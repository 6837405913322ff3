"""`wordrace start` as a process, on loopback, with a browser that only notes what it is to open."""

import time
from contextlib import contextmanager

from tests.servers import Server

STAND_INS = """
import socket, webbrowser
def note(link):
    with open({links!r}, "a") as links:
        return print(link, file=links) or True
webbrowser.open = note
listen = socket.create_server
socket.create_server = lambda address, **rest: listen(("127.0.0.1", address[1]), **rest)
"""


class Launcher(Server):
    def __init__(self, folder, *, preamble=""):
        self.links = folder / "links"
        self.links.touch()
        super().__init__(folder, preamble=STAND_INS.format(links=str(self.links)) + preamble)
        self.command[-1] = "start"

    def opened(self):
        return self.links.read_text().splitlines()


@contextmanager
def launched(folder, port=0, **options):
    """With the link that it has opened."""
    launcher = Launcher(folder, **options)
    launcher.port, before = port, len(launcher.opened())
    launcher.start()
    try:
        until(lambda: len(launcher.opened()) > before)
        yield launcher, launcher.opened()[-1]
    finally:
        launcher.stop()


def until(condition, seconds=30):
    give_up_at = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.02)
