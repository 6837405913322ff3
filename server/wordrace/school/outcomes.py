"""How a class, group or event stands, as its downloads and certificates need it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordrace.school import standings
from wordrace.school.standings import Table
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow


class Heat(NamedTuple):
    host: str
    name: str
    rank: int
    average: float
    size: int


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
    names = {own.host: own.name for own in await competitions.meetings(database, competition.id)}
    tables = table.by_meeting()
    averages = {host: round(own.average or 0, 1) for host, own in tables.items()}
    heats = [
        Heat(
            host,
            names.get(host, ""),
            1 + sum(other > average for other in averages.values()),
            average,
            len(tables[host].places),
        )
        for host, average in averages.items()
    ]
    heats.sort(key=lambda heat: (heat.rank, heat.name.casefold()))
    return Outcome(table, heats, await standings.table(database, competition, final=True))
