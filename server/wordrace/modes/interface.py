"""How a mode is offered to hosts. `game/mode.py` says how it is played."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from wordrace.game.mode import Item
from wordrace.language.sentence import Sentence
from wordrace.protocol.settings import RoomSettings


@dataclass(frozen=True)
class Source:
    """Where a match's items come from: the host's own, else a deck, else the mode's tables."""

    settings: RoomSettings
    own: Sequence[str] = ()  # one a round, in this order
    sentences: Sequence[Sentence] | None = None  # a random sample, the most fitting first
    seen: Collection[str] = ()  # the answers of items that should not come again


@dataclass(frozen=True)
class Mode:
    """The two functions may read bundled files, so they are called off the event loop."""

    name: str
    languages: tuple[str, ...] | None  # nothing for any language that a deck has
    needs_deck: bool  # with no deck named, it plays the starter deck

    # Up to so many items, none repeated unless the host did; fewer if the source runs out. Raises
    # `Refused`, naming the culprit, for one of the host's own that cannot be played.
    choose: Callable[[Source, int, Random], Sequence[Item]]
    # Loads whatever playing this item reads, before a room that holds it starts or resumes.
    warm: Callable[[Item], None]

    # The structs that a snapshot holds
    item: type
    puzzle: type
    attempt: type
