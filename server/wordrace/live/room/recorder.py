"""Decides what of a room has to be stored: a new snapshot, or only the drags since the last."""

from msgspec import Raw

from wordrace.game.room import Room
from wordrace.modes import snapshot
from wordrace.store.drag_logs import Tail, mark_of

# These keep a room quick to load, and the time of its last use true.
LONGEST_LOG_SECONDS = 60
MOST_LOG_PAGES = 64


class Recorder:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._steps: list[Raw] = []  # not yet in the log
        self._tail: Tail | None = None  # nothing until a snapshot is known to be stored
        self._tail_once_stored: Tail | None = None
        self._snapshot_at = 0.0  # in the room's elapsed time
        self._snapshot_bytes = 0

    def note_step(self) -> bool:
        """After each tick, while its drags are in the cache. Whether there is anything to store."""
        room = self._room
        if room.dragged or room.judged:
            self._steps.append(snapshot.take_step(room))
            return True
        return room.unsaved

    def take(self) -> bytes | Tail:
        """If `stored` does not follow, the next is a snapshot, which needs nothing before it."""
        room, tail, self._tail = self._room, self._tail, None
        if tail is None or room.unsaved or self._is_long(tail):
            return self._take_snapshot()
        self._steps.append(snapshot.take_step(room))
        self._tail_once_stored = tail.plus(snapshot.log_entry(self._steps))
        self._steps.clear()
        return self._tail_once_stored

    def stored(self) -> None:
        self._tail = self._tail_once_stored

    def _is_long(self, tail: Tail) -> bool:
        seconds = self._room.clock.elapsed - self._snapshot_at
        return seconds > LONGEST_LOG_SECONDS or tail.first_page >= MOST_LOG_PAGES

    def _take_snapshot(self) -> bytes:
        room = self._room
        room.unsaved, room.dragged, room.judged = False, [], False
        self._steps.clear()
        taken = snapshot.take(room, least_bytes=self._snapshot_bytes)
        self._snapshot_at, self._snapshot_bytes = room.clock.elapsed, len(taken)
        self._tail_once_stored = Tail(mark_of(taken), 0, [b""])
        return taken
