"""What a run becomes when its deck is edited."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from random import Random

from msgspec import structs

from wordrace.language.sentence import Sentence
from wordrace.modes.gap.choosing import UnplayableError, made_of
from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.gap.cutting import translations_of
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.gap.lesson_words import LessonWords
from wordrace.protocol.settings import RoomSettings


def run_now(
    run: ClozeRun, deck: Sequence[Sentence], settings: RoomSettings, likeness: float
) -> ClozeRun | None:
    """A text that is at least so like a vanished one is its correction."""
    by_text = {sentence.text: sentence for sentence in deck}
    others = by_text.keys() - {card.text for card in run.cards}
    cards = []
    for card in run.cards:
        texts = (
            [card.text]
            if card.text in by_text
            else get_close_matches(card.text, others, 1, likeness)
        )
        for text in texts:
            others.discard(text)
            with suppress(UnplayableError):
                cards.append(_card_now(card, by_text[text], settings))
    return structs.replace(run, cards=tuple(cards)) if cards else None


def _card_now(card: Cloze, sentence: Sentence, settings: RoomSettings) -> Cloze:
    translations = translations_of(sentence, settings.hint)
    is_same = sentence.text == card.text and bool(translations) == bool(card.translations)
    if is_same and not sentence.gaps:
        return structs.replace(card, translations=translations, note=sentence.note)
    return made_of(sentence, LessonWords((), sentence.language), settings, Random(0)).cloze
