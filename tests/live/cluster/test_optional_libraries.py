"""One node on SQLite needs none of it."""

import subprocess
import sys

import pytest

from testbed.processes import environment

POSTGRESQL = "postgresql://127.0.0.1/wordrace"
WITHOUT_THE_EXTRA = "import sys; sys.modules.update(asyncpg=None, redis=None)\n"


def run(program, database, **settings):
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA + program, "decks"]
    return subprocess.run(
        command, env=environment(database, **settings), capture_output=True, text=True
    )


def test_a_node_on_sqlite_runs_without_the_cluster_libraries(tmp_path):
    program = """if True:
        import asyncio, wordrace.cli
        from wordrace.live.node import Settings, running
        async def start():
            async with running(Settings()) as node: print(node.database.node, node.relays)
        asyncio.run(start())"""
    assert run(program, tmp_path / "wordrace.sqlite3").stdout == "None None\n"


@pytest.mark.parametrize("settings", [{}, {"redis": "redis://127.0.0.1"}], ids=["asyncpg", "redis"])
def test_a_missing_library_is_named_in_one_line(settings):
    done = run("from wordrace.cli import main; main()", POSTGRESQL, **settings)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs the cluster extra" in done.stderr
