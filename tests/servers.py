"""Real `wordrace` processes on loopback."""

import os
import subprocess
from contextlib import contextmanager

import pytest

from testbed import processes
from testbed.processes import WORDRACE, environment

QUICK = {"countdown_seconds": 0, "reveal_seconds": 0}  # room settings


def missing(what, hint):
    """Skips a test whose program is not installed, except in CI, which must install it."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing: {hint}")
    pytest.skip(f"{what} is missing: {hint}")


def run_command(database, *arguments, **settings):
    return subprocess.run(
        [*WORDRACE, *map(str, arguments)],
        env=environment(database, **settings),
        capture_output=True,
        encoding="utf-8",
        timeout=150,
    )


class Server(processes.Server):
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
