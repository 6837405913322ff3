"""Whatever one seat is told before the reveal, a pupil could pass on to another."""

import msgspec
import pytest

from tests.game.rooms import Game, outcomes, phase, refused
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.own_nouns import own_nouns
from wordrace.protocol.events import Done, Winner
from wordrace.protocol.plural import Graded
from wordrace.protocol.requests import Answer, Next

RUN = NounRun(tuple(own_nouns(["Buch", "Haus", "Lampe"])))
RIGHT = ["Bücher", "Häuser", "Lampen"]


def sit(answers, *, exam=True, **settings):
    """One seat answers, and reconnects after each answer, while another keeps the round open."""
    game = Game([RUN], mode="plural", kind="class", exam=exam, **settings)
    everyone = [game.console(), game.spectator(), *game.players(2)]
    game.start(everyone[0])
    for item, text in enumerate(answers):
        game.send(everyone[-1], Answer(1, text, item))
        game.wait(16)  # past any wait, and long enough to count as stuck
        everyone.append(game.come_back(everyone[-1]))
    return game, everyone


def heard(answers, **settings):
    return [msgspec.json.encode(client.heard) for client in sit(answers, **settings)[1]]


@pytest.mark.parametrize("answering", ["type", "choose"])
@pytest.mark.parametrize("answers", [["Buche", "Hause", "Lampe"], ["Bücher", "Hause", "Lampen"]])
def test_no_screen_hears_anything_that_depends_on_what_was_right(answering, answers):
    assert heard(answers, answering=answering) == heard(RIGHT, answering=answering)
    assert heard(answers, answering=answering, exam=False) != heard(
        RIGHT, answering=answering, exam=False
    )


def test_a_repeated_answer_is_refused_whether_or_not_it_is_right_for_the_next_noun():
    game, (*_, pupil) = sit(["Häuser"])
    with refused("stale"):
        game.send(pupil, Answer(1, "Häuser"))


def test_each_noun_is_asked_once_and_scored_at_the_reveal():
    game, (host, _, other, *_, pupil) = sit(["Bücher", "Hause", "Lampen"])
    assert pupil.last(Done).sealed
    with refused("stale"):
        game.send(pupil, Answer(1, "Häuser"))

    for item, text in enumerate(RIGHT):
        game.send(other, Answer(1, text, item))
    assert other.last(Graded).question is None
    game.wait()
    assert (phase(host), host.last(Winner).id) == ("reveal", other.id)
    missed_one = outcomes(host)[pupil.id]
    assert (missed_one.place, missed_one.progress, missed_one.points) == (None, 66, 264)
    assert (pupil.last(Done).sealed, pupil.last(Done).outcome) == (False, missed_one)


def test_a_run_that_is_cut_short_counts_the_nouns_that_were_answered():
    game, (host, *_, pupil) = sit(["Bücher", "Hause"])
    game.send(host, Next())
    assert outcomes(host)[pupil.id].progress == 33
    parts = game.room.match.round.runs[pupil.id].parts
    assert [(part.item, part.right) for part in parts] == [("das Buch", True), ("das Haus", False)]
