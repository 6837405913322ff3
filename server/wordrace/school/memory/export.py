"""A review schedule as it stands, for a download of a learner's data."""

import asyncio
from datetime import UTC, date
from itertools import islice
from typing import Any

from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.school.memory import schedule
from wordrace.store import cards, history
from wordrace.store.history import Reach

_CARDS_AT_ONCE = 500


async def of(session: AsyncSession, reach: Reach) -> list[dict[str, Any]]:
    """In days of UTC. A teacher, who has no key of theirs, gets no item of their daily practice."""
    memories = await asyncio.to_thread(
        schedule.memories, await history.answers(session, reach), UTC
    )
    shown = (own for own in memories if reach.key or not own.source.sitting.daily)
    listed = []
    while some := list(islice(shown, _CARDS_AT_ONCE)):
        found = await cards.find(session, [own.card for own in some])
        listed += [
            {
                "mode": card.mode,
                "language": card.language,
                "item": card.text,
                "due": date.fromordinal(own.due),
                "stability_days": own.strength and round(own.strength.stability, 1),
            }
            for own in some
            if (card := found.get(own.card))
        ]
    return listed
