"""What each line of a printed unit is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from wordrace.formats.lines import Line
from wordrace.formats.tables.markers import LIST_INDENT, LIST_MARKER
from wordrace.formats.tables.speakers import label_of
from wordrace.formats.textbook import running_text
from wordrace.formats.textbook.headings import MAX_WORDS, is_heading
from wordrace.formats.textbook.pairs import Cut, cut
from wordrace.language.entries import has_stop, word_count

MAX_PAIR_LENGTH = 2_000  # characters; a longer line is not searched for a separator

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


def parts_of(lines: Iterable[Line], *, has_pairs: bool) -> list[Part]:
    parts: list[Part] = []
    for _, run in groupby(_single_lines(lines, has_pairs), lambda own: (own.block, _is_lone(own))):
        parts += _with_paragraphs(list(run))
    _find_titles(parts)
    return parts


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
        is_short = part.kind == "bare" and word_count(text) <= MAX_WORDS and not text[0].islower()
        if not is_short or label_of(text) or re.search(r", ?[-–¨]|[*{]\w.*[*}] ", text):
            continue
        is_above_others = following.kind != "bare" or following.block != part.block
        is_under_heading = place > 0 and parts[place - 1].kind == "heading" and place > 1
        is_between = place > 0 and parts[place - 1].kind == "pair" and following.kind != "pair"
        if is_above_others and ((opens and not is_under_heading) or is_between):
            part.kind = "title"
