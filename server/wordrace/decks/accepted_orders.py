"""A teacher sees their deck with the orders that they accepted, though it does not hold them."""

from collections.abc import Iterator, Mapping, Sequence

from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, tile_key
from wordrace.modes.sentence.item import SentenceItem
from wordrace.store import items, rulings
from wordrace.store.tables import RulingRow


class RuledOrders:
    """Its methods change the sentences that they are given."""

    def __init__(self, by_key: Mapping[int, Sequence[RulingRow]]) -> None:
        self._by_key = by_key

    def add_to(self, sentences: Sequence[Sentence]) -> None:
        for sentence, own in self._ruled(sentences):
            sentence.orders = SentenceItem(sentence).accepting(rulings.claims(own)).sentence.orders

    def take_from(self, sentences: Sequence[Sentence]) -> None:
        """Or undoing a ruling would leave its order in the deck."""
        for sentence, own in self._ruled(sentences):
            ruled = {_words(ruling, sentence) for ruling in own}
            sentence.orders = tuple(order for order in sentence.orders if _keys(order) not in ruled)

    def missing_from(self, sentences: Sequence[Sentence]) -> list[str]:
        """The ids of the rulings whose sentence is there without their order."""
        return [
            ruling.id
            for sentence, own in self._ruled(sentences)
            for ruling in own
            if (words := _words(ruling, sentence)) and words not in map(_keys, sentence.orders)
        ]

    def _ruled(
        self, sentences: Sequence[Sentence]
    ) -> Iterator[tuple[Sentence, Sequence[RulingRow]]]:
        for sentence in sentences if self._by_key else ():
            if own := self._by_key.get(items.key_of(sentence)):
                yield sentence, own


def _words(ruling: RulingRow, sentence: Sentence) -> Tiles:
    return _keys(arranged(sentence.tiles, ruling.form, sentence.language) or ())


def _keys(order: Tiles) -> Tiles:
    return tuple(map(tile_key, order))
