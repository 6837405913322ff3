"""Finds stored matches. A key is the digest of a teacher key or of a host token."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import msgspec
from sqlalchemy import Boolean, and_, bindparam, func, text, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.score_sheet import Form, ScoreSheet
from wordrace.game.verdicts import Verdicts
from wordrace.modes import snapshot
from wordrace.protocol.events import Claim
from wordrace.protocol.rules import HOMEWORK, RULES, Rules
from wordrace.store import rescoring, rulings, scores
from wordrace.store.database import Database
from wordrace.store.scores import Entrant
from wordrace.store.streaming import all_rows
from wordrace.store.tables import (
    AppealRow,
    EntrantRow,
    MatchRow,
    QuestionRow,
    ResultRow,
    RoomRow,
    RoundRow,
    RulingRow,
)

PAGE_SIZE = 50

# A removed pupil has no entrant, so the join with it leaves their rows out.
_RESULTS = text("""
    SELECT round, seat, mode, answer, place, seconds, points
    FROM result JOIN round USING (match_id, round) JOIN entrant USING (match_id, seat)
    WHERE match_id = :id
    ORDER BY round, seat
""")
_ANSWERS = text("""
    SELECT round, seat, key, mode, text, topic, verdict = 'right' AS is_right, given,
        CASE WHEN NOT EXISTS (
            SELECT 1 FROM question AS second
            WHERE second.match_id = answer.match_id
                AND second.round = answer.round AND second.part = 1
        ) THEN seconds END, helps
    FROM answer
        JOIN question USING (match_id, round, part)
        JOIN result USING (match_id, round, seat)
        JOIN round USING (match_id, round)
        JOIN entrant USING (match_id, seat)
    WHERE match_id IN :ids AND verdict != 'not_reached'
    ORDER BY match_id, round, seat, part
""").bindparams(bindparam("ids", expanding=True))


class Listed(msgspec.Struct):
    id: str
    room: str
    kind: str
    mode: str
    language: str
    played_at: float
    finished: bool
    review: bool
    exam: bool
    nicknames: bool
    class_id: str | None
    deck: str | None  # its name at the time
    has_setup: bool
    pupils: int
    rounds: int
    appeals: int  # that wait for a ruling


class Result(NamedTuple):
    """One pupil's round."""

    round: int
    seat: str
    mode: str
    answer: str
    place: int | None
    seconds: float | None
    points: int


class Answer(NamedTuple):
    """What one pupil made of an item that they reached."""

    round: int
    seat: str
    key: int
    mode: str
    item: str
    topic: str
    right: bool
    given: str
    seconds: float | None  # known only where the item was solved and had the round to itself
    helps: int = 0


@dataclass(frozen=True)
class Played:
    """A match's rounds that are over, without bots and removed pupils."""

    entrants: Sequence[Entrant] = ()
    results: Sequence[Result] = ()
    answers: Sequence[Answer] = ()
    sheets: Sequence[ScoreSheet] = ()
    appeals: Sequence[AppealRow] = ()
    verdicts: Verdicts = field(default_factory=Verdicts)
    rules: Rules = field(default_factory=Rules)

    def written(self, answer: Answer) -> str:
        form = self._forms.get(Claim(answer.item, answer.given))
        return form.written if form else answer.given

    def is_mistake(self, answer: Answer) -> bool:
        """Whether what was given is known to be wrong. An order may only be unknown."""
        claim = Claim(answer.item, answer.given)
        known = form.wrong if (form := self._forms.get(claim)) else answer.mode != "sentence"
        return known or self.verdicts.is_mistake(claim, self.rules)

    @cached_property
    def _forms(self) -> dict[Claim, Form]:
        return {sheet.claim(form): form for sheet in self.sheets for form in sheet.forms}


async def of_teacher(
    database: Database, teacher: str, before: float, most: int | None = None
) -> list[Listed]:
    """A page of them, the newest first. Attempts at homework are listed by their assignment."""
    pupils = select(func.count()).where(EntrantRow.match_id == MatchRow.id)
    # As in its report: a skipped round, or one that no listed pupil was in, does not count.
    entered = and_(
        col(EntrantRow.match_id) == ResultRow.match_id, col(EntrantRow.seat) == ResultRow.seat
    )
    rounds = (
        select(func.count(col(ResultRow.round).distinct()))
        .join(EntrantRow, entered)
        .where(ResultRow.match_id == MatchRow.id)
    )
    answered = select(RulingRow.id).where(
        col(RulingRow.teacher).in_([MatchRow.teacher, MatchRow.event, MatchRow.host]),
        RulingRow.key == AppealRow.key,
        RulingRow.form == AppealRow.form,
    )
    waiting = select(func.count()).where(
        AppealRow.match_id == MatchRow.id,
        AppealRow.askers > 0,
        ~answered.correlate(AppealRow, MatchRow).exists(),
    )
    query = (
        select(
            MatchRow, pupils.scalar_subquery(), rounds.scalar_subquery(), waiting.scalar_subquery()
        )
        .where(MatchRow.teacher == teacher, MatchRow.played_at < before, MatchRow.kind != HOMEWORK)
        .order_by(col(MatchRow.played_at).desc())
        .limit(most or PAGE_SIZE)
    )
    async with database.reading() as session:
        rows = (await session.exec(query)).all()
    return [listed(*row) for row in rows]


def listed(match: MatchRow, pupils: int, rounds: int, appeals: int) -> Listed:
    return Listed(
        id=match.id,
        room=match.room_code,
        kind=match.kind,
        mode=match.mode,
        language=match.language,
        played_at=match.played_at,
        finished=match.finished,
        review=match.review,
        exam=match.exam,
        nicknames=match.nicknames,
        class_id=match.class_id,
        deck=match.deck_name,
        has_setup=match.setup is not None,
        pupils=pupils,
        rounds=rounds,
        appeals=appeals,
    )


async def find(database: Database, match_id: str, key: str) -> MatchRow | None:
    if not match_id.isalnum():  # PostgreSQL fails on a NUL
        return None
    async with database.reading() as session:
        match = await session.get(MatchRow, match_id)
    return match if match and key in (match.host, match.teacher) else None


async def latest_in_room(database: Database, code: str, host: str) -> MatchRow | None:
    query = select(MatchRow).where(MatchRow.room_code == code, MatchRow.host == host)
    async with database.reading() as session:
        return (await session.exec(query.order_by(col(MatchRow.played_at).desc()))).first()


async def hosts_room(database: Database, code: str, host: str) -> bool:
    async with database.reading() as session:
        room = await session.get(RoomRow, code)
    return room is not None and snapshot.outline(room.snapshot).host.token == host


async def played(database: Database, match_id: str) -> Played:
    async with database.reading() as session:
        await database.hold_still(session)
        entrants = await all_rows(session, scores.entrants(col(MatchRow.id) == match_id), Entrant)
        results = await all_rows(session, _RESULTS.bindparams(id=match_id), Result)
        answers = await _answers(session, [match_id])
        if (match := await session.get(MatchRow, match_id)) is None:
            return Played()
        stored = select(RoundRow.sheet).filter_by(match_id=match_id).order_by(col(RoundRow.round))
        encoded = (await session.exec(stored)).all()
        appeals = (await session.exec(select(AppealRow).filter_by(match_id=match_id))).all()
        asked = await session.exec(select(QuestionRow.key).filter_by(match_id=match_id))
        nearest = match.event or match.host
        ruled = rulings.on({*asked, *(own.key for own in appeals)}, nearest, match.teacher)
        verdicts = rulings.verdicts(await (await session.connection()).execute(ruled), nearest)
    sheets = await asyncio.to_thread(lambda: [rescoring.decode(own) for own in encoded if own])
    return Played(entrants, results, answers, sheets, appeals, verdicts, RULES[match.kind])


async def pooled(session: AsyncSession, attempt_ids: Sequence[str], teacher: str) -> Played:
    """Attempts at homework as one match, with only what a report on its items needs."""
    answers = await _answers(session, attempt_ids)
    stored = select(RoundRow.sheet).where(col(RoundRow.match_id).in_(attempt_ids))
    encoded = await all_rows(session, stored, lambda sheet: sheet)
    ruled = rulings.on({own.key for own in answers}, "", teacher)
    verdicts = rulings.verdicts(await (await session.connection()).execute(ruled), "")
    sheets = await asyncio.to_thread(lambda: [rescoring.decode(own) for own in encoded if own])
    return Played(answers=answers, sheets=sheets, verdicts=verdicts, rules=RULES[HOMEWORK])


async def _answers(session: AsyncSession, match_ids: Sequence[str]) -> list[Answer]:
    query = _ANSWERS.bindparams(ids=match_ids).columns(is_right=Boolean)
    return await all_rows(session, query, Answer)


async def assign(database: Database, match: MatchRow, class_id: str | None) -> None:
    """Its reviews go with it, unless the teacher has filed them elsewhere."""
    later = (
        select(MatchRow.id, MatchRow.review, MatchRow.class_id)
        .where(MatchRow.room_code == match.room_code, MatchRow.host == match.host)
        .where(MatchRow.played_at > match.played_at)
        .order_by(col(MatchRow.played_at))
    )
    async with database.writing() as session:
        reviews = takewhile(lambda row: row[1], (await session.exec(later)).all())
        moved = [match.id, *(id_ for id_, _, filed in reviews if filed == match.class_id)]
        await session.exec(
            update(MatchRow).where(col(MatchRow.id).in_(moved)).values(class_id=class_id)
        )
