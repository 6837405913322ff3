import pytest

from tests.game.rooms import SECONDS, Game, outcomes, phase, racing, refused
from wordrace.game.join_and_leave import GONE_AFTER_SECONDS, SEATS_KEPT_PER_PLACE
from wordrace.modes.registry import MODES
from wordrace.protocol import requests as ask
from wordrace.protocol.events import (
    Console,
    Done,
    Finished,
    Handover,
    Phase,
    Reveal,
    RoomState,
    Round,
    SeatState,
    Welcome,
    Winner,
)


def reload(game, player):
    game.drop(player)
    return game.come_back(player)


def restart(game, player):
    game.crash(down_seconds=600)
    return game.come_back(player)


@pytest.mark.parametrize("interrupt", [reload, restart, Game.come_back])
def test_a_seat_returns_in_every_phase_with_its_score(interrupt):
    game = Game(rounds=1, countdown_seconds=3)
    host = first = game.playing_host()
    steps = [
        lambda: game.send(host, ask.Start()),
        lambda: game.wait(4),
        lambda: (game.solve(host), game.wait()),
        lambda: game.send(host, ask.Next()),
    ]
    seen = []
    for step in [lambda: None, *steps]:
        step()
        before, host = host, interrupt(game, host)
        assert host.heard[0] == first.last(Welcome)
        assert host.last(SeatState) == before.last(SeatState)
        if kind := {"playing": Round, "reveal": Reveal, "finished": Finished}.get(phase(host)):
            assert host.last(kind) == before.last(kind)
        seen.append(phase(host))
    assert seen == ["lobby", "countdown", "playing", "reveal", "finished"]
    assert host.last(Finished).standings[0].built == 1


@pytest.mark.parametrize("mode", MODES)
def test_work_survives_a_reload(mode):
    game, _, ana, _ = racing(mode=mode)
    game.blunder(ana)
    game.send(ana, ask.PickBoard("wide"))
    untouched, worked = ana.all(Round)
    assert reload(game, ana).last(Round) == worked != untouched


def test_a_tile_held_at_the_drop_out_is_let_go():
    game, host, ana, _ = racing()
    game.solve(ana)
    game.send(ana, ask.PickBoard("wide"))
    tile = ana.last(Round).tiles[0]
    game.send(ana, ask.Drag(1, tile.id, [(tile.x, tile.y)], held=True))
    game.drop(ana)
    game.wait()
    assert host.last(Winner).id == ana.id


def test_a_restart_charges_no_time_and_names_no_second_winner():
    game, _, ana, ben = racing()
    game.wait(10)
    game.solve(ana)
    game.wait()
    ben = restart(game, ben)
    assert ben.last(Phase).remaining == SECONDS - 10.5
    game.solve(ben)
    game.wait()
    assert [winner.id for winner in ben.all(Winner)] == [ana.id]
    assert ben.last(Done).outcome.place == 2


def test_a_seat_returns_to_a_room_that_is_locked_and_full():
    game, host, ana, _ = racing()
    game.room.max_seats = 2
    game.drop(ana)
    with refused("room_full"):
        game.player("Newcomer")
    game.send(host, ask.Configure(locked=True))
    with refused("room_locked"):
        game.player("Newcomer")
    assert game.come_back(ana).id == ana.id


def test_a_join_repeated_for_want_of_a_welcome_takes_one_seat():
    game = Game()
    first, second = (game.player("Ana", new_token="a" * 22) for _ in range(2))
    assert (first.id, first.closed_by) == (second.id, "replaced")


def test_a_made_up_token_opens_nothing():
    game = Game()
    for role in ("player", "host"):
        with refused("unknown_token"):
            game.join(ask.Join(role, token="guess"))
    with refused("unknown_token"):
        game.join(ask.Join("host", token=game.player("Ana").token))


@pytest.mark.parametrize("twin", ["Paola", " paola ", "Pаolа", "Pa\u200bola", "PaoIa"])
def test_names_that_look_the_same_get_distinct_seats_and_labels(twin):
    game = Game()
    paola = game.player("Paola")
    game.drop(paola)
    other = game.player(twin).last(Welcome)
    assert other.id != paola.id
    assert other.name.endswith(" 2")


@pytest.mark.parametrize(
    "pair", ["Ian Lan", "Lea Léa", "Ali All", "Arnie Amie", "राम रमा", "Анна Anna"]
)
def test_different_names_stay_as_typed(pair):
    game = Game()
    assert [game.player(name).last(Welcome).name for name in pair.split()] == pair.split()


def test_a_rude_name_is_refused_unless_the_filter_is_off():
    with refused("rude_name"):
        Game().player("sh1t head")
    game = Game()
    with refused("rude_name"):
        game.send(game.player("Ana"), ask.SetName("sh1t head"))
    assert Game(name_filter=False).player("sh1t head").last(Welcome).name == "sh1t head"


def test_a_name_that_is_rude_only_once_it_is_cut_short_is_refused():
    game, typed = Game(), "Cock" + "\u200d" * 20 + "tail"
    with refused("rude_name"):
        game.player(typed)
    with refused("rude_name"):
        game.send(game.player("Ana"), ask.SetName(typed))


def test_a_removed_pupil_can_offer_a_better_name_and_be_let_back_in():
    game, host, ana, ben = racing(kind="class")
    game.solve(ana)
    game.send(host, ask.Next())
    earned = outcomes(host)[ana.id].points
    game.next_round(host)
    game.send(host, ask.Remove(ana.id))
    assert (ana.closed_by, ben.closed_by) == ("removed", None)
    assert [own.id for own in game.stored.standings] == [ben.id]
    with refused("removed"):
        game.player("Better", token=ana.token)
    assert host.last(Console).removed == {ana.id: "Better"}
    game.send(host, ask.Readmit(ana.id))
    back = game.come_back(ana).last(SeatState).standing
    assert (back.name, back.score) == ("Better", earned)


def test_a_seat_moves_to_another_device_once_and_with_its_work():
    game, host, ana, _ = racing(mode="word", kind="class")
    game.blunder(ana)
    game.send(host, ask.MoveSeat(ana.id))
    code = host.last(Handover).token
    moved = game.player(token=f" {code.lower()} ")
    assert (moved.id, len(moved.last(Round).rows), ana.closed_by) == (ana.id, 1, "replaced")
    for spent in (code, ana.token):
        with refused("unknown_token"):
            game.player(token=spent)
    assert game.come_back(moved).id == ana.id


def test_a_leaver_keeps_their_results_but_not_their_place_in_the_room():
    game, host, ana, ben = racing()
    game.room.max_seats = 2
    game.blunder(ana)
    game.send(ana, ask.Leave())
    newcomer = game.player("Newcomer")
    game.solve(ben, newcomer)
    game.wait()
    assert outcomes(host)[ana.id].points > 0
    assert game.come_back(ana).id == ana.id


@pytest.mark.parametrize("in_a_round", [False, True])
def test_any_number_may_look_in_and_leave_without_a_trace(in_a_round):
    game = Game()
    game.room.max_seats = 2
    host = game.playing_host()
    if in_a_round:
        game.start(host)
    for _ in range(20):
        game.send(game.player("Visitor"), ask.Leave())
    game.wait()
    assert [own.id for own in host.last(RoomState).players] == [host.id]


def test_removed_seats_never_fill_a_room_and_the_latest_stay_out():
    game = Game()
    game.room.max_seats = 2
    host = game.console()
    for _ in range(20):
        pest = game.player("Pest")
        game.send(host, ask.Remove(pest.id))
    assert len(host.last(Console).removed) == 2 * SEATS_KEPT_PER_PLACE
    assert len(game.players(2)) == 2
    with refused("removed"):
        game.come_back(pest)


def test_a_rematch_does_not_count_on_those_long_gone_but_lets_them_back():
    game, host, ana, gone, asleep = racing(3)
    game.room.max_seats = 3
    game.send(host, ask.End())
    game.drop(gone)
    game.wait(GONE_AFTER_SECONDS)
    game.drop(asleep)
    game.start(host, ask.Rematch())
    newcomer = game.player("Newcomer")
    game.send(host, ask.Next())
    assert set(outcomes(host)) == {ana.id, asleep.id, newcomer.id}
    assert game.come_back(gone).id == gone.id
