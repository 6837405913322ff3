"""Finds a lesson's vocabulary in its sentences, in whatever form it stands there."""

import re
from collections.abc import Iterable, Iterator

from wordrace.modes.gap.grammar.forms import LANGUAGES
from wordrace.modes.gap.grammar.words import UNSPACED_SCRIPT, Words
from wordrace.protocol.checks import Span

MAX_WORDS = 4  # of a phrase

_ASIDE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_LEADING = {
    "de": "der|die|das|eine?|sich",
    "en": "the|an?|to",
    "es": "el|la|los|las|una?",
    "fr": "les?|la|l'|une?|se|s'",
    "it": "il|lo|la|l'|i|gli|le|un[ao]?",
    "nl": "de|het|een",
    "pt": "[oa]s?|uma?",
}


class LessonWords:
    def __init__(self, lines: Iterable[str], language: str) -> None:
        self._language = language
        printed = {word for line in lines for word in _headwords(line, language)}
        self._phrases = {tuple(Words(word, language, translated=False).all) for word in printed}
        self._unspaced = sorted(filter(UNSPACED_SCRIPT.search, printed))

    def spans_in(self, words: Words, text: str) -> Iterator[Span]:
        if not self._phrases:
            return
        for at, (start, end) in enumerate(words.spans):
            for length in range(min(MAX_WORDS, len(words.all) - at), 0, -1):
                if tuple(words.all[at : at + length]) in self._phrases:
                    yield start, words.spans[at + length - 1][1]
                    break
            else:
                if any((base,) in self._phrases for base in self._bases(words, at)):
                    yield start, end
        for word in self._unspaced:
            if (start := text.find(word)) >= 0:
                yield start, start + len(word)

    def _bases(self, words: Words, at: int) -> list[str]:
        if self._language not in LANGUAGES:
            return []
        found = (words.as_a(kind, at) for kind in ("verb", "adjective", "noun"))
        return [own.base.lower() for of_a_kind in found for own in of_a_kind[:1]]


def _headwords(printed: str, language: str) -> Iterator[str]:
    """Of an entry such as "die Katze, -n" or "el ordenador / la computadora (LAm)"."""
    for variant in re.split("[/;]", _ASIDE.sub(" ", printed).replace("’", "'")):
        word = variant.partition(",")[0].strip(" .!?¡¿…")
        if language in _LEADING:
            word = re.sub(rf"(?i)^(?:{_LEADING[language]})(?:\s+|(?<='))", "", word)
        if len(word) > 2 or UNSPACED_SCRIPT.search(word):
            yield word
