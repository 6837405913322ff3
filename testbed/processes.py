"""Servers under test, as child processes on loopback."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WORDRACE = (sys.executable, "-m", "wordrace")
SCHOOL_HOST = "school.test"  # loopback under a name, which makes it an insecure context


class Process:
    """A server that takes `--port` and prints its loopback address once it answers."""

    popen = staticmethod(subprocess.Popen)

    def __init__(
        self, command: Sequence[str], log: Path, environment: Mapping[str, str] | None = None
    ) -> None:
        self.command = command
        self.log = log
        self.environment = environment
        self.port = 0
        self.process: subprocess.Popen[str]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """On the same port as last time, if there was one."""
        with self.log.open("a") as log:
            self.process = self.popen(
                [*self.command, "--port", str(self.port)],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        for line in self.process.stdout or ():
            if address := re.search(r"127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return
        self.stop()
        raise ChildProcessError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        try:
            self.process.wait(timeout=15)
        finally:
            self.process.kill()
            if self.process.stdout:
                self.process.stdout.close()

    def kill(self) -> None:
        self.stop(signal.SIGKILL)


class Server(Process):
    """`wordrace serve`, with its log and, unless given another, its database in this folder."""

    def __init__(
        self, folder: Path, database: Path | str | None = None, **settings: object
    ) -> None:
        self.database = database or folder / "wordrace.sqlite3"
        log = folder / "server.log"
        super().__init__([*WORDRACE, "serve"], log, environment(self.database, **settings))


def environment(database: Path | str, **settings: object) -> dict[str, str]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORDRACE_")}
    settings = {"allowed_hosts": SCHOOL_HOST, **settings}
    own = {f"WORDRACE_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, "WORDRACE_DATABASE": str(database), "PYTHONUTF8": "1", **own}


@contextmanager
def scratch_server(**settings: object) -> Iterator[Server]:
    """Running, on a database that goes when it does."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), None, **settings)
        server.start()
        try:
            yield server
        finally:
            server.stop()
