"""Whatever the server can say about a lesson, the page can say in its own language."""

import json
import re
from pathlib import Path

import pytest

import wordrace
from tests.client.sources import WEB, read

SOURCES = Path(wordrace.__file__).parent.rglob("*.py")
SERVER = "\n".join(read(file) for file in SOURCES if file.parent.name != "rosters")
STRINGS = json.loads(read(WEB / "decks/strings/en.json"))
COMMANDS_ONLY = {"cannot_open", "download_failed", "unsplittable"}


@pytest.mark.parametrize(
    ("prefix", "before_code"),
    [
        ("refused", r"(?:Unreadable|NotStored)\(\s*"),
        ("skipped", r"(?:\.skip|\.warn|\b_skipped)\(\s*[\w.]+,\s*"),
        ("own", r"(?:problem=|_UnplayableError\(|\.doubt, \w+\.detail = )"),
    ],
)
def test_every_problem_with_a_lesson_has_a_string(prefix, before_code):
    codes = set(re.findall(rf'{before_code}"(\w+)"', SERVER)) - COMMANDS_ONLY
    assert len(codes) > 10
    assert {f"decks.{prefix}.{code}" for code in codes} - STRINGS.keys() == set()


def test_the_page_uses_each_of_its_own_refusals():
    listed = re.search(r"OWN_WORDING = `(.*?)`", read(WEB / "decks/requests.js"), re.DOTALL)[1]
    worded = {key.split(".")[2] for key in STRINGS if key.startswith("decks.refused.")}
    assert set(listed.split()) == worded


def test_every_problem_with_a_roster_has_a_string():
    reader = read(Path(wordrace.__file__).parent / "formats/rosters/reader.py")
    strings = json.loads(read(WEB / "classes/strings/en.json"))
    codes = re.findall(r'Unreadable\(\s*"(\w+)"', reader)
    assert codes
    assert {f"classes.problem.{code}" for code in codes} <= strings.keys()
