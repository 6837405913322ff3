"""What each line of a printed unit is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from wordrace.formats.lines import Line
from wordrace.formats.tables.markers import LIST_INDENT, LIST_MARKER
from wordrace.formats.tables.speakers import label_of
from wordrace.formats.textbook import running_text, translations
from wordrace.formats.textbook.headings import MAX_WORDS, is_heading
from wordrace.formats.textbook.pairs import MAX_PAIR_LENGTH, Cut, cut, unmarked
from wordrace.language.entries import has_stop, word_count

LEAST_SPACED = 3

_SPACED = re.compile(r"(\S++(?: \S++)++)(?<!:) {3,}+(\S++(?: \S++)*+)")
_LETTERED = re.compile(r"(?:[A-H]|[IVX]{1,4})[.)]\s")
_RULE = re.compile(r"[-–—_=*~·.\s]*")  # or a blank line

# A "title" is a heading only by where it stands. "Bare" has no stop and no translation.
Kind = Literal["heading", "title", "pair", "bare", "sentence", "wrapped"]


@dataclass
class Part:
    line: int
    kind: Kind
    cut: Cut
    block: int  # blank lines and headings end one

    @property
    def is_heading(self) -> bool:
        return self.kind in ("heading", "title")


def parts_of(lines: Iterable[Line], *, has_pairs: bool, language: str = "") -> list[Part]:
    """`language` is the one that is expected."""
    singles = list(_single_lines(lines, has_pairs))
    if has_pairs:
        singles = _with_translations(_with_spaced_pairs(singles), language)
    parts: list[Part] = []
    for _, run in groupby(singles, lambda own: (own.block, _is_lone(own))):
        parts += _with_paragraphs(list(run))
    _find_titles(parts)
    return parts


def _with_spaced_pairs(parts: list[Part]) -> list[Part]:
    """Where spaces part the words from their meanings, they part what looks like prose too."""
    if sum(part.cut.separator == "spaces" for part in parts) < LEAST_SPACED:
        return parts
    for part in filter(_is_lone, parts):
        found = _SPACED.fullmatch(part.cut.text)
        if found and has_stop(found[1]) == has_stop(found[2]):
            part.kind, part.cut = "pair", Cut(found[1], found[2], separator="spaces")
    return parts


def _with_translations(parts: list[Part], language: str) -> list[Part]:
    lone = {place: part.cut.text for place, part in enumerate(parts) if _is_lone(part)}
    found = dict(translations.on_the_line(lone, language))
    below: set[int] = set()
    readers = {"sentence": translations.on_the_next_line, "bare": translations.words_in_turn}
    for kind, paired in readers.items():
        places = [place for place in lone if parts[place].kind == kind and place not in found]
        if all(one + 1 == other for one, other in zip(places[::2], places[1::2], strict=False)):
            cuts = paired([lone[place] for place in places], language)
            found |= zip(places[::2], cuts, strict=False)
            below.update(places[1::2] if cuts else ())
    return [
        Part(part.line, "pair", found[place], part.block) if place in found else part
        for place, part in enumerate(parts)
        if place not in below
    ]


def _single_lines(lines: Iterable[Line], has_pairs: bool) -> Iterator[Part]:
    block = 0
    for number, typed in lines:
        text = typed.strip()
        if LIST_INDENT.match(text.partition("\t")[0] + "\t") and LIST_MARKER.match(text):
            text = text.replace("\t", " ", 1)
        if _RULE.fullmatch(text):
            block += 1
        elif is_heading(text):
            block += 2
            yield Part(number, "heading", Cut(text), block - 1)
        else:
            found = cut(text) if has_pairs and len(text) <= MAX_PAIR_LENGTH else Cut(text)
            kind: Kind = "pair" if found.separator else "sentence" if has_stop(text) else "bare"
            yield Part(number, kind, found, block)


def _is_lone(part: Part) -> bool:
    return part.kind in ("bare", "sentence")


def _with_paragraphs(run: list[Part]) -> Iterator[Part]:
    """Joins the lines that a margin broke. Sentences that merely lack their stops stay apart."""
    texts = [part.cut.text for part in run]
    chains: list[slice] = []
    while (start := chains[-1].stop if chains else 0) < len(run):
        length = running_text.wrapped_length(texts, start) if _is_lone(run[start]) else 1
        chains.append(slice(start, start + length))
    is_text = any(_is_broken(texts[chain]) for chain in chains)
    for chain in chains:
        first, lines = run[chain.start], texts[chain]
        if is_text and len(lines) > 1 and has_stop(lines[-1]):
            yield Part(first.line, "wrapped", Cut(running_text.unwrapped(lines)), first.block)
        else:
            yield from run[chain]


def _is_broken(lines: Sequence[str]) -> bool:
    if len(lines) < 2 or not has_stop(lines[-1]):
        return False
    has_inner_stop = any(re.search(r"\w[.?!؟] \w|[。？！].", line) for line in lines)
    return has_inner_stop or any(line[0].islower() for line in lines[1:] if not lines[0].islower())


def _find_titles(parts: list[Part]) -> None:
    """A short line that opens a block of pairs or sentences, or is a block by itself."""
    for place, part in enumerate(parts[:-1]):
        text, following = part.cut.text, parts[place + 1]
        opens = place == 0 or parts[place - 1].block != part.block
        is_short = part.kind == "bare" and word_count(text) <= MAX_WORDS and not _is_small(text)
        if not is_short or label_of(text) or re.search(r", ?[-–¨]|[*{]\w.*[*}] ", text):
            continue
        is_above_others = following.kind != "bare" or following.block != part.block
        is_under_heading = place > 0 and parts[place - 1].kind == "heading" and place > 1
        is_between = place > 0 and parts[place - 1].kind == "pair" and following.kind != "pair"
        if is_above_others and (
            (opens and not is_under_heading) or is_between or _stands_out(text, following)
        ):
            part.kind = "title"


def _stands_out(text: str, following: Part) -> bool:
    """As "B. Les lieux" does anywhere, and "Les lieux" above "la gare = station"."""
    below = following.cut.text
    if _LETTERED.match(text):
        return not _LETTERED.match(below)
    if following.kind != "pair" or unmarked(text) != text:
        return False
    return text.isupper() or _is_small(below) or has_stop(below) or unmarked(below) != below


def _is_small(text: str) -> bool:
    return unmarked(text)[:1].islower()
