"""An event as its organiser sees it, and as the hall does. Neither is told an item."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import Struct, structs

from wordrace.game.awards import PODIUM_PLACES
from wordrace.school import outcomes
from wordrace.school.events import finalists, progress, records
from wordrace.school.events.finalists import Rule
from wordrace.school.events.progress import Progress, State
from wordrace.school.events.records import Programme
from wordrace.school.outcomes import Outcome
from wordrace.school.standings import Place
from wordrace.store import averages, competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MeetingRow


class Heat(Struct):
    id: str
    name: str
    state: State
    rank: int | None
    average: float | None
    pupils: int  # who have results
    rounds: int  # these four are as in `Progress`
    under_way: float
    present: int
    riders: list[str | None]


class OwnHeat(Heat):
    final: bool
    class_id: str | None
    matches: list[str]
    removed: int  # pupils who had played, and whom its average leaves out


class Pupil(Struct):
    id: str
    name: str
    heat: str
    rank: int
    score: int
    built: int
    seconds: float


class Overview(Struct):
    id: str
    name: str
    programme: Programme
    heats: list[OwnHeat]  # that count, the best first
    voided: list[OwnHeat]
    standings: list[Pupil]
    final: OwnHeat | None
    final_standings: list[Pupil]
    finalists: list[str]  # ids in `standings`
    qualifying: dict[str, dict[str, object]]  # a `Selection` for each rule


class Leader(Struct):
    name: str  # as their room showed it, so a nickname stays one
    character: str | None
    heat: str
    rank: int
    score: int


class Hall(Struct):
    name: str
    rounds: int
    heats: list[Heat]
    leaders: list[Leader]  # the final's once it is played; nobody who trails is named
    decided: bool
    final_room: str | None  # while it is open. A heat's code is never told: it leads to the items


class _Read(NamedTuple):
    meetings: Sequence[MeetingRow]
    progress: dict[str, Progress]
    outcome: Outcome
    removed: Counter[str]  # by host

    @property
    def final(self) -> MeetingRow | None:
        return next((own for own in self.meetings if own.final and not own.voided), None)

    def heat(self, meeting: MeetingRow) -> OwnHeat:
        so_far = self.progress[meeting.id]
        scored = next((own for own in self.outcome.heats if own.host == meeting.host), None)
        return OwnHeat(
            id=meeting.id,
            name=meeting.name,
            state=so_far.state,
            rank=scored.rank if scored else None,
            average=scored.average if scored else None,
            pupils=scored.size if scored else 0,
            rounds=so_far.rounds,
            under_way=so_far.under_way,
            present=so_far.present,
            riders=so_far.riders,
            final=meeting.final,
            class_id=meeting.class_id,
            matches=so_far.matches,
            removed=self.removed[meeting.host],
        )

    def heats(self) -> list[OwnHeat]:
        counting = [self.heat(own) for own in self.meetings if not (own.final or own.voided)]
        return sorted(counting, key=lambda own: (own.rank is None, own.rank or 0))


async def _read(database: Database, event: CompetitionRow) -> _Read:
    meetings = await competitions.meetings(database, event.id)
    so_far = await progress.of(database, event, meetings)
    return _Read(meetings, so_far, await outcomes.of(database, event), Counter())


async def for_organiser(database: Database, event: CompetitionRow) -> Overview:
    read = await _read(database, event)
    read.removed.update(await averages.removed(database, competitions.counting_for(event)))
    table, final, heats = read.outcome.table, read.final, read.outcome.heats_by_place()

    def pupil(own: Place) -> Pupil:
        heat = heats.get(own.id, "")
        return Pupil(own.id, own.name, heat, own.rank, own.score, own.built, own.seconds)

    ids = {(own.match_id, own.seat): own.place for own in table.entries}
    seats = map(tuple, (final and final.finalists) or ())
    return Overview(
        id=event.id,
        name=event.name,
        programme=records.programme(event),
        heats=read.heats(),
        voided=[read.heat(own) for own in read.meetings if own.voided],
        standings=list(map(pupil, table.places)),
        final=read.heat(final) if final else None,
        final_standings=list(map(pupil, read.outcome.final.places)),
        finalists=[ids[seat] for seat in seats if seat in ids],
        qualifying={rule: finalists.select_by(rule, table)._asdict() for rule in get_args(Rule)},
    )


async def for_hall(database: Database, event: CompetitionRow) -> Hall:
    read = await _read(database, event)
    final, heats = read.final, read.outcome.heats_by_place()
    decided = final is not None and read.progress[final.id].state == "played"
    table = read.outcome.final if decided else read.outcome.table
    best = [own for own in table.places[:PODIUM_PLACES] if own.score > 0]
    if not decided:
        best = [own for own in best if own.rank == 1 or own.score > table.places[-1].score]
    seated = await finalists.entrants(database, finalists.seats_of(table, (own.id for own in best)))
    return Hall(
        name=event.name,
        rounds=records.programme(event).rounds,
        heats=[Heat(*structs.astuple(own)[: len(Heat.__struct_fields__)]) for own in read.heats()],
        leaders=[
            Leader(seat.name, seat.character, heats.get(own.id, ""), own.rank, own.score)
            for own, seat in zip(best, seated, strict=True)
            if seat
        ],
        decided=decided,
        final_room=final.room_code if final and read.progress[final.id].has_room else None,
    )
