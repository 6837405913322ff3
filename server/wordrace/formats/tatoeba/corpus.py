"""The files of Tatoeba and ManyThings, read into a draft."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordrace.formats.draft import Draft
from wordrace.formats.problems import Unreadable
from wordrace.formats.progress import Progress, reported
from wordrace.formats.shape import LEFT_OUT, TAB, Column, Shape
from wordrace.formats.tables.columns import (
    SHOWN_LENGTH,
    SHOWN_ROWS,
    languages_needed,
    same_language,
)
from wordrace.formats.tables.table import Row, Table, cell_at
from wordrace.formats.tatoeba.conventions import NULL, credit_for, is_id, unescaped
from wordrace.formats.tatoeba.layouts import EXPORT_HEADER, Layout, languages_in_name
from wordrace.language.codes import language_code, normal_code
from wordrace.language.sentence import Sentence

ATTRIBUTION = re.compile(r"tatoeba\.org #(\d+) \(([^()]*)\) & #(\d+) \(([^()]*)\)")
MANYTHINGS_CREDIT = "Tatoeba, via ManyThings.org"


class CorpusReader:
    """One for all the files of an import, since links name sentences of other files."""

    def __init__(self, draft: Draft, languages: Sequence[str], progress: Progress) -> None:
        self._draft = draft
        self._languages = languages
        self._progress = progress
        self._by_id: dict[int, Sentence] = {}
        self._links: list[Table] = []

    def read(self, table: Table, layout: Layout) -> None:
        match layout:
            case Layout.SENTENCES:
                self._read_sentences(self._rows(table))
            case Layout.LINKS:
                self._links.append(table)
            case Layout.PAIRS:
                self._read_pairs(self._rows(table), self._two_languages(table, (1, 3)))
            case Layout.MANYTHINGS:
                self._read_manythings(self._rows(table), self._two_languages(table, (0, 1)))

    def follow_links(self) -> None:
        """Once all the files have been read."""
        if self._links and not self._draft.read_count:
            message = "These are links between sentences. Import them with the sentences' file."
            raise Unreadable("links_only", message)
        for table in self._links:
            self._read_links(self._rows(table))

    def _rows(self, table: Table) -> Iterable[Row]:
        self._draft.file = table.name
        return reported(table.filled(), table.last_line, self._progress)

    def _read_sentences(self, rows: Iterable[Row]) -> None:
        for line, cells in rows:
            if len(cells) < 3 or not is_id(cells[0]):
                if not EXPORT_HEADER.match(TAB.join(cells)):
                    self._malformed(line, cells, "an id, a language and a sentence")
                continue
            language = _language(cells[1])
            if self._languages and language not in self._languages:
                continue
            if language is None:
                self._draft.skip(line, "unknown_language", cells[1], "is no language.")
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
                self._malformed(line, cells, "two sentence ids")

    def _read_pairs(self, rows: Iterable[Row], languages: Sequence[str]) -> None:
        for line, cells in rows:
            if len(cells) == 4 and is_id(cells[0]) and is_id(cells[2]):
                sources = [credit_for(int(number)) for number in cells[::2]]
                self._add_pair(line, languages, cells[1::2], sources)
            else:
                self._malformed(line, cells, "an id, a sentence, an id and a translation")

    def _read_manythings(self, rows: Iterable[Row], languages: Sequence[str]) -> None:
        for line, cells in rows:
            if len(cells) not in (2, 3):
                self._malformed(line, cells, "a sentence and a translation")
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

    def _two_languages(self, table: Table, places: tuple[int, int]) -> Sequence[str]:
        languages = self._languages or languages_in_name(table.name)
        named = [code or LEFT_OUT for code in languages] if len(languages) == 2 else ["", ""]
        rows = [cells for _, cells in table.head()[:SHOWN_ROWS]]
        columns = [
            Column("", [cell_at(cells, place)[:SHOWN_LENGTH] for cells in rows], language)
            for place, language in zip(places, named, strict=True)
        ]
        shape = Shape(table.name, None, [], False, columns)
        if len(languages) != 2:
            raise languages_needed(shape, languages)
        if languages[0] and languages[0] == languages[1]:
            raise same_language(shape, languages[0])
        self._draft.shape = self._draft.shape or shape
        return languages

    def _malformed(self, line: int, cells: list[str], expected: str) -> None:
        self._draft.skip(line, "malformed", " ".join(cells), f"is not {expected}.")


@lru_cache(maxsize=1024)
def _language(label: str) -> str | None:
    return normal_code(label) or language_code(label)
