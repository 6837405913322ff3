"""A few items that a learner has never had. They come only from what is bundled, and so public."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import ceil
from random import SystemRandom
from typing import Any

from msgspec import json

from wordrace.decks.drawing import ItemDrawer
from wordrace.decks.starter import STARTER
from wordrace.game import phases
from wordrace.game.item_keys import item_key
from wordrace.game.mode import Item
from wordrace.game.room import Host
from wordrace.modes.registry import MODES
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.school.memory import interests
from wordrace.school.memory.interests import Interests
from wordrace.school.memory.today import Today
from wordrace.store import decks
from wordrace.store.database import Database

SPARE = 2  # so many times as many are drawn, since the learner has had some
POOLS = 100
POOL_SIZE = 30
_USUAL_MODE = "sentence"
_TEACHING_NOTHING = ("word",)  # to guess a word does not tell its meaning


async def on_offer(database: Database, today: Today) -> int:
    """None in a language that the library lacks."""
    starter = await decks.find(database, STARTER, None) if today.new else None
    return today.new if starter and decks.playable(starter)[today.language] else 0


async def draw(database: Database, today: Today, hint: str | None) -> list[Item]:
    """One sentence, noun or word each."""
    if not (wanted := await on_offer(database, today)):
        return []
    had = {own.source.key for own in today.memories}
    found: dict[int, Item] = {}
    for search in _searches(await interests.of(database, today.memories)):
        request = NewRoom(kind="practice", language=today.language, hint=hint, **search)
        pool = _pool(json.encode(request))
        if len(pool.keys() - had) < wanted:
            with suppress(Refused):  # nothing is filed there
                pool |= await _drawn(database, request, SPARE * wanted)
        found |= {key: item for key, item in pool.items() if key not in had}
        for oldest in list(pool)[:-POOL_SIZE]:
            del pool[oldest]
        if len(found) >= wanted:
            break
    return list(found.values())[:wanted]


@lru_cache(maxsize=POOLS)
def _pool(_request: bytes) -> dict[int, Item]:
    """What was lately drawn for it, by key. To draw is most of a deal's cost, so a class shares."""
    return {}


def _searches(near: Interests) -> Iterator[dict[str, Any]]:
    """The nearest first."""
    mode = next((own for own in near.modes if own not in _TEACHING_NOTHING), _USUAL_MODE)
    if near.topics:
        yield {"mode": mode, "level": near.level, "topics": near.topics}
    yield {"mode": mode, "level": near.level}
    yield {"mode": mode}
    yield {"mode": _USUAL_MODE}


async def _drawn(database: Database, request: NewRoom, count: int) -> dict[int, Item]:
    drawer = ItemDrawer(database)
    settings, origin = await drawer.resolve(request, None)
    room = phases.new_room("", Host(""), settings, origin, SystemRandom())
    rounds = ceil(count / MODES[settings.mode].per_round(settings))
    return {
        item_key(item.mode, settings.language, text): item.for_review({text})
        for item in await drawer.items(room, rounds)
        for text in item.asked
    }
