"""A host's list or a deck as the modes see it: words, and sentences."""

from collections.abc import Sequence

from wordrace.game.room import Origin
from wordrace.language.entries import entries_among
from wordrace.language.markup import with_markup
from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Lesson, LessonLine


def own_lines(origin: Origin) -> list[LessonLine]:
    hints = origin.own_hints or [{}] * len(origin.own)
    examples = origin.own_examples or [""] * len(origin.own)
    return list(map(LessonLine, origin.own, hints, examples))


def words_among(lines: Sequence[LessonLine]) -> list[bool]:
    return entries_among([line.text.partition("\t")[0] for line in lines])


def of_lines(lines: Sequence[LessonLine]) -> Lesson:
    sorted_out = list(zip(lines, words_among(lines), strict=True))
    return Lesson(
        [line for line, is_word in sorted_out if is_word],
        [line for line, is_word in sorted_out if not is_word],
    )


def of_deck(sample: Sequence[Sentence]) -> Lesson:
    return Lesson(
        [LessonLine(own.text, _hints(own), own.note, own.tags) for own in sample if own.is_word],
        [LessonLine(with_markup(own), _hints(own)) for own in sample if not own.is_word],
    )


def _hints(own: Sentence) -> dict[str, str]:
    """A word that is listed twice, as "die Bank" may be, has both meanings."""
    listed = {code: texts for code, texts in own.translations.items() if texts}
    return {
        code: " / ".join(texts[:3]) if own.is_word else texts[0] for code, texts in listed.items()
    }
