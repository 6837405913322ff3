"""Which encoding a text file was saved in."""

import re

import chardet

from wordrace.formats.signatures import not_text
from wordrace.language.frequency import commonest_words

NEAR_TIE = 0.6  # of the best guess's confidence
MAX_GUESSES = 6
SAMPLE_BYTES = 20_000

_WORD = re.compile(r"\w+")


def detect_encoding(name: str, data: bytes) -> str:
    """A few accented letters fit several code pages, so words settle what letters leave open."""
    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data) + 1, prefer_superset=True
    )
    best = guesses[0]
    if best["encoding"] is None:
        raise not_text(name, best["mime_type"] or "")
    words = {
        (guess["encoding"], guess["language"] or ""): _accented_words(data, guess["encoding"])
        for guess in guesses[:MAX_GUESSES]
        if guess["encoding"] and guess["confidence"] >= best["confidence"] * NEAR_TIE
    }
    if len(set(words.values())) < 2:
        return best["encoding"]
    encoding, _ = max(words, key=lambda guess: _known_letters(words[guess], language=guess[1]))
    return encoding


def _accented_words(data: bytes, encoding: str) -> frozenset[str]:
    text = data[:SAMPLE_BYTES].decode(encoding, errors="replace")
    return frozenset(word.casefold() for word in _WORD.findall(text) if not word.isascii())


def _known_letters(words: frozenset[str], language: str) -> int:
    """One or two letters make a word by chance."""
    return sum(len(word) for word in words.intersection(commonest_words(language)) if len(word) > 2)
