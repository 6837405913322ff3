"""Picks the word to leave out of a sentence in which its teacher marked none."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from wordrace.language.frequency import everyday_rank
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import tile_spans
from wordrace.modes.gap.grammar import reading_of
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import Words
from wordrace.modes.gap.lesson_words import LessonWords
from wordrace.protocol.checks import Span
from wordrace.protocol.settings import RoomSettings

FUNCTION_WORDS = 60  # a language's commonest, which a translation seldom pins down

_WEIGHTS = {"verbs": 6, "adjectives": 4, "articles": 2, "nouns": 2, "prepositions": 1}
# What each of the library's grammar points is about: a kind of word, or a verb's part or tense
_PRACTISED_BY = {
    "participle": "perfect-tense present-perfect passive",
    "gerund": "present-continuous past-continuous gerunds-and-infinitives",
    "infinitive": "near-future infinitive-with-zu gerunds-and-infinitives",
    "finite": "to-be modal-verbs separable-verbs reflexive-verbs ser-and-estar gustar verb-second",
    "present": "present-tense",
    "past": "past-tense",
    "preterite": "preterite",
    "imperfect": "imperfect",
    "future": "future",
    "conditional": "conditional",
    "subjunctive": "subjunctive conditional",
    "imperative": "imperative",
    "articles": "accusative dative genitive",
    "possessive": "possessives",
    "prepositions": "prepositions por-and-para",
    "adjectives": "adjective-endings adjective-agreement",
}


class Pick(NamedTuple):
    span: Span
    reading: Reading
    is_listed: bool = False  # in the lesson's vocabulary


def pick(
    sentence: Sentence, words: Words, listed: LessonWords, settings: RoomSettings, rng: Random
) -> Pick | None:
    """The best that the sentence has, which may not be of the kind that was asked for."""
    text = sentence.text
    readings = {span: reading_of(words, at) for at, span in enumerate(words.spans)}
    in_lesson = set(listed.spans_in(words, text))
    known = [span for span, reading in readings.items() if reading.kind or reading.base]
    spans = {*in_lesson, *known, *_content_words(sentence)}
    picks = [
        Pick(span, readings.get(span, Reading()), span in in_lesson)
        for span in sorted(spans)
        if _stands_alone(text, span, readings.get(span, Reading()))
    ]
    meaning = " ".join(texts[0] for texts in sentence.translations.values() if texts).lower()

    def merit(own: Pick) -> tuple[float, ...]:
        reading, word = own.reading, text[slice(*own.span)].lower()
        is_in_sight = words.all.count(word) > 1 or (len(word) > 3 and word in meaning)
        return (
            is_as_asked(own, settings),
            settings.answering == "choose" and bool(reading.wrong),
            own.is_listed,
            is_practised(reading, settings),
            not is_in_sight,
            reading.kind is not None,
            reading.settled or (words.translated and reading.kind in ("nouns", "prepositions")),
            words.translated or reading.base != word,  # or its cue would be the answer
            settings.answering == "choose" and len(reading.wrong) > 1,
            -rng.expovariate(_WEIGHTS.get(reading.kind or "", 1)),
        )

    return max(picks, key=merit, default=None)


def is_as_asked(own: Pick, settings: RoomSettings) -> bool:
    return settings.gaps in ("auto", own.reading.kind)


def is_practised(reading: Reading, settings: RoomSettings) -> bool:
    traits = (reading.kind or "", reading.role, *reading.notes)
    return any(
        tag in _PRACTISED_BY.get(own, "").split() for own in traits for tag in settings.grammar
    )


def _content_words(sentence: Sentence) -> Iterator[Span]:
    """For any language. Where there are none, any word does."""
    spans = tile_spans(sentence.text, sentence.tiles)
    plain = [
        (span, tile)
        for span, tile in zip(spans, sentence.tiles, strict=False)
        if tile[0].isalpha() and (sentence.language == "de" or not tile[0].isupper())
    ]
    rare = [span for span, tile in plain if everyday_rank(tile, sentence.language) > FUNCTION_WORDS]
    yield from rare or (span for span, _ in plain)


def _stands_alone(text: str, span: Span, reading: Reading) -> bool:
    """It is not half of "week-end", and something is left to go by."""
    before, after = text[: span[0]], text[span[1] :]
    is_joined = before.endswith("-") or (after.startswith("-") and reading.kind != "verbs")
    return not is_joined and any(map(str.isalnum, before + after))
