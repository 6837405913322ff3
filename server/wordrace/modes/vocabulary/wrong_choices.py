"""Gives a card wrong choices that no setting and no synonym could make right."""

from collections.abc import Iterable
from typing import get_args

from msgspec import structs

from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.glossary import WORD, Entry
from wordrace.modes.vocabulary.grading import judge
from wordrace.protocol.vocabulary import Slip

WRONG_CHOICES = 3

_ANY_SLIP = frozenset(get_args(Slip))


def with_wrong_choices(card: WordCard, candidates: Iterable[Entry]) -> WordCard:
    """From the same lines in every language, so that all players have the same question."""
    rivals: list[Entry] = []
    for other in candidates:
        if not any(map(other.may_mean, rivals)) and not _could_pass(other, card):
            rivals.append(other)
        if len(rivals) == WRONG_CHOICES:
            break
    languages = card.meanings if card.reverse else [card.through]
    wrong = {
        own: tuple(filter(None, (_choice(rival, card, own) for rival in rivals)))
        for own in languages
    }
    return structs.replace(card, wrong=wrong)


def _choice(entry: Entry, card: WordCard, language: str) -> str:
    side = entry.sides.get(language if card.reverse else WORD)
    return side.headword if side else ""


def _could_pass(entry: Entry, card: WordCard) -> bool:
    for asked in map(card.in_language, {card.through, *card.synonyms}):
        text = _choice(entry, card, asked.through)
        if text and judge(text, asked.forms, asked.answer_language, _ANY_SLIP).right:
            return True
    return False
