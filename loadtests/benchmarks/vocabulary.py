"""What the vocabulary and gap races cost: reading tables, picking questions, and grading."""

import gzip
import json
from random import Random
from time import perf_counter

import msgspec

from loadtests.benchmarks.plurals import in_microseconds
from wordrace.decks.starter import ANALYSED
from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Source
from wordrace.modes.registry import MODES
from wordrace.modes.vocabulary.topic_lists import glossary_of
from wordrace.protocol.requests import Answer
from wordrace.protocol.settings import RoomSettings

ROUNDS = 80


def measure_grading(
    settings: RoomSettings, sentences: list[Sentence] | None = None
) -> dict[str, object]:
    """Each word is misspelt first, which is compared with every form, and then answered."""
    mode, rng = MODES["vocabulary" if sentences is None else "gap"], Random(1)
    start = perf_counter()
    runs = mode.choose(Source(settings, sentences=sentences), ROUNDS, rng)
    picking = perf_counter() - start
    grading = []
    for run in runs:
        mode.warm(run)
        puzzle = run.deal(settings, rng)
        attempt = puzzle.begin("wide")
        for slip in ("x", ""):
            for card in puzzle.cards:  # type: ignore[attr-defined]
                answer = Answer(1, card.answers[0] + slip, attempt.item)
                start = perf_counter()
                puzzle.apply(attempt, answer, attempt.ready_at + 2)
                grading.append(perf_counter() - start)
    return {
        "answers": len(grading),
        "pick_a_round_ms": round(picking / len(runs) * 1e3, 2),
        "answer_us": in_microseconds(grading),
    }


def starter_sentences(language: str) -> list[Sentence]:
    starter = msgspec.json.Decoder(Sentence).decode_lines(gzip.decompress(ANALYSED.read_bytes()))
    return [own for own in starter if own.language == language]


def main() -> None:
    start = perf_counter()
    words = len(glossary_of("de").entries)
    report = {
        "topic_lists": {"words": words, "ms": round((perf_counter() - start) * 1e3)},
        "german": measure_grading(RoomSettings(language="de")),
        "into_arabic": measure_grading(RoomSettings(language="de", hint="ar", direction="from")),
        "chosen": measure_grading(RoomSettings(language="de", answering="choose")),
        "french_gaps": measure_grading(RoomSettings(language="fr"), starter_sentences("fr")),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
