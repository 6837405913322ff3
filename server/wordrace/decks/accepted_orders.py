"""A teacher sees their deck with the orders that they accepted, though it does not hold them."""

from collections.abc import Iterator, Mapping, Sequence

from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, keys_of
from wordrace.modes.sentence.item import SentenceItem
from wordrace.store import items, rulings
from wordrace.store.tables import RulingRow


class RuledOrders:
    """`add_to` and `take_from` change the sentences that they are given."""

    def __init__(self, by_key: Mapping[int, Sequence[RulingRow]]) -> None:
        self._by_key = by_key

    def add_to(self, sentences: Sequence[Sentence]) -> None:
        for sentence, own in self._ruled(sentences):
            accepted = rulings.claims(ruling for ruling in own if ruling.accepted)
            sentence.orders = SentenceItem(sentence).accepting(accepted).sentence.orders

    def take_from(self, sentences: Sequence[Sentence], stored: Sequence[Sentence]) -> None:
        """Those that were only shown with a `stored` sentence, or they could never be undone."""
        held = self._orders_in(stored)
        for sentence, own in self._ruled(sentences):
            if (written := held.get(items.key_of(sentence))) is not None:
                lent = {_words(ruling, sentence) for ruling in own if ruling.accepted} - written
                sentence.orders = tuple(
                    each for each in sentence.orders if keys_of(each) not in lent
                )

    def struck_out(self, shown: Sequence[Sentence], edited: Sequence[Sentence]) -> list[str]:
        """The ids of the rulings whose order was deleted from a sentence that is still there."""
        changes = self._changes(shown, edited)
        return [own.id for own, was, now in changes if own.accepted and was and not now]

    def newly_listed(self, stored: Sequence[Sentence], edited: Sequence[Sentence]) -> list[str]:
        """The ids of the rulings that declined an order which the teacher has now ticked."""
        changes = self._changes(stored, edited)
        return [own.id for own, was, now in changes if not own.accepted and now and not was]

    def _changes(
        self, before: Sequence[Sentence], after: Sequence[Sentence]
    ) -> Iterator[tuple[RulingRow, bool, bool]]:
        """Each ruling, with whether its order was listed, and whether it is."""
        earlier = self._orders_in(before)
        for sentence, own in self._ruled(after):
            then, now = (
                earlier.get(items.key_of(sentence), set()),
                set(map(keys_of, sentence.orders)),
            )
            for ruling in own:
                words = _words(ruling, sentence)
                yield ruling, words in then, words in now

    def _orders_in(self, sentences: Sequence[Sentence]) -> dict[int, set[Tiles]]:
        return {
            items.key_of(own): set(map(keys_of, own.orders)) for own, _ in self._ruled(sentences)
        }

    def _ruled(
        self, sentences: Sequence[Sentence]
    ) -> Iterator[tuple[Sentence, Sequence[RulingRow]]]:
        for sentence in sentences if self._by_key else ():
            if own := self._by_key.get(items.key_of(sentence)):
                yield sentence, own


def _words(ruling: RulingRow, sentence: Sentence) -> Tiles:
    return keys_of(arranged(sentence.tiles, ruling.form, sentence.language) or ())
