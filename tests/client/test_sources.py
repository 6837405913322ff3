"""What can be told of the browser client from its files."""

import gzip
import json
import re
from xml.etree import ElementTree

import pytest

from tests.client.sources import WEB, read
from wordrace.modes.registry import MODES
from wordrace.protocol.characters import CHARACTERS
from wordrace.web.client_files import COMMENT, COMMENTED, without_comments

FIRST_LOAD_BYTES = 130_000
HEADER_BYTES = 280  # for each response; loadtests.benchmarks.first_load counts the real ones
OTHER_BYTES = 4_400  # the room's lookup, and the frames up to the first round
PLAYER_ENTRIES = ["main.js", "join/index.js", "player/index.js"]
PLAYER_FOLDERS = ["shell", "join", "race", "player"]


def imported_by(*entries):
    """These modules, and all that they import before they can run."""
    found, waiting = set(), [WEB / entry for entry in entries]
    while waiting:
        if (module := waiting.pop()) not in found:
            found.add(module)
            names = re.findall(r'^import [^;]*?"(\..+?)";', read(module), re.MULTILINE)
            waiting += [(module.parent / name).resolve() for name in names]
    return found


def served(file):
    return without_comments(read(file)).encode() if file.suffix in COMMENTED else file.read_bytes()


def largest_strings(folder):
    return max((WEB / folder / "strings").iterdir(), key=lambda file: file.stat().st_size)


def test_the_page_preloads_exactly_the_modules_that_a_player_needs():
    listed = re.findall(r'"modulepreload" href="(.+?)"', read(WEB / "index.html"))
    assert {WEB / name for name in [*listed, "main.js"]} == imported_by(*PLAYER_ENTRIES)


@pytest.mark.parametrize("mode", MODES)
def test_a_players_files_fit_the_first_load(mode):
    files = {WEB / "index.html", *imported_by(*PLAYER_ENTRIES, f"modes/{mode}/index.js")}
    files |= {WEB / "race/characters/cast.svg", WEB / "shell/typeface/nunito-bold-basic.woff2"}
    shared = ["modes/questions"] if WEB / "modes/questions/index.js" in files else []
    for folder in [*PLAYER_FOLDERS, f"modes/{mode}", *shared]:
        files |= {*(WEB / folder).glob("*.css"), largest_strings(folder)}
    files -= {WEB / "race/results.css", WEB / "player/celebration.css"}  # fetched during play
    sizes = [HEADER_BYTES + len(gzip.compress(served(file))) for file in files]
    assert OTHER_BYTES + sum(sizes) < FIRST_LOAD_BYTES


def test_no_interface_language_needs_the_larger_font_file_to_begin():
    listed = re.search(r"bold-basic.*?unicode-range:(.*?);", read(WEB / "shell/theme.css"), re.S)[1]
    spans = re.findall(r"U\+(\w+)-?(\w*)", listed)
    held = {chr(n) for low, high in spans for n in range(int(low, 16), int(high or low, 16) + 1)}
    files = (file for folder in PLAYER_FOLDERS for file in (WEB / folder / "strings").iterdir())
    latin = {letter for file in files for letter in re.findall("[À-ɏ]", read(file))}
    assert latin - held == set()


def test_leaving_out_comments_moves_no_line_and_cuts_into_no_template():
    for script in WEB.rglob("*.js"):
        source = read(script)
        assert without_comments(source).count("\n") == source.count("\n"), script
        for comment in COMMENT.finditer(source):
            code = re.sub(r" // .*", "", without_comments(source[: comment.start()]))
            assert code.count("`") % 2 == 0, (script, comment[0])


def test_every_character_is_drawn_and_named():
    drawn = ElementTree.parse(WEB / "race/characters/cast.svg").find("*[@id='cast-players']")
    assert [drawing.get("id") for drawing in drawn] == [f"cast-{own}" for own in CHARACTERS]
    names = json.loads(read(WEB / "player/characters/strings/en.json"))
    assert {f"characters.{own}" for own in CHARACTERS} <= names.keys()
