"""Picks a match's words: the host's own, those of a lesson, or the bundled answers."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from wordrace.language.school_filter import suits_school
from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Source
from wordrace.modes.word.alphabet import KEYBOARDS, can_be_typed, cells_of
from wordrace.modes.word.item import WordItem
from wordrace.modes.word.lists import LENGTHS, word_list
from wordrace.modes.word.own_words import own_word
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

DEFAULT_LANGUAGE = "en"
DIFFICULTIES = ("easy", "medium", "hard")
GERMAN_TITLES = ("Herr", "Herrn", "Frau", "Familie", "Dr.")  # Müller is a noun too
ELISION = re.compile(r"^(?:[cdjlmnst]|qu)['’]")  # French: l'école, qu'elle


def choose(source: Source, count: int, rng: Random) -> list[WordItem]:
    settings = source.settings
    language = settings.language or DEFAULT_LANGUAGE
    if language not in KEYBOARDS:
        message = f"Word guessing is played in {', '.join(KEYBOARDS)}, not in “{language}”."
        raise Refused("unplayable", message, detail=language)

    if source.own:
        words = [own_word(text, language) for text in source.own if text.strip()]
    elif source.sentences is not None:
        words = _distinct(_lesson_words(source.sentences, language, settings))
        rng.shuffle(words)
    else:
        words = _bundled_words(language, settings)
        rng.shuffle(words)

    unlisted = _unlisted(words, language)
    seen = {answer.lower() for answer in source.seen}
    fresh = words if source.own else [word for word in words if word.lower() not in seen]
    return [
        WordItem(word, language, also_valid=unlisted[len(cells_of(word, language))])
        for word in fresh[:count]
    ]


def _lesson_words(
    sentences: Sequence[Sentence], language: str, settings: RoomSettings
) -> Iterable[str]:
    for sentence in sentences:
        if sentence.language != language:
            continue
        for before, tile in pairwise(("", *sentence.tiles)):
            word = ELISION.sub("", tile) if language == "fr" else tile
            cells = cells_of(word, language)
            if len(cells) != settings.letters or not can_be_typed(cells, language):
                continue
            if _is_a_name(word, language) or (before in GERMAN_TITLES and word.istitle()):
                continue
            if not settings.school_filter or suits_school(word, language):
                yield word


def _is_a_name(word: str, language: str) -> bool:
    if language == "de" and word.istitle():  # as every noun is
        cells = cells_of(word, language)
        return not word_list(language, len(cells)).accepts(cells)
    return not word.islower()


def _bundled_words(language: str, settings: RoomSettings) -> list[str]:
    """A difficulty is a third of the answers, by how common they are."""
    answers = list(word_list(language, settings.letters).answers)
    if settings.difficulty is None:
        return answers
    third = DIFFICULTIES.index(settings.difficulty)
    return answers[len(answers) * third // 3 : len(answers) * (third + 1) // 3]


def _distinct(words: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(word.lower(), word)
    return list(first.values())


def _unlisted(words: Iterable[str], language: str) -> dict[int, tuple[str, ...]]:
    """By length, the cells of the words that the bundled list would refuse as guesses."""
    all_cells = {cells_of(word, language) for word in words}
    unlisted = sorted(
        cells for cells in all_cells if not word_list(language, len(cells)).accepts(cells)
    )
    return {
        length: tuple(cells for cells in unlisted if len(cells) == length) for length in LENGTHS
    }
