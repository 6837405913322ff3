"""Gives spoiled files to the readers that uploads use, in one capped child process.

A server starts a process for each upload, which would take hours for this many.
"""

import asyncio
import json
import resource
import signal
import sys
import traceback
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from loadtests.evidence import planted_faults
from loadtests.evidence.garbage.outcomes import Outcomes
from loadtests.evidence.garbage.spoiled_files import DeckFile, spoiled_file
from wordrace.decks.jobs.worker import MAX_MEMORY_BYTES
from wordrace.formats import UPLOAD_LIMITS, Unreadable, Upload, read_deck
from wordrace.formats.preview import preview
from wordrace.formats.rosters.reader import read_roster

ROSTER_SHARE = 0.15  # of the files, which are read as a class's list
CPU_SECONDS = 20  # a file; the signal that follows ends the process, wherever it is stuck


async def send_garbage(seed: int, plant: str | None, outcomes: Outcomes) -> None:
    arguments = json.dumps([seed, outcomes.wanted, plant])
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, arguments, stdout=asyncio.subprocess.PIPE
    )
    assert child.stdout
    try:
        async for line in child.stdout:
            form, refusal, fault = json.loads(line)
            if fault:
                outcomes.violations.append(
                    f"fault: deck file {outcomes.sent.total()} raised {fault}"
                )
            elif refusal:
                outcomes.refused[refusal] += 1
            outcomes.sent[form] += 1
        if status := await child.wait():
            number = outcomes.sent.total()
            outcomes.violations.append(f"crash: deck file {number} ended its reader with {status}")
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()


def _read_all(seed: int, count: int, plant: str | None) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    if plant:
        planted_faults.plant(plant)
    with TemporaryDirectory() as folder:
        for number in range(count):
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
            rng = Random(f"{seed} deck {number}")
            is_roster = rng.random() < ROSTER_SHARE
            file = spoiled_file(rng, is_roster=is_roster)
            outcome = _read(file, Path(folder), is_roster=is_roster)
            print(json.dumps([file.form, *outcome]), flush=True)


def _read(file: DeckFile, folder: Path, *, is_roster: bool) -> tuple[str | None, str | None]:
    """Why it was refused, and what went wrong."""
    path = folder / file.name
    path.write_bytes(file.content)
    # As they would arrive in a URL.
    languages = [own.encode(errors="replace").decode() for own in file.languages]
    try:
        try:
            if is_roster:
                msgspec.json.encode(read_roster(Upload(file.name, file.content)))
                return None, None
            reading = read_deck(path, languages, limits=UPLOAD_LIMITS)
        except Unreadable as refusal:
            msgspec.json.encode([refusal.message, refusal.rows])
            return refusal.code, None
        msgspec.json.encode([preview(reading), reading.sentences])
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        places = " ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        return None, f"{type(error).__name__} at {places}"
    return None, None


if __name__ == "__main__":
    _read_all(*json.loads(sys.argv[1]))
