"""What a class earned in a round, for each pupil who was there for it."""

from collections import defaultdict

from sqlalchemy import ColumnElement, func
from sqlmodel import col, select

from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow, MatchRow, ResultRow


async def by_round(database: Database, matches: ColumnElement[bool]) -> dict[str, list[float]]:
    """By the matches' host. A latecomer, an absentee, a bot and a removed pupil change none."""
    entered = (col(EntrantRow.match_id) == ResultRow.match_id) & (
        col(EntrantRow.seat) == ResultRow.seat
    )
    query = (
        select(MatchRow.host, func.avg(ResultRow.points).filter(~col(ResultRow.away)))
        .join(ResultRow, col(ResultRow.match_id) == MatchRow.id)
        .join(EntrantRow, entered)
        .where(matches)
        .group_by(col(MatchRow.host), col(MatchRow.id), col(ResultRow.round))
    )
    found: defaultdict[str, list[float]] = defaultdict(list)
    async with database.reading() as session:
        for host, average in await session.exec(query):
            found[host].append(float(average or 0))
    return dict(found)
