"""What a class earned in a round, for each pupil who was there for it."""

from collections import Counter, defaultdict

from sqlalchemy import ColumnElement, func
from sqlmodel import col, select

from wordrace.store.database import Database
from wordrace.store.tables import AnswerRow, EntrantRow, MatchRow, ResultRow

_ENTERED = (col(EntrantRow.match_id) == ResultRow.match_id) & (
    col(EntrantRow.seat) == ResultRow.seat
)


async def by_round(database: Database, matches: ColumnElement[bool]) -> dict[str, list[float]]:
    """By the matches' host. A latecomer, an absentee, a bot and a removed pupil change none."""
    query = (
        select(MatchRow.host, func.avg(ResultRow.points).filter(~col(ResultRow.away)))
        .join(ResultRow, col(ResultRow.match_id) == MatchRow.id)
        .join(EntrantRow, _ENTERED)
        .where(matches)
        .group_by(col(MatchRow.host), col(MatchRow.id), col(ResultRow.round))
    )
    found: defaultdict[str, list[float]] = defaultdict(list)
    async with database.reading() as session:
        for host, average in await session.exec(query):
            found[host].append(float(average or 0))
    return dict(found)


async def removed(database: Database, matches: ColumnElement[bool]) -> Counter[str]:
    """How many pupils each host removed after they had played, which may have raised an average."""
    answered = select(AnswerRow.part).where(  # as a team's bot, which has results too, has not
        AnswerRow.match_id == ResultRow.match_id,
        AnswerRow.round == ResultRow.round,
        AnswerRow.seat == ResultRow.seat,
    )
    entered = select(EntrantRow.seat).where(_ENTERED)
    query = (
        select(MatchRow.host, ResultRow.match_id, ResultRow.seat)
        .join(ResultRow, col(ResultRow.match_id) == MatchRow.id)
        .where(matches, ~col(ResultRow.away), ~entered.exists(), answered.exists())
        .distinct()
    )
    async with database.reading() as session:
        return Counter(host for host, _, _ in await session.exec(query))
