"""Which language some lines are in, where their commonest words leave no doubt."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from wordrace.language.frequency import BASIC_RANK, commonest_words

KNOWN_WORDS = 5_000
SAMPLE_LENGTH = 4_000  # characters
LEAST_KNOWN = 3  # different words
LEAST_LIKENESS = 0.4
LEAST_LEAD = 1.4  # over the next language, as a factor

_BY_SCRIPT = {
    "LATIN": ("en", "de", "es", "fr", "it", "pt", "nl", "pl", "tr", "sv"),
    "CYRILLIC": ("ru", "uk"),
    "ARABIC": ("ar", "fa"),
    "GREEK": ("el",),
    "HEBREW": ("he",),
}
# These share many words with a neighbour, and some letters with none.
_BY_LETTERS = {
    "uk": (re.compile("[іїєґ]"), re.compile("[ыэъёўәј]")),
    "ar": (re.compile("[ةيك]"), re.compile("[پچژگکی]")),
}
# Stress marks and vowel points, which textbooks print and word lists lack
_READING_AIDS = re.compile("[\u0300\u0301\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]")
_WORD = re.compile(r"[^\W\d_]{2,}")


def guess_language(texts: Iterable[str], expected: str = "") -> str:
    """A code, or nothing. The expected language is given the benefit of any doubt."""
    words = _words(" ".join(texts))
    scripts = Counter(unicodedata.name(word[0], " ").split(" ")[0] for word in words)
    codes = _BY_SCRIPT.get(max(scripts, key=scripts.__getitem__, default=""), ())
    if not codes:
        return ""
    letters = "".join(words)
    for code, (own, foreign) in _BY_LETTERS.items():
        if code in codes and own.search(letters) and not foreign.search(letters):
            return code
    scores = {code: _likeness(words, code) for code in (*codes, expected) if code}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < LEAST_LIKENESS or len(words & _ranks(best).keys()) < LEAST_KNOWN:
        return ""
    close = [code for code, score in scores.items() if score * LEAST_LEAD > scores[best]]
    return expected if expected in close else best if close == [best] else ""


def likeness(text: str, language: str) -> float:
    """0 if none of its words is common in the language, up to 2 if all are basic."""
    return _likeness(_words(text), language) if language else 0


def _likeness(words: set[str], language: str) -> float:
    ranks = _ranks(language)
    points = sum(1 + (ranks[word] < BASIC_RANK) for word in words if word in ranks)
    return points / max(len(words), 1)


def _words(text: str) -> set[str]:
    composed = unicodedata.normalize("NFC", text[:SAMPLE_LENGTH])
    return set(_WORD.findall(_READING_AIDS.sub("", composed).casefold()))


@lru_cache(maxsize=16)
def _ranks(language: str) -> dict[str, int]:
    return {word: rank for rank, word in enumerate(commonest_words(language)[:KNOWN_WORDS])}
