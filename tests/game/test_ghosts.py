import pytest

from tests.coined_items import coined_items
from tests.game.rooms import Game, phase, racing, refused
from wordrace.game import join_and_leave, traces
from wordrace.game.codes import digest
from wordrace.game.ghost import Ghost, GhostSource
from wordrace.game.room import Origin
from wordrace.game.traces import Lap
from wordrace.modes import snapshot
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.characters import CHARACTERS
from wordrace.protocol.events import Ghosts, Reveal, RoomState, Tick, Winner

TOKEN = "the pupil's token"


def against(*times, **settings):
    """Homework, with a ghost that takes each of these times in every round."""
    origin = Origin(ghosts=[GhostSource("classmate", "a match", "p1") for _ in times])
    game = Game(kind="homework", origin=origin, **settings)
    game.room.ghosts = [
        Ghost(f"g{at}", "classmate", dict.fromkeys((1, 2, 3), Lap([(10, 40)], own)), "Zeynep")
        for at, own in enumerate(times, start=1)
    ]
    seat = join_and_leave.add_seat(game.room, "Ana")
    seat.token, seat.away_since = digest(TOKEN), 0
    return game, game.player(token=TOKEN)


@pytest.mark.parametrize("untimed", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_ghosts_race_but_take_nothing_and_hold_nothing_up(mode, untimed):
    game, ana = against(2, 50, None, mode=mode, untimed=untimed)
    assert [own.ghost for own in ana.last(RoomState).players] == [False, True, True, True]
    game.wait(3)
    assert ana.last(Tick).progress == {ana.id: 0, "g1": 100, "g2": 40, "g3": 40}
    assert phase(ana) == "playing"

    game.solve(ana)
    game.wait()
    [outcome] = ana.last(Reveal).outcomes
    assert (outcome.place, ana.last(Winner).id) == (1, ana.id)
    assert [own.outcome for own in ana.last(Ghosts).rivals] == [-1, 1, 1]
    assert [own.id for own in game.stored.standings] == [ana.id]
    assert game.room.match.round.runs[ana.id].trace[-1][1] == 100
    assert b"Zeynep" not in snapshot.take(game.room)


def test_rounds_won_add_up_also_those_solved_after_a_miss():
    game, ana = against(50, mode="plural")
    game.blunder(ana)
    game.wait(5)
    game.solve(ana)
    game.wait()
    for number in (2, 3):
        game.next_round(ana)
        game.send(ana, ask.GiveUp(number))
        game.wait()
    game.send(ana, ask.Next())
    [rival] = ana.last(Ghosts).rivals
    assert (phase(ana), rival.won, rival.lost, rival.seconds) == ("finished", 1, 2, None)


def test_by_accuracy_a_faster_ghost_wins_nothing():
    game, ana = against(1, scoring="accuracy")
    game.wait(3)
    game.solve(ana)
    game.wait()
    assert ana.last(Ghosts).rivals[0].outcome == 0


def test_nobody_watches_a_race_against_a_ghost():
    game = Game(kind="dare", origin=Origin(ghosts=[GhostSource("friend")]))
    with refused("room_locked"):
        game.spectator()


def test_a_lesson_records_nothing():
    game, _, ana, _ = racing(kind="class")
    game.solve(ana)
    game.wait()
    assert not game.room.match.round.runs[ana.id].trace


def test_a_trace_is_bounded_and_keeps_its_end():
    trace = []
    for tick in range(1, 7200):
        traces.extend(trace, tick / 2, tick % 100)
        assert len(trace) <= traces.MAX_STEPS
    assert (trace, trace[-1]) == (sorted(trace), (35995, 99))


def test_a_bar_follows_a_later_ruling():
    assert Lap([(10, 100)], seconds=None).bar(5) == 99
    assert Lap([(10, 60)], seconds=1).bar(5) == 100


def test_pace_setters_keep_step_with_todays_practice_when_a_miss_comes_back():
    source, items = GhostSource("pace", seconds=[11, 22, 33]), coined_items()["sentence"][:3]
    game = Game(items, kind="daily", origin=Origin(ghosts=[source]), rounds=None)
    game.room.match.review, game.room.ghosts = True, [Ghost("g1", "pace", source.paced_laps())]
    ana, times = game.playing_host(), []
    game.wait()
    for number in (1, 2, 3, 4):
        if number == 2:
            game.send(ana, ask.GiveUp(number))
        else:
            game.solve(ana)
        game.wait()
        times += [own.seconds for own in ana.last(Ghosts).rivals]
        game.next_round(ana)
    assert times == [11, 22, 33, 22]

    game.send(ana, ask.Rematch(review=True))
    assert ana.last(Ghosts).rivals == []
    assert len(ana.last(RoomState).players) == 1


def test_a_ghost_shares_a_character_once_bots_have_taken_them_all():
    game = Game(kind="dare", origin=Origin(ghosts=[GhostSource("friend")]))
    game.room.ghosts = [Ghost("g1", "friend", {}, "Zeynep", character="fox")]
    ana = game.playing_host()
    game.send(ana, ask.AddBots(len(CHARACTERS)))
    game.wait()
    assert [own.character for own in ana.last(RoomState).players if own.ghost] == ["fox"]
