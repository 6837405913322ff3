"""Whole rounds, simulated: guessing must lose to knowing, and bots must be beatable."""

from math import inf
from random import Random
from statistics import mean

import pytest

from wordrace.modes.interface import Source
from wordrace.modes.plural import MODE
from wordrace.protocol.requests import Answer
from wordrace.protocol.settings import RoomSettings

ROUNDS = 200


def puzzles(answering, rng):
    settings = RoomSettings(answering=answering)
    return [run.deal(settings, rng) for run in MODE.choose(Source(settings), ROUNDS, rng)]


def race(puzzle, rng, *, seconds, knows, remembers):
    """Plays until time is up. Returns when the player finished, and their share of the points."""
    attempt, at = puzzle.begin("wide"), seconds
    plurals = {noun.singular: noun.plural for noun in puzzle.cards}
    shown = set()
    question = puzzle.view(attempt, readable=True).question
    while question and at < RoomSettings().seconds:
        sure = (remembers and question.noun in shown) or rng.random() < knows
        text = plurals[question.noun] if sure else rng.choice(question.choices)
        graded = puzzle.apply(attempt, Answer(1, text, question.item), at)
        shown.add(question.noun)
        question, at = graded.question, at + graded.wait + seconds
    check = puzzle.check(attempt)
    return check.solved_at or inf, check.merit * check.progress / 100


@pytest.mark.parametrize(("remembers", "most_wins"), [(False, 0.05), (True, 0.15)])
def test_a_quick_random_clicker_loses_to_a_slow_honest_learner(remembers, most_wins):
    rng = Random(1)
    wins, clicker_shares, learner_shares = 0, [], []
    for puzzle in puzzles("choose", rng):
        clicker_time, clicker_share = race(puzzle, rng, seconds=0.5, knows=0, remembers=remembers)
        learner_time, learner_share = race(puzzle, rng, seconds=4, knows=0.7, remembers=True)
        wins += clicker_time < learner_time
        clicker_shares.append(clicker_share)
        learner_shares.append(learner_share)
    assert wins / ROUNDS < most_wins
    assert mean(clicker_shares) < 0.6 * mean(learner_shares)


def bot_round(puzzle, strength, rng):
    attempt, at = puzzle.begin("wide"), 0.0
    while not attempt.over:
        at += 0.5
        if answer := puzzle.imitate(attempt, strength, at, rng):
            puzzle.apply(attempt, answer, at)
    assert puzzle.imitate(attempt, strength, at + 60, rng) is None
    return puzzle.check(attempt).solved_at, puzzle.parts(attempt)


@pytest.mark.parametrize("answering", ["type", "choose"])
def test_stronger_bots_are_quicker_and_err_less_but_all_make_a_learners_mistakes(answering):
    rng = Random(1)
    rounds = puzzles(answering, rng)[:40]
    times, misses = [], []
    for strength in ("hard", "medium", "easy"):
        played = [bot_round(puzzle, strength, rng) for puzzle in rounds]
        missed = [part for _, parts in played for part in parts if not part.right]
        assert all(part.given for part in missed)
        times.append(mean(seconds for seconds, _ in played))
        misses.append(len(missed))
    assert 10 < times[0] < times[1] < times[2] < RoomSettings().seconds
    assert 0 < misses[0] < misses[1] < misses[2]
