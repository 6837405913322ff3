import pytest

from tests.coined_items import coined_items
from tests.game.rooms import SECONDS, Game, outcomes, phase, racing, refused
from wordrace.game import deck_edits, practice
from wordrace.game.room import Origin
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Phase, Reveal, SeatState
from wordrace.protocol.settings import MAX_SECONDS, NewRoom


def practising(**settings):
    game = Game(kind="practice", help=True, **{"rounds": None} | settings)
    return game, game.playing_host()


def play(game, learner, how):
    """A round and its reveal. Returns the item's place in the deck."""
    number = game.room.match.number
    if how == "helped":
        game.send(learner, ask.AskForHelp(number))
    if how in ("solved", "helped"):
        game.solve(learner)
    elif how == "given up":
        game.send(learner, ask.GiveUp(number))
    game.wait(SECONDS + 1 if how == "timed out" else 0.5)
    assert phase(learner) == "reveal"
    game.next_round(learner)
    return [item.answer for item in game.items].index(learner.last(Reveal).answer)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"kind": "practice"}, (True, True, True)),
        ({"kind": "practice", "seconds": 90}, (True, False, True)),
        ({"kind": "practice", "reveal_seconds": 0, "help": False}, (False, True, False)),
        ({"kind": "class"}, (False, False, False)),
    ],
)
def test_practice_has_help_and_waits_wherever_no_time_was_set(given, expected):
    settings = NewRoom(**given).settings()
    assert (settings.help, settings.untimed, settings.paced) == expected


def test_only_practice_can_be_untimed():
    game, host, _ = racing(1)
    with refused("malformed"):
        game.send(host, ask.Configure(untimed=True))
    with refused("malformed"):
        NewRoom(untimed=True).settings()


def test_an_untimed_round_has_no_clock_and_no_points_for_speed():
    points = set()
    for thinking in (1, 3 * SECONDS):
        game, learner = practising(untimed=True)
        game.wait(thinking)
        assert (phase(learner), learner.last(Phase).remaining) == ("playing", None)
        game.solve(learner)
        game.wait()
        points.add(outcomes(learner)[learner.id].points)
    assert len(points) == 1


def test_a_forgotten_round_ends_and_its_room_is_saved_no_more_so_it_can_expire():
    game, learner = practising(untimed=True)
    game.room.clock.played += MAX_SECONDS
    game.wait()
    assert phase(learner) == "reveal"
    game.wait(SECONDS)
    assert not game.disk.owed


def test_the_clock_can_be_switched_in_mid_round_and_then_starts_afresh():
    game, learner = practising()
    game.send(learner, ask.Configure(untimed=True))
    game.wait(2 * SECONDS)
    game.send(learner, ask.Configure(untimed=False))
    assert learner.last(Phase).remaining == SECONDS
    game.wait(SECONDS + 1)
    assert phase(learner) == "reveal"


@pytest.mark.parametrize("miss", ["given up", "timed out", "helped"])
def test_a_missed_sentence_comes_back_after_two_others_even_across_a_crash(miss):
    game, learner = practising()
    played = [play(game, learner, miss)]
    assert any(seat.returns for seat in learner.all(SeatState))
    game.crash()
    learner = game.come_back(learner)
    played += [play(game, learner, "solved") for _ in range(7)]
    assert played == [0, 1, 2, 0, 3, 4, 5, 6]


def test_a_learner_who_misses_everything_still_gets_new_sentences():
    game, learner = practising()
    played = [play(game, learner, "given up") for _ in range(12)]
    assert played == [0, 1, 2] * (1 + practice.MOST_RETURNS) + [3, 4, 5]


@pytest.mark.parametrize(("rounds", "expected"), [(None, [0, 1, 0, 1, 0, 1]), (3, [0, 1, 0])])
def test_an_own_list_ends_after_its_misses_or_at_the_rounds_asked_for(rounds, expected):
    items = coined_items()["sentence"][:2]
    origin = Origin(own=[item.answer for item in items])
    game, learner = practising(items=items, origin=origin, rounds=rounds)
    assert [play(game, learner, "given up") for _ in expected] == expected
    assert phase(learner) == "finished"


def test_a_sentence_that_is_corrected_or_deleted_meanwhile_comes_back_as_it_is_now():
    game, learner = practising()
    first, second = (game.items[play(game, learner, "given up")] for _ in range(2))
    edits = {("sentence", first.answer): game.items[-1], ("sentence", second.answer): None}
    deck_edits.revise(game.room, "2", [], edits)
    assert [play(game, learner, "solved") for _ in range(3)] == [2, len(game.items) - 1, 3]


def test_a_hidden_word_that_was_revealed_does_not_come_back():
    game, learner = practising(mode="word")
    assert [play(game, learner, "given up") for _ in range(5)] == list(range(5))
