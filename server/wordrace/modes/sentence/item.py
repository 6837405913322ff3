"""A sentence waiting for its round."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from math import factorial, prod
from random import Random
from typing import ClassVar

from msgspec import Struct, structs

from wordrace.language import word_order
from wordrace.language.codes import direction
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import arranged, same_words, spell, tile_key, written_tiles
from wordrace.modes.sentence.answer_key import AnswerKey, Order
from wordrace.modes.sentence.board import TALL, WIDE
from wordrace.modes.sentence.deal import deal
from wordrace.modes.sentence.marks import Mark, marks_by_place
from wordrace.modes.sentence.puzzle import SentencePuzzle, hints
from wordrace.modes.sentence.sizing import MOST_TILES, Fit, fit
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings

MOST_DECOYS = 3
ROOM_FOR_A_SIGN = "►"  # a marked tile has one beside its word


class SentenceItem(Struct, tag="sentence"):
    mode: ClassVar[str] = "sentence"

    sentence: Sentence
    derived: int = 0  # so many of its orders, the last, come from rules

    @property
    def answer(self) -> str:
        return self.sentence.text

    @property
    def language(self) -> str:
        return self.sentence.language

    @property
    def translations(self) -> Mapping[str, str]:
        return hints(self.sentence)

    @property
    def asked(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def tags(self) -> Mapping[str, tuple[str, ...]]:
        return {self.answer: self.sentence.tags}

    def accepting(self, claims: Collection[Claim]) -> "SentenceItem":
        item = self
        for line in sorted(claim.text for claim in claims if claim.item == self.answer):
            order = arranged(self.sentence.tiles, line, self.language)
            if order and order not in item.sentence.orders:
                orders = (*item.sentence.orders, order)
                wider = SentenceItem(structs.replace(self.sentence, orders=orders))
                with suppress(Refused):  # right in every order, it could not be dealt
                    wider._orders()
                    item = wider
        return item

    def completed(self) -> "SentenceItem":
        whole = word_order.completed(self.sentence)
        return SentenceItem(whole, sum(order not in self.sentence.orders for order in whole.orders))

    def declining(self, claims: Collection[Claim]) -> "SentenceItem":
        """An order that the deck lists stays, or a teacher could not add one once declined."""
        declined = {claim.text.lower() for claim in claims if claim.item == self.answer}
        orders, listed = self.sentence.orders, len(self.sentence.orders) - self.derived
        kept = [own for own in orders[listed:] if spell(own, self.language).lower() not in declined]
        return SentenceItem(
            structs.replace(self.sentence, orders=(*orders[:listed], *kept)), len(kept)
        )

    def for_review(self, missed: Collection[str]) -> "SentenceItem":
        return self

    def ensure_playable(self, settings: RoomSettings) -> None:
        """Raises `Refused`, with the reason, if `deal` would."""
        self._fits(self._texts(settings), {})
        self._orders()

    def deal(self, settings: RoomSettings, rng: Random) -> SentencePuzzle:
        texts = self._texts(settings)
        orders = self._orders()
        decoys = len(texts) - len(orders[0])
        words = [*orders[0], *range(-decoys, 0)]

        # Ids follow this shuffle, so they say nothing about the answer.
        shuffle = rng.sample(range(len(texts)), len(texts))
        by_place = marks_by_place(self.sentence, settings, texts)
        marks = {tile: by_place[index] for tile, index in enumerate(shuffle) if index in by_place}
        texts = [texts[index] for index in shuffle]
        key = AnswerKey([words[index] for index in shuffle], orders)
        rtl = direction(self.language, " ".join(self.sentence.tiles)) == "rtl"
        layouts = [deal(fitted, key, rng, rtl=rtl) for fitted in self._fits(texts, marks)]
        by_shape = {layout.frame.board.shape: layout for layout in layouts}
        return SentencePuzzle(self.sentence, texts, key, by_shape, marks=marks)

    def _texts(self, settings: RoomSettings) -> list[str]:
        """The sentence's tiles in order, and then any decoys."""
        tiles = self.sentence.tiles
        texts = list(written_tiles(self.answer, tiles) if settings.punctuation else tiles)
        if settings.difficulty == "hard":
            words = set(map(tile_key, tiles))
            decoys = [decoy for decoy in self.sentence.decoys if tile_key(decoy) not in words]
            texts += decoys[:MOST_DECOYS]
        return texts

    def _orders(self) -> list[Order]:
        tiles = self.sentence.tiles
        keys = [tile_key(tile) for tile in tiles]
        accepted = [tiles, *(order for order in self.sentence.orders if same_words(order, tiles))]
        numbered = (tuple(keys.index(tile_key(tile)) for tile in order) for order in accepted)
        orders = list(dict.fromkeys(numbered))
        possible = factorial(len(keys)) // prod(map(factorial, Counter(keys).values()))
        if len(orders) == possible:
            raise unplayable(self.answer, "is right in every order, so there is nothing to solve")
        return orders

    def _fits(self, texts: Sequence[str], marks: Mapping[int, Mark]) -> list[Fit]:
        if len(texts) < 2:
            raise unplayable(self.answer, "needs at least two words, with spaces between them")
        if len(texts) <= MOST_TILES:
            faces = list(texts)
            for tile, mark in marks.items():
                faces[tile] = mark.face + ROOM_FOR_A_SIGN
            # On a board that is full to the brim, marked words are set smaller instead.
            wide, tall = (fit(faces, frame) or fit(texts, frame) for frame in (WIDE, TALL))
            if wide and tall:
                return [wide, tall]
        raise unplayable(self.answer, f"has {len(texts)} words, too many for a phone's board")


def unplayable(text: str, reason: str) -> Refused:
    return Refused("unplayable", f"“{text}” {reason}.", detail=text)
