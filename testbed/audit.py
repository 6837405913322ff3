"""Compares what recording bots were told with what is in the database.

Read the database after the last thing that is to be compared was heard. It is then safe on a
running server too, since the database may be ahead of the players but never behind them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import to_builtins
from sqlmodel import col, select

from testbed.recording_bots import Heard, RecordingBot
from wordrace.game.codes import digest
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.modes import snapshot
from wordrace.modes.questions.attempt import QuestionAttempt
from wordrace.modes.word.puzzle import WordAttempt
from wordrace.school import reports
from wordrace.store import drag_logs, scores
from wordrace.store.database import Database
from wordrace.store.scores import Entrant
from wordrace.store.tables import MatchRow, ResultRow, RoomRow

# What is at stake, what a player was told of it, and what is stored.
Comparison = tuple[str, object, object]


@dataclass
class StoredRoom:
    room: Room
    finished: bool
    results: Sequence[ResultRow]
    entrants: Sequence[Entrant]

    def round(self, number: int) -> Round | None:
        """Only the latest is kept move by move; the earlier ones are in `results`."""
        return self.room.match.round if number == self.room.match.number else None

    def is_past(self, number: int) -> bool:
        match = self.room.match
        return number < match.number or (number == match.number and match.phase == "finished")

    def outcome(self, number: int, seat: str) -> object:
        for row in self.results:
            if (row.round, row.seat) == (number, seat):
                return _scored({"id": seat, **dict(row)})
        round_ = self.round(number)
        if round_ and seat in round_.runs and round_.runs[seat].over:
            return _scored(to_builtins(round_.outcome(seat)))
        return None

    def winners(self, number: int) -> list[str | None]:
        if round_ := self.round(number):
            return [round_.winner]
        return [row.seat for row in self.results if (row.round, row.place) == (number, 1)]

    def score(self, seat: str, after_round: int) -> int:
        return sum(r.points for r in self.results if r.seat == seat and r.round <= after_round)


async def read_rooms(location: str, codes: Iterable[str]) -> dict[str, StoredRoom]:
    """From a file or a database URL. A room's earlier matches are not read."""
    database, stored = Database(location), {}
    try:
        async with database.reading() as session:
            await database.hold_still(session)
            rows = await session.exec(select(RoomRow).where(col(RoomRow.code).in_(list(codes))))
            snapshots = {row.code: row.snapshot for row in rows}
            found = await (await session.connection()).run_sync(drag_logs.read, snapshots)
            for code, own in found.items():
                room = snapshot.restore(own.snapshot, Random(), own.log)
                id_ = room.match.id
                match = await session.get(MatchRow, id_)
                results = await session.exec(select(ResultRow).where(ResultRow.match_id == id_))
                listed = await session.stream(scores.entrants(col(MatchRow.id) == id_))
                entrants = [Entrant(*own) async for own in listed]
                finished = bool(match and match.finished)
                stored[code] = StoredRoom(room, finished, results.all(), entrants)
    finally:
        await database.close()
    return stored


@dataclass
class Audit:
    """May be run again and again. Each thing that was heard is counted once."""

    violations: list[str] = field(default_factory=list)
    _compared: set[tuple[str, str, str, int, float]] = field(default_factory=set)

    @property
    def compared(self) -> dict[str, int]:
        return dict(sorted(Counter(topic for topic, *_ in self._compared).items()))

    async def run(self, location: str, recorders: Sequence[RecordingBot]) -> dict[str, StoredRoom]:
        heard = [(recorder, list(recorder.told)) for recorder in recorders]
        stored = await read_rooms(location, {recorder.code for recorder in recorders})
        for recorder, record in heard:
            if recorder.code in stored:
                self._compare(recorder, record, stored[recorder.code])
            else:
                self.report(f"room: {recorder.code} is not stored")
        for code, bots in Counter(recorder.code for recorder in recorders).items():
            if code in stored and (seats := len(stored[code].room.roster.seats)) > bots:
                self.report(f"seat: {bots} players have {seats} seats in {code}")
        return stored

    def report(self, violation: str) -> None:
        if violation not in self.violations:
            self.violations.append(violation)

    def compare(
        self, comparison: Comparison, recorder: RecordingBot, round_: int, told_at: float = 0
    ) -> None:
        topic, said, kept = comparison
        self._compared.add((topic, recorder.code, recorder.name, round_, told_at))
        if said != kept:
            where = f"{recorder.name} in {recorder.code}, round {round_}"
            self.report(f"{topic}: {where}, was told {said!r}, but it is {kept!r}")

    def _compare(self, recorder: RecordingBot, record: list[Heard], stored: StoredRoom) -> None:
        replies: defaultdict[int, list[Heard]] = defaultdict(list)
        for told in record:
            seat = record[0].message["id"]
            for comparison in (*_with_stored(told, seat, stored), *_with_earlier(told, replies)):
                self.compare(comparison, recorder, told.round, told.at)


def _scored(outcome: dict[str, Any]) -> dict[str, Any]:
    """The fields of an outcome that its row in the results holds."""
    return {name: outcome[name] for name in ("id", "place", "seconds", "progress", "points")}


def _with_stored(told: Heard, seat: str, stored: StoredRoom) -> Iterator[Comparison]:
    message = told.message
    match message["type"]:
        case "welcome":
            own = stored.room.roster.seats.get(seat)
            said = message["id"], message["name"], digest(message["token"])
            yield "join", said, own and (own.id, own.name, own.token)
        case "round":
            yield "round", told.round, min(told.round, stored.room.match.number)
        case "marks" | "graded" if not stored.is_past(told.round):
            yield _reply(told, seat, stored)
        case "winner":
            yield "winner", [message["id"]], stored.winners(message["round"])
        case "done":
            yield "result", _scored(message["outcome"]), stored.outcome(message["round"], seat)
        case "reveal":
            outcomes, number = list(map(_scored, message["outcomes"])), message["round"]
            yield "result", outcomes, [stored.outcome(number, own["id"]) for own in outcomes]
            shown = {own["id"]: own["score"] for own in message["standings"]}
            yield "score", shown, {other: stored.score(other, number) for other in shown}
        case "finished":
            podium = {own["id"]: (own["rank"], own["score"]) for own in message["standings"]}
            rank = reports.ranks(row.score for row in stored.entrants)
            kept = {row.seat: (rank[row.score], row.score) for row in stored.entrants}
            yield "podium", podium, stored.finished and {other: kept.get(other) for other in podium}


def _reply(told: Heard, seat: str, stored: StoredRoom) -> Comparison:
    message, round_ = told.message, stored.round(told.round)
    attempt = round_.runs[seat].attempt if round_ and seat in round_.runs else None
    if message["type"] == "marks":
        rows = attempt.rows if isinstance(attempt, WordAttempt) else []
        kept = [(row.word, row.marks) for row in rows[message["row"] :]]
        return "guess", [(message["word"], message["marks"])], kept[:1]
    replies = attempt.replies if isinstance(attempt, QuestionAttempt) else []
    return "answer", [message["correct"]], [reply.right for reply in replies[message["item"] :]][:1]


def _with_earlier(told: Heard, replies: defaultdict[int, list[Heard]]) -> Iterator[Comparison]:
    """A player who returns in mid-round must find every reply that they had."""
    message, earlier = told.message, replies[told.round]
    if message["type"] in ("marks", "graded"):
        earlier.append(told)
    elif message["type"] == "round" and earlier and message["mode"] == "word":
        had = {reply.message["row"]: reply.message["word"] for reply in earlier}
        shown = dict(enumerate(row["word"] for row in message["rows"]))
        yield "resumed", had, {row: shown.get(row) for row in had}
    elif message["type"] == "round" and earlier and message["question"]:
        asked_next = earlier[-1].message["item"] + 1
        yield "resumed", asked_next, min(asked_next, message["question"]["item"])
