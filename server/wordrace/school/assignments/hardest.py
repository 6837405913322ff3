"""How a class did on each item of its homework."""

import asyncio

from wordrace.school import reports
from wordrace.school.assignments import progress
from wordrace.store import matches
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow


async def items(database: Database, assignment: AssignmentRow) -> list[reports.ItemReport]:
    """From first attempts alone, since pupils have seen the answers after that."""
    async with database.reading() as session:
        await database.hold_still(session)
        pupils = await progress.pupils(session, assignment)
        firsts = [own.attempts[0].id for own in pupils if own.attempts]
        played = await matches.pooled(session, firsts, assignment.teacher)
    return await asyncio.to_thread(reports.hardest_first, played)
