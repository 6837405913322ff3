"""A mode that knows nothing of plurals gets all of the run from `modes/questions/`."""

from random import Random

import pytest

from tests.game.rooms import Game, outcomes, refused
from tests.modes.questions import sums
from tests.modes.questions.sums import SumGraded
from wordrace.modes.interface import Source
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Reveal, Round, Winner
from wordrace.protocol.settings import RoomSettings


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MODES, "sum", sums.MODE)


def racing(**settings):
    items = sums.choose(Source(RoomSettings()), 2, Random(0))
    game = Game(items, mode="mixed", kind="class", **settings)
    host, (ana, _) = game.console(), game.players(2)
    game.start(host)
    return game, host, ana


def answer(game, player, *texts):
    for text in texts:
        game.send(player, ask.Answer(1, text))


def test_a_miss_comes_back_and_outlasts_a_restart():
    game, _, ana = racing()
    answer(game, ana, "9", " 5 ")
    assert [(own.correct, own.result) for own in ana.all(SumGraded)] == [(False, "8"), (True, "5")]

    game.crash()
    host, ana = game.console(), game.come_back(ana)
    assert ana.last(Round).question == {"item": 2, "sum": "4 + 4", "choices": None}
    answer(game, ana, "8")
    game.wait()
    assert host.last(Winner).id == ana.id


def test_a_wrong_choice_costs_a_wait():
    game, _, ana = racing(answering="choose")
    assert sorted(ana.last(Round).question["choices"]) == ["1", "2", "3", "8"]
    answer(game, ana, "1")
    with refused("wait"):
        answer(game, ana, "5")


def test_an_exam_keeps_the_modes_own_field_back():
    game, host, ana = racing(exam=True)
    answer(game, ana, "8", "9")
    assert [(own.correct, own.result) for own in ana.all(SumGraded)] == [(None, None)] * 2
    game.send(host, ask.Next())
    assert outcomes(host)[ana.id].progress == 50


def test_an_appeal_is_heard_and_the_review_asks_what_is_still_wrong():
    game, host, ana = racing()
    answer(game, ana, "9", "fünf")
    game.send(host, ask.Next())
    claim = game.appeal(ana)
    game.send(host, ask.Rule(claim.item, claim.text, accept=True))
    parts = game.room.match.round.runs[ana.id].parts
    told = [(part.item, part.right, part.given, part.topic) for part in parts]
    assert told == [("4 + 4", False, "9", "adding"), ("4 + 1", True, "", "adding")]

    game.send(host, ask.End())
    game.start(host, ask.Rematch(review=True))
    game.send(host, ask.End())
    assert host.last(Reveal).solution["results"] == ["8"]


def test_bots_play_it():
    game, host, _ = racing()
    game.send(host, ask.AddBots(1, "hard"))
    game.wait(30)
    assert host.last(Winner).round == 1
