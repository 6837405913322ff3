"""Cuts one printed line into a text, its translation and an example, at whatever parts them."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordrace.formats.tables.markers import LIST_MARKER
from wordrace.formats.tables.prose import DASH
from wordrace.language.entries import has_stop, word_count
from wordrace.language.sentence import MIN_TILES

MAX_PAIR_LENGTH = 2_000  # characters; a longer line is not searched for a separator

# In order of trust. After a comma, a dash is a plural: "der Lehrer, - - teacher".
SEPARATORS = {
    "tab": re.compile(r"\t"),
    "equals": re.compile(r"[=＝]>?|->|[→⇒↔]"),
    "dash": re.compile(rf"(?<!,)\s{DASH}\s|(?<=[\w.?!])—(?=\w)"),
    "spaces": re.compile(r"(?<=\S)(?: {3,}+|(?<![.?!:,]) {2}| ?[.·_]{4,}+)(?=\s?\S)"),
    "colon": re.compile(r":\s|："),
    "semicolon": re.compile(";"),
}
OF_PROSE = ("spaces", "colon", "semicolon")  # which a sentence may well have
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\|\s*(?i:note) ?:.*")
_BAR = re.compile(r"(?<!\w)\||\|(?!\w)")  # before other orders or decoys, unlike in "ab|fahren"
_BEFORE_EXAMPLE = re.compile(r"(?::|(?<!\betw)(?<!\bsth)(?<!\bsb)\.|;)\s+")
_LABEL = re.compile(r"(?:z\. ?B\.|e\.g\.|p\. ?e[jx]\.|(?:Bsp|Ex|Ej)\.?:?)\s+", re.IGNORECASE)


class Cut(NamedTuple):
    text: str
    translation: str = ""
    example: str = ""
    separator: str = ""
    rest: tuple[str, ...] = ()  # cells for which there is no column


def cut(line: str) -> Cut:
    for name in SEPARATORS:
        cells = _cells(line, name)
        if name == "dash" and len(cells) > 2:
            cells = _with_own_dashes(line, cells)
        if len(cells) > 1 and (found := _as_pair(cells, name)):
            return found
    return Cut(line)


def _cells(line: str, name: str) -> list[str]:
    marker = LIST_MARKER.match(line)
    searched = line if name == "tab" else _without_asides(line, name)
    found = SEPARATORS[name].finditer(searched, marker.end() if marker else 0)
    spans = [(0, 0), *(own.span() for own in found), (len(line), len(line))]
    cells = (line[before[1] : after[0]].strip() for before, after in pairwise(spans))
    return list(filter(None, cells))


def _without_asides(line: str, name: str) -> str:
    """With its places kept. A translation may come before a bar, or after what the bar adds."""
    line = _NOTE.sub(lambda note: "x" * len(note[0]), line)
    before = _BAR.split(line, maxsplit=1)[0]
    return before if name in OF_PROSE or SEPARATORS[name].search(before) else line


def _with_own_dashes(line: str, cells: list[str]) -> list[str]:
    """ "Мой брат — врач. — My brother is a doctor." is cut only after its stop."""
    ends = [cell for cell in cells[:-1] if has_stop(cell)]
    is_one = len(ends) == 1 and has_stop(cells[-1]) and not unmarked(cells[0])[:1].islower()
    if not is_one or not all(map(str.islower, (cell[0] for cell in cells[1:] if cell in ends))):
        return cells
    text, end, rest = line.partition(ends[0])
    return [text + end, SEPARATORS["dash"].sub("", rest, count=1).strip()]


def _as_pair(cells: list[str], name: str) -> Cut | None:
    text, translation, *rest = cells
    if not (_has_letters(text) and (name == "tab" or _has_letters(translation))):
        return None
    if _is_clause(text):
        goes_on = translation[0].islower() or translation[0].isdigit()
        is_unfinished = has_stop(cells[-1]) and not has_stop(text) and goes_on
        is_prose = name in ("colon", "semicolon") or (name == "spaces" and not has_stop(text))
        if name != "tab" and (is_prose or is_unfinished or rest):
            return None
        return Cut(text, translation, "", name, tuple(rest))
    if has_stop(text) and rest:  # in a third language, since a greeting needs no example
        return Cut(text, translation, "", name, tuple(rest)) if name == "tab" else None
    if rest and _is_example(translation) and not _is_example(rest[0]):
        translation, rest[0] = rest[0], translation
    if not rest and name not in OF_PROSE:
        translation, *rest = _with_example(translation)
    if name != "tab" and has_stop(translation) and not has_stop(text):
        return None  # "Warte – ich komme!", "Anna: Hallo!"
    if name in OF_PROSE and (_is_clause(translation) or has_stop(text) != has_stop(translation)):
        return None
    if rest and _is_example(rest[0]):
        return Cut(text, translation, _LABEL.sub("", rest[0], count=1), name, tuple(rest[1:]))
    if rest and name != "tab" and has_stop(rest[-1]):
        return None
    return Cut(text, translation, "", name, tuple(rest))


def _with_example(cell: str) -> list[str]:
    """As in "cat – Die Katze schläft." or "cat: Die Katze schläft."."""
    for pattern in (SEPARATORS["dash"], SEPARATORS["spaces"], _BEFORE_EXAMPLE):
        meaning, *example = (part.strip() for part in pattern.split(cell, maxsplit=1))
        if example and meaning and not _is_clause(meaning) and _is_example(example[0]):
            return [meaning, *example]
    return [cell]


def _is_example(text: str) -> bool:
    return has_stop(text) and word_count(text) > 1


def _is_clause(text: str) -> bool:
    text = unmarked(text)
    if word_count(text) < MIN_TILES:
        return False
    return has_stop(text) or (text[0].isupper() and not re.search(r"[/(]|, ?[-–¨]|, die ", text))


def unmarked(text: str) -> str:
    marker = LIST_MARKER.match(text)
    return text[marker.end() :] if marker else text


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
