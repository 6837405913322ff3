"""How a class, group or event stands, as its downloads and certificates need it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wordrace.game.roster import seat_id
from wordrace.school import standings
from wordrace.school.standings import Table
from wordrace.store import averages, competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MeetingRow


class Heat(NamedTuple):
    host: str
    name: str
    rank: int
    average: float
    size: int
    rounds: int  # played


@dataclass(frozen=True)
class Outcome:
    table: Table
    heats: list[Heat] = field(default_factory=list)  # those with results, the best first
    final: Table = field(default_factory=Table)

    def heats_by_place(self) -> dict[str, str]:
        """The name of each learner's heat."""
        names = {heat.host: heat.name for heat in self.heats}
        return {own.place: names[own.host] for own in self.table.entries if own.host in names}


async def of(database: Database, competition: CompetitionRow) -> Outcome:
    table = await standings.table(database, competition)
    if competition.kind != "event":
        return Outcome(table)
    meetings = await competitions.meetings(database, competition.id)
    names = {own.host: own.name for own in meetings}
    sizes = Counter(host for host, _ in {(own.host, own.place) for own in table.entries})
    by_round = await averages.by_round(database, competitions.counting_for(competition))
    totals = {host: round(sum(own), 1) for host, own in by_round.items()}
    heats = [
        Heat(
            host,
            names.get(host, ""),
            1 + sum(other > total for other in totals.values()),
            total,
            sizes[host],
            len(by_round[host]),
        )
        for host, total in totals.items()
    ]
    heats.sort(key=lambda heat: (heat.rank, heat.name.casefold()))
    final = next((own for own in meetings if own.final and not own.voided), None)
    if final is None:
        return Outcome(table, heats)
    played = await standings.table(database, competition, final=True)
    return Outcome(table, heats, _as_in_heats(played, final, table))


def _as_in_heats(played: Table, final: MeetingRow, heats: Table) -> Table:
    """Each finalist under the id and the name that they have in the heats' table."""
    won_in = {seat_id(n): tuple(own) for n, own in enumerate(final.finalists or (), start=1)}
    ids = {(own.match_id, own.seat): own.place for own in heats.entries}
    known = {own.id: own for own in (*played.places, *heats.places)}
    entries = [
        own._replace(place=ids.get(won_in.get(own.seat, ("", "")), own.place))
        for own in played.entries
    ]
    return standings.added_up(entries, known)
