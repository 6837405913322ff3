"""What a gap shows, so that a typed answer can be found and no other is as good."""

import unicodedata
from collections.abc import Sequence

from wordrace.language.sentence import GapNote
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.protocol.gap import Blank


def blank_for(
    fill: str,
    readings: Sequence[Reading],
    note: GapNote,
    *,
    is_part: bool,
    translated: bool,
    from_memory: bool,
) -> Blank:
    """`readings` are those of the words that it touches."""
    if note.cue:
        return Blank(note.cue)
    if note.others and translated:
        return Blank()  # the teacher has listed what fits, and a cue would suit only one
    if len(readings) > 1:
        verbs = [own.base for own in readings if own.kind == "verbs" and own.base]
        hidden = from_memory or not verbs or verbs[-1] in fill.lower().split()
        letters = " ".join(_letters(word, translated or not hidden) for word in fill.split())
        return Blank("" if hidden else verbs[-1], letters=letters)

    (reading,) = readings
    # A base form that is the answer is given only where nothing else says which word is meant.
    is_recalled = translated and (from_memory or reading.base == fill.lower())
    base = "" if is_part or is_recalled or reading.kind == "nouns" else reading.base
    cue = ", ".join(filter(None, (base, reading.person)))
    if base or is_part or reading.kind == "articles":
        return Blank(cue, reading.notes, "" if reading.settled else _masked(fill, 0))
    return Blank(cue, reading.notes, _letters(fill, translated))


def _letters(word: str, is_known: bool) -> str:
    """The first letter tells synonyms apart. With no meaning to go by, half the word is given."""
    length = sum(map(str.isalnum, word))
    first = len("الم") if word.startswith("ال") else 1  # the Arabic article tells nothing
    return _masked(word, min(first, length - 1) if is_known else length // 2)


def _masked(word: str, shown: int) -> str:
    masked, letters = "", 0
    for character in word:
        letters += character.isalnum()
        if letters <= shown or not (character.isalnum() or _is_mark(character)):
            masked += character
        elif character.isalnum():
            masked += "_"
    return masked


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
