"""Which tiles show that they begin or end the sentence, and how they then read."""

from msgspec import Struct

from wordrace.language.order_as_text import as_first_word, as_last_word
from wordrace.language.sentence import End, Sentence
from wordrace.language.word_order import most_marks
from wordrace.protocol.settings import RoomSettings


class Mark(Struct, array_like=True):
    end: End
    face: str  # the tile's text with its capital or its stop


def marks_by_place(sentence: Sentence, settings: RoomSettings, texts: list[str]) -> dict[int, Mark]:
    """`texts` are the sentence's tiles in order. With `punctuation` they already read as marked."""
    marks = {}
    for end in _ends(sentence, settings):
        place = 0 if end == "first" else len(sentence.tiles) - 1
        face = texts[place]
        if not settings.punctuation:
            face = face_of(face, end, sentence)
        marks[place] = Mark(end, face)
    return marks


def face_of(tile: str, end: End, sentence: Sentence) -> str:
    if end == "first":
        return as_first_word(tile, sentence.text, sentence.language)
    return as_last_word(tile, sentence.text)


def _ends(sentence: Sentence, settings: RoomSettings) -> tuple[End, ...]:
    if settings.marks == "always":
        return most_marks(sentence)
    # Whoever has heard the sentence knows how it begins and ends.
    return () if settings.marks == "never" or settings.prompt == "listen" else sentence.ends
