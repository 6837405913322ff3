"""Starts deck workers, one ahead of its job: loading takes far longer than a small edit does."""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from tempfile import TemporaryFile
from typing import IO, NamedTuple

NICENESS = 5
SPARE_SECONDS = 600  # after the last job, when its memory is given back
COMMAND = [sys.executable, "-P", "-m", "wordrace.decks.jobs.worker"]


class Worker(NamedTuple):
    process: subprocess.Popen[bytes]
    answer: IO[bytes]  # its standard output


class Workers:
    """Its methods block. Each worker does one job, so nothing of one teacher's meets the next's."""

    def __init__(self, *, keeps_spare: bool = True) -> None:
        self._keeps_spare = keeps_spare
        self._lock = threading.Lock()
        self._spare: tuple[Worker, threading.Timer] | None = None
        atexit.register(self.end_spare)

    def take(self) -> Worker:
        if not self._keeps_spare:
            return _start()
        with self._lock:
            worker = self._take_spare()
            if worker and worker.process.poll() is not None:
                _end(worker)
                worker = None
            worker = worker or _start()
            with suppress(OSError):  # the next job will say so
                timer = threading.Timer(SPARE_SECONDS, self.end_spare)
                timer.daemon = True
                self._spare = _start("--ahead"), timer
                timer.start()
            return worker

    def end_spare(self) -> None:
        with self._lock:
            if worker := self._take_spare():
                _end(worker)

    def _take_spare(self) -> Worker | None:
        if self._spare is None:
            return None
        (worker, timer), self._spare = self._spare, None
        timer.cancel()
        return worker


def _start(*options: str) -> Worker:
    with ExitStack() as unless_started:
        answer = unless_started.enter_context(TemporaryFile())
        process = subprocess.Popen(
            [*COMMAND, *options],
            stdin=subprocess.PIPE,
            stdout=answer,
            stderr=subprocess.PIPE,
        )
        unless_started.pop_all()
    # Windows gives a lower class next to no time on a busy laptop, and favours the server anyway,
    # as it does whatever has waited for the network.
    if sys.platform != "win32":
        with suppress(OSError):  # it has ended already, or the server itself runs lower
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return Worker(process, answer)


def _end(worker: Worker) -> None:
    with worker.process, worker.answer:
        worker.process.kill()
