"""Rooms whose items come from the review schedule: a learner's practice, and a class's review."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import tzinfo
from random import SystemRandom

from wordrace.decks.drawing import MIXED, ItemDrawer
from wordrace.game import phases
from wordrace.game.mode import Item
from wordrace.game.room import Origin, Room
from wordrace.live import new_items
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import DAILY
from wordrace.protocol.settings import NewRoom, RoomSettings
from wordrace.school.ghosts import loading, pace_setters
from wordrace.school.memory import class_review, dealing
from wordrace.school.memory.today import DUE_AT_ONCE, Today
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow

PACE_SETTERS = 2


async def practice(database: Database, today: Today, hint: str | None) -> Room:
    """What is due, and then what is new. Nobody else has these items, so it races pace-setters."""
    items = await dealing.items_of(database, today.due[:DUE_AT_ONCE], ruled=True)
    items += await new_items.draw(database, today, hint)
    if not items:
        raise Refused("nothing_to_play", "Nothing more is due today.", detail="today")
    settings = RoomSettings(kind=DAILY, hint=hint, help=True, untimed=True, paced=True)
    settings.leaders_only, settings.language = False, today.language
    room = _room(settings, Origin(), items)
    room.origin.ghosts = pace_setters.sources(room, PACE_SETTERS)
    room.ghosts = await loading.ghosts(database, room.origin, settings)
    return room


async def for_class(database: Database, own: CompetitionRow, now: float, zone: tzinfo) -> Room:
    review = await class_review.of(database, own.id, now, zone)
    fading = [one.memory for one in review.fading]
    if not (items := await dealing.items_of(database, fading, ruled=False)):
        raise Refused("nothing_to_play", "This class is forgetting nothing yet.", detail="class")
    request = NewRoom(kind="class", language=review.language, class_id=own.id, leaders_only=True)
    settings, origin = request.settings(), Origin(teacher=own.teacher, class_id=own.id)
    with suppress(Refused):  # the room's next match plays the library, if that has the language
        settings, origin = await ItemDrawer(database).resolve(request, own.teacher)
    return _room(settings, origin, items)


def _room(settings: RoomSettings, origin: Origin, singles: Sequence[Item]) -> Room:
    """It has yet to get a host and a code."""
    modes = list(dict.fromkeys(item.mode for item in singles))
    settings.mode, settings.activities = (MIXED, modes) if len(modes) > 1 else (modes[0], [])
    room = phases.room_of(dealing.as_rounds(singles), settings, origin, SystemRandom())
    room.match.review = True
    return room
