"""A race by pointer in the two engines that are not Chromium."""

import shutil

import pytest

from testbed import engines
from tests.browser.visits import hosting_sentences
from tests.engines.visitor import ENTER, Visitor
from tests.servers import missing

pytestmark = pytest.mark.engines

IN_TRAY = '.sentence-board:not(.locked) .sentence-tile[aria-pressed="false"]'
LAID = '.sentence-tile[aria-pressed="true"]'


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request, tmp_path):
    for program in engines.PROGRAMS[request.param]:
        if not shutil.which(program):
            missing(program, engines.INSTALL_HINT)
    with getattr(engines, request.param)(tmp_path) as engine:
        engine.resize(480, 740)
        # WebKit's driver for Linux has no fingers.
        yield Visitor(engine, "touch" if request.param == "firefox" else "mouse")


def drag_into_line(visitor, sentence):
    board = visitor.see(".sentence-play .sentence-board:not(.locked)")
    edge, top = board["x"] - board["width"] / 2, board["y"] - board["height"] / 2
    for word in sentence.split():
        tile = visitor.see(IN_TRAY, word)
        goal = edge + tile["width"] / 2 + 10, top + tile["height"] * 0.7
        visitor.drag((tile["x"], tile["y"]), (tile["x"], tile["y"] - 20), goal)
        edge += tile["width"] + 10


def test_a_race_is_won_by_dragging_and_by_tapping(server, visitor):
    settings = {"paced": True, "difficulty": "easy"}
    with hosting_sentences(server, "we eat rice", "she has two cats", **settings) as host:
        visitor.visit(f"{server.url}/?room={host.code}")
        visitor.press("input")
        visitor.type(f"Mia{ENTER}")
        mia = host.id_of("Mia")
        host.send("start")

        drag_into_line(visitor, "we eat rice")
        assert host.wait_for("winner")["id"] == mia
        visitor.see(".race-answer", "we eat rice")
        host.send("next")

        for word in ["she", "has", "two"]:
            visitor.press(IN_TRAY, word)
            visitor.see(LAID, word)
        visitor.press(IN_TRAY, "cats")
        assert host.wait_for("winner")["id"] == mia
        visitor.see(".race-answer", "she has two cats")
        host.send("next")

        visitor.see(".race-champion", "Mia")
        assert visitor.errors() == []
