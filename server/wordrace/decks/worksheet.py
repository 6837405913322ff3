"""A lesson as exercises for paper, each with its answers."""

import asyncio
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from msgspec import Struct, structs

from wordrace.decks.drawing import MIXED, ItemDrawer
from wordrace.game import phases
from wordrace.game.mode import Item
from wordrace.game.room import Host
from wordrace.language.chunks import in_chunks
from wordrace.language.codes import direction
from wordrace.language.commas import order_as_text
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import keys_of
from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.plural.item import NounRun
from wordrace.modes.sentence import decoys
from wordrace.modes.sentence.item import SentenceItem
from wordrace.modes.sentence.marks import marks_by_place
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.item import WordRun
from wordrace.protocol.errors import Refused
from wordrace.protocol.gap import Blank
from wordrace.protocol.settings import NewRoom, RoomSettings
from wordrace.store import decks, racing
from wordrace.store.database import Database

USUAL = ("vocabulary", "gap", "sentence")
ON_PAPER = (*USUAL, "plural")
# Of a deck. A host's list, and sentences that were picked, are printed whole.
MOST_WORDS = 40
MOST_TOPIC_WORDS = 20  # of the bundled lists
MOST_NOUNS = 20
MOST_GAPS = 8
MOST_SENTENCES = 10
SHUFFLES = 20  # tried for one that is far from any right order


class Word(Struct):
    prompt: str
    prompt_language: str
    answers: list[str]
    answer_language: str


class Pluralised(Struct):
    singular: str
    plurals: tuple[str, ...]


class Gapped(Struct):
    parts: tuple[str, ...]  # the text around the gaps
    blanks: tuple[Blank, ...]
    fills: tuple[str, ...]
    others: tuple[str, ...]  # answers that are right too
    translations: dict[str, str]
    credit: str


class Scrambled(Struct):
    tiles: list[str]
    decoys: int  # so many of them do not belong
    answers: list[str]  # as it was written, and then in its other orders
    translations: dict[str, str]
    credit: str


class Worksheet(Struct):
    language: str
    direction: str
    title: str
    words: list[Word]
    gaps: list[Gapped]
    sentences: list[Scrambled]
    nouns: list[Pluralised]


async def worksheet(database: Database, request: NewRoom, teacher: str | None) -> Worksheet:
    """The lines are shared out as in a mixed match, so no exercise shows another's answer."""
    drawer, rng = ItemDrawer(database), Random()
    settings, origin = await drawer.resolve(_for_paper(request), teacher)
    deck = await decks.find(database, origin.deck, teacher) if origin.deck else None
    room = phases.new_room("", Host(""), settings, origin, rng)
    is_whole = bool(origin.own or origin.picked)
    rounds = origin.own_length or len(settings.activities) * (len(origin.picked) or MOST_SENTENCES)
    items = await drawer.items(room, rounds)
    if deck and (raced := await racing.hidden_in(database, deck)):
        items = [own for item in items for own in _unless_raced(item, raced)]
    sheet = await asyncio.to_thread(_sheet, items, settings, rng)
    if not is_whole:
        del sheet.words[MOST_WORDS if settings.deck else MOST_TOPIC_WORDS :]
        del sheet.gaps[MOST_GAPS:], sheet.sentences[MOST_SENTENCES:], sheet.nouns[MOST_NOUNS:]
    if not (sheet.words or sheet.gaps or sheet.sentences or sheet.nouns):
        raise Refused("nothing_to_play", "This lesson has nothing for these exercises.")
    titles = [own.text for own in origin.own_left_out if own.reason == "title" and own.line == 1]
    sheet.title = deck.name if deck and not deck.bundled else "".join(titles)
    return sheet


def _for_paper(request: NewRoom) -> NewRoom:
    chosen = request.activities if request.mode == MIXED else [request.mode]
    activities = [name for name in ON_PAPER if name in chosen] or list(USUAL)
    return structs.replace(
        request,
        mode=MIXED,
        activities=activities,
        rounds=None,
        prompt="translate",
        answering="type",
        punctuation=False,
        questions=MOST_GAPS,
        class_id=None,
    )


def _unless_raced(item: Item, raced: set[int]) -> list[Item]:
    """Anyone can print a shared deck, so its key leaves out what a class is racing."""
    if isinstance(item, SentenceItem):
        return [] if racing.gives_away(item.sentence, raced) else [item]
    if not isinstance(item, ClozeRun):
        return [item]

    def is_raced(card: Cloze) -> bool:
        translations = {code: [text] for code, text in card.translations.items()}
        return racing.gives_away(Sentence(item.language, card.text, (), (), translations), raced)

    return [structs.replace(item, cards=tuple(own for own in item.cards if not is_raced(own)))]


def _sheet(items: Sequence[Item], settings: RoomSettings, rng: Random) -> Worksheet:
    words = [_word(card) for item in items if isinstance(item, WordRun) for card in item.cards]
    gaps = [_gapped(card) for item in items if isinstance(item, ClozeRun) for card in item.cards]
    sentences = [_scrambled(own, settings, rng) for own in items if isinstance(own, SentenceItem)]
    runs = (item for item in items if isinstance(item, NounRun))
    nouns = [Pluralised(noun.label, noun.plurals) for run in runs for noun in run.cards]
    rng.shuffle(words)
    rng.shuffle(nouns)
    way = direction(settings.language, " ".join(item.answer for item in items[:5]))
    return Worksheet(settings.language, way, "", words, gaps, sentences, nouns)


def _word(card: WordCard) -> Word:
    return Word(card.prompt, card.prompt_language, list(card.passing), card.answer_language)


def _gapped(card: Cloze) -> Gapped:
    others = card.answers[1:]
    return Gapped(card.parts, card.blanks, card.fills, others, card.translations, card.credit)


def _scrambled(item: SentenceItem, settings: RoomSettings, rng: Random) -> Scrambled:
    sentence = in_chunks(item.sentence)
    faces = list(sentence.tiles)
    for place, mark in marks_by_place(sentence, settings, faces).items():
        faces[place] = mark.face
    dealt = decoys.candidates(sentence, item.spare_decoys)[: decoys.wanted(sentence, settings)]
    faces += dealt
    right = {keys_of(order) for order in (sentence.tiles, *sentence.orders)}

    def likeness(places: list[int]) -> tuple[bool, int]:
        own = tuple(sentence.tiles[place] for place in places if place < len(sentence.tiles))
        is_right = keys_of(own) in right
        return is_right, sum(abs(one - other) == 1 for one, other in pairwise([-1, *places]))

    shuffles = (rng.sample(range(len(faces)), len(faces)) for _ in range(SHUFFLES))
    others = (order_as_text(sentence, order) for order in sentence.orders)
    return Scrambled(
        [faces[place] for place in min(shuffles, key=likeness)],
        len(dealt),
        list(dict.fromkeys([sentence.text, *others])),
        dict(item.translations),
        sentence.credit,
    )
