"""The support or stretch that a class's learners keep from one lesson to the next."""

import time
from collections.abc import Collection, Mapping
from typing import cast

from sqlalchemy import Connection
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.protocol.requests import Challenge
from wordrace.store.database import Database
from wordrace.store.tables import ChallengeRow


def keep(
    database: Database, connection: Connection, class_id: str, given: Mapping[str, Challenge | None]
) -> None:
    upsert = database.insert(ChallengeRow)
    changes = {name: upsert.excluded[name] for name in ("challenge", "set_at")}
    connection.execute(
        upsert.on_conflict_do_update(index_elements=["learner", "competition_id"], set_=changes),
        [
            {
                "learner": learner,
                "competition_id": class_id,
                "challenge": own,
                "set_at": time.time(),
            }
            for learner, own in given.items()
        ],
    )


async def of(session: AsyncSession, class_id: str, learners: Collection[str]) -> Challenge | None:
    """The latest, of all the keys that one pupil has played with."""
    query = select(ChallengeRow).filter_by(competition_id=class_id)
    query = query.where(col(ChallengeRow.learner).in_(learners))
    latest = (await session.exec(query.order_by(col(ChallengeRow.set_at).desc()))).first()
    return cast(Challenge | None, latest.challenge) if latest else None
