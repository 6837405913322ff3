"""What a learner's own page shows. It names no item that their practice is about to ask."""

from collections.abc import Collection
from datetime import date, tzinfo
from typing import Any

from wordrace.school.memory import homework, schedule
from wordrace.school.memory.schedule import KNOWN_DAYS, MASTERED_DAYS, Day
from wordrace.school.memory.today import DUE_AT_ONCE, Today
from wordrace.store import cards
from wordrace.store.database import Database

MASTERED_SHOWN = 50  # the latest
DAYS_SHOWN = 7


async def of(database: Database, today: Today, now: float, zone: tzinfo) -> dict[str, Any]:
    mastered = [own for own in today.memories if own.holds_for(MASTERED_DAYS)]
    known = sum(own.holds_for(KNOWN_DAYS) for own in today.memories)
    resting = sorted((own for own in mastered if own.due > today.day), key=lambda own: -own.last)
    async with database.reading() as session:
        shown = await cards.find(session, [own.card for own in resting[:MASTERED_SHOWN]])
        assignments = await homework.of(session, today, now)
    times = {own.at for own in today.answers if own.verdict != "not_reached"}
    days = {schedule.day_of(at, zone) for at in times}
    return {
        "language": today.language,
        "languages": today.languages,
        "due": min(len(today.due), DUE_AT_ONCE),
        "waiting": max(0, len(today.due) - DUE_AT_ONCE),
        "streak": streak(days, today.day),
        "days": [
            {"date": date.fromordinal(day), "played": day in days}
            for day in range(today.day - DAYS_SHOWN + 1, today.day + 1)
        ],
        "learning": len(today.memories) - known,
        "known": known - len(mastered),
        "mastered": len(mastered),
        "mastered_items": [{"mode": own.mode, "item": own.text} for own in shown.values()],
        "homework": assignments,
    }


def streak(days: Collection[Day], today: Day) -> int:
    """It is not broken until today is over."""
    last = first = today if today in days else today - 1
    while first in days:
        first -= 1
    return last - first
