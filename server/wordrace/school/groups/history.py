"""What a group has to look back on: its table, evenings and records, all derived from results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from sqlmodel import col, select

from wordrace.school.groups.evenings import EVENING_GAP_SECONDS
from wordrace.school.standings import Entry, Place, Table
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, EntrantRow, MatchRow, ResultRow

LISTED_PLACES = 100
LISTED_EVENINGS = 20

RecordKind = Literal["evening", "wins", "streak", "fastest"]


class Record(Struct):
    kind: RecordKind
    names: list[str]  # all who share it
    value: float


class Score(Struct):
    name: str
    score: int


class PastEvening(Struct):
    began_at: float
    matches: int
    scores: list[Score]  # the best first


class History(Struct):
    places: list[Place]
    wins: dict[str, int]  # of matches against someone, by place
    evenings: list[PastEvening]  # the latest first
    evening_count: int
    records: list[Record]


def founders(table: Table) -> set[str | None]:
    """The learners of the earliest evening that is still in the table."""
    return {entry.learner for evening in _evenings(table)[:1] for entry in evening} - {None}


async def of(database: Database, group: CompetitionRow, table: Table) -> History:
    names = {place.id: place.name for place in table.places}
    evenings = _evenings(table)
    wins = Counter(place for own in _contests(table) for place, won in own.items() if won)
    best_evening: Counter[str] = Counter()
    for evening in evenings:
        best_evening |= _totals(evening)
    records = [
        _record("evening", best_evening, names),
        _record("wins", wins, names),
        _record("streak", _streaks(table), names),
        await _fastest(database, group, table, names),
    ]
    listed = table.places[:LISTED_PLACES]
    return History(
        listed,
        {place.id: wins[place.id] for place in listed},
        [_looked_back_on(evening, names) for evening in evenings[::-1][:LISTED_EVENINGS]],
        len(evenings),
        [record for record in records if record],
    )


def _evenings(table: Table) -> list[list[Entry]]:
    """The earliest first. By time, since an evening takes a new room with each new set-up."""
    evenings: list[list[Entry]] = []
    for entry in reversed(table.entries):
        if not evenings or entry.played_at - evenings[-1][-1].played_at > EVENING_GAP_SECONDS:
            evenings.append([])
        evenings[-1].append(entry)
    return evenings


def _totals(entries: Sequence[Entry]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for entry in entries:
        totals[entry.place] += entry.score
    return totals


def _looked_back_on(evening: Sequence[Entry], names: Mapping[str, str]) -> PastEvening:
    best = _totals(evening).most_common(LISTED_PLACES)
    scores = [Score(names[place], score) for place, score in best]
    return PastEvening(evening[0].played_at, len({own.match_id for own in evening}), scores)


def _contests(table: Table) -> Iterator[dict[str, bool]]:
    """For each match of two or more, the earliest first: whether each of its players won it."""
    matches: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in reversed(table.entries):
        matches[entry.match_id].append(entry)
    for entries in matches.values():
        if len(entries) > 1 and (best := max(own.score for own in entries)):
            yield {own.place: own.score == best for own in entries}


def _streaks(table: Table) -> Counter[str]:
    """Each one's most wins in a row, if that is a run at all. A match they missed ends none."""
    running: Counter[str] = Counter()
    longest: Counter[str] = Counter()
    for contest in _contests(table):
        for place, won in contest.items():
            running[place] = running[place] + 1 if won else 0
            if running[place] > 1:
                longest[place] = max(longest[place], running[place])
    return longest


def _record(kind: RecordKind, values: Mapping[str, int], names: Mapping[str, str]) -> Record | None:
    if not (best := max(values.values(), default=0)):
        return None
    return Record(kind, sorted(names[own] for own in values if values[own] == best), best)


async def _fastest(
    database: Database, group: CompetitionRow, table: Table, names: Mapping[str, str]
) -> Record | None:
    """From when the player's own board opened."""
    taken = col(ResultRow.seconds) - EntrantRow.handicap
    query = (
        select(ResultRow.match_id, ResultRow.seat, taken)
        .join(MatchRow, col(MatchRow.id) == ResultRow.match_id)
        .join(
            EntrantRow,
            (col(EntrantRow.match_id) == MatchRow.id) & (EntrantRow.seat == ResultRow.seat),
        )
        .where(competitions.counting_for(group), col(ResultRow.seconds).is_not(None))
        .order_by(taken, col(MatchRow.played_at))
    )
    async with database.reading() as session:
        best = (await session.exec(query.limit(1))).first()
    for entry in table.entries:
        if best and (entry.match_id, entry.seat) == best[:2]:
            return Record("fastest", [names[entry.place]], round(best[2] or 0, 1))
    return None
