"""A school's heats, homework and practice beside a load.

It has a process of its own, or its bots would hold up the generator that times the server.
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from subprocess import PIPE
from typing import Any

from testbed import school_audit
from testbed.audit import Audit
from testbed.school import School, Timetable


@asynccontextmanager
async def beside(url: str) -> AsyncIterator[dict[str, Any]]:
    """Yields a dict that, on leaving, says how much of it was completed."""
    outcome: dict[str, Any] = {}
    command = sys.executable, "-m", __name__, url
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    assert child.stdout
    try:
        await child.stdout.readline()
        yield outcome
        printed, _ = await child.communicate(b"\n")
        outcome.update(json.loads(printed))
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()


async def _run_until_told(url: str) -> None:
    school, audit = School(url, Timetable(), Random(1)), Audit()
    async with school.in_session():
        print("In session", flush=True)
        await asyncio.to_thread(sys.stdin.readline)
    await school_audit.of_server(audit, school, url)
    checked = {"compared": audit.compared, "violations": school.violations + audit.violations}
    print(json.dumps(school.summary() | checked))


if __name__ == "__main__":
    asyncio.run(_run_until_told(sys.argv[1]))
