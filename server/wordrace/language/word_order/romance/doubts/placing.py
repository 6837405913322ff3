"""An adverbial, and a slot that it might take."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordrace.language.word_order.grammar import Trust
from wordrace.language.word_order.romance.lexicon import Slot, Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase

SAFE, LIKELY, POSSIBLE, WRONG = Trust.SAFE, Trust.LIKELY, Trust.POSSIBLE, Trust.NEVER
Doubts = Iterator[Trust]

SCENE = (Tag.TIME, Tag.PLACE)
EARLY = (Slot.FRONT, Slot.BEFORE_VERB)
NEXT_TO_VERB = (Tag.COMMENT, Tag.MANNER, Tag.AMOUNT, Tag.ALREADY, Tag.OFTEN, Tag.FIXED, Tag.NEVER)


@dataclass(frozen=True, slots=True)
class Placing:
    phrase: Phrase
    slot: Slot
    gap: int
    clause: Clause
    parse: Parse

    @property
    def short(self) -> bool:
        """A true adverb, which fits where a phrase does not."""
        return self.phrase.head.tag is self.phrase.kind and not self.phrase.preposition

    @property
    def french(self) -> bool:
        return self.parse.lexicon.code == "fr"
