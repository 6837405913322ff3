"""A child process that does one deck job.

The job comes as a line on standard input, and then any file. Progress goes to standard error, and
the answer to standard output. With `--ahead`, it loads what any job needs while it waits for one.
"""

import gc
import sys
from importlib import import_module

import msgspec

from wordrace.decks.jobs.messages import (
    REFUSED,
    Job,
    JobRefused,
    Preview,
    ReadRoster,
    Refusal,
    Step,
    Upload,
)
from wordrace.decks.jobs.reading import read_upload
from wordrace.formats import Unreadable
from wordrace.formats.preview import preview
from wordrace.formats.progress import silent
from wordrace.formats.rosters.reader import read_roster
from wordrace.formats.unpacking import Upload as File

MAX_MEMORY_BYTES = 1_500_000_000
REHEARSAL = "English\nWe like this café.".encode()


def main() -> int:
    _limit_memory()
    if "--ahead" in sys.argv:
        _load_ahead()
    if not (line := sys.stdin.buffer.readline()):
        return 0  # no job came
    try:
        _do(msgspec.json.decode(line, type=Job))
    except Unreadable as error:
        refusal = Refusal(
            error.code, error.message, error.rows, error.columns, error.shape, error.values
        )
    except JobRefused as error:
        refusal = error.refusal
    except MemoryError:
        refusal = Refusal("too_large", "This needs too much memory. Split it into several decks.")
    else:
        return 0
    sys.stdout.buffer.write(msgspec.json.encode(refusal))
    return REFUSED


def _load_ahead() -> None:
    import_module("wordrace.decks.jobs.storing")
    read_upload(Upload("lesson.txt", []), REHEARSAL, silent)
    gc.freeze()


def _do(job: Job) -> None:
    if isinstance(job.task, Preview):
        reading = read_upload(job.task.upload, sys.stdin.buffer.read(), _report)
        sys.stdout.buffer.write(msgspec.json.encode(preview(reading, job.task.declined)))
    elif isinstance(job.task, ReadRoster):
        file = File(job.task.name, sys.stdin.buffer.read())
        roster = read_roster(file, family_first=job.task.family_first)
        sys.stdout.buffer.write(msgspec.json.encode(roster))
    else:
        # The database's libraries take longer to load than a lesson takes to preview.
        from wordrace.decks.jobs.storing import work_on_library

        work_on_library(job, sys.stdin.buffer.read(), sys.stdout.buffer, _report)


def _report(stage: str, done: int, total: int) -> None:
    print(msgspec.json.encode(Step(stage, done, total)).decode(), file=sys.stderr, flush=True)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling == resource.RLIM_INFINITY or ceiling > MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, ceiling))


if __name__ == "__main__":
    status = main()
    gc.freeze()  # or the server would wait while every module is collected
    sys.exit(status)
