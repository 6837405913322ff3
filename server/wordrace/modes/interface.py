"""How a mode is offered to hosts. `game/mode.py` says how it is played."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from wordrace.game.mode import Item
from wordrace.language.sentence import Sentence
from wordrace.protocol.checks import Check
from wordrace.protocol.settings import RoomSettings


@dataclass(frozen=True)
class Source:
    """Where a match's items come from: the host's own, else a deck, else the mode's tables."""

    settings: RoomSettings
    own: Sequence[str] = ()  # one a round, in this order
    sentences: Sequence[Sentence] | None = None  # a random sample, the most fitting first
    seen: Collection[str] = ()  # the answers of items that should not come again
    own_hints: Sequence[Mapping[str, str]] = ()  # by language, for each of `own` or for none
    own_checks: Sequence[Check] = ()  # of the sentences among `own`
    skims: bool = False  # the items are only looked through, so sentences need no derived orders


class OwnLine(Struct):
    """What a mode makes of one line of a host's list."""

    text: str  # as it will be played; the line itself if there is a problem
    hint: str = ""  # a translation that stood beside it
    problem: str = ""  # a code, if the line cannot be played
    detail: str = ""  # what the wording of the problem or doubt should name
    doubt: str = ""  # a code, if it can be played but the host should look at it


@dataclass(frozen=True)
class Mode:
    """The functions may read bundled files, so they are called off the event loop."""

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

    # Takes a line and its language, and never raises. `choose` refuses a line that has a problem.
    read_own: Callable[[str, str], OwnLine] = lambda line, _language: OwnLine(line)
