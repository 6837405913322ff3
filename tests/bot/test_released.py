"""Programs written for commit 7fc00c9, each beside what it printed there. They are never edited."""

import ast
import re
import sys
from pathlib import Path

import pytest

from tests import fork_server

PROGRAMS = sorted((Path(__file__).parent / "released").glob("*.py"))
OF_ONE_RUN = re.compile(r"http://\S+|(?<='seconds': )[\d.]+|\b\d{3,4}\b")  # and points, by speed


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.stem)
def test_a_released_program_prints_what_it_did(program, server):
    script = program.read_text("utf-8").replace("http://127.0.0.1:8000", server.url)
    ran = fork_server.run([sys.executable, "-c", script])
    recorded = program.with_suffix(".txt").read_text("utf-8")
    assert ran.returncode == 0, ran.stderr
    for now, then in zip(ran.stdout.splitlines(), recorded.splitlines(), strict=True):
        assert OF_ONE_RUN.sub("…", without_new_fields(now, then)) == OF_ONE_RUN.sub("…", then)


def without_new_fields(now, then):
    """A message may gain fields."""
    if not then.startswith("{"):
        return now
    return str({name: ast.literal_eval(now)[name] for name in ast.literal_eval(then)})
