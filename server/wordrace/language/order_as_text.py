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
    stop = found[1] if (found := _STOP.search(text)) else ""
    if stop == "." and line.endswith("."):
        stop = ""
    inverted = _INVERTED.get(stop[-1:], "")
    return f"{inverted if inverted in text else ''}{line}{stop}"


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
