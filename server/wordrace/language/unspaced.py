"""Finds the words of Japanese and Chinese, which are usually written without spaces."""

import re
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec

from wordrace.language.japanese import Phrases
from wordrace.language.words import Word, trim

SPLITS_CHINESE = find_spec("rjieba") is not None  # it has no wheel for Windows on ARM

_HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_SCRIPT = f"[\u3041-\u30fa\u30fc-\u30ff\uff66-\uff9f{_HAN}]"
_OWN_SCRIPT = re.compile(_SCRIPT)
_KANJI = re.compile(f"[{_HAN}]")
_WORD_SPACE = re.compile(rf"(?<={_SCRIPT})\s+(?=\w)")
_BREAK = re.compile(r"[\s、。，！？；：…—!?;]+|,(?!\d)")
_BRACKETS = re.compile(r"[「」『』（）()“”\"《》]")


def has_unspaced_script(text: str) -> bool:
    return bool(_OWN_SCRIPT.search(text))


def is_spaced_by_hand(text: str) -> bool:
    """Beginners' books space their words. One space among kanji may only part a name."""
    spaces = [gap for gap in _WORD_SPACE.finditer(text) if _OWN_SCRIPT.match(text, gap.end())]
    return len(spaces) > 1 or (bool(spaces) and not _KANJI.search(text))


def segmented_words(text: str, language: str) -> list[Word]:
    """Japanese phrases or Chinese words; or what the writer has put between spaces."""
    segment = str.split if is_spaced_by_hand(text) else _segmenter(language)
    pieces: list[str] = []
    for clause in _BREAK.split(text):
        for piece in segment(clause):
            if piece in ("%", "％") and pieces:
                pieces[-1] += piece
            else:
                pieces.append(trim(_BRACKETS.sub("", piece))[1])
    return [(piece, False) for piece in pieces if any(map(str.isalnum, piece))]


@cache
def _segmenter(language: str) -> Callable[[str], list[str]]:
    segment: Callable[[str], list[str]]
    if language == "ja":
        segment = Phrases().cut
    else:
        import rjieba

        segment = rjieba.cut
    return segment
