"""What can be told of the browser client from its files."""

import gzip
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from wordrace.modes.registry import MODES
from wordrace.protocol.errors import ErrorCode

WEB = (Path(__file__).parents[2] / "client/web").resolve()
FIRST_LOAD_BYTES = 100_000
PLAYER_ENTRIES = ["main.js", "room/index.js", "player/index.js"]
PLAYER_FOLDERS = ["shell", "room", "race", "player"]


def read(path):
    return path.read_text(encoding="utf-8")


def imported_by(*entries):
    """These modules, and all that they import before they can run."""
    found, waiting = set(), [WEB / entry for entry in entries]
    while waiting:
        if (module := waiting.pop()) not in found:
            found.add(module)
            names = re.findall(r'^import [^;]*?"(\..+?)";', read(module), re.MULTILINE)
            waiting += [(module.parent / name).resolve() for name in names]
    return found


def english():
    return {key for file in WEB.rglob("strings/en.json") for key in json.loads(read(file))}


def test_the_page_preloads_exactly_the_modules_that_a_player_needs():
    listed = re.findall(r'"modulepreload" href="(.+?)"', read(WEB / "index.html"))
    assert {WEB / name for name in [*listed, "main.js"]} == imported_by(*PLAYER_ENTRIES)


@pytest.mark.parametrize("mode", MODES)
def test_a_players_files_fit_the_first_load(mode):
    files = {WEB / "index.html", *imported_by(*PLAYER_ENTRIES, f"modes/{mode}/index.js")}
    for folder in [*PLAYER_FOLDERS, f"modes/{mode}"]:
        files |= {*(WEB / folder).glob("*.css"), WEB / folder / "strings/en.json"}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < FIRST_LOAD_BYTES


def test_every_string_that_the_code_names_exists_in_english():
    named = re.compile(r'(?:\bt\(\s*|data-t(?:-\w+)?=)"([\w.]+)"')
    used = {key for module in WEB.rglob("*.js") for key in named.findall(read(module))}
    assert len(used) > 100
    assert used - english() == set()


def test_every_error_code_has_a_string():
    assert {f"error.{code}" for code in get_args(ErrorCode)} - english() == set()
