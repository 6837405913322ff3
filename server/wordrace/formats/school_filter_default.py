"""Whether a deck's rooms should start with the school filter on."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordrace.language.sentence import Sentence

if TYPE_CHECKING:
    from wordrace.formats.reader import Reading

MAX_ROWS_READ_THROUGH = 500  # nobody has checked every line of a longer lesson


def needs_school_filter(reading: "Reading", existing: Sequence[Sentence] = ()) -> bool:
    """Whether this brings in sentences that its teacher is unlikely to have read."""
    known = {(sentence.language, sentence.text) for sentence in existing}
    added = [own for own in reading.sentences if (own.language, own.text) not in known]
    if reading.is_corpus and added:
        return True
    outgrown = _is_long(reading.sentences) and not _is_long(existing)
    return outgrown or _is_long(added)


def _is_long(sentences: Sequence[Sentence]) -> bool:
    by_language = Counter(sentence.language for sentence in sentences)
    return max(by_language.values(), default=0) > MAX_ROWS_READ_THROUGH
