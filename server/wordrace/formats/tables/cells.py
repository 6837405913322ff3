"""How sentences and their other orders are written in one cell, both ways."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from wordrace.escaping import unguard_cell
from wordrace.formats.tables.markers import LIST_MARKER, Markers, may_be_marked
from wordrace.formats.tables.markup import without_markup
from wordrace.formats.tables.prose import REMARK, is_sentence
from wordrace.formats.tables.table import COMMENT

AS_WRITTEN = "\\"  # before a text that nothing may be taken out of
# A bar parts two orders if it stands alone or ends a sentence. One of the text's own is doubled.
BETWEEN_ORDERS = r"(?<!\S){0}(?!\S)|(?<=[.?!。？！]){0}(?!\|)"
ORDER_BAR = re.compile(BETWEEN_ORDERS.format(r"\|"))
OWN_BARS = re.compile(BETWEEN_ORDERS.format(r"\|+"))
SLASH = re.compile(r"\s[/／]\s|(?<=[.?!。？！؟])[/／]")
FIRST_ITEM = re.compile(
    r"[(（]?(?P<first>[1１١۱aаα])(?P<sign>[.．](?!\d)|[)）、])|(?P<bare>[①•◦▪●])"
)
MAY_HAVE_PARTS = re.compile(r"[|/／:：\\1]")
ENDING_LENGTH = 60  # enough of a sentence to see its stop, and a note after that
MIN_WORDS = 3  # of a sentence that has only its capital to show for it

Wordings = list[str]  # a sentence, then its other orders


def join_orders(texts: Iterable[str]) -> str:
    """A cell that is read back as just these texts."""
    return bars_between(map(_protected, texts))


def bars_between(texts: Iterable[str]) -> str:
    return " | ".join(OWN_BARS.sub(r"|\g<0>", text) for text in texts)


def split_orders(cell: str) -> list[str]:
    if "|" not in cell:
        return [cell]
    texts = filter(str.strip, ORDER_BAR.split(cell))
    return [OWN_BARS.sub(lambda bars: bars[0][1:], text).strip() for text in texts] or [""]


def shown(cell: str, has_html: bool) -> str:
    """The cell as its writer saw it."""
    if cell.startswith("'") and cell.startswith(COMMENT, 1):
        cell = cell[1:]
    cell = unguard_cell(cell)
    if cell.startswith(AS_WRITTEN) or f"| {AS_WRITTEN}" in cell:
        return cell
    return without_markup(cell, has_html)


def sentences_in(cell: str, markers: Markers) -> list[Wordings]:
    if not MAY_HAVE_PARTS.search(cell) and not LIST_MARKER.match(cell):
        return [[cell]]  # nearly every cell of a large file
    found: list[Wordings] = []
    for part in split_orders(cell):
        if part.startswith(AS_WRITTEN):
            first, others = part[1:], []
        else:
            first, *others = map(markers.stripped, _numbered(part) or _alternatives(part, markers))
        if found:
            found[-1].append(first)
        else:
            found.append([first])
        found += [[other] for other in others]
    return found


def parallel_lines(cells: Sequence[str]) -> list[Sequence[str]]:
    """The rows within a row whose cells each list as many sentences, one on a line."""
    if len(cells) < 2 or "\n" not in cells[0]:
        return [cells]
    lists = [list(filter(None, map(str.strip, cell.split("\n")))) for cell in cells]
    are_whole = all(is_sentence(line) and _is_whole(line) for lines in lists for line in lines)
    if are_whole and len(set(map(len, lists))) == 1 and not any(map(_numbered, cells)):
        return list(zip(*lists, strict=True))
    return [cells]


def _protected(text: str) -> str:
    is_safe = (
        not text.startswith((AS_WRITTEN, *COMMENT))
        and not (text.startswith("'") and text.startswith(COMMENT, 1))
        and not may_be_marked(text)
        and not REMARK.match(text)
        and without_markup(text) == text
        and _whole_parts(text) == [text]
        and not _numbered(text)
    )
    return text if is_safe else AS_WRITTEN + text


def _alternatives(text: str, markers: Markers) -> list[str]:
    """With no stop before a slash, a capital after it may be a noun's: "Tee / Kaffee gern."."""
    parts = _whole_parts(text)
    for before, after in pairwise(parts):
        start_alike = before.split()[0] == after.split()[0]
        is_long = len(after.split()) >= MIN_WORDS
        if not (is_sentence(before) or start_alike or (is_long and markers.is_opened(after))):
            return [text]
    return parts


def _whole_parts(text: str) -> list[str]:
    """Whole sentences on both sides of a slash. "Er / Sie kommt." is one."""
    if "/" not in text and "／" not in text:
        return [text]
    parts = [part.strip() for part in SLASH.split(text)]
    return parts if all(map(_is_whole, parts)) else [text]


def _is_whole(text: str) -> bool:
    if is_sentence(text):
        return not text[0].islower()
    return text.lstrip("¿¡")[:1].isupper() and len(text.split()) >= MIN_WORDS


def _numbered(text: str) -> list[str]:
    """The sentences of "1. Komm her. 2. Geh weg.", or none. "der 2. Tag" starts no sentence."""
    first = FIRST_ITEM.match(text)
    if not first:
        return []
    parts: list[str] = []
    start = looked = first.end()
    while item := _item(first, len(parts) + 1).search(text, looked):
        end = text[max(start, item.start() - ENDING_LENGTH) : item.start()]
        if is_sentence(end.strip()) or end.endswith("\n"):
            parts.append(text[start : item.start()].strip())
            start = item.end()
        looked = item.end()
    return [*parts, text[start:].strip()] if parts else []


def _item(first: re.Match[str], place: int) -> re.Pattern[str]:
    """What a later item starts with, in the first one's digits, letters or bullet."""
    sign = first["first"] or first["bare"]
    if sign.isdecimal():
        zero = ord(sign) - 1
        sign = "".join(chr(zero + int(digit)) for digit in str(place + 1))
    elif sign.isalnum():
        sign = chr(ord(sign) + place)
    return re.compile(rf"[(（]?(?<![^\s(（.?!。？！؟]){re.escape(sign + (first['sign'] or ''))}")
