"""Items' words for searching, as format 0002 has them."""

import unicodedata
from functools import lru_cache

_PLAIN = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "\u0640": ""}
_PLAIN |= {"\u06cc": "\u064a", "\u0649": "\u064a", "\u06a9": "\u0643"}


def searchable(text: str, translations: dict[str, list[str]]) -> str:
    return "".join(
        f" {language}:{word}"
        for language, own in ({"": [text]} | translations).items()
        for word in dict.fromkeys("".join(map(_folded, " ".join(own))).split())
    )


@lru_cache(maxsize=2**16)
def _folded(letter: str) -> str:
    return "".join(map(_plain, unicodedata.normalize("NFKD", letter).casefold()))


def _plain(letter: str) -> str:
    if unicodedata.combining(letter) or unicodedata.category(letter) == "Cf":
        return ""
    return _PLAIN.get(letter, letter if unicodedata.category(letter)[0] in "LMN" else " ")
