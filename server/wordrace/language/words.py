"""What a word is, as against the punctuation around it."""

import re
import unicodedata

from wordrace.language.invisible import JOINERS

UNSPACED = frozenset({"ja", "zh"})

_SIGNS = "%％‰°&+=×÷#@§№׳"  # read aloud, so part of a word; currency signs are too
_NEGATIVE = re.compile(r"[-−]\d")

Word = tuple[str, bool]  # as written, and whether it opens a sentence or a quotation


def trim(chunk: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word, and the punctuation after it."""
    start, end = 0, len(chunk)
    while start < end and not (_is_spoken(chunk[start]) or _NEGATIVE.match(chunk, start)):
        start += 1
    while end > start and not _is_spoken(chunk[end - 1]):
        end -= 1
    if start < end < len(chunk) and chunk[end] in JOINERS:  # it shapes the last letter
        end += 1
    for opening, closing in ("()", "[]"):  # né(e), (re)lire
        unclosed = chunk.count(opening, start, end) - chunk.count(closing, start, end)
        if unclosed > 0 and chunk.startswith(closing, end):
            end += 1
        elif unclosed < 0 and chunk.endswith(opening, 0, start):
            start -= 1
    return chunk[:start], chunk[start:end], chunk[end:]


def _is_spoken(character: str) -> bool:
    if character.isalnum() or character in _SIGNS:
        return True
    is_emoji_selector = character == "\ufe0f"
    return unicodedata.category(character) in ("Mn", "Mc", "Sc") and not is_emoji_selector
