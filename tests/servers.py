"""Real `wordrace` processes on loopback."""

import os
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from testbed import processes
from testbed.processes import WORDRACE, environment
from tests import fork_server

QUICK = {"countdown_seconds": 0, "reveal_seconds": 0}  # room settings
# A preamble. A room's clock keeps real time, so only the waits for its next tick are shorter.
QUICK_TICKS = """
from wordrace.live import tick_scheduler
tick_scheduler.TICK_SECONDS = tick_scheduler.IDLE_GRID_SECONDS
"""
# A preamble. Where tiles lie decides what a gesture does, so a sentence always gets the same deal.
SAME_DEALS = """
from random import Random
from wordrace.modes.sentence.item import SentenceItem
deal = SentenceItem.deal
SentenceItem.deal = lambda item, settings, rng: deal(item, settings, Random(0))
"""


def missing(what, hint):
    """Skips a test whose program is not installed, except in CI, which must install it."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing: {hint}")
    pytest.skip(f"{what} is missing: {hint}")


def run_command(database, *arguments, **settings):
    return fork_server.run([*WORDRACE, *arguments], environment(database, **settings))


@cache
def _new_database():
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), Path(folder) / "new.sqlite3")
        server.start()
        server.stop()
        return server.database.read_bytes()


def new_database(folder):
    """A copy of one that was migrated and given its starter deck, which is quicker than both."""
    file = folder / "wordrace.sqlite3"
    if not file.exists():
        file.touch(mode=0o600)
        file.write_bytes(_new_database())
    return file


class Server(processes.Server):
    popen = staticmethod(fork_server.popen)

    def __init__(self, folder, database=None, *, preamble="", **settings):
        """The server first runs the Python in `preamble`, to shorten a wait or lower a limit."""
        super().__init__(folder, database or new_database(folder), **settings)
        if preamble:
            self.command = [sys.executable, "-c", f"{preamble}\nimport wordrace.__main__", "serve"]

    def run(self, *arguments):
        """A command on this server's database."""
        return run_command(self.database, *arguments)


@contextmanager
def serving(folder, **settings):
    server = Server(folder, **settings)
    server.start()
    try:
        yield server
    finally:
        server.stop()
