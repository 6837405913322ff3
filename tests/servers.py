"""Real `wordrace` processes on loopback."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

WORDRACE = [sys.executable, "-m", "wordrace"]
QUICK = {"countdown_seconds": 0, "reveal_seconds": 0}  # room settings


def missing(what, hint):
    """Skips a test whose program is not installed, except in CI, which must install it."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing: {hint}")
    pytest.skip(f"{what} is missing: {hint}")


def environment(database, **settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORDRACE_")}
    own = {f"WORDRACE_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, "WORDRACE_DATABASE": str(database), "PYTHONUTF8": "1", **own}


def run_command(database, *arguments, **settings):
    return subprocess.run(
        [*WORDRACE, *map(str, arguments)],
        env=environment(database, **settings),
        capture_output=True,
        encoding="utf-8",
        timeout=150,
    )


class Server:
    def __init__(self, folder, database=None, **settings):
        self.database = database or Path(folder) / "wordrace.sqlite3"
        self.log = Path(folder) / "server.log"
        self.settings = settings
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On the same port as last time, if there was one."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*WORDRACE, "serve", "--port", str(self.port)],
                env=environment(self.database, **self.settings),
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        for line in self.process.stdout:
            if address := re.search(r"127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            self.process.wait(timeout=15)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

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
