"""What must hold for everything that a room sends, judged as it is sent."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from tests.coined_items import coined_words
from tests.in_memory_room import Client, InMemoryRoom
from wordrace.game.mode import Item
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.plural.item import NounRun
from wordrace.modes.vocabulary.item import WordRun
from wordrace.protocol import wire
from wordrace.protocol.events import (
    Appeals,
    Boards,
    Console,
    Done,
    Event,
    Finished,
    Hand,
    Reveal,
    Round,
    Speech,
    Upcoming,
    Welcome,
    Winner,
)
from wordrace.protocol.gap import GapGraded
from wordrace.protocol.plural import Graded, PluralRound
from wordrace.protocol.sentence import SentenceRound
from wordrace.protocol.vocabulary import VocabularyGraded, VocabularyRound
from wordrace.protocol.word import Marks

ACKNOWLEDGEMENTS = (Welcome, Graded, Marks, Winner, Done, Reveal, Finished)


class Violation(Exception):
    """Its message starts with the invariant's name."""


class Invariants:
    def __init__(self, game: InMemoryRoom, counts: Counter[str]) -> None:
        self._game = game
        self._counts = counts
        self._winners: dict[tuple[str, int], tuple[str, float]] = {}  # who, and when
        self._caught_up_at: dict[Client, float] = {}
        self._told_of_winner: set[tuple[tuple[str, int], Client]] = set()
        self._guessed: dict[str, set[bytes]] = {}

    def note_guess(self, player: str, word: str) -> None:
        """A player may be told what they typed themselves."""
        self._guessed.setdefault(player, set()).add(word.encode())

    def check(self, client: Client, event: Event) -> None:
        self._counts["frames"] += 1
        self._no_acknowledgement_in_a_stall(event)
        self._no_answer_before_the_reveal(event, client)
        if isinstance(event, Hand):
            self._counts["hands"] += 1
            if not self._reads_boards(client):
                raise Violation(f"leak: a {client.role} who may not read boards was sent a hand")
        elif isinstance(event, Welcome | Round):
            self._caught_up_at[client] = self._game.now
        elif isinstance(event, Winner):
            self._one_winner_a_round(event, client)
        elif isinstance(event, Reveal | Finished) and self._game.room.match.finalists:
            if self._game.room.match.id in self._game.disk.matches:
                raise Violation("scores: a final was stored as a match")
        elif isinstance(event, Reveal):
            self._round_is_stored(event)
            self._scores_are_stored(event)
        elif isinstance(event, Finished):
            self._scores_are_stored(event)

    def _no_acknowledgement_in_a_stall(self, event: Event) -> None:
        if self._game.disk.stalled and isinstance(event, ACKNOWLEDGEMENTS):
            raise Violation(f"unstored: {type(event).__name__} was sent while the disk was stalled")

    def _one_winner_a_round(self, winner: Winner, client: Client) -> None:
        """Everyone hears of the same one, once: as it happens, or on arriving."""
        round_ = (self._game.room.match.id, winner.round)
        self._counts["winners"] += round_ not in self._winners
        first, at = self._winners.setdefault(round_, (winner.id, self._game.now))
        if first != winner.id or (round_, client) in self._told_of_winner:
            raise Violation(f"winners: round {winner.round} went to {first}, then to {winner.id}")
        if self._game.now not in (at, self._caught_up_at[client]):
            raise Violation(f"winners: round {winner.round} was announced as won a second time")
        self._told_of_winner.add((round_, client))

    def _round_is_stored(self, reveal: Reveal) -> None:
        firsts = [outcome.points for outcome in reveal.outcomes if outcome.place == 1]
        may_tie = self._game.room.settings.scoring == "accuracy"
        if len(set(firsts) if may_tie else firsts) > 1:
            raise Violation(f"winners: round {reveal.round} has two first places")
        record = self._game.disk.rounds.get((self._game.room.match.id, reveal.round))
        stored = {own.id: (own.place, own.points) for own, _ in record.results} if record else {}
        people = {own.id for own in reveal.standings if not own.bot}
        for own in reveal.outcomes:
            if own.id in people and stored.get(own.id) != (own.place, own.points):
                raise Violation(f"scores: {own} was shown, but {stored.get(own.id)} is stored")

    def _scores_are_stored(self, shown: Reveal | Finished) -> None:
        disk, match = self._game.disk, self._game.room.match.id
        entrants = disk.matches[match].standings if match in disk.matches else []
        stored = [(own.id, own.name, own.rank, own.score) for own in entrants]
        people = [(own.id, own.name, own.rank, own.score) for own in shown.standings if not own.bot]
        if people != stored:
            raise Violation(f"scores: {people} was shown, but {stored} is stored")
        outcomes = disk.outcomes(match)
        for player, _, _, score in people:
            self._counts["scores compared"] += 1
            if score != (total := sum(own.points for own in outcomes if own.id == player)):
                raise Violation(f"scores: {player} has {score}, but stored rounds make {total}")

    def _no_answer_before_the_reveal(self, event: Event, client: Client) -> None:
        if isinstance(event, Speech) and self._speaks(client):
            return
        if not (words := coined_words(wire.encode(event))):
            return
        room = self._game.room
        hidden = [*([room.live_round.item] if room.live_round else []), *room.match.upcoming]
        if not (secrets := words & set().union(*map(_secrets, hidden))):
            return
        unearned = coined_words(wire.encode(self._without_what_is_due(event, client)))
        known = self._guessed.get(client.id, set())
        if isinstance(event, Appeals | Console):
            known = known | self._words_named_by_appeals(client)
        if leaked := unearned & secrets - known:
            kind = type(event).__name__
            raise Violation(f"leak: {kind} shows a {client.role} {b', '.join(sorted(leaked))!r}")

    def _words_named_by_appeals(self, client: Client) -> set[bytes]:
        """An appeal names a word or a gap, to those who were corrected on it or are done."""
        live = self._game.room.live_round
        if not (live and isinstance(live.item, WordRun | ClozeRun)):
            return set()
        seat = self._hosts_seat() if client.role == "host" else None
        run = live.runs.get(seat.id if seat else client.id)
        if run is None or live.sealed:
            return set()
        told = (
            range(len(live.item.cards)) if run.over else [own.card for own in run.attempt.replies]
        )
        return coined_words(" ".join(live.item.asked[place] for place in told).encode())

    def _reads_boards(self, client: Client) -> bool:
        room = self._game.room
        if room.match.finalists:
            return client.id not in room.match.finalists
        if client.role == "host" and not room.host_plays:
            return True
        is_open = room.settings.open_boards and room.settings.kind != "class"
        return is_open and client.role != "player"

    def _speaks(self, client: Client) -> bool:
        room = self._game.room
        on_own_device = room.settings.kind != "class" and not room.match.only_watches(client.id)
        trusted = client.role == "host" or (client.role == "player" and on_own_device)
        return trusted and room.settings.prompt == "listen"

    def _has_finished(self, player: str) -> bool:
        live = self._game.room.live_round
        return live is None or live.runs[player].over

    def _hosts_seat(self):
        return self._game.room.roster.holding(self._game.room.host.token)

    def _judges_freely(self, client: Client) -> bool:
        is_learner = self._game.room.settings.kind == "practice"
        return is_learner or (client.role == "host" and not self._hosts_seat())

    def _without_what_is_due(self, event: Event, client: Client) -> Event:
        """The rules of who may see what, stated apart from the room's own."""
        role, is_final = client.role, bool(self._game.room.match.finalists)
        match event:
            case Upcoming() if role == "host":
                return Upcoming([])
            case SentenceRound() if role != "spectator":
                return replace(event, tiles=[])
            case SentenceRound() if self._reads_boards(client):
                return replace(event, tiles=[])
            case Boards() if is_final and self._reads_boards(client):
                return replace(event, boards={})
            case Appeals() if role == "player":
                own = [event.unknown, *event.offers, *event.asked]
                ballots = [] if self._has_finished(client.id) else event.ballots
                items = [shown.item for shown in (*own, *event.ballots) if shown]
                return Upcoming(items + [shown.text for shown in ballots])
            case Console() if self._judges_freely(client):
                return replace(event, appeals=[], rulings=[])
            case Console() if self._has_finished(client.id or self._hosts_seat().id):
                return Upcoming([shown.item for shown in (*event.appeals, *event.rulings)])
            case PluralRound() if role == "player":
                return replace(event, question=_without_choices(event.question))
            case Graded() if role == "player":
                return replace(event, question=_without_choices(event.question), plural=None)
            case VocabularyRound() if role == "player":
                return replace(event, question=_without_choices(event.question))
            case VocabularyGraded() | GapGraded() if role == "player":
                return _without_choices(event.question) or Upcoming([])
        return event


def _without_choices(question):
    return question and replace(question, choices=None)


def _secrets(item: Item) -> set[bytes]:
    """A sentence's words, a run's plurals, or a hidden word and the guesses made at it."""
    if isinstance(item, NounRun):
        return {noun.plural.lower().encode() for noun in item.cards}
    return coined_words(msgspec.json.encode(item))
