"""Who goes on to the final. Ties go as in `school.standings`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import tuple_
from sqlmodel import col, select

from wordrace.school.standings import Place, Table
from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow

MIN_FINALISTS = 2
USUAL_FINALISTS = 4
MAX_FINALISTS = 8

Rule = Literal["heats", "overall"]  # the best of each heat, or the best of all


class Selection(NamedTuple):
    queue: list[str]  # places' ids, with reserves for those who are absent
    size: int  # so many of them go on


def select_by(rule: Rule, table: Table) -> Selection:
    """Each heat sends as many as the others do, for as long as the stage has space."""
    heat_of = {own.place: own.host for own in table.entries}
    places = [own for own in _at_first_attempt(table) if own.score > 0]
    size = USUAL_FINALISTS
    if rule == "heats" and places:
        sent: Counter[str] = Counter()
        rank_in_heat = {}
        for own in places:
            rank_in_heat[own.id] = sent[heat_of[own.id]]
            sent[heat_of[own.id]] += 1
        places.sort(key=lambda own: rank_in_heat[own.id])
        size = min(MAX_FINALISTS, len(sent) * max(1, USUAL_FINALISTS // len(sent)))
    return Selection([own.id for own in places[: 2 * MAX_FINALISTS]], min(size, len(places)))


def _at_first_attempt(table: Table) -> list[Place]:
    """Whoever plays in a second heat knows its items."""
    names = {own.id: own.name.casefold() for own in table.places}
    first = {  # the latest match comes first, so the earliest stays
        (own.learner or own.place, names[own.place]): own.place for own in table.entries
    }
    counting = set(first.values())
    return [own for own in table.places if own.id in counting]


def seats_of(table: Table, places: Iterable[str]) -> list[tuple[str, str]]:
    """The match and the seat that each had last."""
    seats = {own.place: (own.match_id, own.seat) for own in reversed(table.entries)}
    return [seats[place] for place in places]


async def entrants(database: Database, seats: Sequence[Sequence[str]]) -> list[EntrantRow | None]:
    """As their rooms knew them. Nothing for one whose data has since been deleted."""
    wanted = [(match_id, seat) for match_id, seat in seats]
    if not wanted:
        return []
    query = select(EntrantRow).where(
        col(EntrantRow.match_id).in_({match_id for match_id, _ in wanted}),
        tuple_(col(EntrantRow.match_id), col(EntrantRow.seat)).in_(wanted),
    )
    async with database.reading() as session:
        found = {(own.match_id, own.seat): own for own in await session.exec(query)}
    return [found.get(seat) for seat in wanted]
