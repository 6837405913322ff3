"""Row numbers, bullets and speakers' labels, which stand before a sentence and are not of it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from babel import localedata
from babel.dates import get_month_names

from wordrace.formats.tables.prose import is_sentence, most
from wordrace.formats.tables.speakers import Speakers, label_of
from wordrace.language.abbreviations import has_dotted_ordinals
from wordrace.language.capitals import is_name
from wordrace.language.frequency import BASIC_RANK, everyday_rank
from wordrace.language.tiles import can_split, split

NUMBER = r"(?:\d{1,2}\.)?(?P<number>\d{1,4})"
LIST_MARKER = re.compile(
    r"(?P<sure>[•◦▪●■‣·・\uf0b7\uf0a7①-⑳]\s*|[(（]?(?:\d{1,4}[a-z]?|[a-zа-яα-ω])[)）]\s*+(?![a-z]\b))"
    rf"|{NUMBER}(?P<sign>[.．、:]\s*+(?!\d)|[.．]\s+|\s?[-–]\s+|\s+(?=[^\W\d]|[¿¡]))"
    r"|[-–—*]\s+|[a-z]\.\s+(?![^\W\d]\.)|(?P<roman>[IVX]{1,7})\.\s+"
)
# Word copies a numbered list with a tab after each number.
LIST_INDENT = re.compile(r"\s*(\(?\w{1,3}[.)]|[^\w\s\"])\t(?=[^\t]*$)")
CAPITAL_NOUNS = ("de", "lb")
SHORTEST_LIST = 3  # rows, of one that does not start at 1


class Markers:
    """What one column's cells start with. A lone "1. Mai" or "Achtung:" is left alone."""

    def __init__(self, cells: Sequence[str] = (), language: str = "") -> None:
        self._language = language
        found = [marker for cell in cells if (marker := LIST_MARKER.match(cell))]
        self._is_list = most(len(found), len(cells)) and _is_list(found)
        self._counts_up = _counts_up(found)
        self._has_ordinals = self._are_ordinals(found, len(cells))
        # "3 Hunde bellen." starts with an amount.
        bare = [marker.string[marker.end() :] for marker in found if _is_bare(marker)]
        self._has_bare_numbers = self._is_list and most(sum(map(self._opens, bare)), len(found))
        self._speakers = Speakers([self.without_number(cell) for cell in cells])

    def without_number(self, text: str) -> str:
        marker = LIST_MARKER.match(text)
        if not marker or not (rest := text[marker.end() :]):
            return text
        if _is_bare(marker):
            return rest if self._has_bare_numbers else text
        if self._has_ordinals and _is_dotted(marker):
            return text
        if marker["number"] and not self._counts_up and _starts_with_month(rest, self._language):
            return text
        is_marker = marker["sure"] or self._is_list or (marker["number"] and self._opens(rest))
        return rest if is_marker else text

    def stripped(self, cell: str) -> str:
        return self._speakers.stripped(self.without_number(cell))

    def _are_ordinals(self, markers: list[re.Match[str]], cell_count: int) -> bool:
        """As in "2. Dünya Savaşı …", or in "3. Klasse …" above "4. Klasse …"."""
        if not (markers and has_dotted_ordinals(self._language) and all(map(_is_dotted, markers))):
            return False
        is_stray = len(markers) == 1 and cell_count >= SHORTEST_LIST
        if is_stray and self._language not in CAPITAL_NOUNS:
            return True  # no list numbers just one of its rows
        rests = [marker.string[marker.end() :] for marker in markers]
        first, *others = {rest.partition(" ")[0] for rest in rests}
        starts_at_one = markers[0]["number"] == "1"
        if not all(map(self._may_follow_ordinal, rests)):
            # "Klasse" is an adjective too, but seldom opens a sentence, let alone each one.
            is_repeated = len(markers) > 1 and not (others or starts_at_one or is_name(first))
            return (
                is_repeated and self._language == "de" and everyday_rank(first, "de") >= BASIC_RANK
            )
        is_numbered = starts_at_one or len(markers) >= SHORTEST_LIST
        return not others or not (self._counts_up and is_numbered)

    def _may_follow_ordinal(self, text: str) -> bool:
        """A German noun, a name of several words, or a sentence that has no capital of its own."""
        first, second, *_ = [*text.split(maxsplit=2), "", ""]
        if self._language in CAPITAL_NOUNS:
            return first.istitle() and first.isalpha() and not (is_name(first) or self._opens(text))
        if first.islower():
            return is_sentence(text)
        return first.isalpha() and second[:1].isupper() and not is_name(second.rstrip(".,!?"))

    def _opens(self, text: str) -> bool:
        """Whether a sentence starts here, after a number that is then no ordinal."""
        if not text.lstrip("¿¡")[:1].isupper() or not can_split(self._language):
            return False
        if self._language not in CAPITAL_NOUNS:  # which alone put a capital noun after an ordinal
            return is_sentence(text)
        return self.is_opened(text)

    def is_opened(self, text: str) -> bool:
        """Whether its first word would have no capital in mid-sentence."""
        if not can_split(self._language):
            return False
        first = "".join(split(text[:200], self._language)[:1])
        return first[:1].islower() or (self._language == "en" and first.partition("'")[0] == "I")


def may_be_marked(text: str) -> bool:
    """Whether it would lose its start in some column."""
    marker = LIST_MARKER.match(text)
    is_count = marker and _is_bare(marker) and text[marker.end()].islower()
    return bool((marker and not is_count) or label_of(text))


def _is_list(markers: list[re.Match[str]]) -> bool:
    """Numbers that count up, or that stand before whole sentences. Dates and amounts do neither."""
    if romans := [marker["roman"] for marker in markers if marker["roman"]]:
        return romans[:2] == ["I", "II"]  # unlike "II. Mehmet" or "V. Hugo"
    numbers = [int(marker["number"]) for marker in markers if marker["number"]]
    counts_up = _counts_up(markers)
    rests = [marker.string[marker.end() :] for marker in markers]
    whole = most(sum(is_sentence(rest) and not rest[0].islower() for rest in rests), len(rests))
    if most(sum(map(_is_bare, markers)), len(markers)):
        return len(numbers) > 2 and counts_up and whole and not any(r[:1].islower() for r in rests)
    return not numbers or whole or counts_up


def _counts_up(markers: list[re.Match[str]]) -> bool:
    steps = list(pairwise(int(marker["number"]) for marker in markers if marker["number"]))
    return most(sum(after == before + 1 for before, after in steps), len(steps))


def _starts_with_month(text: str, language: str) -> bool:
    if not localedata.exists(language):
        return False
    return re.split(r"\W", text, maxsplit=1)[0] in get_month_names(locale=language).values()


def _is_dotted(marker: re.Match[str]) -> bool:
    return (marker["sign"] or "").startswith(".") and marker.end() < len(marker.string)


def _is_bare(marker: re.Match[str]) -> bool:
    return bool(marker["sign"]) and marker["sign"].isspace()
