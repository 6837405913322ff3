"""A competition's table, which leagues, events, groups, certificates and downloads all read.

Equal scores share a rank. Where only one of them can go on, the order of `places` decides: more
rounds solved, then less time spent on those, then the name.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct, structs
from sqlalchemy import ColumnElement
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.reports import ranks
from wordrace.school.seats import guest_id, seats_by_place
from wordrace.store import competitions, scores
from wordrace.store.database import Database
from wordrace.store.scores import Entrant
from wordrace.store.tables import CompetitionRow, MatchRow, MemberKeyRow, MemberRow

_ROWS_AT_ONCE = 2000  # between them, rooms get their turn


class Place(Struct):
    """One learner's row. It holds nothing of a key, so it can be sent."""

    id: str  # a member's, or else one that means nothing outside this competition
    name: str
    member: bool = False
    rank: int = 0
    score: int = 0
    built: int = 0  # rounds solved
    seconds: float = 0  # spent on those
    matches: int = 0
    average: float = 0  # score a match


class Entry(NamedTuple):
    """One seat in one match."""

    place: str
    match_id: str
    seat: str
    host: str  # tells the meeting
    played_at: float
    score: int
    built: int
    seconds: float
    learner: str | None


@dataclass(frozen=True)
class Table:
    places: list[Place] = field(default_factory=list)  # the best first
    entries: list[Entry] = field(default_factory=list)  # the latest match first

    @property
    def matches(self) -> int:
        return len({entry.match_id for entry in self.entries})

    @property
    def average(self) -> float | None:
        """Of its learners' scores, so that size does not decide between two tables."""
        return sum(own.score for own in self.places) / len(self.places) if self.places else None

    def by_meeting(self) -> dict[str, "Table"]:
        """A table of its own for each meeting that has results, by the meeting's `host`."""
        entries: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            entries[entry.host].append(entry)
        known = {place.id: place for place in self.places}
        return {host: added_up(own, known) for host, own in entries.items()}


class _Match(NamedTuple):
    host: str
    played_at: float
    class_id: str | None
    nicknames: bool


_Members = dict[tuple[str | None, str | None], Place]  # by competition and learner


async def table(database: Database, competition: CompetitionRow, *, final: bool = False) -> Table:
    """Of the matches that count. An event's final has a table of its own."""
    counting = competitions.counting_for(competition, final=final)
    known: dict[str, Place] = {}
    nicknamed: set[str] = set()
    entries = []
    async with database.reading() as session:
        await database.hold_still(session)
        matches = await _matches(session, counting)
        classes = {own.class_id for own in matches.values() if own.class_id}
        members = await _members(session, {competition.id, *classes})
        rows = await _league_rows(session, competition)
        by_id = {own.id: own for own in members.values()}
        async for batch in (await session.stream(scores.entrants(counting))).partitions(
            _ROWS_AT_ONCE
        ):
            for entrant in map(Entrant._make, batch):
                match = matches[entrant.match_id]
                place = (
                    members.get((competition.id, entrant.learner))
                    or members.get((match.class_id, entrant.learner))
                    or Place(guest_id(competition.id, entrant.learner, entrant.name), entrant.name)
                )
                if competition.kind == "event":  # classes may have namesakes, or share computers
                    place = structs.replace(place, id=guest_id(match.host, place.id))
                if (row := rows.get((entrant.match_id, entrant.seat), place.id)) != place.id:
                    place = by_id.get(row) or Place(row, entrant.name)
                # The latest name that they chose, or else the latest nickname
                if place.id not in known or (place.id in nicknamed and not match.nicknames):
                    known[place.id] = place
                    (nicknamed.add if match.nicknames else nicknamed.discard)(place.id)
                entries.append(_entry(place, entrant, match))
    return added_up(entries, known)


async def _league_rows(
    session: AsyncSession, competition: CompetitionRow
) -> dict[tuple[str, str], str]:
    """By match and seat. Only a class knows a pupil again who has lost their key."""
    by_place = await seats_by_place(session, competition.id) if competition.kind == "class" else {}
    return {(own.match_id, own.seat): place for place, seats in by_place.items() for own in seats}


def _entry(place: Place, entrant: Entrant, match: _Match) -> Entry:
    return Entry(
        place.id,
        entrant.match_id,
        entrant.seat,
        match.host,
        match.played_at,
        entrant.score,
        entrant.built,
        entrant.seconds,
        entrant.learner,
    )


async def _matches(session: AsyncSession, which: ColumnElement[bool]) -> dict[str, _Match]:
    rows = await session.exec(select(MatchRow).where(which))
    return {own.id: _Match(own.host, own.played_at, own.class_id, own.nicknames) for own in rows}


async def _members(session: AsyncSession, competition_ids: Iterable[str]) -> _Members:
    query = (
        select(MemberKeyRow.competition_id, MemberKeyRow.learner, MemberRow.id, MemberRow.name)
        .join(MemberRow, col(MemberRow.id) == MemberKeyRow.member_id)
        .where(col(MemberKeyRow.competition_id).in_(competition_ids))
    )
    return {
        (competition_id, learner): Place(member_id, name, member=True)
        for competition_id, learner, member_id, name in await session.exec(query)
    }


def added_up(entries: list[Entry], known: dict[str, Place]) -> Table:
    """Two seats of one learner in a match, as a merge can leave them, count as the better one."""
    best: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        if entry.score > best.setdefault((entry.place, entry.match_id), entry).score:
            best[entry.place, entry.match_id] = entry

    by_id: dict[str, Place] = {}
    for entry in best.values():
        if (place := by_id.get(entry.place)) is None:
            named = known[entry.place]
            place = by_id[entry.place] = Place(named.id, named.name, named.member)
        place.score += entry.score
        place.built += entry.built
        place.seconds += entry.seconds
        place.matches += 1

    rank = ranks(place.score for place in by_id.values())
    for place in by_id.values():
        place.rank, place.seconds = rank[place.score], round(place.seconds, 2)
        place.average = round(place.score / place.matches, 1)
    return Table(sorted(by_id.values(), key=_order), entries)


def _order(place: Place) -> tuple[int, int, float, str, str]:
    return -place.score, -place.built, place.seconds, place.name.casefold(), place.id
