"""All that a room knows. Its rules start in `join_and_leave`, `dispatch` and `ticking`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct, msgpack
from msgspec import field as struct_field
from msgspec.structs import replace

from wordrace.game import awards, score_sheet, teams
from wordrace.game.clock import Clock
from wordrace.game.effects import Effects, Send, To
from wordrace.game.ghost import Ghost, GhostSource
from wordrace.game.match import Match
from wordrace.game.mode import Item
from wordrace.game.records import AppealRecord, MatchRecord, RoundRecord, RulingRecord
from wordrace.game.roster import Roster, Seat
from wordrace.game.round import Round
from wordrace.game.score_sheet import ScoreSheet
from wordrace.game.verdicts import Verdicts
from wordrace.protocol.checks import Check
from wordrace.protocol.events import (
    Appeals,
    Award,
    Event,
    Reveal,
    RoomState,
    Standing,
    TeamStanding,
)
from wordrace.protocol.requests import Drag, Emote, Move, Role
from wordrace.protocol.rules import Rules
from wordrace.protocol.settings import MAX_ROUNDS, RoomSettings

MAX_RENAMES = 20  # by a player, since each is told to the whole room

Dragged = tuple[str, Drag, float]  # whose, and how far into the round


class Viewer(Struct, frozen=True):
    """Who is on a socket."""

    role: Role
    seat: str = ""


class Host(Struct):
    token: str  # a digest; also the token of the host's own seat, if they play
    seen: bool = False  # a host who has yet to arrive is not away
    away_since: float | None = None
    stand_in: str | None = None  # the friend who hosts meanwhile
    guests: list[str] = []  # the seats that were there when the host went away
    absent: bool = False  # nobody has the token, so there is always a stand-in


class OwnRound(Struct, frozen=True):
    mode: str
    lines: tuple[int, ...]  # places in `Origin.own`


class LeftOut(Struct, frozen=True):
    line: int
    text: str
    reason: str


class Origin(Struct):
    """Where the room's items come from, and whose its results are."""

    own: list[str] = []
    own_hints: list[dict[str, str]] = []  # by language, for each of `own` or for none
    own_examples: list[str] = []  # likewise
    own_checks: list[Check] = []
    own_rounds: list[OwnRound] = []  # without any, each of `own` is a round
    own_left_out: list[LeftOut] = []
    deck: str | None = None
    deck_name: str | None = None
    picked: list[int] = []  # the keys of the only items of the deck that are played
    edition: str = ""  # of a deck that can be edited, as the match's items last followed it
    hint_languages: list[str] = []
    teacher: str | None = None  # a digest of the key
    class_id: str | None = None
    competition: str | None = None  # the group or event that it is a meeting of
    assignment: str | None = None  # the code of the homework that it is an attempt at
    ghosts: list[GhostSource] = []
    verdicts: Verdicts = struct_field(default_factory=Verdicts)  # on the items at hand

    @property
    def own_length(self) -> int:
        """In rounds."""
        return len(self.own_rounds or self.own)


@dataclass(slots=True)
class Room:
    code: str
    settings: RoomSettings
    origin: Origin
    host: Host
    match: Match
    roster: Roster
    clock: Clock

    # The rest is not in a snapshot.
    rng: Random
    max_seats: int = 100
    max_spectators: int = 100
    hint_service: str = ""  # its credit line, if there is one
    service_languages: list[str] = field(default_factory=list)
    consoles: int = 0
    spectators: int = 0
    followed: Collection[str] = ()  # the players whose hands anyone has asked for
    ghosts: list[Ghost] = field(default_factory=list)  # read from what `origin.ghosts` names

    # By match and round. They are stored with the results, and read back when a room is resumed.
    sheets: dict[str, dict[int, ScoreSheet]] = field(default_factory=dict)
    # While these differ, the store is behind the room
    rulings_made: int = 0
    rulings_stored: int = 0

    effects: Effects = field(default_factory=Effects)
    unsaved: bool = False  # it needs a new snapshot
    # For the next step of `drag_log`
    dragged: list[Dragged] = field(default_factory=list)
    judged: bool = False
    # What the next tick has to tell, gathered so that a rush of changes is one broadcast
    roster_changed: bool = False
    boards_changed: bool = False
    reactions: dict[Emote, int] = field(default_factory=dict)
    stuck: list[str] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    # As last broadcast. A big room repeats these to joiners, of whom a thousand may come at once.
    told_state: RoomState | None = None
    told_reveal: Reveal | None = None
    told_appeals: dict[str, Appeals] = field(default_factory=dict)  # by seat

    def send(self, to: To | str | list[str], event: Event) -> None:
        self.effects.sends.append(Send(to, event))

    def commit(self) -> None:
        self.effects.commit = self.unsaved = True

    def note_move(self, player: str, move: Move, at: float) -> None:
        """One that has been applied, and has to be stored."""
        if type(move) is not Drag:
            self.unsaved = True
            return
        if move.held and move.shifted:  # nothing has checked those, as only a drop shifts tiles
            move = replace(move, shifted=())
        self.dragged.append((player, move, at))

    def keep_ruling(self, ruling: RulingRecord) -> None:
        self.effects.rulings.append(ruling)
        self.rulings_made += 1
        self.commit()

    def take_effects(self) -> Effects:
        effects, self.effects = self.effects, Effects()
        return effects

    def hosts(self, seat: Seat) -> bool:
        return seat.token == self.host.token or seat.id == self.host.stand_in

    def is_protected(self, seat: Seat) -> bool:
        """A stand-in can deal with a newcomer, but cannot undo the host's choice of company."""
        return seat.id in self.host.guests and seat.id != self.host.stand_in and not seat.bot

    def may_rename(self, seat: Seat) -> bool:
        chosen_for_them = not self.rules.own_names or self.settings.nicknames
        return not (chosen_for_them or seat.named_by_host or seat.renames >= MAX_RENAMES)

    def nickname(self) -> str:
        return self.roster.nickname(self.settings.name_language, self.rng)

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    @property
    def host_plays(self) -> bool:
        return self.roster.holding(self.host.token) is not None

    @property
    def live_round(self) -> Round | None:
        return self.match.round if self.match.phase == "playing" else None

    @property
    def revealed_round(self) -> Round | None:
        return self.match.round if self.match.phase == "reveal" else None

    @property
    def draws_items(self) -> bool:
        """Whether one item can be swapped for another: only one that this room drew itself."""
        return not (self.origin.own or self.match.review or self.rules.fixed)

    @property
    def event(self) -> str | None:
        """The id of the one whose items it plays. Its heats share their rulings."""
        return self.origin.competition if self.rules.fixed else None

    def seconds_into(self, round_: Round) -> float:
        return self.clock.played - round_.opened

    def standings(self) -> list[Standing]:
        """Best first. Equal scores share a rank."""
        seats = self.roster.seated()
        if self.match.finalists:  # or a big room's lists could leave them out
            seats.sort(key=lambda seat: seat.id not in self.match.finalists)
        return _ranked(map(self._unranked, seats))

    def standing(self, seat: Seat) -> Standing:
        """One of the standings, without drawing up the rest."""
        own, score = self._unranked(seat), self.match.score
        own.rank = 1 + sum(score(other.id) > own.score for other in self.roster.seated())
        return own

    def results(self) -> list[Standing]:
        """The standings without those who came too late to score."""
        if self.match.phase == "finished":
            return self.match.podium
        return [own for own in self.standings() if self.match.has_scored(own.id)]

    def team_standings(self, standings: list[Standing]) -> list[TeamStanding]:
        """The podium's stay as they were while teams are chosen for the next match."""
        if self.match.finalists:
            return []
        if self.match.phase == "finished":
            standings = self.match.podium
        return teams.standings(standings, self.match.has_scored)

    def awards(self, standings: list[Standing]) -> list[Award]:
        if self.match.finalists or self.match.phase != "finished":
            return []
        people = {own.id: own for own in standings if not own.bot}
        results = {
            number: {player: result for player, result in round_.items() if player in people}
            for number, round_ in self.match.history.items()
        }
        ranks = {own.id: own.rank for own in people.values()}
        for_speed = self.settings.scoring == "race"
        return [
            Award(kind, own.id, own.name, own.character, best, feat.value, feat.round)
            for kind, feat, best in awards.earned(results, ranks, for_speed=for_speed)
            for own in [people[feat.player]]
        ]

    def mend_podium(self) -> None:
        """It is final, apart from a name put right and a player who is let back in."""
        if self.match.phase != "finished":
            return
        podium = {own.id: own for own in self.match.podium}
        for seat in self.roster.seats.values():
            if seat.id in podium:
                if seat.removed:  # whose name may have gone to someone else
                    self.roster.rename(seat, seat.name)
                podium[seat.id].name = seat.name
            elif not seat.removed and self.match.has_scored(seat.id):
                podium[seat.id] = self._unranked(seat)
        self.match.podium = _ranked(podium.values())

    def rescore_podium(self) -> None:
        """Also the one that the room could return to."""
        for match in filter(None, [self.match, self.match.previous]):
            tallies = [(own, match.tally(own.id)) for own in match.podium]
            match.podium = _ranked(
                replace(own, score=now.score, built=now.built) if own.id in match.banked else own
                for own, now in tallies
            )

    def sheet(self, number: int) -> ScoreSheet | None:
        return self.sheets.get(self.match.id, {}).get(number)

    def missed(self) -> dict[str, Item]:
        if self.match.finalists:
            return {}
        placed = {own.id for own in self.match.podium}
        missers = {player for players in self.match.missed_by.values() for player in players}
        return self.match.still_missed(removed=missers - placed)

    def record(self, *, with_round: bool = True) -> None:
        """Stores the standings, and the round's results if it is being revealed."""
        self.commit()
        # Homework is recorded from its start, since to have seen an item is to have begun.
        has_begun = self.match.banked or self.revealed_round or self.rules.homework
        if self.match.is_show or not has_begun:
            return
        standings = self.results()
        self.effects.records.append(
            MatchRecord(
                id=self.match.id,
                kind=self.settings.kind,
                mode=self.settings.mode,
                language=self.settings.language,
                finished=self.match.phase == "finished",
                standings=[standing for standing in standings if not standing.bot],
                teams=self.team_standings(standings),
                review=self.match.review,
                round=self._round_record() if with_round else None,
                bots={own.id: own.team for own in standings if own.bot and own.team is not None},
                appeals=self._appeal_records(),
                learners={own.id: own.learner for own in self.roster.seats.values() if own.learner},
                nicknames=self.settings.nicknames,
                exam=self.settings.exam,
                deck=self.origin.deck,
                deck_name=self.origin.deck_name,
                awards=self.awards(standings),
                challenges=dict(self.match.challenges),
            )
        )

    def forget(self, seat: Seat) -> None:
        del self.roster.seats[seat.id]
        self.match.forget(seat.id)

    def _unranked(self, seat: Seat) -> Standing:
        tally = self.match.tally(seat.id)
        return Standing(
            id=seat.id,
            name=seat.name,
            rank=0,
            score=tally.score,
            built=tally.built,
            team=seat.team,
            online=seat.online,
            bot=seat.bot is not None,
            character=seat.character,
            handicap=seat.handicap,
        )

    def _round_record(self) -> RoundRecord | None:
        if (round_ := self.revealed_round) is None:
            return None
        results = [
            (round_.outcome(player), run.parts)
            for player, run in round_.runs.items()
            if not self.roster.seats[player].bot and round_.dealt_in(player)
        ]
        item = round_.item
        bots = [
            round_.outcome(seat.id)
            for seat in self.roster.seats.values()
            if seat.bot and seat.team is not None and round_.dealt_in(seat.id)
        ]
        record = RoundRecord(self.match.number, item.mode, item.answer, item.asked, results, bots)
        record.tags = {text: list(tags) for text, tags in item.tags.items()}
        record.sheet, record.granted = self._draw_up_sheet(round_), bool(round_.granted)
        record.item = msgpack.encode(item)
        if round_.traced:
            record.traces = {player: run.trace for player, run in round_.runs.items()}
        return record

    def _draw_up_sheet(self, round_: Round) -> ScoreSheet | None:
        """The room has no way back to an earlier match once a round of this one is scored."""
        sheets = self.sheets.get(self.match.id, {})
        self.sheets = {self.match.id: sheets}
        if sheet := score_sheet.of(round_):
            sheets[self.match.number] = sheet
        if len(sheets) > MAX_ROUNDS:
            del sheets[min(sheets)]
        return sheet

    def _appeal_records(self) -> list[AppealRecord]:
        """Not those of a round in play, since a host who is racing can read the report."""
        live, host = self.live_round, self.roster.holding(self.host.token)
        seated = {seat.id for seat in self.roster.seated()}
        return [
            AppealRecord(
                case.mode,
                case.language,
                case.claim.item,
                case.claim.text,
                case.written,
                case.round,
                askers=len(seated & case.askers.keys()),
                hosts_own=host is not None and host.id in case.parties,
            )
            for case in self.match.cases
            if not (live and case.claim.item in live.item.asked)
        ]


def _ranked(players: Iterable[Standing]) -> list[Standing]:
    standings = sorted(players, key=lambda own: -own.score)
    ranks: dict[int, int] = {}
    for position, standing in enumerate(standings, start=1):
        standing.rank = ranks.setdefault(standing.score, position)
    return standings
