import asyncio
import errno
import os
import sys
from unittest.mock import Mock

import pytest

from tests.servers import new_database
from wordrace.decks.jobs import processes, runner
from wordrace.decks.jobs.messages import Job, JobRefused, ReadBack, Step
from wordrace.decks.jobs.runner import DeckJobs
from wordrace.throttling.visitors import Visitor

pytestmark = pytest.mark.anyio

STUCK = """
print('{"stage":"reading","done":%d}' % os.getpid(), file=sys.stderr, flush=True)
time.sleep(60)
"""


@pytest.fixture
def worker(monkeypatch):
    def stand_in(script):
        program = f"import os, sys, time; sys.stdin.read()\n{script}"
        monkeypatch.setattr(processes, "COMMAND", [sys.executable, "-S", "-c", program])

    return stand_in


async def run(jobs, teacher):
    async with jobs.place(Visitor(teacher)) as place:
        await jobs.run(Job("", teacher, ReadBack("deck")), place)


async def started(jobs, teacher):
    """The process id that a stuck worker reports as its progress."""
    for _ in range(1000):
        if process := jobs.steps.get(teacher, Step("")).done:
            return process
        await asyncio.sleep(0.01)
    raise AssertionError("The worker did not start.")


@pytest.mark.skipif(sys.platform == "win32", reason="reads a process's niceness")
async def test_workers_run_two_at_a_time_at_low_priority_and_end_with_their_request(worker):
    worker(STUCK)
    jobs = DeckJobs()
    running = [asyncio.create_task(run(jobs, teacher)) for teacher in "abc"]
    first, _ = await started(jobs, "a"), await started(jobs, "b")
    assert jobs.steps["c"] == Step("waiting")
    assert os.getpriority(os.PRIO_PROCESS, first) >= processes.NICENESS

    running[0].cancel()
    await started(jobs, "c")
    with pytest.raises(ProcessLookupError):
        os.getpriority(os.PRIO_PROCESS, first)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    assert jobs.steps == {}


def test_a_job_gets_the_worker_that_was_started_ahead_unless_that_has_died(worker):
    def options_of_next():
        process, answer = workers.take()
        with answer:
            process.communicate(b"")
        return process.args[4:]

    worker("")
    workers = processes.Workers()
    assert [options_of_next(), options_of_next()] == [[], ["--ahead"]]
    spare, _ = workers._spare
    spare.process.kill()
    spare.process.wait()
    assert options_of_next() == []
    workers.end_spare()


async def test_a_job_past_its_time_is_stopped(worker, monkeypatch):
    worker(STUCK)
    monkeypatch.setattr(runner, "JOB_SECONDS", 0.3)
    with pytest.raises(JobRefused, match="took over"):
        await run(DeckJobs(), "a")


async def test_a_crash_is_logged_by_its_place_and_not_its_words(worker, caplog):
    worker("raise ValueError('a sentence of the deck')")
    with pytest.raises(JobRefused, match="failed"):
        await run(DeckJobs(), "a")
    assert "line 2" in caplog.text
    assert "a sentence of the deck" not in caplog.text


@pytest.mark.parametrize("broken_pipe", [errno.EPIPE, errno.EINVAL], ids=["Unix", "Windows"])
async def test_a_worker_that_ends_before_it_has_the_file_is_a_failed_job(
    worker, monkeypatch, broken_pipe
):
    worker("sys.exit(1)")
    monkeypatch.setattr(runner.shutil, "copyfileobj", Mock(side_effect=OSError(broken_pipe, "")))
    jobs = DeckJobs()
    async with jobs.place(Visitor("a")) as place:
        with pytest.raises(JobRefused, match="failed"):
            await jobs.run(Job("", "a", ReadBack("deck")), place, Mock())


async def test_the_real_worker_starts_and_does_its_job(tmp_path):
    """Other tests' servers fork theirs."""
    job = Job(str(new_database(tmp_path)), "teacher", ReadBack("no such deck"))
    jobs = DeckJobs()
    async with jobs.place(Visitor("teacher")) as place:
        with pytest.raises(JobRefused) as refused:
            await jobs.run(job, place)
    assert refused.value.refusal.code == "deck_changed"
