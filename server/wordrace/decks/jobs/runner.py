"""Runs deck work in child processes: a thread would share its lock and memory with the rooms."""

import asyncio
import errno
import logging
import shutil
import subprocess
from contextlib import AbstractAsyncContextManager, ExitStack
from typing import IO

import msgspec

from wordrace.decks.jobs.messages import REFUSED, Job, JobRefused, Refusal, Step
from wordrace.decks.jobs.processes import Workers
from wordrace.throttling.fair_queue import FairQueue, Place
from wordrace.throttling.visitors import Visitor

MAX_RUNNING = 2
PLACES_EACH = 12  # for an address or a trusted key: running, waiting or still sending
PLACES = 60
JOB_SECONDS = 180  # from joining the queue

log = logging.getLogger(__name__)


class DeckJobs:
    def __init__(self, seconds: float | None = None, *, keeps_spare: bool = True) -> None:
        self._seconds = seconds
        self.steps: dict[str, Step] = {}  # how far each teacher's job has got
        self._turns = FairQueue(at_once=MAX_RUNNING, places_each=PLACES_EACH, places=PLACES)
        self._workers = Workers(keeps_spare=keeps_spare)

    def place(self, visitor: Visitor) -> AbstractAsyncContextManager[Place]:
        """Take one before receiving a file, and `run` its job within it."""
        return self._turns.place(visitor)

    async def run(self, job: Job, place: Place, file: IO[bytes] | None = None) -> IO[bytes]:
        """The answer, which may be large, as a file for the caller to close."""
        with ExitStack() as unless_answered:
            status, answer = await self._in_turn(job, place, file, unless_answered)
            answer.seek(0)
            if status == REFUSED:
                raise JobRefused(msgspec.json.decode(answer.read(), type=Refusal))
            if status != 0:
                raise JobRefused(Refusal("failed", "The server failed while working on this deck."))
            unless_answered.pop_all()
            return answer

    async def _in_turn(
        self, job: Job, place: Place, file: IO[bytes] | None, closing: ExitStack
    ) -> tuple[int, IO[bytes]]:
        self.steps[job.teacher] = Step("waiting")
        seconds = self._seconds or JOB_SECONDS
        try:
            async with asyncio.timeout(seconds), self._turns.turn(place):
                return await self._work(job, file, closing)
        except TimeoutError:
            message = f"This took over {seconds} seconds. Try later, or with a smaller file."
            raise JobRefused(Refusal("timed_out", message)) from None
        finally:
            self.steps.pop(job.teacher, None)

    async def _work(
        self, job: Job, file: IO[bytes] | None, closing: ExitStack
    ) -> tuple[int, IO[bytes]]:
        self.steps[job.teacher] = Step("reading")
        worker, answer = await asyncio.to_thread(self._workers.take)
        closing.enter_context(answer)
        following = asyncio.create_task(asyncio.to_thread(self._follow, worker, job, file))
        try:
            return await asyncio.shield(following), answer
        except asyncio.CancelledError:
            worker.kill()
            await following
            raise

    def _follow(self, worker: subprocess.Popen[bytes], job: Job, file: IO[bytes] | None) -> int:
        assert worker.stdin is not None
        assert worker.stderr is not None
        frames = []
        with worker:
            _send(job, file, worker.stdin)
            for line in worker.stderr:
                if line.startswith(b'{"stage"'):
                    self.steps[job.teacher] = msgspec.json.decode(line, type=Step)
                elif line.startswith(b'  File "'):  # where it failed; the rest can quote the deck
                    frames.append(line.decode(errors="replace").strip())
        if worker.returncode not in (0, REFUSED):
            level = logging.ERROR if frames else logging.WARNING
            log.log(level, "A deck job ended with status %s. %s", worker.returncode, frames)
        return worker.returncode


def _send(job: Job, file: IO[bytes] | None, pipe: IO[bytes]) -> None:
    """If the worker has ended, its exit status will tell why."""
    try:
        with pipe:
            pipe.write(msgspec.json.encode(job) + b"\n")
            if file:
                shutil.copyfileobj(file, pipe)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for it
            raise
