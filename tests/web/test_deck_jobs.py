import asyncio
import os
import sys
from contextlib import ExitStack

import pytest

from wordrace.live import deck_jobs
from wordrace.live.deck_jobs import DeckJobs
from wordrace.live.deck_tasks import Job, JobRefused, ReadBack, Step
from wordrace.protocol.errors import Refused

pytestmark = pytest.mark.anyio

STUCK = """
print('{"stage":"reading","done":%d}' % os.getpid(), file=sys.stderr, flush=True)
time.sleep(60)
"""


@pytest.fixture
def worker(monkeypatch):
    def stand_in(script):
        program = f"import os, sys, time; sys.stdin.read()\n{script}"
        monkeypatch.setattr(deck_jobs, "WORKER", [sys.executable, "-S", "-c", program])

    return stand_in


def job_of(teacher):
    return Job("", teacher, ReadBack("deck"))


async def started(jobs, teacher):
    """The process id that a stuck worker reports as its progress."""
    for _ in range(1000):
        if process := jobs.steps.get(teacher, Step("")).done:
            return process
        await asyncio.sleep(0.01)
    raise AssertionError("The worker did not start.")


def test_a_full_queue_refuses_at_once_until_a_place_is_free():
    jobs = DeckJobs()
    with ExitStack() as places:
        for _ in range(deck_jobs.MAX_RUNNING + deck_jobs.MAX_WAITING):
            places.enter_context(jobs.place())
        with pytest.raises(Refused, match="reading other decks"):
            places.enter_context(jobs.place())
    with jobs.place():
        pass


@pytest.mark.skipif(sys.platform == "win32", reason="reads a process's niceness")
async def test_workers_run_two_at_a_time_at_low_priority_and_end_with_their_request(worker):
    worker(STUCK)
    jobs = DeckJobs()
    running = [asyncio.create_task(jobs.run(job_of(teacher))) for teacher in "abc"]
    first, _ = await started(jobs, "a"), await started(jobs, "b")
    assert jobs.steps["c"] == Step("waiting")
    assert os.getpriority(os.PRIO_PROCESS, first) >= deck_jobs.NICENESS

    running[0].cancel()
    await started(jobs, "c")
    with pytest.raises(ProcessLookupError):
        os.getpriority(os.PRIO_PROCESS, first)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    assert jobs.steps == {}


async def test_a_job_past_its_time_is_stopped(worker, monkeypatch):
    worker(STUCK)
    monkeypatch.setattr(deck_jobs, "JOB_SECONDS", 0.3)
    with pytest.raises(JobRefused, match="took over"):
        await DeckJobs().run(job_of("a"))


async def test_a_crash_is_logged_by_its_place_and_not_its_words(worker, caplog):
    worker("raise ValueError('a sentence of the deck')")
    with pytest.raises(JobRefused, match="failed"):
        await DeckJobs().run(job_of("a"))
    assert "line 2" in caplog.text
    assert "a sentence of the deck" not in caplog.text
