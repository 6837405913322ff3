"""Holds back what a room says until what it did is on disk."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wordrace.game import views
from wordrace.game.item_keys import item_key
from wordrace.game.records import MatchRecord, RulingRecord
from wordrace.game.room import Room
from wordrace.live.room.audience import Delivery
from wordrace.live.room.recorder import Recorder
from wordrace.protocol.requests import Challenge
from wordrace.store.items import MODE
from wordrace.store.results import Owners
from wordrace.store.rooms import Checkpoint


@dataclass(slots=True)
class Entry:
    needs_storing: bool
    records: list[MatchRecord]
    deliveries: list[Delivery]
    passable: bool = False  # by later bars, which make sense without it
    rulings: Sequence[RulingRecord] = ()
    challenges: Mapping[str, Challenge | None] = field(default_factory=dict)


class Journal:
    """Later frames queue behind a held one, so that every socket hears things in order."""

    def __init__(self, room: Room, epoch: int) -> None:
        self._room = room
        self._epoch = epoch
        self._entries: deque[Entry] = deque()
        self._being_stored = 0
        self._recorder = Recorder(room)
        self.stored_phase = self._phase_being_stored = views.phase(room)
        self._stored_racing = self._racing_being_stored = _racing(room)

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._release()

    def add_progress(self, deliveries: list[Delivery]) -> None:
        """Bars acknowledge nothing, so a result that is slow to store does not make them late."""
        if all(entry.passable for entry in self._entries):
            for deliver in deliveries:
                deliver()
        else:
            self.add(Entry(False, [], deliveries))

    def note_tick(self) -> bool:
        """Whether it has left anything to store."""
        return self._recorder.note_step()

    def checkpoint(self) -> Checkpoint:
        room = self._room
        taken = self._recorder.take()
        self._being_stored = len(self._entries)
        self._phase_being_stored = views.phase(room)
        owners = Owners(room.host.token, room.origin.teacher, room.origin.class_id, room.event)
        records = [record for entry in self._entries for record in entry.records]
        rulings = [ruling for entry in self._entries for ruling in entry.rulings]
        racing = self._racing_being_stored = _racing(room)
        keys = None if racing == self._stored_racing else {_key(*own) for own in racing}
        given = {key: own for entry in self._entries for key, own in entry.challenges.items()}
        awaited = isinstance(taken, bytes) or any(entry.needs_storing for entry in self._entries)
        return Checkpoint(
            room.code, self._epoch, taken, owners, records, rulings, keys, given, awaited
        )

    def stored(self) -> None:
        """The last checkpoint is on disk."""
        self._recorder.stored()
        self.stored_phase = self._phase_being_stored
        self._stored_racing = self._racing_being_stored
        for position in range(self._being_stored):
            self._entries[position].needs_storing = False
        self._being_stored = 0
        self._release()

    def _release(self) -> None:
        while self._entries and not self._entries[0].needs_storing:
            for deliver in self._entries.popleft().deliveries:
                deliver()


def _racing(room: Room) -> list[tuple[str, str]]:
    """The language and text of what a class is being asked."""
    if not room.settings.rules.guarded or (live := room.live_round) is None:
        return []
    return [(live.item.language, text) for text in live.item.asked]


def _key(language: str, asked: str) -> int:
    """Of its sentence, in which a gap race puts brackets."""
    return item_key(MODE, language, asked.replace("[", "").replace("]", ""))
