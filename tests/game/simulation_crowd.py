"""People who do anything at any time, and then let the match end."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random

from tests.coined_items import coined_items, moves
from tests.game.invariants import Referee, Violation
from tests.in_memory_room import HOST_TOKEN, Client, InMemoryRoom
from wordrace.game.mode import Item
from wordrace.game.room import Origin, Room
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Handover, SeatState
from wordrace.protocol.requests import RoomRequest
from wordrace.protocol.settings import RoomSettings

STEPS = (30, 120)
SECONDS_TO_FINISH = 3600
NAMES = ("Ana", "ana", "Ben", "Cleo", "Dev", "")
SWITCHES = (
    "paced",
    "locked",
    "exam",
    "nicknames",
    "open_boards",
    "choose_teams",
    "approve_newcomers",
)
SHAPES: tuple[ask.BoardShape, ...] = ("wide", "tall")


class Crowd:
    def __init__(self, rng: Random, counts: Counter[str]) -> None:
        self._rng, self._counts = rng, counts
        self._tokens = [HOST_TOKEN]
        settings = RoomSettings(
            kind=rng.choices(("friends", "class", "practice"), (5, 5, 1))[0],
            mode=rng.choice([*coined_items(), "mixed"]),
            language="de",
            rounds=rng.randint(1, 3),
            seconds=rng.choice((3, 6, 12)),
            countdown_seconds=rng.choice((0, 1)),
            reveal_seconds=rng.choice((0, 2, 6)),
            answering=rng.choice(("type", "choose")),
            tries=4,
            teams=rng.choice((0, 2)),
        )
        self.stage = InMemoryRoom(settings, Origin(), self._drawer, rng)
        self.referee = Referee(self.stage)
        self.stage.overhear = self.referee.overhear

    def play(self) -> None:
        weights: dict[Callable[[], None], int] = {
            self._wait: 26,
            self._move: 36,
            self._join: 6,
            self._come_back: 8,
            self._drop: 4,
            self._ask_as_player: 5,
            self._appeal: 12,
            self._pace: 6,
            self._reseat: 8,
            self._crash: 2,
        }
        self._gather()
        steps = self._rng.randint(*STEPS)
        for step in self._rng.choices(list(weights), list(weights.values()), k=steps):
            if self.stage.room.match.phase == "finished" and self._rng.random() < 0.2:
                self._as_host(ask.Rematch(review=self._rng.random() < 0.5))
            with suppress(Refused):
                step()
        self._see_out()

    def _drawer(self, room: Room, count: int) -> list[Item]:
        known, mode = room.match.known_answers(), room.settings.mode
        offered = (items for name, items in coined_items().items() if mode in (name, "mixed"))
        fresh = [item for items in offered for item in items if item.answer not in known]
        return self._rng.sample(fresh, min(count, len(fresh)))

    def _gather(self) -> None:
        role: ask.Role = "host" if self.stage.room.settings.kind == "class" else "player"
        self._enter(ask.Join(role, token=HOST_TOKEN))
        for _ in range(self._rng.randint(1, 5)):
            with suppress(Refused):
                self._join()
        self._as_host(ask.Start())

    def _see_out(self) -> None:
        """With a host back and nothing held up, a match must reach its podium by itself."""
        self._enter(ask.Join("host", token=HOST_TOKEN))
        self._as_host(ask.Configure(paced=False))
        self._as_host(ask.Resume())
        match = self.stage.room.match
        if match.phase == "lobby":
            self._as_host(ask.AddBots())
            self._as_host(ask.Start())
        if match.endless:
            self._as_host(ask.End())
        for _ in range(SECONDS_TO_FINISH):
            match = self.stage.room.match
            if match.phase == "finished":
                return
            self.stage.wait(1)
        raise Violation(f"stall: round {match.number} never left the phase {match.phase}")

    def _wait(self) -> None:
        self.stage.wait(self._rng.choices((0.1, 0.5, 1, 35), (20, 60, 20, 1))[0])

    def _join(self) -> None:
        role: ask.Role = "player" if self._rng.random() < 0.75 else "spectator"
        self._enter(ask.Join(role, self._rng.choice(NAMES), board=self._rng.choice(SHAPES)))

    def _come_back(self) -> None:
        token = self._rng.choice(self._tokens)
        role: ask.Role = "host" if token == HOST_TOKEN and self._rng.random() < 0.6 else "player"
        self._enter(ask.Join(role, token=token, board=self._rng.choice(SHAPES)))

    def _enter(self, request: ask.Join) -> None:
        client = self.stage.join(request)
        self._counts["joins"] += 1
        if client.token and client.token not in self._tokens:
            self._tokens.append(client.token)

    def _drop(self) -> None:
        if self.stage.clients:
            self.stage.drop(self._rng.choice(self.stage.clients))
            self._counts["drops"] += 1

    def _crash(self) -> None:
        if self._rng.random() < 0.5:  # a batched save got in first
            self.stage.disk.write(self.stage.actor)
        connected = self.stage.clients
        self.stage.crash(down_seconds=self._rng.uniform(0, 60))
        self._counts["restores"] += 1
        for client in connected:
            if self._rng.random() < 0.9:
                self._enter(ask.Join(client.role, token=client.token or None))

    def _move(self) -> None:
        room, rng = self.stage.room, self._rng
        if (player := self._someone_seated()) is None:
            return
        number = room.match.number
        chosen: list[ask.Move]
        if room.live_round and rng.random() < 0.85:
            chosen = moves(room.live_round, number, player.id, right=rng.random() < 0.45)
        else:
            number -= rng.random() < 0.2
            spot = (rng.uniform(-50, 1300), rng.uniform(-50, 800))
            drag = ask.Drag(number, rng.randint(-1, 6), [spot], held=rng.random() < 0.5)
            chosen = [rng.choice((drag, drag, ask.Guess(number, "nicht"), ask.Answer(number, "x")))]
        for move in chosen:
            if isinstance(move, ask.Guess):
                self.referee.note_guess(player.id, move.word)
            self.stage.send(player, move)
            self._counts["moves"] += 1

    def _ask_as_player(self) -> None:
        rng = self._rng
        choices: tuple[RoomRequest, ...] = (
            ask.PickBoard(rng.choice(SHAPES)),
            ask.PickHint(rng.choice(("", "en"))),
            ask.PickTeam(rng.randrange(3)),
            ask.GiveUp(self.stage.room.match.number),
            ask.Leave(),
            ask.SetName(rng.choice(NAMES)),
            ask.Preview(),
        )
        if player := self._someone_seated():
            self.stage.send(player, rng.choice(choices))

    def _appeal(self) -> None:
        number = self.stage.room.match.number
        for player in [client for client in self.stage.clients if client.id]:
            for claim in player.last(SeatState).claims[:1]:
                self.stage.send(player, ask.Appeal(number, claim.item, claim.text))
                self._counts["appeals"] += 1
        if (round_ := self.stage.room.revealed_round) and self._rng.random() < 0.7:
            for claim in round_.open_appeals()[:1]:
                self._as_host(ask.Rule(claim.item, claim.text, accept=self._rng.random() < 0.7))
                if self._rng.random() < 0.3:
                    self._as_host(ask.UndoRuling(claim.item, claim.text))

    def _pace(self) -> None:
        upcoming = [ask.Skip(item.answer) for item in self.stage.room.match.upcoming[:1]]
        rare: list[RoomRequest] = [ask.End(), ask.Skip(), ask.Pause(), *upcoming]
        usual: list[RoomRequest] = [ask.Start(), ask.Resume(), ask.AddTime(2), ask.Preview()]
        self._as_host(self._rng.choice(self._rng.choice((rare, usual, usual, [ask.Next()]))))

    def _reseat(self) -> None:
        rng, seats = self._rng, self.stage.room.roster.seats
        seat = rng.choice([*seats, "nobody"])
        removed = [ask.Readmit(own.id) for own in seats.values() if own.removed]
        choices: tuple[RoomRequest, ...] = (
            *removed[:2],
            ask.Remove(seat),
            ask.Rename(seat, rng.choice(NAMES)),
            ask.MoveSeat(seat),
            ask.GrantTime(seat, rng.randrange(5)),
            ask.AssignTeam(seat, rng.randrange(3)),
            ask.DrawTeams(),
            ask.AddBots(1, rng.choice(("easy", "hard"))),
            ask.Configure(teams=rng.randrange(4)),
            ask.Configure(**{rng.choice(SWITCHES): rng.random() < 0.5}),  # type: ignore[arg-type]
        )
        self._as_host(rng.choice(choices))

    def _as_host(self, request: RoomRequest) -> None:
        hosts = [own for own in self.stage.clients if self._hosts(own)]
        with suppress(Refused):
            for host in hosts[-1:]:
                self.stage.send(host, request)
                self._counts["host_actions"] += 1
                if isinstance(request, ask.MoveSeat):
                    self._tokens.append(host.last(Handover).token)

    def _hosts(self, client: Client) -> bool:
        room = self.stage.room
        return room.hosts(room.roster.seats[client.id]) if client.id else client.token == HOST_TOKEN

    def _someone_seated(self) -> Client | None:
        players = [client for client in self.stage.clients if client.id]
        return self._rng.choice(players) if players else None
