"""Stands in for Windows by taking away what it lacks, in the server and in its children."""

import subprocess
import sys
from pathlib import Path

import pytest

from testbed.processes import environment

ROOT = Path(__file__).parent.parent
# Libraries that choose by platform are loaded first: they are not what is being tested.
LIKE_WINDOWS = """
import os, select, signal, sys, time
import asyncio, ctypes, mimetypes, platformdirs, psutil, shutil, sqlalchemy, ssl, tarfile, uuid
import httpx, ifaddr, prometheus_client, rich.console, sysconfig, typer, uvicorn, zoneinfo
sysconfig.get_config_vars()
sys.platform = "win32"
asyncio.IocpProactor = object
asyncio.ProactorEventLoop = lambda _proactor: asyncio.SelectorEventLoop()
for name in ("fcntl", "grp", "pwd", "resource", "rjieba", "termios", "uvloop"):
    sys.modules[name] = None
for module, names in {
    os: "chown fork geteuid getpriority getuid killpg nice readv setpriority setsid statvfs uname",
    select: "epoll",
    signal: "SIGALRM SIGHUP SIGQUIT SIGUSR1 alarm",
    time: "CLOCK_BOOTTIME clock_gettime tzset",
}.items():
    for name in names.split():
        delattr(module, name)
"""


@pytest.fixture
def like_windows(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(LIKE_WINDOWS)
    return ["env", f"PYTHONPATH={tmp_path}", sys.executable, "-m", "wordrace"]


def run(*command, database):
    done = subprocess.run(
        command, env=environment(database), cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr.count("Error")) == (0, 0), done.stderr
    return done.stdout


def test_a_lesson_is_uploaded_and_raced(like_windows, tmp_path):
    first_race = (sys.executable, "-m", "testbed.first_race")
    assert "Ada" in run(*first_race, *like_windows, database=tmp_path / "unused")


def test_chinese_is_still_a_hint_and_an_export_goes_to_a_file(like_windows, tmp_path):
    lesson, exported, database = (tmp_path / name for name in ("in.tsv", "out.tsv", "db"))
    lesson.write_text("en\tzh\nWe like green tea.\t我们喜欢绿茶。\n", encoding="utf-8")
    imported = run(*like_windows, "import", lesson, "--deck", "Tea", database=database)
    assert "1 in en" in imported
    assert "in zh" not in imported
    assert run(*like_windows, "export", "Tea", "--output", exported, database=database) == ""
    assert "We like green tea.\t我们喜欢绿茶。" in exported.read_text(encoding="utf-8")


def test_a_scheduled_backup_may_have_letters_that_the_code_page_lacks(server, tmp_path):
    piped = environment(server.database) | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "wordrace", "backup", tmp_path / "Łucja.sqlite3"]
    assert b"?ucja" in subprocess.run(command, env=piped, capture_output=True, check=True).stdout
