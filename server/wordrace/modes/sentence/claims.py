"""The whole orders that players had and that did not win, and what a ruling makes of them."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct

from wordrace.game.mode import Try
from wordrace.language.commas import order_as_text
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, spell, tile_key
from wordrace.modes.sentence.answer_key import AnswerKey, Order
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.protocol.events import Claim


class SentenceClaims(Struct):
    """The side of a `SentencePuzzle` that makes it `Appealable`."""

    miss_credit: ClassVar[float | None] = None

    sentence: Sentence
    texts: list[str]  # by tile id
    key: AnswerKey

    def claims(self, attempt: SentenceAttempt) -> list[Claim]:
        tries = reversed(self.tries(attempt))
        return [Claim(self.sentence.text, had.text) for had in tries if had.claimable]

    def tries(self, attempt: SentenceAttempt) -> list[Try]:
        """A deck can remember another order of a sentence's words, but not one with a decoy."""
        return [
            Try(0, self._spell(had.order), had.since, claimable=min(had.order) >= 0)
            for had in attempt.wrong
            if had.order not in self.key.orders and self.is_common(had.order)
        ]

    def unknown(self, attempt: SentenceAttempt) -> Claim | None:
        if not attempt.lies_whole or attempt.wrong[-1].order in self.key.orders:
            return None
        return Claim(self.sentence.text, self._spell(attempt.wrong[-1].order))

    def keep(self, claim: Claim, attempts: Iterable[SentenceAttempt]) -> None:
        order = self._order_of(claim)
        for attempt in attempts:
            for had in attempt.wrong:
                had.appealed |= had.order == order

    def accept(self, claim: Claim, attempts: Iterable[SentenceAttempt]) -> bool:
        order = self._order_of(claim)
        if order is None or order in self.key.orders:
            return False
        self.key.orders.append(order)
        self._credit(attempts)
        return True

    def retract(self, claim: Claim, attempts: Iterable[SentenceAttempt]) -> None:
        """Whoever also had another accepted order keeps the credit for that."""
        order = self._order_of(claim)
        self.key.orders[1:] = [other for other in self.key.orders[1:] if other != order]
        self._credit(attempts)

    def written(self, claim: Claim) -> str:
        language = self.sentence.language
        tiles = arranged(self.sentence.tiles, claim.text, language) or (claim.text,)
        return order_as_text(self.sentence, tiles)

    def is_mistake(self, claim: Claim) -> bool:
        rejected = {
            spell(order, self.sentence.language).lower() for order in self.sentence.rejected
        }
        return self.sentence.confirmed or claim.text.lower() in rejected

    def is_common(self, order: Order) -> bool:
        """One with a decoy that only a stretched pupil has is told to nobody."""
        return set(order) <= set(self.key.words)

    def tiles_in(self, order: Order) -> Tiles:
        """Twins such as "Essen" and "essen" come out as the sentence has them, first to last."""
        tiles, words = self.sentence.tiles, self.key.orders[0]
        unused = list(range(len(words)))
        laid = []
        for word in order:
            if word < 0:
                laid.append(self.texts[self.key.words.index(word)])
                continue
            place = next(place for place in unused if words[place] == word)
            unused.remove(place)
            laid.append(tiles[place])
        return tuple(laid)

    def _credit(self, attempts: Iterable[SentenceAttempt]) -> None:
        for attempt in attempts:
            accepted = [had.since for had in attempt.wrong if had.order in self.key.orders]
            attempt.accepted_at = min(accepted, default=None)
            if attempt.graded == 100:  # it may have won by the ruling
                attempt.graded = None

    def _order_of(self, claim: Claim) -> Order | None:
        tiles = arranged(self.sentence.tiles, claim.text, self.sentence.language)
        if claim.item != self.sentence.text or tiles is None:
            return None
        keys = [tile_key(tile) for tile in self.sentence.tiles]
        return tuple(keys.index(tile_key(tile)) for tile in tiles)

    def _spell(self, order: Order) -> str:
        return spell(self.tiles_in(order), self.sentence.language)
