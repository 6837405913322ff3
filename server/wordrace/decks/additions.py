"""A few sentences are added to a large deck by analysing only the part that bears on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from wordrace.game.item_keys import item_key
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import tile_key
from wordrace.store import decks, items
from wordrace.store.database import Database
from wordrace.store.editing import Edit, Insertion
from wordrace.store.publishing import hint_languages
from wordrace.store.tables import DeckRow

MAX_RELATED = 1000  # translations, and again their translations
SAMPLE = 600  # sentences that show how the deck uses capitals, and lend words as decoys


@dataclass(frozen=True)
class Surroundings:
    """What a deck already holds around some sentences. Each list is by key."""

    same: dict[int, Sentence]
    related: dict[int, Sentence]  # their translations, and what else those translate
    sample: dict[int, Sentence]

    @property
    def sentences(self) -> list[Sentence]:
        return list((self.sample | self.related | self.same).values())


async def surroundings(
    database: Database, deck: DeckRow, added: Sequence[Sentence]
) -> Surroundings:
    same = await items.with_keys(database, deck, [items.key_of(own) for own in added])
    translations = await items.with_keys(database, deck, _translation_keys([*added, *same]))
    paraphrases = await items.with_keys(database, deck, _translation_keys(translations))
    languages = {own.language for own in added}
    shelves = [shelf for shelf in decks.shelves(deck) if shelf.language in languages]
    sample = await items.draw(database, deck, shelves, SAMPLE, Random(0))
    return Surroundings(_by_key(same), _by_key([*translations, *paraphrases]), _by_key(sample))


def as_edit(deck: DeckRow, around: Surroundings, analysed: Sequence[Sentence]) -> Edit:
    """`analysed` is the surroundings and the added sentences, read together."""
    now, before = _by_key(analysed), _by_key(around.sentences)
    new = [own for key, own in now.items() if key not in before]
    changed = [now[key] for key, own in around.same.items() if now[key] != own]
    words = {tile_key(tile) for own in (*new, *changed) for tile in own.tiles}
    for key, own in around.related.items():
        # It has gained an order from a paraphrase, or a decoy of its may now make one.
        is_affected = now[key].orders != own.orders or words.intersection(map(tile_key, own.decoys))
        if is_affected and key not in around.same and now[key] != own:
            changed.append(now[key])

    hints = dict(deck.hint_languages)
    for language, codes in hint_languages([*new, *changed]).items():
        hints[language] = sorted({*hints.get(language, ()), *codes})
    return Edit(hints, changed, insertions=[Insertion(new)] if new else [])


def _translation_keys(sentences: Iterable[Sentence]) -> list[int]:
    keys = (
        item_key(items.MODE, language, text)
        for sentence in sentences
        for language, texts in sentence.translations.items()
        for text in texts
    )
    return list(islice(dict.fromkeys(keys), MAX_RELATED))


def _by_key(sentences: Iterable[Sentence]) -> dict[int, Sentence]:
    return {items.key_of(own): own for own in sentences}
