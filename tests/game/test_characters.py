from random import Random

import msgspec

from tests.game.rooms import Game, racing, refused
from wordrace.game.characters import DEALT_LAST
from wordrace.modes import snapshot
from wordrace.protocol import requests as ask
from wordrace.protocol.characters import CHARACTERS
from wordrace.protocol.events import Finished, RoomState, SeatState


def character(player):
    return player.last(SeatState).standing.character


def test_nobody_shares_a_character_until_all_are_in_use():
    game = Game()
    dealt = [character(game.player()) for _ in range(len(CHARACTERS) + 2)]
    assert set(dealt[:-2]) == set(CHARACTERS)
    assert dealt[-1] != dealt[-2]
    assert not set(dealt[:30]) & set(DEALT_LAST)
    assert character(game.player(character="fox")) == "fox"


def test_a_wish_is_met_if_it_is_free_and_never_keeps_anyone_out():
    game = Game()
    first, second = game.player(character="snail"), game.player(character="snail")
    assert character(first) == "snail"
    assert character(second) not in ("snail", None)
    assert character(game.player(character="from a later release")) in CHARACTERS
    assert character(game.player(token=first.token, character="whale")) == "snail"


def test_a_pick_reaches_everyone_and_outlasts_a_restart():
    game = Game()
    host, (ana, ben) = game.console(), game.players(2)
    for _ in range(2):
        game.send(ana, ask.PickCharacter("whale"))
    with refused("not_allowed"):
        game.send(ben, ask.PickCharacter("whale"))
    game.wait()
    assert host.last(RoomState).players[0].character == "whale"
    game.start(host)
    with refused("out_of_turn"):
        game.send(ana, ask.PickCharacter("snail"))
    game.crash()
    assert character(game.come_back(ana)) == "whale"


def test_a_latecomer_picks_at_the_reveal_and_a_podium_keeps_the_one_that_raced():
    game, host, _ = racing(1)
    late = game.player()
    game.send(host, ask.Next())
    game.send(late, ask.PickCharacter("whale"))
    game.send(host, ask.End())
    game.send(late, ask.PickCharacter("snail"))
    podium = {own.id: own.character for own in game.spectator().last(Finished).standings}
    assert (podium[late.id], character(late)) == ("whale", "snail")


def test_a_snapshot_without_characters_gets_them_and_its_podium_agrees():
    game, host, *players = racing(3)
    game.solve(*players)
    game.send(host, ask.End())
    stored = msgspec.msgpack.decode(game.disk.snapshot)
    for own in (*stored["roster"]["seats"].values(), *stored["match"]["podium"]):
        del own["character"]
    game.disk.snapshot = msgspec.msgpack.encode(stored)
    seats = snapshot.restore(game.disk.snapshot, Random()).roster.seats
    assert len({seat.character for seat in seats.values()} - {None}) == 3
    game.crash()
    for standing in game.spectator().last(Finished).standings:
        assert standing.character == seats[standing.id].character
