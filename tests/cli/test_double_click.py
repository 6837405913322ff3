"""The script for a Mac and the installer, in a copy whose Wordrace only says where it lies."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = "Start Wordrace.command"
# `run` as the real one does it, and an install that is only noted.
UV = f"""#!/bin/sh
if [ "$1" = run ]; then shift 4; UV="$0" exec "{sys.executable}" "$@"; fi
echo "$@" >> "$HOME/installs"
[ ! -e "$HOME/offline" ]
"""


@pytest.fixture
def folder(tmp_path):
    copy = tmp_path / "Frau Müllers Übungen (1)"
    (copy / "server/wordrace").mkdir(parents=True)
    (copy / "server/wordrace/__main__.py").write_text("print('Running from', __file__)")
    shutil.copytree(ROOT / "launcher", copy / "launcher")
    shutil.copy(ROOT / "pyproject.toml", copy)
    # Without the places where this computer may have a Python.
    script = (ROOT / SCRIPT).read_text().replace(":/opt/homebrew/bin:/usr/local/bin", "")
    (copy / SCRIPT).write_text(script)
    shutil.copymode(ROOT / SCRIPT, copy / SCRIPT)

    (programs := tmp_path / ".local/bin").mkdir(parents=True)
    for name in ("dirname", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    (programs / "uv").write_text(UV)
    (programs / "uv").chmod(0o700)
    return copy


def double_click(folder):
    home = folder.parent
    environment = {"HOME": str(home), "PATH": str(home / ".local/bin"), "PYTHONUTF8": "1"}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen([folder / SCRIPT], env=environment, encoding="utf-8", **streams)


def shown(window):
    return window.communicate()[0]


def installs(folder):
    return (folder.parent / "installs").read_text().splitlines()


def test_it_installs_once_even_if_started_twice_and_moved(folder):
    for window in [double_click(folder), double_click(folder)]:
        assert f"Running from {folder}" in shown(window)
    moved = folder.rename(folder.with_name("Wordrace"))
    assert f"Running from {moved}" in shown(double_click(moved))
    (only,) = installs(moved)
    assert "starlette>=" in only


def test_an_install_that_failed_is_explained_and_done_again(folder):
    (offline := folder.parent / "offline").touch()
    assert "internet connection, and try again.\nPress Return" in shown(double_click(folder))
    offline.unlink()
    assert "Running from" in shown(double_click(folder))


def test_without_python_or_uv_it_says_what_to_install(folder):
    (folder.parent / ".local/bin/uv").unlink()
    assert "https://www.python.org/downloads/" in shown(double_click(folder))
