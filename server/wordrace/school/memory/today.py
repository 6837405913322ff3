"""How one learner stands today, and what their practice holds."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

from wordrace.school.memory import schedule, secrecy
from wordrace.school.memory.schedule import Day, Memory
from wordrace.store import history
from wordrace.store.database import Database
from wordrace.store.history import Answer, Reach

DUE_AT_ONCE = 15
NEW_A_DAY = 5


@dataclass(frozen=True)
class Today:
    """In one language, as a room has only one."""

    day: Day
    language: str
    languages: list[str]  # that they have played, the latest first
    reach: Reach
    answers: Sequence[Answer]  # in any language, and secret ones too; the earliest first
    memories: list[Memory]
    due: list[Memory]  # the most urgent first

    @property
    def new(self) -> int:
        """How many items they may yet meet today. None while they have some to catch up on."""
        if len(self.due) > DUE_AT_ONCE:
            return 0
        met = sum(own.met == self.day and own.source.sitting.daily for own in self.memories)
        return max(0, NEW_A_DAY - met)


async def of(
    database: Database, learner: str, now: float, zone: tzinfo, language: str, fallback: str
) -> Today:
    """Without `language`, in the one that they played last, or else in `fallback`."""
    async with database.reading() as session:
        await database.hold_still(session)
        reach = await history.reach_of(session, learner)
        answers = await history.answers(session, reach)
        secret = await secrecy.from_learner(session, {own.sitting for own in answers}, now)
    languages = list(dict.fromkeys(own.sitting.language for own in reversed(answers)))
    language = language or next(iter(languages), fallback)
    counted = [
        own
        for own in answers
        if own.sitting.language == language and own.sitting.match_id not in secret
    ]
    memories = await asyncio.to_thread(schedule.memories, counted, zone)
    day = schedule.day_of(now, zone)
    due = schedule.most_urgent_first((own for own in memories if own.due <= day), day)
    return Today(day, language, languages, reach, answers, memories, due)
