"""A sentence's words as a search compares them: without case, accents or punctuation."""

import unicodedata

from wordrace.language.sentence import Sentence

# Letters that have no accent to lose, and those that Arabic and Persian keyboards type differently
_PLAIN = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "\u0640": ""}
_PLAIN |= {"\u06cc": "\u064a", "\u0649": "\u064a", "\u06a9": "\u0643"}


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letters = unicodedata.normalize("NFKD", chr(code)).casefold()
        folded = "".join(map(_plain, letters))
        if code <= 0xFFFF:  # which bounds the table
            self[code] = folded
        return folded


def _plain(letter: str) -> str:
    if unicodedata.combining(letter) or unicodedata.category(letter) == "Cf":
        return ""
    return _PLAIN.get(letter, letter if unicodedata.category(letter)[0] in "LMN" else " ")


_FOLDING = _Folding()


def words_in(text: str) -> list[str]:
    return text.translate(_FOLDING).split()


def searchable(sentence: Sentence) -> str:
    """Each word follows its hint language, if it has one: " :ich :singe en:i en:sing". Stored."""
    texts = {"": [sentence.text]} | sentence.translations
    return "".join(
        f" {language}:{word}"
        for language, own in texts.items()
        for word in dict.fromkeys(words_in(" ".join(own)))
    )
