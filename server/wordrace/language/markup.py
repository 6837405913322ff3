r"""Reads and writes a teacher's marks in a sentence: `{one tile}` and `*a gap*`.

A gap may have other answers and a cue, `*voy/iré* (ir)`, which are no part of the text either.
A star or brace that marks nothing stays text, as in "2 * 3" and "Lehrer*innen". So does one after
a backslash.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wordrace.language.sentence import GapNote, Sentence
from wordrace.language.unspaced import has_unspaced_script
from wordrace.protocol.checks import Span, Spans

_SIGN = re.compile(r"[*{}]")
_ESCAPABLE = re.compile(r"[*{}/(]")
_ESCAPED = re.compile(r"(?<!\\)(\\+)([*{}/(])")
_OTHER_ANSWER = re.compile(r" ?(?:(?<!\d)/|/(?!\d))")  # and not "1/2"
_CUE = re.compile(r" ?\(([^()*{}]{1,60})\)")
_CHUNK = re.compile(r"(?<!\{)\{[^{}]+\}|\{[^{}]+\}(?!\})")  # "{{name}}" is a template's
_UNSPACED = "\u0e00-\u0eff\u3005\u3041-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W{_UNSPACED}]"
_GAP = re.compile(
    rf"(?<!{_LETTER})(?<!\*)\*(?=[^\s*])"  # whole words, which may have a gender star
    rf"(?:[^*]|(?<={_LETTER})\*(?=in)){{1,300}}?(?<=\S)\*(?!{_LETTER}|\*)"
    rf"|(?<={_LETTER})\*[^\s*]{{1,40}}\*(?!{_LETTER}|\*)"  # an ending: geh*st*
    rf"|(?<!{_LETTER})(?<!\*)\*[^\s*]{{1,40}}\*(?!\*)"  # a beginning: *ge*gangen
)


class Marked(NamedTuple):
    text: str  # without its markup
    chunks: Spans = ()
    gaps: Spans = ()
    stray: str = ""  # a brace that has no partner, which is probably a slip
    gap_notes: dict[str, GapNote] = {}  # noqa: RUF012


def read_markup(written: str) -> Marked:
    if not _SIGN.search(written):
        return Marked(written)
    text, masked, notes = _without_gap_notes(*_unescaped(written))
    chunks = list(_pairs(_CHUNK, masked))
    gaps = list(_pairs(_GAP, masked))
    signs = {at for pair in (*chunks, *gaps) for at in pair}
    bare, places = _without(text, signs)
    left = "".join(sign for at, sign in enumerate(masked) if sign in "{}" and at not in signs)
    stray = left[:1] if left.count("{") != left.count("}") else ""
    # Stars around everything are Markdown's italics, and would leave nothing to go by.
    partial = [
        gap for gap in _spans(gaps, places, bare) if _has_words(bare[: gap[0]] + bare[gap[1] :])
    ]
    return Marked(bare, tuple(_spans(chunks, places, bare)), tuple(partial), stray, notes)


def without_markup(written: str) -> str:
    return read_markup(written).text


def write_markup(
    text: str, chunks: Spans = (), gaps: Spans = (), notes: Mapping[str, GapNote] | None = None
) -> str:
    """The inverse of `read_markup`. The text's own signs are escaped only if need be."""
    plain = _written(text, chunks, gaps, notes or {}, escape=False)
    if not _SIGN.search(plain) or read_markup(plain)[:3] == (text, chunks, gaps):
        return plain
    return _written(text, chunks, gaps, notes or {}, escape=True)


def with_markup(sentence: Sentence) -> str:
    return write_markup(sentence.text, sentence.chunks, sentence.gaps, sentence.gap_notes)


def fitting(spans: Sequence[Span], text: str) -> Spans:
    """Those that lie in the text and hold a word, in order. Of two that overlap, the first."""
    kept: list[Span] = []
    for start, end in sorted(spans):
        if (kept[-1][1] if kept else 0) <= start < end <= len(text):
            kept += _trimmed(start, end, text)
    return tuple(kept)


def _unescaped(written: str) -> tuple[str, str]:
    """The text less its backslashes, and a copy in which no escaped sign can be matched."""

    def halved(found: re.Match[str], escaped: str) -> str:
        pairs, is_escaped = divmod(len(found[1]), 2)
        return "\\" * pairs + (escaped if is_escaped else found[2])

    text = _ESCAPED.sub(lambda found: halved(found, found[2]), written)
    return text, _ESCAPED.sub(lambda found: halved(found, "\0"), written)


def _without_gap_notes(text: str, masked: str) -> tuple[str, str, dict[str, GapNote]]:
    notes, kept, done = {}, [], 0
    for opening, closing in _pairs(_GAP, masked):
        slashes = list(_OTHER_ANSWER.finditer(masked, opening, closing))
        starts = [opening + 1, *(slash.end() for slash in slashes)]
        ends = [*(slash.start() for slash in slashes), closing]
        first, *others = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
        if not all(map(_has_words, (first, *others))) or _SIGN.search(masked, starts[0], closing):
            first, others, ends = text[starts[0] : closing], [], [closing]
        cue = _CUE.match(masked, closing + 1)
        end = cue.end() if cue else closing + 1
        if (others or cue) and _has_words(text[:opening] + text[end:]):
            said = text[slice(*cue.span(1))].strip() if cue else ""
            notes[re.sub("[{}]", "", first)] = GapNote(tuple(others), said)
            kept += [slice(done, ends[0]), slice(closing, closing + 1)]
            done = end
    kept.append(slice(done, None))
    return "".join(text[own] for own in kept), "".join(masked[own] for own in kept), notes


def _pairs(pattern: re.Pattern[str], masked: str) -> Iterator[Span]:
    for found in pattern.finditer(masked):
        if _has_words(found[0]):
            yield found.start(), found.end() - 1


def _without(text: str, signs: set[int]) -> tuple[str, dict[int, int]]:
    """The text less these signs and the spaces that padded them; and where each sign stood."""
    kept: list[str] = []
    places = {}
    for at, character in enumerate(text):
        if at in signs:
            touches = character == "{" and at - 1 in signs and text[at - 1] == "}"
            if touches and kept[-1].isalnum() and not has_unspaced_script(text):
                kept.append(" ")
            if character == "}" and kept[-1] == " " and text[at + 1 : at + 2] in ".,":
                kept.pop()
            places[at] = len(kept)
        elif not (character == " " and at - 1 in signs and kept[-1:] in ([], [" "])):
            kept.append(character)
    return "".join(kept), places


def _spans(pairs: Sequence[Span], places: dict[int, int], text: str) -> Iterator[Span]:
    for opening, closing in pairs:
        yield from _trimmed(places[opening], places[closing], text)


def _trimmed(start: int, end: int, text: str) -> list[Span]:
    inside = text[start:end]
    start += len(inside) - len(inside.lstrip())
    return [(start, start + len(inside.strip()))] if _has_words(inside) else []


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _closing(note: GapNote) -> str:
    others = "".join("/" + other.replace("/", "\\/") for other in note.others)
    return f"{others}* ({note.cue})" if note.cue else f"{others}*"


def _written(
    text: str, chunks: Spans, gaps: Spans, notes: Mapping[str, GapNote], *, escape: bool
) -> str:
    signs = [(end, 0, _closing(notes.get(text[start:end], GapNote()))) for start, end in gaps]
    signs += [(end, 1, "}") for _, end in chunks]
    signs += [(start, 2, "{") for start, _ in chunks] + [(start, 3, "*") for start, _ in gaps]
    written, done = "", 0
    for at, _, sign in [*sorted(signs), (len(text), 0, "")]:
        piece, done = text[done:at], at
        if escape:
            piece = _ESCAPABLE.sub(r"\\\g<0>", _ESCAPED.sub(r"\1\1\2", piece))
        backslashes = len(piece) - len(piece.rstrip("\\")) if sign else 0
        written += piece + "\\" * backslashes + sign
    return written
