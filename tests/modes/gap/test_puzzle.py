import pytest

from tests.game.rooms import Game
from tests.modes.gap.clozes import run_of
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Claim, Reveal, Round
from wordrace.protocol.gap import GapGraded

WENT = "Hier, elle est *allée* au cinéma."


def racing(language, *lines, **settings):
    game = Game([run_of(language, *lines)], mode="gap", kind="class", **settings)
    host, (ana,) = game.console(), game.players(1)
    game.start(host)
    return game, host, ana


@pytest.mark.parametrize(
    ("line", "text", "settings", "verdict"),
    [
        (WENT, " Allée.", {}, (True, None)),
        (WENT, "allé", {}, (False, None)),
        (WENT, "allee", {}, (False, "accent")),
        (WENT, "allee", {"loose_accents": True}, (True, "accent")),
        (WENT, "allee", {"exam": True}, (None, None)),
        ("Elle est all*ée* ici.", "ée", {}, (True, None)),
        ("Elle est all*ée* ici.", "allée", {}, (True, None)),
        ("Je *pars/sors* (go) ici.", "sors", {}, (True, None)),
        ("Je *ne* sais *pas/plus*.", "ne, plus", {}, (True, None)),
        ("Je *ne* sais *pas*.", "pas ne", {}, (False, None)),
        ("Je vais à *l'école*.", "l’école", {}, (True, None)),
    ],
)
def test_how_a_fill_is_judged(line, text, settings, verdict):
    game, _, ana = racing("fr", line, **settings)
    game.send(ana, ask.Answer(1, text))
    assert (ana.last(GapGraded).correct, ana.last(GapGraded).slip) == verdict


def test_choices_come_without_letters_and_a_gap_with_no_fair_one_is_typed():
    chosen = racing("de", "Das ist ein *Hund*.", answering="choose")[2].last(Round).question
    assert (sorted(chosen.choices), chosen.blanks[0].letters) == (["Hund", "Hunde"], "")
    typed = racing("de", "Er wohnt *in* Bonn.", answering="choose")[2].last(Round).question
    assert (typed.choices, typed.blanks[0].letters) == (None, "i_")


@pytest.mark.parametrize("loose", [False, True])
def test_a_form_that_loose_accents_would_pass_is_not_offered(loose):
    ana = racing("fr", "Je l'ai *mangé*.", answering="choose", loose_accents=loose)[2]
    assert ("mange" in ana.last(Round).question.choices) != loose


def test_a_mistake_outlasts_a_restart_and_an_appeal_makes_it_right():
    game, _, ana = racing("fr", WENT)
    game.send(ana, ask.Answer(1, "Partie"))
    game.crash()
    host, ana = game.console(), game.come_back(ana)
    puzzle, attempt = game.room.live_round.puzzle, game.room.live_round.runs[ana.id].attempt
    claim = Claim("Hier, elle est [allée] au cinéma.", "partie")
    assert puzzle.claims(attempt) == [claim]
    assert puzzle.accept(claim, [attempt])
    assert puzzle.check(attempt).progress == 100
    game.wait(200)
    assert host.last(Reveal).answer == "Hier, elle est allée au cinéma."


def test_the_class_is_shown_a_wrong_form_but_no_free_text():
    puzzle = racing("fr", WENT)[0].room.live_round.puzzle
    shown = [text for text in ("allé", "allee", "Paul pue") if puzzle.may_show(*puzzle.cards, text)]
    assert shown == ["allé", "allee"]
