"""Finds the words of a text, as they are written."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

UNSPACED = frozenset({"ja", "zh"})
TITLES = frozenset({"Mr", "Mrs", "Ms", "Dr", "Dra", "Prof", "St", "Jr", "Sr", "Sra", "Srta", "Sig"})

_ABBREVIATIONS = TITLES | {"Mt", "Nr", "Ud", "Uds", "bzw", "ca", "etc", "usw", "vs"}
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")  # U.S, a.m, z.B
_SIGNS = "%‰°&+=×÷#@§׳"  # read aloud, so part of a word; currency signs are too
_STOPS = frozenset(".!?…:")
_OPENERS = frozenset("\"'“”„‘‚«»‹¿¡—–-")
_BREAK = re.compile(r"(?<=[—…])(?=\w)|(?<=\.\.\.)(?=\w)|(?<=[^\W\d][,;!?،])(?=[^\W\d])")
_UNSPACED_BREAK = re.compile(r"[\s、。，！？；：…—!?;]+|,(?!\d)")
_BRACKETS = re.compile(r"[「」『』（）()“”\"《》]")
_OPENING_APOSTROPHE = re.compile(r"(?<!\w)['‘]\w")
_NEGATIVE = re.compile(r"[-−]\d")

Word = tuple[str, bool]  # as written, and whether it opens a sentence or a quotation


def spaced_words(text: str, language: str) -> list[Word]:
    """The words between spaces, without the punctuation around them."""
    text = unicodedata.normalize("NFC", text)
    chunks = text.split()
    words: list[Word] = []
    opens = True
    for index, chunk in enumerate(chunks, 1):
        if chunk.isalpha():
            words.append((chunk, opens))
            opens = False
            continue
        for before, word, after in _parts(chunk):
            if not any(map(str.isalnum, word)):
                if word and words:  # a lone sign stays with its number: "5 €"
                    words[-1] = (f"{words[-1][0]} {word}", words[-1][1])
                opens = opens or "«" in chunk or not _STOPS.isdisjoint(chunk)
                continue
            if after[:1] == "." and _keeps_dot(word, language, last=index == len(chunks)):
                word, after = word + ".", after[1:]
            elif after[:1] in ("'", "’") and not _OPENING_APOSTROPHE.search(text):
                word += after[0]  # un po', my parents'
            words.append((word, opens or not _OPENERS.isdisjoint(before)))
            opens = not _STOPS.isdisjoint(after)
    return words


def segmented_words(text: str, language: str) -> list[Word]:
    """Japanese phrases or Chinese words."""
    segment = _segmenter(language)
    pieces: list[str] = []
    for clause in _UNSPACED_BREAK.split(unicodedata.normalize("NFC", text)):
        for piece in segment(clause):
            if piece in ("%", "％") and pieces:
                pieces[-1] += piece
            else:
                pieces.append(trim(_BRACKETS.sub("", piece))[1])
    return [(piece, False) for piece in pieces if any(map(str.isalnum, piece))]


def trim(chunk: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word, and the punctuation after it."""
    start, end = 0, len(chunk)
    while start < end and not (_is_spoken(chunk[start]) or _NEGATIVE.match(chunk, start)):
        start += 1
    while end > start and not _is_spoken(chunk[end - 1]):
        end -= 1
    return chunk[:start], chunk[start:end], chunk[end:]


@lru_cache(maxsize=8192)
def _parts(chunk: str) -> list[tuple[str, str, str]]:
    return [trim(part) for part in _BREAK.split(chunk)]


def _is_spoken(character: str) -> bool:
    if character.isalnum() or character in _SIGNS or character == "％":
        return True
    is_emoji_selector = character == "\ufe0f"
    return unicodedata.category(character) in ("Mn", "Mc", "Sc") and not is_emoji_selector


def _keeps_dot(word: str, language: str, *, last: bool) -> bool:
    if word in _ABBREVIATIONS or ("." in word and _DOTTED.fullmatch(word)):
        return True
    is_initial = len(word) == 1 and word.isupper() and word != "I"
    is_ordinal = language == "de" and len(word) <= 2 and word.isdigit()
    return (is_initial or is_ordinal) and not last


@cache
def _segmenter(language: str) -> Callable[[str], list[str]]:
    segment: Callable[[str], list[str]]
    if language == "ja":
        import budoux

        segment = budoux.load_default_japanese_parser().parse
    else:
        import rjieba

        segment = rjieba.cut
    return segment
