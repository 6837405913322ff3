"""Makes rounds out of remembered items."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from msgspec import structs
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.mode import Item
from wordrace.game.verdicts import Verdicts
from wordrace.language.sentence import Sentence
from wordrace.modes import snapshot
from wordrace.modes.interface import Source, in_rounds
from wordrace.modes.questions.item import QuestionRun
from wordrace.modes.registry import MODES
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings
from wordrace.school.memory.schedule import Memory
from wordrace.store import cards, decks, items, rulings
from wordrace.store.cards import Card
from wordrace.store.database import Database
from wordrace.store.tables import DeckRow, ItemRow

QUESTIONS_A_ROUND = 6


async def items_of(database: Database, memories: Sequence[Memory], *, ruled: bool) -> list[Item]:
    """One for each, in order. `ruled` builds its teacher's rulings in, for a room without one."""
    async with database.reading() as session:
        found = await cards.find(session, [own.card for own in memories])
        keys_by_teacher = defaultdict(list)
        for own in memories:
            keys_by_teacher[own.source.sitting.teacher or decks.EVERYONE].append(own.source.key)
        bare = {own.key for own in found.values() if own.item is None}
        verdicts: dict[int, Verdicts] = {}
        in_decks: dict[int, Sentence] = {}
        for teacher, keys in keys_by_teacher.items():
            in_force = await _verdicts(session, teacher, keys) if ruled else Verdicts()
            verdicts |= dict.fromkeys(keys, in_force)
            in_decks |= await _in_decks(session, teacher, bare.intersection(keys))
    return await asyncio.to_thread(_restored, list(found.values()), in_decks, verdicts)


async def _verdicts(session: AsyncSession, teacher: str, keys: list[int]) -> Verdicts:
    if teacher == decks.EVERYONE:
        return Verdicts()
    ruled = await (await session.connection()).execute(rulings.on(keys, teacher, None))
    return rulings.verdicts(ruled, teacher)


async def _in_decks(session: AsyncSession, teacher: str, keys: set[int]) -> dict[int, Sentence]:
    """The teacher's own copy wins."""
    if not keys:
        return {}
    query = select(ItemRow.key, ItemRow.content).join(DeckRow).where(col(ItemRow.key).in_(keys))
    query = query.where(DeckRow.published, col(DeckRow.teacher).in_([teacher, decks.EVERYONE]))
    found = await session.exec(query.order_by(DeckRow.teacher))
    return {key: items.decode(content) for key, content in found}


def _restored(
    rows: Sequence[Card], in_decks: Mapping[int, Sentence], verdicts: Mapping[int, Verdicts]
) -> list[Item]:
    restored = []
    for row in rows:
        for item in [snapshot.item(row.item)] if row.item else _rebuilt(row, in_decks.get(row.key)):
            ruled = verdicts[row.key]
            unaided = item.declining(ruled.about(item.asked, accepted=False))
            restored.append(unaided.accepting(ruled.about(item.asked, accepted=True)))
    return restored


def _rebuilt(row: Card, sentence: Sentence | None) -> Sequence[Item]:
    """Release 1.0 kept only the text. A deck may still have the rest."""
    mode = MODES[row.mode]
    settings = RoomSettings(mode=row.mode, language=row.language)
    source = Source(settings, sentences=[sentence]) if sentence else Source(settings, [row.text])
    with suppress(Refused):  # such as a noun whose plural only its host knew
        found = [own for own in mode.choose(source, 1, Random(0)) if own.asked == (row.text,)]
        for item in found:
            mode.warm(item)
        return found
    return []


def as_rounds(singles: Sequence[Item]) -> list[Item]:
    """Questions of one mode share rounds. A round stands where the first of its items stood."""
    rounds: dict[int, Item] = {}
    questions = defaultdict(list)
    for place, item in enumerate(singles):
        if isinstance(item, QuestionRun):
            questions[item.mode].append((place, item))
        else:
            rounds[place] = item
    for alike in questions.values():
        for together in in_rounds(alike, QUESTIONS_A_ROUND):
            place, first = together[0]
            asked = tuple(card for _, own in together for card in own.cards)
            rounds[place] = structs.replace(first, cards=asked)
    return [rounds[place] for place in sorted(rounds)]
