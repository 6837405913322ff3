"""Starts `python -m` and `python -c` by forking a process that has already imported Wordrace.

Importing takes over a second, and the tests start many servers, commands and deck jobs. Each is
still a process of its own, with its own environment, that can be signalled and killed.
"""

import atexit
import gc
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from types import SimpleNamespace
from unittest.mock import patch

ADDRESS = "TESTS_FORK_SERVER"  # the variable by which workers and forked servers find it
STREAMS = {"stdin": "w", "stdout": "r", "stderr": "r"}  # as the parent opens a pipe
PRELOADED = (
    *(
        "aiosqlite",
        "alembic.command",
        "sqlalchemy.dialects.sqlite",
        "httpcore",
        "picows",
        "uvloop",
        "xlsxwriter",
    ),
    *("wordrace.cli", "wordrace.decks.jobs.storing", "wordrace.formats.preview"),
)


def popen(command, **options):
    """As `subprocess.Popen`, which is left to start any other command."""
    match command:
        case [sys.executable, "-m" | "-c", *_]:
            return ForkedProcess(command[1:], **options)
        case [sys.executable, "-P", "-m", *_]:
            return ForkedProcess(command[2:], **options)
    return subprocess.Popen(command, **options)


def run(command, env=None):
    """As `subprocess.run`, with the output captured as text."""
    with TemporaryFile("w+", encoding="utf-8") as out, TemporaryFile("w+", encoding="utf-8") as err:
        with popen(command, env=env, stdout=out, stderr=err) as process:
            try:
                process.wait(timeout=150)
            finally:
                process.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(command, process.returncode, out.read(), err.read())


class ForkedProcess:
    """As much of `subprocess.Popen` as the tests and the deck jobs use."""

    def __init__(self, arguments, env=None, encoding=None, creationflags=0, **streams):
        self.returncode = None
        self._supervisor = socket.socket(socket.AF_UNIX)
        self._supervisor.connect(start())
        with ExitStack() as childs_ends:
            files = [
                self._stream(name, streams.get(name), encoding, childs_ends) for name in STREAMS
            ]
            socket.send_fds(self._supervisor, [b"."], [file.fileno() for file in files])
        request = [list(map(str, arguments)), {**(env or os.environ)}, str(Path.cwd())]
        self._supervisor.sendall(json.dumps(request).encode() + b"\n")
        self.pid = self._number()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pipe in filter(None, (self.stdin, self.stdout, self.stderr)):
            pipe.close()
        self.wait()

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(timeout=0)
        return self.returncode

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._supervisor], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(str(self.pid), timeout)
            self.returncode = self._number()
            self._supervisor.close()
        return self.returncode

    def send_signal(self, how):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _stream(self, name, given, encoding, childs_ends):
        """Sets the parent's end of it, if it is a pipe, and returns the child's."""
        setattr(self, name, None)
        if given is None:
            return childs_ends.enter_context(Path(os.devnull).open("r+b"))
        if given != subprocess.PIPE:
            return given
        own, childs = os.pipe()[:: -1 if name == "stdin" else 1]
        mode = STREAMS[name] + ("" if encoding else "b")
        setattr(self, name, os.fdopen(own, mode, encoding=encoding))
        return childs_ends.enter_context(os.fdopen(childs, "rb" if name == "stdin" else "wb"))

    def _number(self):
        return int(self._supervisor.recv(12, socket.MSG_WAITALL))


@cache
def start():
    """Unless it is running, and returns its address. It ends when its standard input does."""
    if inherited := os.environ.get(ADDRESS):
        return inherited
    at_exit = ExitStack()
    atexit.register(at_exit.close)
    address = f"{at_exit.enter_context(TemporaryDirectory())}/socket"
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        command = [sys.executable, "-X", "utf8", "-m", __name__, str(listener.fileno())]
        variables = {k: v for k, v in os.environ.items() if not k.startswith("WORDRACE_")}
        root, kept = Path(__file__).parents[1], [listener.fileno()]
        at_exit.enter_context(
            subprocess.Popen(command, cwd=root, env=variables, stdin=subprocess.PIPE, pass_fds=kept)
        )
    return address


def _await_request(listener):
    """Returns only in a new process, which is to run the request."""
    signal.signal(signal.SIGCHLD, _reap)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as asker:
            if os.fork() == 0:
                listener.close()
                return _supervise(asker)
    os._exit(0)


def _reap(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _supervise(asker):
    """Forks again, and stays behind to tell the child's id and then its exit status."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _, streams, *_ = socket.recv_fds(asker, 1, len(STREAMS))
    with asker.makefile() as lines:
        request = json.loads(lines.readline())
    child = os.fork()
    for number, stream in enumerate(streams):
        if not child:
            os.dup2(stream, number)
        os.close(stream)
    if not child:
        return request
    with suppress(BrokenPipeError):
        asker.sendall(b"%12d" % child)
        asker.sendall(b"%12d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    os._exit(0)


def _warm_up():
    """Loads the libraries and word tables that would otherwise be loaded on first use."""
    from tests.word_tables import keep_word_tables
    from wordrace.formats import Upload, read_deck
    from wordrace.language.school_filter import is_rude_name
    from wordrace.modes.plural import dictionary

    keep_word_tables()
    for module in PRELOADED:
        import_module(module)
    read_deck(Upload("lesson.csv", "English,German\nWe like tea.,Wir mögen Tee.".encode()))
    is_rude_name("")
    dictionary.common_nouns()


def _exit_at_once(outcome):
    """After the other exit handlers, and without the tenth of a second to free every module."""
    with suppress(OSError, ValueError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(outcome.status)


def _main():
    outcome = SimpleNamespace(status=1)
    atexit.register(_exit_at_once, outcome)
    gc.disable()
    _warm_up()
    forking = SimpleNamespace(Popen=popen, PIPE=subprocess.PIPE)
    patch("wordrace.decks.jobs.processes.subprocess", forking).start()
    gc.freeze()
    gc.enable()
    listener = socket.socket(fileno=int(sys.argv[1]))
    address = listener.getsockname()

    (how, *sys.argv), variables, folder = _await_request(listener)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables | {ADDRESS: address})
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout, sys.stderr = (os.fdopen(own, "w", buffering=1, closefd=False) for own in (1, 2))
    try:
        if how == "-c":
            exec(sys.argv[0], {"__name__": "__main__"})
        else:
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    except SystemExit as end:
        outcome.status = end.code if isinstance(end.code, int) else int(end.code is not None)
        raise
    outcome.status = 0


if __name__ == "__main__":
    _main()
