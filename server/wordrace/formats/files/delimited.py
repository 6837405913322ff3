"""Text as a table: which separator a file uses, if any."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from wordrace.formats.files.wrapped_cards import unwrapped
from wordrace.formats.lines import Line, Lines
from wordrace.formats.shape import SEPARATORS, TAB, Choices
from wordrace.formats.tables.headers import Header, find_header
from wordrace.formats.tables.labels import read_label
from wordrace.formats.tables.markers import LIST_INDENT
from wordrace.formats.tables.prose import DASH, REMARK, SENTENCE_END, is_sentence, most
from wordrace.formats.tables.table import HEAD_ROWS, Row, Rows, Table, spreadsheet_rows, unpadded

EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
NAMES = {separator: name for name, separator in SEPARATORS.items() if separator}
TYPED = {
    "dash": re.compile(rf"\s{DASH}\s"),
    "equals": re.compile(r"\s?(?:[=＝]>?|->|[→⇒↔])\s?"),
    "colon": re.compile(r"\s?:\s|："),
}
# A sentence may have a dash of its own, but not just after its full stop.
AFTER_SENTENCE = re.compile(rf"({SENTENCE_END})(?:\s{DASH}\s|\s?[–—―－=＝]\s?)(?=\S)")
BETWEEN_CARDS = re.compile(r".*;(?=\S)|.*;", re.DOTALL)
NO_SEPARATOR = "\x1f"  # for a single column that is quoted as a spreadsheet would
MAX_HEAD_LINES = 1_000
MOST_ROWS = 0.7


class Body:
    """A text's lines as they are cut into cells. Can be walked more than once."""

    def __init__(self, lines: Lines) -> None:
        self.declared = ""  # by a first line such as "sep=;"
        self._lines: Callable[[], Iterable[Line]] = lambda: lines
        first = list(islice(lines.filled(), HEAD_ROWS))
        if first and (declared := EXCEL_SEPARATOR.fullmatch(first[0][1])):
            self.declared = declared[1]
            self._lines = lambda: islice(lines.filled(), 1, None)
        elif len(first) == 1:
            self._lines = lambda: _quizlet_cards(first[0])
        elif (tabbed := [line for _, line in first if TAB in line]) and all(
            map(LIST_INDENT.match, tabbed)
        ):
            self._lines = lambda: ((n, LIST_INDENT.sub(r"\1 ", line, count=1)) for n, line in lines)

    def __iter__(self) -> Iterator[Line]:
        return iter(self._lines())

    def head(self) -> list[Line]:
        """The first lines, to the end of a cell that is wrapped over several."""
        head: list[Line] = []
        quotes = 0
        for line in islice((line for line in self if line[1].strip()), MAX_HEAD_LINES):
            head.append(line)
            quotes += line[1].count('"')
            if len(head) >= HEAD_ROWS and quotes % 2 == 0:
                break
        return head


def delimited_table(lines: Lines, choices: Choices, *, is_own_list: bool = False) -> Table:
    """An own list is typed line by line: few of its lines may be translated, and none is CSV."""
    body = Body(lines)
    head = body.head()
    trials = {
        name: Table(lines.name, _cut(head, head, name), lines.count).head()
        for name in SEPARATORS
        if name != "none"
    }
    offered = [name for name, rows in trials.items() if any(len(cells) > 1 for _, cells in rows)]
    is_sheet = lines.name.lower().endswith((".csv", ".tsv"))
    name = choices.separator or NAMES.get(body.declared)
    if body.declared and not name:
        return Table(lines.name, spreadsheet_rows(body, body.declared), lines.count)
    usable = {name: trials[name] for name in offered if name != "colon"}
    label = find_header(trials["tab"], choices.languages)
    has_label = bool(label)
    if label and len(label.labels) == 1:
        # "German" is a title if most rows have two sentences. A code, as in an export, never is.
        is_title = not (read_label(label.labels[0]).is_code or label.labels[0].startswith("["))
        usable = {name: rows for name, rows in usable.items() if is_title and _mostly_cut(rows)}
    if most(sum(len(cells) > 1 for _, cells in usable.get("tab", ())), len(trials["tab"])):
        name = name or "tab"
    name = name or _by_header(usable, choices.languages, is_own_list=is_own_list)
    name = name or (_by_padding(head) if is_sheet else None)
    if not name:
        is_prose = has_label or is_own_list or (len(choices.languages) == 1 and not is_sheet)
        name = _by_shape(usable, head, choices.languages, is_prose=is_prose, is_sheet=is_sheet)
    if name != "none":
        rows = _cut(body, head, name)
    elif is_sheet or has_label:
        rows = spreadsheet_rows(body, NO_SEPARATOR)
    else:
        rows = lambda: ((number, [line]) for number, line in body)  # noqa: E731
    offered = list(dict.fromkeys([*offered, name, "none"]))
    return Table(lines.name, rows, lines.count, separator=name, separators=offered)


def _mostly_cut(rows: list[Row]) -> bool:
    return most(sum(len(row) > 1 and not _is_one_sentence(row) for _, row in rows), len(rows) - 1)


def _quizlet_cards(only_line: Line) -> list[Line]:
    """Quizlet can put a whole set on one line, with semicolons between the cards."""
    number, line = only_line
    first, *middle = line.removesuffix(";").split(TAB)
    ends = [BETWEEN_CARDS.match(part) for part in middle[:-1]]
    if ends and all(ends):  # a semicolon of the text's own has a space after it
        halves = [(end[0][:-1], end.string[end.end() :]) for end in ends if end]
        cells = [first, *chain.from_iterable(halves), middle[-1]]
        return [(number, TAB.join(card)) for card in zip(cells[::2], cells[1::2], strict=True)]
    between = r";(?! )" if ";" in line.replace("; ", "")[:-1] else ";"
    cards = [card for card in re.split(between, line) if card.strip()]
    for separator in (" - ", ","):
        if len(cards) > 2 and all(separator in card for card in cards):
            return [(number, card) for card in cards]
    return [only_line]


def _cut(lines: Iterable[Line], head: Sequence[Line], name: str) -> Rows:
    texts = [line for _, line in head]
    if name in TYPED:
        has_stops = name != "colon" and any(map(AFTER_SENTENCE.search, texts))
        return lambda: ((n, _typed_cells(line, name, has_stops)) for n, line in lines)
    if name == "pipe" and any(re.fullmatch(r"[^|]*[^|\s](\|[^|\s][^|]*)+", t) for t in texts[:1]):
        # The first row has tight bars, so one between spaces parts two orders.
        return lambda: ((n, re.split(r"(?<! )\||\|(?! )", line)) for n, line in lines)
    rows = spreadsheet_rows(lines, SEPARATORS[name])
    if name == "tab" and any(TAB in text for text in texts):
        is_aligned = _is_aligned(texts)
        return lambda: unwrapped((n, _tabbed_cells(cells, is_aligned)) for n, cells in rows())
    return rows


def _typed_cells(line: str, name: str, has_stops: bool) -> list[str]:
    cells = TYPED[name].split(line)
    if has_stops and (len(cells) == 1 or len(cells) > 2 or not is_sentence(cells[0])):
        whole = _after_sentences(line)
        if len(whole) > 1 or _is_one_sentence(cells):
            return whole
    return cells


def _after_sentences(line: str) -> list[str]:
    parts = AFTER_SENTENCE.split(line)
    return [text + stop for text, stop in zip(parts[::2], [*parts[1::2], ""], strict=True)]


def _is_aligned(texts: Sequence[str]) -> bool:
    """Whether two columns were lined up by eye, with as many tabs as it took."""
    rows = [text.split(TAB) for text in texts if TAB in text.strip()]
    is_ragged = len({len(cells) for cells in rows}) > 1
    return is_ragged and all(sum(map(bool, map(str.strip, cells))) == 2 for cells in rows)


def _tabbed_cells(cells: list[str], is_aligned: bool) -> list[str]:
    if len(cells) == 1:
        return _after_sentences(cells[0])
    filled = [cell for cell in cells if cell.strip()] if is_aligned else []
    return filled if len(filled) == 2 else cells


def _by_header(
    trials: dict[str, list[Row]], languages: Sequence[str], *, is_own_list: bool
) -> str | None:
    named = {}
    for name, rows in trials.items():
        header = find_header(rows, languages)
        if not header or len(header.labels) == 1:
            continue
        if is_own_list and name == "comma" and _is_an_item(header, rows):
            continue
        # Cut at its comma, "Hi, Tom" starts with a code.
        labels = [read_label(header.labels[place]) for place in header.languages]
        if len(labels) > 1 or (labels[0].is_exact and not labels[0].is_code):
            named[name] = (len(header.languages), len(header.labels))
    return max(named, key=named.__getitem__, default=None)


def _by_padding(head: Sequence[Line]) -> str | None:
    """A spreadsheet fills up its short rows, such as a heading's, with separators."""
    for name in ("semicolon", "comma"):
        rows = [cells for _, cells in spreadsheet_rows(head, SEPARATORS[name])()]
        is_even = len({len(cells) for cells in rows}) == 1
        if is_even and any(len(cells) > 1 and not cells[-1] for cells in rows):
            return name
    return None


def _is_an_item(header: Header, rows: list[Row]) -> bool:
    """As "English, German and French" is, or any such line with no columns below it."""
    is_phrase = len(header.languages) == 1 and any(len(text.split()) > 2 for text in header.labels)
    below = [cells for line, cells in rows if line > header.line and len(cells) > 1]
    return is_phrase or all(map(_is_one_sentence, below))


def _by_shape(
    trials: dict[str, list[Row]],
    head: Sequence[Line],
    languages: Sequence[str],
    *,
    is_prose: bool,
    is_sheet: bool,
) -> str:
    """The separator that cuts most rows alike, and between sentences rather than inside one."""
    scores = {}
    texts = dict(head)
    for name, rows in trials.items():
        cut = [(line, cells) for line, cells in rows if len(cells) > 1]
        parted = [cells for line, cells in cut if is_sheet or _parts(cells, name, texts[line])]
        if name == "pipe":
            parted = [cells for cells in parted if not _are_orders(cells)]
        whole = sum(all(map(is_sentence, filter(None, cells))) for cells in parted)
        alike = max(Counter(map(len, parted)).values(), default=0)
        # Where several languages are named, a stray comma in some rows is no objection.
        is_common = (len(parted) if len(languages) > 1 else alike) > MOST_ROWS * len(rows)
        if is_prose and name in ("comma", "semicolon", "pipe"):
            is_common = is_common and most(whole, len(parted))
        elif len(languages) == 1:
            is_saved_so = is_sheet and name not in TYPED
            is_common = is_common and (is_saved_so or most(whole, len(parted)))
        is_partly = name == "tab" or (name in TYPED and not languages and (whole or is_prose))
        if is_common or (is_partly and parted) or (name in TYPED and whole and len(languages) > 1):
            scores[name] = (is_common, (alike + whole) / len(rows))
    return max(scores, key=lambda name: (scores[name], *_tie_break(name, head)), default="none")


def _tie_break(name: str, head: Sequence[Line]) -> tuple[bool, bool]:
    """After a full stop, a dash and an equals sign stand in for each other, and so cut alike."""
    dashes, equals = (
        sum(bool(TYPED[sign].search(text)) for _, text in head) for sign in ("dash", "equals")
    )
    return name != "comma", name != "dash" or dashes >= equals


def _parts(cells: list[str], name: str, line: str) -> bool:
    """Whether the separator stands between cells, and is no punctuation of one sentence."""
    if name in ("comma", "semicolon") and line.count(SEPARATORS[name] + " ") < len(cells) - 1:
        return True
    return name in ("tab", "pipe") or not _is_one_sentence(cells)


def _is_one_sentence(cells: list[str]) -> bool:
    first, *rest = unpadded(cells) or [""]
    return bool(rest) and not is_sentence(first) and is_sentence(rest[-1]) and rest[0][:1].islower()


def _are_orders(cells: list[str]) -> bool:
    if any(map(REMARK.match, cells[1:])):
        return True
    letters = {"".join(sorted(filter(str.isalnum, cell.casefold()))) for cell in cells}
    return len(letters) == 1
