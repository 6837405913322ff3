"""Prints gaps with their wrong choices and cues, for someone to label.

    python data/tools/sample_gaps.py TATOEBA_FOLDER tuning|held-out picked|marked COUNT [SEED]

A marked gap is any word, as a teacher might tap it. COUNT is for each language. Every other
sentence goes without its translation. The rules were tuned without the held-out sentences.
"""

import gzip
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Literal

from wordrace.language.markup import write_markup
from wordrace.modes.gap.choosing import choose_runs, read_own
from wordrace.modes.interface import LessonLine, Source
from wordrace.protocol.settings import RoomSettings, WordKind

FILES = {"de": "deu", "es": "spa", "fr": "fra", "en": "fra"}
KINDS: tuple[Literal["auto", WordKind], ...] = (
    "auto",
    "verbs",
    "auto",
    "verbs",
    "articles",
    "adjectives",
    "nouns",
)
MAX_WORDS = 12


def pairs(folder: Path, language: str, *, held_out: bool) -> Iterator[tuple[str, str]]:
    with gzip.open(
        folder / "manythings" / f"{FILES[language]}.txt.gz", "rt", encoding="utf-8"
    ) as f:
        for line in f:
            english, other = line.strip().split("\t")[:2]
            text, meaning = (english, other) if language == "en" else (other, english)
            is_held_out = sha256(text.encode()).hexdigest()[0] in "01"
            if is_held_out == held_out and 2 < len(text.split()) <= MAX_WORDS:
                yield text, meaning


def with_a_gap(text: str, rng: Random) -> str:
    return write_markup(text, gaps=(rng.choice([*re.finditer(r"\w+", text)]).span(),))


def sample(lines: list[tuple[str, str]], language: str, count: int) -> Iterator[str]:
    for (text, meaning), kind, translated in zip(lines, cycle(KINDS), cycle((True, False))):
        settings = RoomSettings(mode="gap", language=language, gaps=kind, answering="choose")
        hints = {"fr" if language == "en" else "en": meaning} if translated else {}
        source = Source(settings, [text], own_hints=[hints])
        read = read_own(LessonLine(text, hints), source)
        if read.problem or read.doubt:
            continue
        (card,) = choose_runs(source, 1, Random(0))[0].cards
        (blank,) = card.blanks
        cues = " ".join(filter(None, (blank.cue, *blank.notes, blank.letters)))
        yield "\t".join((language, card.label, ", ".join(card.wrong), cues, *hints.values()))
        if not (count := count - 1):
            return


def main() -> None:
    folder, part, gaps, count, *seed = sys.argv[1:]
    for language in FILES:
        lines = list(pairs(Path(folder), language, held_out=part == "held-out"))
        rng = Random("".join(seed))
        rng.shuffle(lines)
        if gaps == "marked":
            lines = [(with_a_gap(text, rng), meaning) for text, meaning in lines]
        print(*sample(lines, language, int(count)), sep="\n")


if __name__ == "__main__":
    main()
