"""One node on SQLite needs none of it."""

import subprocess
import sys

import pytest

from testbed.processes import environment
from tests import fork_server
from tests.servers import new_database

POSTGRESQL = "postgresql://127.0.0.1/wordrace"
WITHOUT_THE_EXTRA = "import sys; sys.modules.update(asyncpg=None, redis=None)\n"


def test_a_node_on_sqlite_runs_without_the_cluster_libraries(tmp_path):
    program = """if True:
        import asyncio, wordrace.cli
        from wordrace.live.node import Settings, running
        async def start():
            async with running(Settings()) as node: print(node.database.node, node.relays)
        asyncio.run(start())"""
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA + program]
    variables = environment(new_database(tmp_path))
    assert subprocess.check_output(command, env=variables, text=True) == "None None\n"


@pytest.mark.parametrize("settings", [{}, {"redis": "redis://127.0.0.1"}], ids=["asyncpg", "redis"])
def test_a_missing_library_is_named_in_one_line(settings):
    command = [sys.executable, "-c", f"{WITHOUT_THE_EXTRA}import wordrace.__main__", "decks"]
    done = fork_server.run(command, environment(POSTGRESQL, **settings))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs the cluster extra" in done.stderr
