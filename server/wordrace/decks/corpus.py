"""The tab-separated, unquoted files of Tatoeba and ManyThings, read into a draft."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice

from wordrace.decks.columns import find_header, languages_needed
from wordrace.decks.draft import Draft
from wordrace.decks.lines import Lines
from wordrace.decks.problems import quoted
from wordrace.decks.progress import Progress, reported
from wordrace.decks.table import HEAD_ROWS, TAB, Row, cell_at, unquoted_rows
from wordrace.decks.tatoeba import NULL, credit_for, is_id, tatoeba_code, unescaped
from wordrace.language.codes import language_code, normal_code
from wordrace.language.sentence import Sentence

ID = r" *\d{1,12} *"
TEXT = r"[^\t]*"
ATTRIBUTION = re.compile(r"tatoeba\.org #(\d+) \(([^()]*)\) & #(\d+) \(([^()]*)\)")
EXPORT_HEADER = re.compile(r"id *\tlang(uage)? *\t(sentence|text)\b", re.IGNORECASE)
PAIRS_NAME = re.compile(r"sentence[ _]pairs[ _]in[ _](.+?)-(.+?)[ _]-[ _]", re.IGNORECASE)
MANYTHINGS_NAME = re.compile(r"([a-z]{3})( ?\(\d+\))?\.txt")
MANYTHINGS_CREDIT = "Tatoeba, via ManyThings.org"


class Layout(Enum):
    SENTENCES = auto()
    LINKS = auto()
    PAIRS = auto()
    MANYTHINGS = auto()


SHAPES = {
    Layout.SENTENCES: re.compile(rf"{ID}\t([a-z]{{3,4}}|\\N)\t{TEXT}((\t{TEXT}){{3}})?"),
    Layout.LINKS: re.compile(rf"{ID}\t{ID}"),
    Layout.PAIRS: re.compile(rf"{ID}\t{TEXT}\t{ID}\t{TEXT}"),
    Layout.MANYTHINGS: re.compile(rf"{TEXT}\t{TEXT}\tCC-BY {TEXT}"),
}


def corpus_layout(lines: Lines) -> Layout | None:
    head = list(islice(lines.filled(), HEAD_ROWS))
    if not head:
        return None
    first = head[0][1]
    if EXPORT_HEADER.match(first):
        return Layout.SENTENCES
    is_data = any(shape.fullmatch(first) for shape in SHAPES.values())
    if not is_data and find_header(list(unquoted_rows(head[:1], TAB))):
        return None
    for layout, shape in SHAPES.items():
        if sum(bool(shape.fullmatch(line)) for _, line in head) > len(head) / 2:
            return layout
    in_pairs = sum(line.count(TAB) == 1 for _, line in head) > len(head) / 2
    return Layout.MANYTHINGS if in_pairs and _languages_in_name(lines.name) else None


class CorpusReader:
    """One for all the files of an import, since links name sentences of other files."""

    def __init__(self, draft: Draft, languages: Sequence[str], progress: Progress) -> None:
        self._draft = draft
        self._languages = languages
        self._progress = progress
        self._by_id: dict[int, Sentence] = {}

    def read(self, lines: Lines, layout: Layout) -> None:
        self._draft.file = lines.name
        rows = reported(unquoted_rows(lines.filled(), TAB), lines.count, self._progress)
        match layout:
            case Layout.SENTENCES:
                self._read_sentences(rows)
            case Layout.LINKS:
                self._read_links(rows)
            case Layout.PAIRS:
                self._read_pairs(rows, self._two_languages(lines, (1, 3)))
            case Layout.MANYTHINGS:
                self._read_manythings(rows, self._two_languages(lines, (0, 1)))

    def _read_sentences(self, rows: Iterable[Row]) -> None:
        for line, cells in rows:
            if len(cells) < 3 or not is_id(cells[0]):
                if not EXPORT_HEADER.match(TAB.join(cells)):
                    self._malformed(line, "an id, a language and a sentence")
                continue
            language = _language(cells[1])
            if self._languages and language not in self._languages:
                continue
            if language is None:
                self._draft.skip(line, "unknown_language", f"{quoted(cells[1])} is no language.")
                continue
            number = int(cells[0])
            credit = credit_for(number, cell_at(cells, 3))
            text = "" if cells[2] == NULL else unescaped(cells[2])
            if sentence := self._draft.add(line, language, text, credit):
                self._by_id[number] = sentence

    def _read_links(self, rows: Iterable[Row]) -> None:
        for line, cells in rows:
            if len(cells) == 2 and all(map(is_id, cells)):
                self._draft.link(self._by_id.get(int(cells[0])), self._by_id.get(int(cells[1])))
            else:
                self._malformed(line, "two sentence ids")

    def _read_pairs(self, rows: Iterable[Row], languages: Sequence[str]) -> None:
        for line, cells in rows:
            if len(cells) == 4 and is_id(cells[0]) and is_id(cells[2]):
                sources = [credit_for(int(number)) for number in cells[::2]]
                self._add_pair(line, languages, cells[1::2], sources)
            else:
                self._malformed(line, "an id, a sentence, an id and a translation")

    def _read_manythings(self, rows: Iterable[Row], languages: Sequence[str]) -> None:
        for line, cells in rows:
            if len(cells) not in (2, 3):
                self._malformed(line, "a sentence and a translation")
                continue
            sources = [MANYTHINGS_CREDIT, MANYTHINGS_CREDIT]
            if owners := ATTRIBUTION.search(cell_at(cells, 2)):
                sources = [credit_for(owners[1], owners[2]), credit_for(owners[3], owners[4])]
            self._add_pair(line, languages, [unescaped(text) for text in cells[:2]], sources)

    def _add_pair(
        self, line: int, languages: Sequence[str], texts: list[str], sources: list[str]
    ) -> None:
        sides = zip(languages, texts, sources, strict=True)
        self._draft.link(*[self._draft.add(line, *side) for side in sides if side[0]])

    def _two_languages(self, lines: Lines, places: tuple[int, int]) -> Sequence[str]:
        languages = self._languages or _languages_in_name(lines.name)
        if len(languages) != 2:
            head = islice(unquoted_rows(lines.filled(), TAB), HEAD_ROWS)
            shown = [[cell_at(cells, place) for place in places] for _, cells in head]
            raise languages_needed(lines.name, shown, languages)
        return languages

    def _malformed(self, line: int, expected: str) -> None:
        self._draft.skip(line, "malformed", f"It should hold {expected}, with tabs between.")


@lru_cache(maxsize=1024)
def _language(label: str) -> str | None:
    return normal_code(label) or language_code(label)


def _languages_in_name(name: str) -> list[str]:
    if pair := PAIRS_NAME.match(name):
        return [code for label in pair.groups() if (code := language_code(label.replace("_", " ")))]
    if stem := MANYTHINGS_NAME.fullmatch(name.lower()):
        language = language_code(stem[1])
        if language and language != "en" and tatoeba_code(language) == stem[1]:
            return ["en", language]
    return []
