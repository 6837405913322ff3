"""What a review schedule needs of an answer, kept when its match expires (not if it is deleted).

Each function works in many short transactions, so that no room has to wait.
"""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, tuple_
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.rules import DAILY
from wordrace.store import cards, history
from wordrace.store.database import BREATH_SECONDS, Database
from wordrace.store.tables import (
    AnswerRow,
    CardRow,
    EntrantRow,
    MatchRow,
    PastAnswerRow,
    QuestionRow,
    RoundRow,
)

ROUNDS_AT_ONCE = 10
ROWS_AT_ONCE = 500

_COPIED = {
    "learner": EntrantRow.learner,
    "at": history.WHEN,
    "key": QuestionRow.key,
    "verdict": AnswerRow.verdict,
    "helps": AnswerRow.helps,
    "variant": QuestionRow.variant,
    "language": MatchRow.language,
    "daily": col(MatchRow.kind) == DAILY,
    "class_id": MatchRow.class_id,
}


async def keep(database: Database, matches: ColumnElement[bool]) -> None:
    """Before these expire. It may run twice, as an answer that is there twice counts once."""
    has_learner = col(EntrantRow.match_id) == MatchRow.id, col(EntrantRow.learner).is_not(None)
    played = select(MatchRow.id, func.max(RoundRow.round)).join(RoundRow).group_by(MatchRow.id)
    played = played.where(matches, select(EntrantRow.seat).where(*has_learner).exists())
    async with database.reading() as session:
        last_rounds = (await session.exec(played)).all()
    for match_id, last in last_rounds:
        for first in range(1, last + 1, ROUNDS_AT_ONCE):
            await database.write_whole(partial(_keep_some, database, match_id, first))
            await asyncio.sleep(BREATH_SECONDS)


def _keep_some(database: Database, match_id: str, first: int, connection: Connection) -> None:
    some = history.answers_with(*_COPIED.values()).where(
        col(EntrantRow.match_id) == match_id,
        col(EntrantRow.learner).is_not(None),
        col(AnswerRow.verdict).is_not(None),
        col(RoundRow.round).between(first, first + ROUNDS_AT_ONCE - 1),
    )
    copy = database.insert(PastAnswerRow).from_select(list(_COPIED), some)
    connection.execute(copy.on_conflict_do_nothing())


async def expire(database: Database, unused_since: float) -> None:
    """All of those who have not played since, and the oldest of those who have too many."""
    learner, at = col(PastAnswerRow.learner), col(PastAnswerRow.at)
    plays = select(EntrantRow.seat).join(MatchRow).where(EntrantRow.learner == learner)
    plays = plays.where(MatchRow.played_at >= unused_since)
    each = select(learner).group_by(learner)
    async with database.reading() as session:
        gone = (await session.exec(each.having(func.max(at) < unused_since, ~plays.exists()))).all()
        full = (await session.exec(each.having(func.count() > history.MAX_ANSWERS))).all()
    for own in gone:
        await erase(database, learner == own)
    for own in full:
        latest = select(at).where(learner == own).order_by(at.desc())
        oldest_kept = latest.offset(history.MAX_ANSWERS - 1).limit(1).correlate(None)
        await erase(database, (learner == own) & (at < oldest_kept.scalar_subquery()))


async def erase(database: Database, which: ColumnElement[bool]) -> None:
    async with database.reading() as session:
        left = (await session.exec(select(PastAnswerRow.key).where(which).limit(1))).all()
    while left:
        left = await database.write_whole(partial(_erase_some, which))
        await asyncio.sleep(BREATH_SECONDS)


def _erase_some(which: ColumnElement[bool], connection: Connection) -> Sequence[int]:
    whole_key: list[Any] = [getattr(PastAnswerRow, own) for own in ("learner", "at", "key")]
    some = select(*whole_key).where(which).limit(ROWS_AT_ONCE).correlate(None)
    removal = delete(PastAnswerRow).where(which, tuple_(*whole_key).in_(some))
    keys = connection.scalars(removal.returning(col(PastAnswerRow.key))).all()
    cards.drop_unused(set(keys), connection)
    return keys


async def export(session: AsyncSession, which: ColumnElement[bool]) -> list[dict[str, Any]]:
    """The earliest first."""
    its_card = (col(CardRow.key) == PastAnswerRow.key) & (CardRow.variant == PastAnswerRow.variant)
    query = select(PastAnswerRow, CardRow.mode, CardRow.text).join(CardRow, its_card).where(which)
    shown = {"at", "language", "verdict", "helps"}
    return [
        {"mode": mode, "item": text, **own.model_dump(include=shown)}
        for own, mode, text in await session.exec(query.order_by(col(PastAnswerRow.at)))
    ]
