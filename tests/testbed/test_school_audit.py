import sqlite3
from contextlib import closing
from random import Random

import pytest

from testbed import recording_bots, school_audit
from testbed.audit import Audit
from testbed.school import School, Timetable
from tests.servers import QUICK

pytestmark = pytest.mark.anyio

LOSSES = [
    ("homework", "DELETE FROM assignment"),
    ("attempt", "DELETE FROM attempt"),
    ("handed_in", "UPDATE attempt SET handed_in_at = NULL"),
    ("handed_in", "UPDATE result SET points = points - 1"),
    ("heat", "DELETE FROM meeting"),
    ("standing", "UPDATE result SET points = points - 1"),
    ("standing", "DELETE FROM entrant WHERE seat = 'p2'"),
]


@pytest.fixture(scope="module")
async def school(server):
    plan = Timetable(heats=1, homework=2, practice=0, pupils=2, rounds=2, pace=0.01)
    school = School(server.url, plan, Random(1))
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(recording_bots, "BRISK", QUICK)
        async with school.in_session():
            pass
    return school


async def kinds_of_violation(server, school, copy, loss):
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute(loss)
    await school_audit.of_database(audit := Audit(), school, str(copy))
    return {violation.partition(":")[0] for violation in audit.violations}


async def test_sound_reports_pass(server, school):
    await school_audit.of_server(audit := Audit(), school, server.url)
    assert school.violations + audit.violations == []
    assert audit.compared == {"attempt": 2, "handed_in": 2, "heat": 2, "standing": 2}


@pytest.mark.parametrize(("kind", "loss"), LOSSES)
async def test_each_kind_of_loss_is_noticed(server, school, tmp_path, kind, loss):
    assert kind in await kinds_of_violation(server, school, tmp_path / "copy.sqlite3", loss)


async def test_a_round_lost_from_an_open_attempt_is_noticed(server, school, tmp_path, monkeypatch):
    pupil = next(own for own in school.rooms if own.kind == "homework").recorders[0]
    first_reveal = pupil.told.index(pupil.heard("reveal")[0])
    monkeypatch.setattr(pupil, "told", pupil.told[: first_reveal + 1])
    loss = "UPDATE attempt SET rounds = 0"
    assert "open_attempt" in await kinds_of_violation(server, school, tmp_path / "copy", loss)


async def test_a_pupil_who_missed_the_last_reveal_is_held_to_the_podium(
    server, school, monkeypatch
):
    pupil = next(own for own in school.rooms if own.kind == "heat").recorders[0]
    missed = pupil.heard("reveal")[-1]
    monkeypatch.setattr(pupil, "told", [own for own in pupil.told if own is not missed])
    await school_audit.of_server(audit := Audit(), school, server.url)
    assert audit.violations == []
