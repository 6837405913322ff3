"""Counts a class's answer rows in the database, so that a late ruling shows at once.

As in a match's report, a question that a pupil never reached is not counted. Nor is a round for
which they were offline, or a second attempt at homework, whose answers they have been shown.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, Text, cast, func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.rules import HOMEWORK
from wordrace.school.register import Register
from wordrace.school.seats import Seated
from wordrace.school.term.period import Period
from wordrace.store import history
from wordrace.store.streaming import all_rows
from wordrace.store.tables import (
    AnswerRow,
    AssignmentRow,
    AttemptRow,
    EntrantRow,
    MatchRow,
    MeetingRow,
    QuestionRow,
    ResultRow,
    RoundRow,
)


class Source(NamedTuple):
    """A match whose answers count."""

    homework: bool
    title: str | None  # of its assignment, or else of its deck


class Question(NamedTuple):
    match_id: str
    at: float
    key: int
    mode: str
    pattern: str  # of a plural
    tags: str  # as JSON, since few of them differ
    right: int
    asked: int


async def sources(session: AsyncSession, class_id: str, register: Register) -> dict[str, Source]:
    """By match: the lessons that count for its league, and each pupil's first attempts."""
    voided = select(MeetingRow.host).filter_by(voided=True)
    lessons = select(MatchRow.id, MatchRow.deck_name).filter_by(class_id=class_id)
    lessons = lessons.where(MatchRow.kind != HOMEWORK, col(MatchRow.host).not_in(voided))
    found = {id_: Source(False, deck) for id_, deck in await session.exec(lessons)}

    attempts = (
        select(AttemptRow.id, AttemptRow.learner, AssignmentRow.code, AssignmentRow.name)
        .join(AssignmentRow)
        .where(AssignmentRow.class_id == class_id, AttemptRow.rounds > 0)
        .order_by(col(AttemptRow.created_at))
    )
    first: dict[tuple[str, str], str] = {}
    for id_, learner, code, name in await all_rows(session, attempts, lambda *row: row):
        if first.setdefault((code, register.ids[learner]), id_) == id_:
            found[id_] = Source(True, name)
    return found


async def by_question(
    session: AsyncSession, class_id: str, period: Period, pupil: Collection[Seated] | None = None
) -> list[Question]:
    """Of the whole class, or of one pupil's seats. A removed player has answers, but no entry."""
    seat = col(AnswerRow.match_id), col(AnswerRow.seat)
    if pupil is None:
        entered = select(EntrantRow.seat).filter_by(match_id=seat[0], seat=seat[1])
        whose: ColumnElement[bool] = entered.exists()
    else:
        latest = [f"{own.match_id} {own.seat}" for own in pupil][: history.MAX_SITTINGS]
        whose = (seat[0] + " " + seat[1]).in_(latest)
    place = seat[0], col(AnswerRow.round), col(AnswerRow.part)
    counts = _counts(class_id, period, *place).where(whose).subquery()
    match_id, round_, part, right, asked = counts.c
    query: Select[*tuple[Any, ...]] = Select(
        *(match_id, col(MatchRow.played_at), col(QuestionRow.key), col(RoundRow.mode)),
        *(col(QuestionRow.topic), cast(QuestionRow.tags, Text), right, asked),
    ).where(
        match_id == MatchRow.id,
        (match_id == RoundRow.match_id) & (round_ == RoundRow.round),
        (match_id == QuestionRow.match_id) & (round_ == QuestionRow.round),
        part == QuestionRow.part,
    )
    return await all_rows(session, query, Question)


async def by_seat(
    session: AsyncSession, class_id: str, period: Period
) -> dict[tuple[str, str], tuple[int, int]]:
    """How many were right, and of how many, by lesson and seat."""
    counts = _counts(class_id, period, col(AnswerRow.match_id), col(AnswerRow.seat))
    rows = await all_rows(session, counts.where(col(MatchRow.kind) != HOMEWORK), lambda *row: row)
    return {(match_id, seat): (right, asked) for match_id, seat, right, asked in rows}


def _counts(class_id: str, period: Period, *by: Any) -> Select[*tuple[Any, ...]]:
    is_right = col(AnswerRow.verdict) == "right"
    away = select(ResultRow.seat).filter_by(
        match_id=AnswerRow.match_id, round=AnswerRow.round, seat=AnswerRow.seat, away=True
    )
    query: Select[*tuple[Any, ...]] = Select(*by, func.count().filter(is_right), func.count())
    return query.group_by(*by).where(
        col(MatchRow.class_id) == class_id,
        period.holds(MatchRow.played_at),
        col(AnswerRow.match_id) == MatchRow.id,
        is_right | ((col(AnswerRow.verdict) == "wrong") & ~away.exists()),
    )
