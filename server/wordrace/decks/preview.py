"""What a teacher is shown of a deck before it is saved."""

from collections import defaultdict
from collections.abc import Sequence

from wordrace.decks.reader import Reading
from wordrace.decks.writers import lesson_rows
from wordrace.language.codes import direction
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import can_split

SHOWN = 100  # of each list
MAX_EDITABLE_SENTENCES = 2_000


def preview(reading: Reading) -> dict[str, object]:
    by_language: defaultdict[str, list[Sentence]] = defaultdict(list)
    for sentence in reading.sentences:
        by_language[sentence.language].append(sentence)
    return {
        "languages": [_language(code, sentences) for code, sentences in by_language.items()],
        "school_filter": reading.is_corpus,
        "skipped": {"count": reading.skipped_count, "first": reading.skipped[:SHOWN]},
        "table": editable_table(reading.sentences),
    }


def editable_table(sentences: Sequence[Sentence]) -> list[list[str]] | None:
    """The deck as a lesson under its header, unless it is more than a page can edit."""
    return list(lesson_rows(sentences)) if len(sentences) <= MAX_EDITABLE_SENTENCES else None


def _language(code: str, sentences: list[Sentence]) -> dict[str, object]:
    playable = [sentence for sentence in sentences if sentence.playable]
    return {
        "code": code,
        "direction": direction(code),
        "splittable": can_split(code),
        "playable": _sample(playable),
        "unplayable": _sample([sentence for sentence in sentences if not sentence.playable]),
        "filtered": _sample([sentence for sentence in playable if not sentence.suits_school]),
    }


def _sample(sentences: list[Sentence]) -> dict[str, object]:
    first = [
        {
            "text": sentence.text,
            "tiles": sentence.tiles,
            "orders": sentence.orders,
            "hints": {code: texts[0] for code, texts in sentence.translations.items() if texts},
        }
        for sentence in sentences[:SHOWN]
    ]
    return {"count": len(sentences), "first": first}
