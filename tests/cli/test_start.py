import os
import signal
import socket
import stat
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests import fork_server
from tests.cli.launching import launched, until
from tests.servers import run_command
from tests.web.teachers import teacher_on

NOTING_WAKEFULNESS = """
import contextlib, pathlib, types, wakepy
from wordrace.cli import keep_awake
keep_awake.LOOK_SECONDS = 0.02
@contextlib.contextmanager
def presenting(on_fail):
    (awake := pathlib.Path({awake!r})).touch()
    yield types.SimpleNamespace(active=True)
    awake.unlink()
wakepy.keep.presenting = presenting
"""


def sign_in(launcher, link, key=None):
    with teacher_on(launcher, key) as browser:
        return browser.post("sign-in", json={"ticket": link.partition("#sign-in=")[2]})


def new_class(launcher, key):
    with teacher_on(launcher, key) as teacher:
        teacher.post("classes", json={"name": "7a"}).raise_for_status()


def start_again(launcher):
    again = fork_server.run(launcher.command, launcher.environment)
    assert (again.returncode, again.stderr) == (0, "")
    assert "running already" in again.stdout
    return launcher.opened()[-1]


def test_it_takes_the_next_port_and_a_second_start_opens_the_first(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        with launched(tmp_path, taken) as (launcher, link):
            assert taken < launcher.port < taken + 20
            assert link.startswith(f"{launcher.url}/?page=desk#")
            key = sign_in(launcher, start_again(launcher)).json()["key"]
            assert sign_in(launcher, link).json() == {"key": key, "ask": False}


@pytest.mark.parametrize(
    ("how", "status"), [(signal.SIGINT, 0), (signal.SIGHUP, -signal.SIGTERM)], ids=["^C", "closed"]
)
def test_it_stops_in_good_order(tmp_path, how, status):
    with launched(tmp_path) as (launcher, link):
        new_class(launcher, sign_in(launcher, link).json()["key"])
        assert (unmerged := Path(f"{launcher.database}-wal")).exists()
        launcher.stop(how)
        assert (launcher.process.returncode, unmerged.exists()) == (status, False)


def test_a_browser_that_has_forgotten_its_key_gets_it_back_after_a_kill(tmp_path):
    with launched(tmp_path) as (launcher, link):
        key = sign_in(launcher, link).json()["key"]
        new_class(launcher, key)
        launcher.kill()
    with launched(tmp_path) as (launcher, link):
        assert sign_in(launcher, link).json() == {"key": key, "ask": False}


def test_a_library_that_the_browser_already_has_is_never_replaced_unasked(tmp_path):
    first, second = "a" * 32, "b" * 32
    with launched(tmp_path) as (launcher, link):
        new_class(launcher, first)
        new_class(launcher, second)
        assert sign_in(launcher, link, first).json() == {"key": first, "ask": False}
        assert sign_in(launcher, start_again(launcher), second).json() == {
            "key": first,
            "ask": True,
        }


def test_loopback_is_not_enough_and_a_ticket_works_once_and_briefly(tmp_path, server):
    with launched(tmp_path) as (launcher, link):
        folder = Path(f"{launcher.database}.launcher")
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
        tried = [(launcher, ""), (launcher, link[:-1] + "ü"), (server, link)]
        assert [sign_in(*each).status_code for each in tried] == [401] * 3
        assert [sign_in(launcher, link).status_code for _ in range(2)] == [200, 401]
        link = start_again(launcher)
        (ticket,) = folder.glob("*.ticket")
        os.utime(ticket, (0, 0))
        assert sign_in(launcher, link).status_code == 401


def test_the_computer_is_kept_awake_only_while_someone_is_in_a_room(tmp_path):
    awake = tmp_path / "awake"
    preamble = NOTING_WAKEFULNESS.format(awake=str(awake))
    with launched(tmp_path, preamble=preamble) as (launcher, _), teacher_on(launcher) as teacher:
        code = teacher.post("rooms", json={}).json()["code"]
        assert not awake.exists()
        with connect(f"ws://127.0.0.1:{launcher.port}/ws/{code}", proxy=None) as player:
            player.send('{"type": "join", "role": "player"}')
            until(awake.exists)
        until(lambda: not awake.exists())


@pytest.mark.parametrize("database", ["postgresql://db/games", "/dev/null/wordrace.sqlite3"])
def test_a_database_that_it_cannot_use_is_named_in_one_line(database):
    result = run_command(database, "start")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
