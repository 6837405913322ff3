"""Reads all of one learner's answers: those of stored matches, and those that outlived theirs."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, and_, bindparam, func
from sqlalchemy.orm import aliased
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.rules import DAILY
from wordrace.store.bulk import BulkQuery
from wordrace.store.tables import (
    AnswerRow,
    EntrantRow,
    MatchRow,
    MemberKeyRow,
    PastAnswerRow,
    QuestionRow,
    RoundRow,
)

MAX_ANSWERS = 20_000  # of one learner; only the latest count
MAX_SITTINGS = 5000  # likewise


@dataclass(frozen=True)
class Reach:
    """Whose answers are one learner's. As in `school.learner_data`, a name opens only its class."""

    key: str = ""  # all that it played counts, except in the classes that have reset it
    lost: Collection[str] = ()
    # By class, the keys of their name there: what those played in it, and as today's practice
    classes: Mapping[str, Collection[str]] = field(default_factory=dict)

    @property
    def keys(self) -> set[str]:
        return {self.key}.union(*self.classes.values()) - {""}

    def covers(self, learner: str, class_id: str | None, *, daily: bool) -> bool:
        if daily or learner in self.classes.get(class_id or "", ()):
            return True
        return learner == self.key and class_id not in self.lost


class Sitting(NamedTuple):
    """A match, as far as it bears on its answers. One that has expired has only the first three."""

    language: str
    daily: bool
    class_id: str | None
    match_id: str = ""
    kind: str = ""
    teacher: str | None = None
    event: str | None = None
    exam: bool = False
    played_at: float = 0


class Answer(Struct, gc=False):
    at: float
    key: int
    variant: int  # with `key`, its card
    verdict: str
    helps: int
    sitting: Sitting


WHEN = func.coalesce(RoundRow.revealed_at, MatchRow.played_at)


def answers_with(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Each question of each entrant's matches, with their answer if they were in its round.

    The outer joins make SQLite keep this order: it reads a round once, and no classmate's answers.
    """
    in_round = (col(QuestionRow.match_id) == RoundRow.match_id) & (
        QuestionRow.round == RoundRow.round
    )
    theirs = and_(
        col(AnswerRow.match_id) == QuestionRow.match_id,
        col(AnswerRow.round) == QuestionRow.round,
        col(AnswerRow.seat) == EntrantRow.seat,
        col(AnswerRow.part) == QuestionRow.part,
    )
    query: Select[*tuple[Any, ...]] = Select(*columns)
    query = query.join_from(EntrantRow, MatchRow).join(RoundRow)
    return query.outerjoin(QuestionRow, in_round).outerjoin(AnswerRow, theirs)


def _among(learner: Any) -> ColumnElement[bool]:
    return col(learner).in_(bindparam("keys", expanding=True))


# Made once, since building a statement costs more than running it.
_HELD = aliased(MemberKeyRow)
_KEYS_OF_NAMES = (
    select(_HELD.competition_id, _HELD.revoked, MemberKeyRow.learner)
    .join_from(_HELD, MemberKeyRow, col(MemberKeyRow.member_id) == _HELD.member_id)
    .where(_HELD.learner == bindparam("key"))
)
_SITTINGS = BulkQuery(
    Select(
        *map(col, (EntrantRow.learner, EntrantRow.seat, MatchRow.language)),
        (col(MatchRow.kind) == DAILY).label("daily"),
        *map(col, (MatchRow.class_id, MatchRow.id, MatchRow.kind, MatchRow.teacher)),
        *map(col, (MatchRow.event, MatchRow.exam, MatchRow.played_at)),
    )
    .join_from(EntrantRow, MatchRow)
    .where(_among(EntrantRow.learner))
    .order_by(col(MatchRow.played_at).desc())
    .limit(MAX_SITTINGS),
    list[tuple[str, str, str, bool, str | None, str, str, str | None, str | None, bool, float]],
)
_STORED = BulkQuery(
    answers_with(
        *(EntrantRow.seat, MatchRow.id, WHEN.label("at")),
        *(QuestionRow.key, QuestionRow.variant, AnswerRow.verdict, AnswerRow.helps),
    )
    .where(_among(EntrantRow.learner))
    .order_by(WHEN.desc())
    .limit(MAX_ANSWERS),
    list[tuple[str, str, float, Any, Any, str | None, Any]],  # null where they did not answer
)
_PAST = BulkQuery(
    Select(
        *map(col, (PastAnswerRow.learner, PastAnswerRow.language, PastAnswerRow.daily)),
        *map(col, (PastAnswerRow.class_id, PastAnswerRow.at, PastAnswerRow.key)),
        *map(col, (PastAnswerRow.variant, PastAnswerRow.verdict, PastAnswerRow.helps)),
    )
    .where(_among(PastAnswerRow.learner))
    .order_by(col(PastAnswerRow.at).desc())
    .limit(MAX_ANSWERS),
    list[tuple[str, str, bool, str | None, float, int, int, str, int]],
)


async def reach_of(session: AsyncSession, learner: str) -> Reach:
    lost, classes = set(), defaultdict(set)
    for class_id, revoked, key in await session.exec(_KEYS_OF_NAMES, params={"key": learner}):
        if revoked:
            lost.add(class_id)
        else:
            classes[class_id].add(key)
    return Reach(learner, lost, dict(classes))


async def answers(session: AsyncSession, reach: Reach) -> Sequence[Answer]:
    """The earliest first. Merged pupils may have two at one moment, so the verdict breaks a tie."""
    keys = list(reach.keys)
    sittings = {
        (seat, own.match_id): own
        for row in await _SITTINGS.rows(session, keys=keys)
        for learner, seat, own in [(*row[:2], Sitting(*row[2:]))]
        if reach.covers(learner, own.class_id, daily=own.daily)
    }
    stored = await _STORED.rows(session, keys=keys)
    found = [
        Answer(at, key, variant, verdict, helps, sitting)
        for seat, match_id, at, key, variant, verdict, helps in stored
        if verdict and (sitting := sittings.get((seat, match_id)))
    ]
    past = await _PAST.rows(session, keys=keys)
    found += [
        Answer(at, key, variant, verdict, helps, Sitting(language, daily, class_id))
        for learner, language, daily, class_id, at, key, variant, verdict, helps in past
        if reach.covers(learner, class_id, daily=daily)
    ]
    return sorted(found, key=attrgetter("at", "verdict"))[-MAX_ANSWERS:]
