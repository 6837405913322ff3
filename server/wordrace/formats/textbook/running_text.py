"""Paragraphs and dialogues, cut into sentences."""

import re
from collections.abc import Iterator, Sequence

from wordrace.formats.tables.markers import LIST_MARKER
from wordrace.formats.tables.speakers import label_of
from wordrace.language.abbreviations import keeps_dot
from wordrace.language.entries import has_stop, word_count
from wordrace.language.frequency import EVERYDAY_RANK, everyday_rank
from wordrace.language.sentence import MAX_TILES

WINDOW = 3_000  # characters for the splitter at once, since unclosed quotes slow it down
SHORTEST_WRAPPED = 24  # characters of a line that ran into the margin
FULL_LINE = 0.7  # of the longest beside it

_PAIRED_QUOTES = re.compile(r'["“„«»]\s?([^"“”„«»]+?)\s?["”“»«]')
_LOOSE_QUOTE = re.compile(r'^["“„«»—–]\s?|\s?["”“»«]$')
_QUOTE = re.compile(r'["“”„«»]')
_INNER_DOT = re.compile(r"(?<!\S)([^\W\d]{2,20})\. (?=([¿¡]?\w+))")
_INNER_STOP = re.compile(r"\w{3}[.?!] \w")
_CONJUNCTIONS = ("und", "oder", "bzw.")  # "Vor- und Nachteile"


def sentences_of(text: str, language: str) -> list[str]:
    """Speech that stands alone is cut too, and loses its quotation marks."""
    found = []
    for sentence in _cut(text, language):
        spoken = _PAIRED_QUOTES.fullmatch(sentence)
        found += _cut(spoken[1], language) if spoken else [sentence]
    return [
        _LOOSE_QUOTE.sub("", own) if len(_QUOTE.findall(own)) < 2 else own
        for own in found
        if any(map(str.isalnum, own))
    ]


def is_paragraph(text: str, language: str, *, is_alone: bool = False) -> bool:
    """A short line may well hold two sentences to be raced as one: "Komm! Wir gehen."."""
    is_alone = is_alone and not LIST_MARKER.match(text)
    if "|" in text or not (is_alone or word_count(text) > MAX_TILES):
        return False
    return len(sentences_of(text, language)) > (1 if word_count(text) > MAX_TILES else 2)


def wrapped_length(lines: Sequence[str], start: int) -> int:
    """How many lines from here were one paragraph before they were broken at a margin."""
    end = start + 1
    while end < len(lines) and _runs_on(lines, end):
        end += 1
    return end - start


def unwrapped(lines: Sequence[str]) -> str:
    parts: list[str] = []
    for line in lines:
        last = parts[-1] if parts else ""
        if last[-2:-1].isalpha() and last.endswith(("-", "\xad")):
            if line.split()[0] in _CONJUNCTIONS:
                parts.append(" ")
            elif line[0].islower():
                parts[-1] = last[:-1]
        elif last and not ("\u3000" <= last[-1] <= "\u9fff"):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)


def starts_anew(line: str) -> bool:
    return bool(label_of(line) or line.startswith(("—", "–")) or LIST_MARKER.match(line))


def _runs_on(lines: Sequence[str], place: int) -> bool:
    before, line = lines[place - 1], lines[place]
    longest = max(map(len, lines[max(0, place - 3) : place + 3]))
    width = len(before) * (2 if "\u3000" <= before[-1] <= "\u9fff" else 1)
    is_broken_off = line[0].islower() and not has_stop(before) and _INNER_STOP.search(before)
    full = 0 if is_broken_off else FULL_LINE * longest - len(line.split()[0])
    if width < max(SHORTEST_WRAPPED, full):
        return False
    goes_on = line[0].islower() and not lines[0][0].islower() and not LIST_MARKER.match(line)
    if goes_on or before.endswith(" «") or line.startswith("» ") or not has_stop(before):
        marker = LIST_MARKER.match(line)
        return not (label_of(line) or line.startswith(("—", "–")) or (marker and marker["sure"]))
    *_, previous, word = ["", *before.split()]
    ends_in_short_form = word.endswith(".") and word.count(".") == 1 and len(word) < 6
    return (
        ends_in_short_form
        and not starts_anew(line)
        and keeps_dot(word[:-1] or word, previous, line.split()[0], "", before)
    )


def _cut(text: str, language: str) -> list[str]:
    parts: list[str] = []
    for piece in _pieces(text, language):
        if parts and piece.strip() and _goes_on(parts[-1], piece.strip(), language):
            parts[-1] += piece
        else:
            parts.append(piece)
    return [" ".join(part.split()) for part in parts if part.strip()]


def _pieces(text: str, language: str) -> Iterator[str]:
    import sentencex  # few lessons get this far

    start = 0
    while start < len(text):
        window = text[start : start + WINDOW]
        pieces = list(sentencex.segment(language or "en", window))
        if start + WINDOW < len(text) and len(pieces) > 1:
            start += max(1, len(window.rstrip()) - len(pieces.pop().rstrip()))
        else:
            start += WINDOW
        for piece in pieces:
            yield from _cut_after_whole_words(piece, language)


def _cut_after_whole_words(piece: str, language: str) -> Iterator[str]:
    """The splitter's lists of abbreviations also hold words that end sentences, such as "bien"."""
    start = 0
    for dot in () if _QUOTE.search(piece) else _INNER_DOT.finditer(piece):
        word, following = dot.groups()
        is_whole = word.islower() and everyday_rank(word, language) < EVERYDAY_RANK
        opens = following.lstrip("¿¡")[0].isupper()
        if is_whole and opens and not keeps_dot(word, "", following, language, piece[:300]):
            yield piece[start : dot.end()]
            start = dot.end()
    yield piece[start:]


def _goes_on(before: str, piece: str, language: str) -> bool:
    """The splitter takes "M. Dupont" and "Bien..., gracias" for two sentences."""
    if not any(map(str.isalpha, before)) or piece[0] in ",;":
        return True
    if piece[0].islower() and before[0].isupper():
        return True
    *_, previous, word = ["", "", *before[-60:].split()]
    if len(word) < 2 or not word.endswith(".") or not word[-2].isalnum():
        return False
    is_title = word[0].isupper() and word[:-1].isalpha()
    return is_title and keeps_dot(word[:-1], previous, piece.split()[0], language, before[-300:])
