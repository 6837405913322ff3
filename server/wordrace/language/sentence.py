"""A sentence of a deck, with all that was worked out about it on import."""

from typing import Literal

from msgspec import Struct

from wordrace.protocol.checks import Span
from wordrace.protocol.tags import Level, by_kind

MIN_TILES = 3
MAX_TILES = 14
MAX_WORDS = 40  # of a sentence in chunks

Difficulty = Literal["easy", "medium", "hard"]
End = Literal["first", "last"]
Tiles = tuple[str, ...]


class GapNote(Struct, frozen=True, omit_defaults=True):
    """What else a teacher wrote at a gap: `*voy/iré* (ir)`."""

    others: tuple[str, ...] = ()  # right too
    cue: str = ""


class Sentence(Struct, omit_defaults=True):
    language: str
    text: str
    tiles: Tiles  # as played: no punctuation around a word, no capital just for coming first
    orders: tuple[Tiles, ...] = ()  # other orders of the same tiles that also win
    translations: dict[str, list[str]] = {}  # by language; the first of each is the hint
    difficulty: Difficulty = "medium"
    decoys: Tiles = ()  # the likeliest first; none of them can form another known answer
    suits_school: bool = True
    credit: str = ""
    level: Level | None = None  # its difficulty follows this, if it has one
    topics: tuple[str, ...] = ()
    grammar: tuple[str, ...] = ()
    rejected: tuple[Tiles, ...] = ()  # orders that its author turned down, whatever a rule says
    confirmed: bool = False  # someone has checked that no other order is right
    ends: tuple[End, ...] = ()  # the tiles to mark, since an unknown order may still be right
    note: str = ""  # the teacher's, shown at the reveal
    entry: bool = False  # of a word list, although it is long enough for a sentence
    # What the teacher marked in `text`, which never holds the markup itself
    chunks: tuple[Span, ...] = ()
    gaps: tuple[Span, ...] = ()
    gap_notes: dict[str, GapNote] = {}  # by what a gap holds
    chunked: Tiles = ()  # from `chunks`: what is dealt in place of `tiles`, which are single words
    own_decoys: Tiles = ()  # the teacher's, which come before `decoys`
    unfair_decoys: Tiles = ()  # those of them that make another of the lesson's right answers

    @property
    def playable(self) -> bool:
        """Two tiles are enough if a teacher made them so."""
        if self.entry:
            return False
        dealt = len(self.chunked or self.tiles)
        return MIN_TILES <= len(self.tiles) <= MAX_WORDS and 2 <= dealt <= MAX_TILES

    @property
    def tags(self) -> tuple[str, ...]:
        """By which a stored deck finds it, and results are totalled."""
        return tuple(tag for kind in by_kind(self.level, self.topics, self.grammar) for tag in kind)

    @property
    def is_word(self) -> bool:
        return self.entry or len(self.tiles) < MIN_TILES
