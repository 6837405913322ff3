"""Picks a match's sentences and their gaps, and cuts them into runs, one a round."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import prod
from random import Random
from typing import NamedTuple

from wordrace.language.checks import checked
from wordrace.language.markup import read_markup
from wordrace.language.sentence import GapNote, Sentence
from wordrace.language.tiles import Unsplittable, plain_tiles
from wordrace.modes.gap.cloze import BETWEEN_FILLS, Cloze
from wordrace.modes.gap.cutting import (
    MAX_ANSWER_LENGTH,
    MAX_ANSWERS,
    MAX_GAPS,
    cut,
    translations_of,
)
from wordrace.modes.gap.grammar.words import Words
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.gap.lesson_words import LessonWords
from wordrace.modes.gap.picking import is_as_asked, pick
from wordrace.modes.interface import LessonLine, OwnLine, Source, in_rounds
from wordrace.modes.sentence.choosing import ORDER_SEPARATOR
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

SPARE_SENTENCES = 3  # times as many as are needed are looked through

_read_once = lru_cache(maxsize=4)(LessonWords)  # and not for each line of a list
_REASONS = {
    "no_gap": "has no word to leave out. Mark one like this: She *went* home.",
    "too_many_gaps": f"has over {MAX_GAPS} gaps, or over {MAX_ANSWERS} ways to fill them.",
    "long_gap": f"has over {MAX_ANSWER_LENGTH} characters in its gaps.",
}


class UnplayableError(Exception):
    """Its argument is the problem's code."""


class Made(NamedTuple):
    cloze: Cloze
    is_as_asked: bool  # marked, or of the kind of word that was set
    is_the_lessons: bool  # marked, or in its vocabulary


def choose_runs(source: Source, count: int, rng: Random) -> list[ClozeRun]:
    settings = source.settings
    listed = _lesson_words(source)
    if source.own:
        clozes = [_own_or_refused(line, source, listed) for line in source.own_lines]
        rounds = in_rounds(clozes, source.own_per_round)
    else:
        clozes = _from_deck(source, listed, count, rng)[: count * settings.questions]
        rounds = in_rounds(clozes, settings.questions)
    return [ClozeRun(cards, settings.language) for cards in rounds[:count]]


def read_own(line: LessonLine, source: Source) -> OwnLine:
    settings = source.settings
    try:
        made = _own(line, source, _lesson_words(source))
    except UnplayableError as problem:
        return OwnLine(line.text, problem=problem.args[0])
    read = OwnLine(made.cloze.text, detail=made.cloze.answers[0], apt=made.is_the_lessons)
    if not made.is_as_asked:
        read.doubt = "other_gap"
    elif settings.answering == "choose" and not made.cloze.wrong:
        read.doubt = "typed_gap"
    return read


def made_of(sentence: Sentence, listed: LessonWords, settings: RoomSettings, rng: Random) -> Made:
    if sentence.gaps:
        _ensure_within_limits(sentence)
        return Made(cut(sentence, sentence.gaps, settings.hint), True, True)
    translated = bool(translations_of(sentence, settings.hint))
    words = Words(sentence.text, sentence.language, translated=translated)
    found = pick(sentence, words, listed, settings, rng)
    if found is None or found.span[1] - found.span[0] > MAX_ANSWER_LENGTH:
        raise UnplayableError("no_gap")
    from_memory = found.is_listed and settings.gaps == "auto"
    cloze = cut(sentence, [found.span], settings.hint, from_memory=from_memory)
    return Made(cloze, is_as_asked(found, settings), found.is_listed)


def _lesson_words(source: Source) -> LessonWords:
    return _read_once(tuple(line.text for line in source.lesson.words), source.settings.language)


def _ensure_within_limits(sentence: Sentence) -> None:
    fills = [sentence.text[start:end] for start, end in sentence.gaps]
    each = [(fill, *sentence.gap_notes.get(fill, GapNote()).others) for fill in fills]
    if len(fills) > MAX_GAPS or prod(map(len, each)) > MAX_ANSWERS:
        raise UnplayableError("too_many_gaps")
    if len(BETWEEN_FILLS.join(max(own, key=len) for own in each)) > MAX_ANSWER_LENGTH:
        raise UnplayableError("long_gap")


def _own_or_refused(line: LessonLine, source: Source, listed: LessonWords) -> Cloze:
    try:
        return _own(line, source, listed).cloze
    except UnplayableError as problem:
        message = f"“{line.text}” {_REASONS[problem.args[0]]}"
        raise Refused("unplayable", message, detail=line.text) from None


def _own(line: LessonLine, source: Source, listed: LessonWords) -> Made:
    """Its gap follows from its text, so the one that is played is the one in the preview."""
    language = source.settings.language
    marked = read_markup(" ".join(line.text.partition(ORDER_SEPARATOR)[0].split()))
    sentence = Sentence(language, marked.text, (), gaps=marked.gaps, gap_notes=marked.gap_notes)
    sentence.translations = {code: [hint] for code, hint in line.hints.items()}
    with suppress(Unsplittable):  # a marked gap needs no tiles
        sentence.tiles = plain_tiles(marked.text, language)
    for check in source.own_checks:
        if check.text == sentence.text:
            sentence = checked(sentence, check)
    return made_of(sentence, listed, source.settings, Random(sentence.text))


def _from_deck(source: Source, listed: LessonWords, rounds: int, rng: Random) -> list[Cloze]:
    """The lesson's own gaps come first. One with no fair choices is a last resort."""
    settings, wanted = source.settings, rounds * source.settings.questions
    found: list[Made] = []
    for sentence in _unseen(source):
        with suppress(UnplayableError):
            if (made := made_of(sentence, listed, settings, rng)).is_as_asked:
                found.append(made)
        if len(found) == wanted * SPARE_SENTENCES:
            break
    if settings.answering == "choose":
        with_choices = [made for made in found if made.cloze.wrong]
        found = (
            sorted(found, key=lambda made: not made.cloze.wrong)
            if len(with_choices) < settings.questions
            else with_choices
        )
    return [made.cloze for made in sorted(found, key=lambda made: not made.is_the_lessons)]


def _unseen(source: Source) -> Iterator[Sentence]:
    settings, sentences = source.settings, source.sentences or ()
    seen, texts = "\n".join(source.seen), set()
    for sentence in sorted(sentences, key=lambda own: not own.gaps):
        is_fit = sentence.suits_school or not settings.school_filter
        is_new = sentence.text not in texts and sentence.text not in seen
        if is_fit and is_new and (sentence.gaps or not sentence.is_word):
            texts.add(sentence.text)
            yield sentence
