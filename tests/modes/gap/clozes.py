"""Gap questions, made as a host's list makes them."""

from random import Random

from wordrace.modes.gap import MODE
from wordrace.modes.interface import Lesson, LessonLine, Source
from wordrace.protocol.settings import RoomSettings


def run_of(language, *lines, meaning="Its meaning.", words=(), **settings):
    source = Source(
        RoomSettings(mode="gap", language=language, **settings),
        lines,
        own_hints=[{"uk": meaning} if meaning else {}] * len(lines),
        own_per_round=len(lines),
        lesson=Lesson(words=[LessonLine(word) for word in words]),
    )
    (run,) = MODE.choose(source, 1, Random(0))
    return run


def cloze(language, line, **options):
    return run_of(language, line, **options).cards[0]
