"""Where to look for a learner's new items: near what they had last, in class if they have one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordrace.school.memory.schedule import Memory
from wordrace.store import cards
from wordrace.store.cards import Card
from wordrace.store.database import Database

RECENT_ITEMS = 30
MOST_TOPICS = 3
FIRST_LEVEL = "A1"


class Interests(NamedTuple):
    """The most played first."""

    modes: list[str]
    level: str
    topics: list[str]


async def of(database: Database, memories: Sequence[Memory]) -> Interests:
    sources = [own for own in memories if own.source.sitting.class_id]
    sources = sources or [own for own in memories if not own.source.sitting.daily] or [*memories]
    latest = sorted(sources, key=lambda own: -own.source.at)[:RECENT_ITEMS]
    async with database.reading() as session:
        rows = list((await cards.find(session, [own.card for own in latest])).values())
    modes = [mode for mode, _ in Counter(own.mode for own in rows).most_common()]
    level = next(iter(_tagged(rows, "level:")), FIRST_LEVEL)
    return Interests(modes, level, _tagged(rows, "topic:")[:MOST_TOPICS])


def _tagged(rows: Sequence[Card], kind: str) -> list[str]:
    tags = Counter(tag for own in rows for tag in own.tags if tag.startswith(kind))
    return [tag.removeprefix(kind) for tag, _ in tags.most_common()]
