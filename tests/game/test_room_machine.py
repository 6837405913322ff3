from collections import Counter

import pytest
from hypothesis import Phase, settings

from tests.game.invariants import Violation
from tests.game.room_machine import played_rooms
from wordrace.game import join_and_leave, phases, ticking, views
from wordrace.game.match import Match, Tally
from wordrace.game.room import Room
from wordrace.modes.plural.puzzle import PluralPuzzle
from wordrace.modes.word.puzzle import WordPuzzle

WORTH_REACHING = {
    *("winners", "scores compared", "rematches", "drops", "restores"),
    *("accepted appeals", "undone rulings", "mended stalls", "restores in a stall"),
}


def test_a_room_keeps_its_invariants_whatever_anyone_does():
    counts = Counter()
    least = settings().max_examples
    for machine in played_rooms(most=least + 1000):
        counts += machine.counts
        if counts["rooms"] >= least and counts.keys() >= WORTH_REACHING:
            break
    print(dict(sorted(counts.items())))
    assert WORTH_REACHING - counts.keys() == set()


def winner_forgotten_at_a_restore(original, room):
    original(room)
    if room.match.round:
        room.match.round.winner = None


def results_sent_before_they_are_stored(original, room):
    original(room)
    room.effects.commit = False


def earlier_rounds_forgotten(original, match, people):
    original(match, people)
    match.banked = dict.fromkeys(match.banked, Tally())


def boards_open_to_every_spectator(original, room, role):
    return role != "player"


def letters_in_a_rivals_grid(original, puzzle, attempt, *, readable):
    return attempt


def plurals_in_a_question(original, puzzle, attempt):
    question = original(puzzle, attempt)
    if question:
        question.noun = puzzle.cards[attempt.queue[0]].plural
    return question


def reveal_that_never_ends(original, room, wait):
    if room.match.phase != "reveal":
        original(room, wait)


def late_joiner_not_dealt_in(original, room, seat):
    if room.live_round and seat.id in room.live_round.runs:
        original(room, seat)


FAULTS = [
    ("winners", join_and_leave, "everyone_dropped", winner_forgotten_at_a_restore),
    ("scores", Room, "record", results_sent_before_they_are_stored),
    ("scores", Match, "put_round_away", earlier_rounds_forgotten),
    ("leak", views, "may_read_boards", boards_open_to_every_spectator),
    ("leak", WordPuzzle, "glimpse", letters_in_a_rivals_grid),
    ("leak", PluralPuzzle, "_question", plurals_in_a_question),
    ("stall", ticking, "_count", reveal_that_never_ends),
    ("exception", phases, "let_go", late_joiner_not_dealt_in),
]


@pytest.mark.parametrize(
    ("kind", "owner", "name", "fault"), FAULTS, ids=[fault.__name__ for *_, fault in FAULTS]
)
def test_a_planted_fault_is_caught(monkeypatch, kind, owner, name, fault):
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: fault(original, *given, **named))
    with pytest.raises(KeyError if kind == "exception" else Violation) as caught:
        list(played_rooms(most=1000, phases=[Phase.generate]))
    assert kind == "exception" or str(caught.value).startswith(f"{kind}: ")
