"""Teaches a deck a word order that its teacher accepted."""

import msgspec
from sqlmodel import select

from wordrace.game.effects import AcceptedOrder
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import arranged
from wordrace.store import decks
from wordrace.store.database import Database
from wordrace.store.tables import DeckRow, SentenceRow


async def remember(database: Database, deck_id: str, teacher: str, order: AcceptedOrder) -> None:
    """Only a deck of the teacher's own learns. One that others play stays as it is."""
    while deck := await decks.owned(database, deck_id, teacher):
        number = await _number_of(database, deck, order)
        async with database.writing(lock="decks", urgent=True) as session:
            edition = await session.get(DeckRow, deck.edition)
            if edition is None or not edition.published:
                continue  # an upload has replaced it meanwhile
            if number is not None and (
                row := await session.get(SentenceRow, (deck.edition, number))
            ):
                _teach(row, order)
                edition.created_at += 0.001  # so that an upload that read it earlier is refused
            return


def _teach(row: SentenceRow, order: AcceptedOrder) -> None:
    sentence = msgspec.json.decode(row.sentence, type=Sentence)
    tiles = arranged(sentence.tiles, order.order, sentence.language)
    if tiles and tiles != sentence.tiles:
        others = tuple(known for known in sentence.orders if known != tiles)
        sentence.orders = others if order.undone else (*others, tiles)
        row.sentence = msgspec.json.encode(sentence)


async def _number_of(database: Database, deck: DeckRow, order: AcceptedOrder) -> int | None:
    quoted = msgspec.json.encode(order.sentence)  # spares decoding nearly every row
    query = select(SentenceRow.number, SentenceRow.sentence).where(
        SentenceRow.edition == deck.edition
    )
    async with database.reading() as session:
        async for rows in (await session.stream(query)).partitions(500):
            for number, stored in rows:
                if quoted in stored:
                    sentence = msgspec.json.decode(stored, type=Sentence)
                    if (sentence.language, sentence.text) == (order.language, order.sentence):
                        return int(number)
    return None
