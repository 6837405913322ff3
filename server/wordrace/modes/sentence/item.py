"""A sentence waiting for its round."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import ClassVar

from msgspec import Struct, structs

from wordrace.language import word_order
from wordrace.language.chunks import in_chunks
from wordrace.language.codes import direction
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, keys_of, same_words, spell, written_tiles
from wordrace.language.word_order.marks import arrangements
from wordrace.modes.sentence import decoys
from wordrace.modes.sentence.answer_key import AnswerKey, Order
from wordrace.modes.sentence.deal import deal_boards, fits
from wordrace.modes.sentence.marks import marks_by_place
from wordrace.modes.sentence.puzzle import SentencePuzzle, hints
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings


class SentenceItem(Struct, tag="sentence"):
    mode: ClassVar[str] = "sentence"

    sentence: Sentence
    derived: int = 0  # so many of its orders, the last, come from rules
    spare_decoys: Tiles = ()  # for a room or a pupil that needs more than the sentence has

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
                sentence = structs.replace(self.sentence, orders=orders)
                wider = SentenceItem(sentence, spare_decoys=self.spare_decoys)
                with suppress(Refused):  # right in every order, it could not be dealt
                    wider._orders()
                    item = wider
        return item

    def completed(self, spare_decoys: Tiles = ()) -> "SentenceItem":
        whole, listed = word_order.completed(self.sentence), in_chunks(self.sentence).orders
        return SentenceItem(whole, sum(order not in listed for order in whole.orders), spare_decoys)

    def declining(self, claims: Collection[Claim]) -> "SentenceItem":
        """An order that the deck lists stays, or a teacher could not add one once declined."""
        declined = {claim.text.lower() for claim in claims if claim.item == self.answer}
        orders, listed = self.sentence.orders, len(self.sentence.orders) - self.derived
        kept = [own for own in orders[listed:] if spell(own, self.language).lower() not in declined]
        sentence = structs.replace(self.sentence, orders=(*orders[:listed], *kept))
        return SentenceItem(sentence, len(kept), self.spare_decoys)

    def for_review(self, missed: Collection[str]) -> "SentenceItem":
        return self

    def ensure_playable(self, settings: RoomSettings) -> None:
        """Raises `Refused`, with the reason, if `deal` would."""
        sentence = in_chunks(self.sentence)
        texts = _texts(sentence, settings)
        if len(texts) < 2:
            why = (
                "is all one chunk"
                if sentence.chunks
                else "needs at least two words, with spaces between them"
            )
            raise unplayable(self.answer, why)
        if not fits(texts, {}):
            raise unplayable(self.answer, f"has {len(texts)} words, too many for a phone's board")
        SentenceItem(sentence)._orders()

    def deal(self, settings: RoomSettings, rng: Random) -> SentencePuzzle:
        sentence = in_chunks(self.sentence)
        texts, orders = _texts(sentence, settings), SentenceItem(sentence)._orders()
        by_place = marks_by_place(sentence, settings, texts)
        wanted = decoys.wanted(sentence, settings)
        candidates = decoys.candidates(sentence, self.spare_decoys)
        dealt = candidates[:wanted]
        while dealt and not fits([*texts, *dealt], {}):
            dealt = dealt[:-1]
        texts += dealt
        words = [*orders[0], *range(-len(dealt), 0)]

        # Ids follow this shuffle, so they say nothing about the answer.
        shuffle = rng.sample(range(len(texts)), len(texts))
        marks = {tile: by_place[index] for tile, index in enumerate(shuffle) if index in by_place}
        texts = [texts[index] for index in shuffle]
        key = AnswerKey([words[index] for index in shuffle], orders)
        rtl = direction(self.language, " ".join(sentence.tiles)) == "rtl"
        if not (layouts := deal_boards(texts, marks, key, rng, rtl=rtl)):
            self.ensure_playable(settings)
        spare = candidates[len(dealt) :][: decoys.TO_STRETCH]
        return SentencePuzzle(sentence, texts, key, layouts, marks, wanted, spare)

    def _orders(self) -> list[Order]:
        tiles = self.sentence.tiles
        keys = keys_of(tiles)
        accepted = [tiles, *(order for order in self.sentence.orders if same_words(order, tiles))]
        orders = list(dict.fromkeys(tuple(map(keys.index, keys_of(own))) for own in accepted))
        if len(orders) == arrangements(keys):
            raise unplayable(self.answer, "is right in every order, so there is nothing to solve")
        return orders


def _texts(sentence: Sentence, settings: RoomSettings) -> list[str]:
    tiles = sentence.tiles
    return list(written_tiles(sentence.text, tiles) if settings.punctuation else tiles)


def unplayable(text: str, reason: str) -> Refused:
    return Refused("unplayable", f"“{text}” {reason}.", detail=text)
