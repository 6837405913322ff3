"""What a class is about to forget, of the items that it has been asked."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from datetime import tzinfo

from sqlalchemy import func
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.memory import schedule, secrecy
from wordrace.school.memory.schedule import Memory
from wordrace.store import history
from wordrace.store.database import Database
from wordrace.store.history import Reach
from wordrace.store.tables import EntrantRow, MatchRow, MemberKeyRow

MAX_PUPILS = 200  # who played last
MAX_ITEMS = 15
DAYS_AHEAD = 7


@dataclass(slots=True)
class Fading:
    memory: Memory  # that of whoever had it in class last
    pupils: int = 0  # for whom it is due by then
    forgetting: float = 0  # how many of them would get it wrong


@dataclass(frozen=True)
class Review:
    language: str  # of the class's latest match
    pupils: int
    fading: list[Fading]  # the worst first


async def of(database: Database, class_id: str, now: float, zone: tzinfo) -> Review:
    """A pupil at a time, so that rooms tick in between. Their practice at home counts too."""
    async with database.reading() as session:
        language = await language_of(session, class_id)
        pupils = await _keys_by_pupil(session, class_id)
    then = schedule.day_of(now, zone) + DAYS_AHEAD
    items: dict[int, Fading] = {}
    for keys in pupils:
        for own in await memories(database, Reach(classes={class_id: keys}), language, now, zone):
            if own.due > then or own.source.sitting.daily:
                continue
            item = items.setdefault(own.source.key, Fading(own))
            item.memory = max(item.memory, own, key=lambda one: one.source.at)
            item.pupils += 1
            item.forgetting += 1 - own.recall(then)
    worst = sorted(items.values(), key=lambda own: (-own.forgetting, own.memory.card))
    return Review(language, len(pupils), worst[:MAX_ITEMS])


async def language_of(session: AsyncSession, class_id: str) -> str:
    """That of its latest match."""
    played = select(MatchRow.language).filter_by(class_id=class_id)
    latest = played.order_by(col(MatchRow.played_at).desc()).limit(1)
    return (await session.exec(latest)).first() or ""


async def _keys_by_pupil(session: AsyncSession, class_id: str) -> list[set[str]]:
    held = select(MemberKeyRow.learner, MemberKeyRow.member_id).filter_by(competition_id=class_id)
    member_ids = dict((await session.exec(held)).all())
    played = select(EntrantRow.learner).join(MatchRow).where(MatchRow.class_id == class_id)
    played = played.group_by(EntrantRow.learner).order_by(func.max(MatchRow.played_at).desc())
    pupils = defaultdict(set)
    for learner in filter(None, await session.exec(played)):
        pupils[member_ids.get(learner, learner)].add(learner)
    for learner, member_id in member_ids.items():
        if member_id in pupils:
            pupils[member_id].add(learner)
    return list(pupils.values())[:MAX_PUPILS]


async def memories(
    database: Database, reach: Reach, language: str, now: float, zone: tzinfo
) -> list[Memory]:
    async with database.reading() as session:
        answers = await history.answers(session, reach)
        secret = await secrecy.from_class(session, {own.sitting for own in answers}, now)
    counted = [
        own
        for own in answers
        if own.sitting.language == language and own.sitting.match_id not in secret
    ]
    return await asyncio.to_thread(schedule.memories, counted, zone)
