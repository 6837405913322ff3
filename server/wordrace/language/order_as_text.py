"""Writes another order of a sentence's tiles as a sentence of its own."""

import re
from collections.abc import Sequence

from wordrace.language.tiles import spell
from wordrace.language.unspaced import is_spaced_by_hand
from wordrace.language.usage_notes import without_notes

_STOP = re.compile(r"(\s?[.!?…。！？؟।։;۔።]{1,3})[\s\"'”“’»」』)]{0,4}$")
_INVERTED = {"?": "¿", "!": "¡"}
_CLITIC = re.compile(r"['’‘][a-z] ")  # the capital comes after it: "'s Avonds"


def as_sentence(order: Sequence[str], text: str, language: str) -> str:
    """The tiles with the opening capital and the stop that `text` has. Commas are left out."""
    text = without_notes(text)
    line = " ".join(order) if is_spaced_by_hand(text) else spell(order, language)
    if _opens_with_capital(text):
        line = _capitalised(line, language)
    line = _stopped(line, text)
    inverted = _INVERTED.get(line[-1:], "")
    return f"{inverted if inverted in text else ''}{line}"


def as_first_word(tile: str, text: str, language: str) -> str:
    """With the capital, and the ¿ or ¡, that `text` opens with."""
    text = without_notes(text)
    inverted = [mark for mark in text[: _first_letter(text)] if mark in _INVERTED.values()]
    return "".join(inverted) + (_capitalised(tile, language) if _opens_with_capital(text) else tile)


def as_last_word(tile: str, text: str) -> str:
    """With the stop that `text` has."""
    return _stopped(tile, without_notes(text))


def _stopped(line: str, text: str) -> str:
    stop = found[1] if (found := _STOP.search(text)) else ""
    return line if stop == "." and line.endswith(".") else line + stop


def _opens_with_capital(text: str) -> bool:
    start = _first_letter(text)
    return not text[start : start + 1].islower()


def _first_letter(line: str) -> int:
    start = clitic.end() if (clitic := _CLITIC.match(line)) else 0
    return next((at for at in range(start, len(line)) if line[at].isalnum()), len(line))


def _capitalised(line: str, language: str) -> str:
    start = _first_letter(line)
    head, rest = line[:start], line[start:]
    if not rest.partition(" ")[0].islower():  # iPhone
        return line
    if language == "nl" and rest.startswith("ij"):
        return f"{head}IJ{rest[2:]}"
    if language in ("tr", "az") and rest[0] == "i":
        return f"{head}İ{rest[1:]}"
    return head + rest[0].title() + rest[1:]
