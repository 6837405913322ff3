"""Rooms that play without a server, in time that the test moves."""

from contextlib import contextmanager
from random import Random

import pytest

from tests.coined_items import coined_items, moves
from tests.in_memory_room import HOST_TOKEN, InMemoryRoom
from wordrace.game.appeals.lodging import REST_SECONDS
from wordrace.game.room import Origin
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Appeals, Error, Phase, Reveal, SeatState
from wordrace.protocol.settings import RoomSettings

SECONDS = 60


class Game(InMemoryRoom):
    """Three rounds of coined items, paced, with no countdown, unless told otherwise."""

    def __init__(self, items=None, *, seed=0, origin=None, **settings):
        usual = {"rounds": 3, "seconds": SECONDS, "countdown_seconds": 0, "paced": True}
        settings = RoomSettings(**{"language": "de", **usual, **settings})
        self.items = items or coined_items()[settings.mode]
        super().__init__(settings, origin or Origin(), self._unseen, Random(seed))

    def _unseen(self, room, count):
        return [item for item in self.items if item.answer not in room.match.known_answers()][
            :count
        ]

    def console(self):
        return self.join(ask.Join("host", token=HOST_TOKEN))

    def playing_host(self):
        return self.player("Host", token=HOST_TOKEN)

    def spectator(self):
        return self.join(ask.Join("spectator"))

    def player(self, name=None, **join):
        return self.join(ask.Join("player", name, **join))

    def players(self, count):
        return [self.player(f"Player {chr(ord('A') + number)}") for number in range(count)]

    def come_back(self, player):
        return self.player(token=player.token)

    def start(self, host, request=None):
        """Sends `start`, or another request that leads to a round, and waits for it to open."""
        self.send(host, request or ask.Start())
        self.wait()

    def next_round(self, host):
        self.start(host, ask.Next())

    def solve(self, *players):
        for player in players:
            self._play(player, right=True)

    def blunder(self, *players):
        for player in players:
            self._play(player, right=False)

    def _play(self, player, *, right):
        for move in moves(self.room.live_round, self.room.match.number, player.id, right=right):
            self.send(player, move)

    def refusal(self, player):
        """The code of the last one. A drag's comes only with the next tick."""
        self.wait()
        return player.last(Error).code

    def appeal(self, player):
        claim = player.last(SeatState).claims[0]
        self.send(player, ask.Appeal(self.room.match.number, claim.item, claim.text))
        return claim

    def ask(self, player):
        """Appeals the first thing on offer, once the player's board has come to rest."""
        self.wait(REST_SECONDS + 1)
        offer = player.last(Appeals).offers[0]
        self.send(player, ask.Appeal(offer.round, offer.item, offer.text))
        return offer

    @property
    def stored(self):
        return self.disk.matches[self.room.match.id]


def racing(players=2, **settings):
    """A game in its first round, its console and its players."""
    game = Game(**settings)
    host, seated = game.console(), game.players(players)
    game.start(host)
    return game, host, *seated


def phase(client):
    return client.last(Phase).phase


def outcomes(client):
    return {outcome.id: outcome for outcome in client.last(Reveal).outcomes}


def places(client):
    return {player: outcome.place for player, outcome in outcomes(client).items()}


@contextmanager
def refused(code):
    with pytest.raises(Refused) as refusal:
        yield
    assert refusal.value.code == code
