"""A room's real actor as a state machine: anyone does anything, and then the match must end.

`invariants.py` judges each frame as it is sent. There is no socket and no database.
"""

import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from hypothesis import HealthCheck, event, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.coined_items import coined_items, moves
from tests.game import room_strategies as some
from tests.game.invariants import Invariants, Violation
from tests.in_memory_room import HOST_TOKEN, InMemoryRoom
from wordrace.game.room import Origin
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Appeals, Handover, Welcome

STEPS = 30
ROOMS_A_SEED = 20  # Hypothesis varies the rooms that it has played, so more seeds reach further
MAX_SPECTATORS = 5  # a crowd of them is written to in slices, which needs an event loop
SECONDS_TO_FINISH = 3600

indexes = st.integers(0, 11)  # of a player, a seat or a token, counted round and round
tries = st.lists(st.tuples(indexes, st.booleans()), min_size=1, max_size=4)  # who, and if rightly


def nth(values, index):
    return values[index % len(values)]


class RoomMachine(RuleBasedStateMachine):
    def __init__(self, on_finish):
        super().__init__()
        self.game = None
        self.counts = Counter()
        self._on_finish = on_finish
        self._tokens = [HOST_TOKEN]

    @property
    def room(self):
        return self.game.room

    @property
    def players(self):
        return [client for client in self.game.clients if client.id in self.room.roster.seats]

    @initialize(
        room_settings=some.room_settings,
        deal=st.integers(0, 2**32),
        guests=st.lists(some.joins, min_size=2, max_size=5),
        handicap=st.sampled_from((0, 0, 1, 3)),
    )
    def open_room(self, room_settings, deal, guests, handicap):
        self.game = InMemoryRoom(room_settings, Origin(), _unseen_items, Random(deal))
        self._invariants = Invariants(self.game, self.counts)
        self.game.overhear = self._overhear
        self.join(ask.Join("host" if room_settings.kind == "class" else "player", token=HOST_TOKEN))
        for guest in guests:
            self.join(guest)
        for player in self.players[:1]:
            self._send(player, ask.Handicap(handicap))
        self._as_host(ask.Start())
        self.game.wait(room_settings.countdown_seconds + 0.5)

    @rule(seconds=st.sampled_from((0.5, 0.5, 0.1, 1, 1, 2, 3, 6) * 3 + (35,)))
    def wait(self, seconds):
        self.game.wait(seconds)

    # Coming and going

    @rule(request=some.joins)
    def join(self, request):
        watching = sum(client.role == "spectator" for client in self.game.clients)
        if request.role == "spectator" and watching >= MAX_SPECTATORS:
            return
        with suppress(Refused):
            self.game.join(request)
            self.counts["joins"] += 1
        self._notice_a_stall()

    @rule(who=indexes, as_console=st.booleans(), board=some.shapes)
    def come_back(self, who, as_console, board):
        token = nth(self._tokens, who)
        role = "host" if as_console and token == HOST_TOKEN else "player"
        self.join(ask.Join(role, token=token, board=board))

    @precondition(lambda self: self.game.clients)
    @rule(who=indexes)
    def drop(self, who):
        self.game.drop(nth(self.game.clients, who))
        self.counts["drops"] += 1

    # Players. Hypothesis switches rules off at random, so several of them play.

    @rule(who=indexes, tick=some.mostly)
    def solve(self, who, tick):
        self.race([(who, True)], tick)

    @rule(who=indexes, tick=some.mostly)
    def blunder(self, who, tick):
        self.race([(who, False)], tick)

    @rule(tries=tries, tick=some.mostly)
    def race(self, tries, tick):
        self._reach_a_round()
        for who, right in tries:
            if self.players and (round_ := self.room.live_round):
                player = nth(self.players, who)
                for move in moves(round_, self.room.match.number, player.id, right=right):
                    self._move(player, move)
        if tick:
            self.game.wait()

    @rule(who=indexes, accept=some.mostly, stands=some.mostly)
    def dispute_a_round(self, who, accept, stands):
        self.race([(who, False), (who + 1, True), (who + 2, False)], tick=True)
        if self.room.live_round:
            self._as_host(ask.Next())
        self.appeal()
        if self.room.revealed_round:
            self.rule_on_an_appeal(accept, stands)

    @precondition(lambda self: self.players)
    @rule(who=indexes, data=st.data())
    def stray_move(self, who, data):
        self._move(nth(self.players, who), data.draw(some.stray_moves(self.room.match.number)))

    @precondition(lambda self: self.players)
    @rule(who=indexes, data=st.data())
    def ask_as_player(self, who, data):
        self._send(nth(self.players, who), data.draw(some.player_requests(self.room.match.number)))

    @rule(who=indexes, accept=some.mostly)
    def dispute_in_play(self, who, accept):
        self.race([(who, False), (who + 1, True), (who + 2, False)], tick=True)
        self.game.wait(2)
        self.appeal()
        self.vote(accept)

    @precondition(lambda self: any(player.all(Appeals) for player in self.players))
    @rule()
    def appeal(self):
        for player in self.players:
            for offer in [own for told in player.all(Appeals)[-1:] for own in told.offers[:1]]:
                appeal = ask.Appeal(offer.round, offer.item, offer.text)
                self.counts["appeals"] += self._send(player, appeal)

    @precondition(lambda self: self.room.match.cases)
    @rule(accept=st.sampled_from((True, False, None)))
    def vote(self, accept):
        for player in self.players:
            for ballot in [own for told in player.all(Appeals)[-1:] for own in told.ballots[:1]]:
                self.counts["votes"] += self._send(
                    player, ask.Vote(ballot.item, ballot.text, accept)
                )

    @precondition(lambda self: self.game.clients)
    @rule(whom=indexes)
    def follow(self, whom):
        """All try to, whatever their role."""
        for client in self.game.clients:
            self._send(client, ask.Follow(nth([*self.room.roster.seats, "nobody"], whom)))

    # The host

    @precondition(lambda self: len(self.room.roster.seats) > 1)
    @rule(who=indexes, tries=tries, leave=st.booleans())
    def hold_a_final(self, who, tries, leave):
        self._as_host(ask.End())
        ids = [nth([*self.room.roster.seats], who + step) for step in range(2)]
        self.counts["finals"] += self._as_host(ask.StartFinal(ids))
        self.race(tries, tick=True)
        if leave:
            self._as_host(ask.LeaveFinal())

    @precondition(lambda self: self.room.roster.seats)
    @rule(who=indexes, named=st.booleans())
    def show_a_board(self, who, named):
        self._as_host(ask.Next(phase="playing"))
        shown = ask.ShowBoards([nth([*self.room.roster.seats], who)], named)
        self.counts["boards shown"] += self._as_host(shown)

    @precondition(lambda self: self.room.match.cases)
    @rule(accept=some.mostly, stands=some.mostly)
    def rule_on_an_appeal(self, accept, stands):
        for claim in [case.claim for case in self.room.match.cases[-1:]]:
            if self._as_host(ask.Rule(claim.item, claim.text, accept)):
                self.counts["accepted appeals" if accept else "rejected appeals"] += 1
            if not stands:
                undo = ask.UndoRuling(claim.item, claim.text)
                self.counts["undone rulings"] += self._as_host(undo)

    @rule(request=some.pacing_requests)
    def pace(self, request):
        self._as_host(request)

    @precondition(lambda self: self.room.match.upcoming)
    @rule(named=st.booleans())
    def look_ahead(self, named):
        self._as_host(ask.Skip(self.room.match.upcoming[0].answer) if named else ask.Preview())

    @precondition(lambda self: self.room.match.phase == "finished")
    @rule(review=st.booleans())
    def rematch(self, review):
        self.counts["rematches"] += self._as_host(ask.Rematch(review=review))

    @rule(request=some.room_requests)
    def configure(self, request):
        self._as_host(request)

    @rule(who=indexes, data=st.data())
    def manage_a_seat(self, who, data):
        self._as_host(data.draw(some.seat_requests(nth([*self.room.roster.seats, "nobody"], who))))

    @precondition(lambda self: self._scorers())
    @rule(who=indexes, times=st.sampled_from((2, 1)))
    def remove_or_readmit_a_scorer(self, who, times):
        seat = nth(self._scorers(), who)
        for _ in range(times):
            self._as_host(ask.Readmit(seat.id) if seat.removed else ask.Remove(seat.id))

    # The server

    @rule(saved=st.booleans(), down_seconds=st.integers(0, 60), gone=st.sets(indexes, max_size=1))
    def crash(self, saved, down_seconds, gone):
        """`saved` if a batched write got in first. All but those `gone` reconnect."""
        if saved and not self.game.disk.stalled:
            self.game.disk.write(self.game.actor)
        self.counts["restores in a stall"] += self.game.disk.stalled
        connected = self.game.clients
        self.game.crash(down_seconds)
        self.counts["restores"] += 1
        for index, client in enumerate(connected):
            if index not in gone:
                self.join(ask.Join(client.role, token=client.token or None))

    @rule(who=indexes, saved=st.booleans(), after=tries)
    def crash_after_a_finish(self, who, saved, after):
        self.solve(who, tick=True)
        self.crash(saved, down_seconds=1, gone=())
        self.race(after, tick=True)

    @precondition(lambda self: not self.game.disk.stalled)
    @rule()
    def stall_at_the_next_write(self):
        self.game.disk.about_to_stall = True

    @precondition(lambda self: self.game.disk.stalled)
    @rule()
    def mend_the_disk(self):
        self.game.mend_disk()
        self.game.wait()
        self.counts["mended stalls"] += 1

    def teardown(self):
        if self.game is None or sys.exception():
            return
        self._see_out()
        self.counts.update(rooms=1, rounds=len(self.game.disk.rounds))
        for reached in +self.counts:
            event(reached)
        self._on_finish(self)

    def _reach_a_round(self):
        """If the host is there, and the disk allows it."""
        if self.room.live_round and not self.room.clock.stops:
            return
        if self.room.match.phase == "finished":
            self.rematch(review=False)
        for request in (ask.Resume(), ask.Start(), ask.Next(phase="reveal")):
            self._as_host(request)
        self.game.wait(self.room.settings.countdown_seconds + 0.5)

    def _see_out(self):
        """With a host back and nothing held up, a match must reach its podium by itself."""
        self.game.mend_disk()
        self.game.wait()
        self.game.join(ask.Join("host", token=HOST_TOKEN))
        self._as_host(ask.Configure(paced=False))
        self._as_host(ask.Resume())
        self._as_host(ask.HideBoards())
        if self.room.match.phase == "lobby":
            self._as_host(ask.AddBots())
            self._as_host(ask.Start())
        if self.room.match.endless:
            self._as_host(ask.End())
        for _ in range(SECONDS_TO_FINISH):
            if (match := self.room.match).phase == "finished":
                return
            self.game.wait(1)
        raise Violation(f"stall: round {match.number} never left the phase {match.phase}")

    def _overhear(self, client, frame):
        self._invariants.check(client, frame)
        if isinstance(frame, Welcome | Handover) and frame.token not in ("", *self._tokens):
            self._tokens.append(frame.token)

    def _move(self, player, move):
        if isinstance(move, ask.Guess):
            self._invariants.note_guess(player.id, move.word)
        self.counts["moves"] += self._send(player, move)

    def _as_host(self, request):
        hosts = [client for client in self.game.clients if self._hosts(client)]
        return bool(hosts) and self._send(hosts[-1], request)

    def _send(self, client, request):
        """Whether it was taken."""
        self._notice_a_stall()
        try:
            self.game.send(client, request)
        except Refused:
            return False
        self._notice_a_stall()
        return True

    def _notice_a_stall(self):
        """At once, since a frame that was held back is judged by the room as it then stands."""
        if self.game.disk.stalled and "storage" not in self.room.clock.stops:
            self.game.wait()

    def _hosts(self, client):
        if seat := self.room.roster.seats.get(client.id):
            return self.room.hosts(seat)
        return client.token == HOST_TOKEN

    def _scorers(self):
        return [seat for seat in self.room.roster.seats.values() if self.room.match.score(seat.id)]


def _unseen_items(room, count):
    known, mode = room.match.known_answers(), room.settings.mode
    offered = (items for name, items in coined_items().items() if mode in (name, "mixed"))
    fresh = [item for items in offered for item in items if item.answer not in known]
    return room.rng.sample(fresh, min(count, len(fresh)))


def played_rooms(most, machine=RoomMachine, **changed_settings):
    """Yields the machine of each room that it played to the end, and raises at a violation."""
    own = settings(
        max_examples=ROOMS_A_SEED,
        stateful_step_count=STEPS,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        **changed_settings,
    )
    for number in range(most // ROOMS_A_SEED):
        finished = []
        run_state_machine_as_test(seed(number)(partial(machine, finished.append)), settings=own)
        yield from finished
