"""A printed unit as a table: a row for each word pair and for each sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from zlib import crc32

from wordrace.formats.shape import LEFT_OUT, NOTES, TEXTBOOK, Choices, Found
from wordrace.formats.tables.labels import read_label
from wordrace.formats.tables.markers import Markers
from wordrace.formats.tables.prose import most
from wordrace.formats.tables.speakers import Speakers
from wordrace.formats.tables.table import Row, Table
from wordrace.formats.textbook.pairs import Cut
from wordrace.formats.textbook.parts import Part
from wordrace.formats.textbook.running_text import is_paragraph, sentences_of
from wordrace.formats.textbook.translations import BY_LANGUAGE
from wordrace.language.entries import has_stop, is_entry, may_be_entry
from wordrace.language.guessing import guess_language, likeness

LEAST_PAIRS = 3
LEAST_RUNNING = 0.25  # of a text's characters


def is_unit(parts: Sequence[Part], language: str) -> bool:
    """Whether no one separator would do the text justice."""
    pairs = [part.cut for part in parts if part.kind == "pair"]
    if _is_wide(pairs) or any(own.separator == "tab" and own.text.startswith('"') for own in pairs):
        return False
    kinds = Counter(part.kind for part in parts)
    words = _count_words(pairs)
    separators = {own.separator for own in pairs}
    if BY_LANGUAGE in separators or (words >= LEAST_PAIRS and has_more_than_pairs(parts)):
        return True
    if words >= LEAST_PAIRS and (
        kinds["sentence"] or len(separators) > 1 or "spaces" in separators
    ):
        return True
    if 0 < words == len(parts) < LEAST_PAIRS and any(own.example for own in pairs):
        return True
    if len(pairs) > LEAST_PAIRS and len(separators & {"tab", "equals", "dash"}) > 1:
        return True
    if kinds["heading"] and not pairs and kinds["sentence"] >= LEAST_PAIRS:
        return True
    if 2 * len(pairs) >= len(parts):
        return most(sum(is_paragraph(own.text, language) for own in pairs), len(pairs))
    return _is_running_text([part for part in parts if not part.is_heading], language)


def is_word_list(parts: Sequence[Part]) -> bool:
    pairs = [part.cut for part in parts if part.kind == "pair"]
    return _count_words(pairs) >= LEAST_PAIRS and not _is_wide(pairs)


def has_more_than_pairs(parts: Sequence[Part]) -> bool:
    kinds = Counter(part.kind for part in parts)
    examples = sum(bool(part.cut.example) for part in parts)
    return kinds["heading"] > 0 or kinds["title"] > 1 or examples > 1


def has_sentences(parts: Sequence[Part]) -> bool:
    return sum(has_stop(part.cut.text) and not is_entry(part.cut.text) for part in parts) > 1


def _is_wide(pairs: Sequence[Cut]) -> bool:
    return most(sum(bool(own.rest and not own.example) for own in pairs), len(pairs))


def _count_words(pairs: Sequence[Cut]) -> int:
    return sum(may_be_entry(own.text) and not has_stop(own.text) for own in pairs)


def _is_running_text(parts: Sequence[Part], language: str) -> bool:
    """Unlike a list of sentences, of which a few may be long."""
    texts = [part.cut.text for part in parts if part.kind == "sentence"]
    speakers = Speakers(texts)
    running = [part.cut.text for part in parts if part.kind == "wrapped"]
    for text in texts:
        said = speakers.stripped(text)
        is_long_turn = said != text and len(sentences_of(said, language)) > 1
        if is_long_turn or is_paragraph(text, language, is_alone=len(texts) == 1):
            running.append(text)
    whole = sum(len(part.cut.text) for part in parts)
    return sum(map(len, running)) > LEAST_RUNNING * whole


def _may_be_an_exchange(cut: Cut) -> bool:
    return cut.separator == "dash" and cut.text.endswith("?") and not cut.translation.endswith("?")


class Unit:
    def __init__(self, parts: list[Part], choices: Choices, expected: str) -> None:
        self._parts = parts
        self._leave_out = set(choices.leave_out)
        self._found: dict[str, Found] = {}
        self._has_one_text = sum(part.kind == "sentence" for part in parts) == 1
        self._labels = self._take_header(choices.header)
        self._languages = self._name_columns(choices.languages, expected)
        self._is_all_text = len(self._languages) == 1 and _is_running_text(
            parts, self._languages[0]
        )

    def table(self, plain: Table) -> Table:
        """In place of one that was cut in the same way throughout."""
        rows: list[Row] = []
        for _, block in groupby(self._parts, lambda part: part.block):
            rows += self._rows([part for part in block if not part.is_heading])
        return Table(
            plain.name,
            lambda: rows,
            plain.last_line,
            self._labels,
            TEXTBOOK,
            plain.separators,
            notes=[(part.line, list(part.cut.rest)) for part in self._parts if part.cut.rest],
            headings=[(part.line, [part.cut.text]) for part in self._parts if part.is_heading],
            languages=self._languages,
            found=list(self._found.values()),
        )

    def _take_header(self, has_header: bool | None) -> list[str]:
        """A row such as "German = English" may come again under each heading."""
        first = next((part.cut for part in self._parts if part.kind == "pair"), None)
        if first is None or has_header is False:
            return []
        named = {read_label(cell).language for cell in first[:2] if read_label(cell).is_exact}
        if not has_header and len(named) < 2:
            return []
        self._parts = [part for part in self._parts if part.cut[:2] != first[:2]]
        return [first.text, first.translation]

    def _name_columns(self, given: Sequence[str], expected: str) -> list[str]:
        cuts = [part.cut for part in self._parts if not part.is_heading]
        pairs = [own for own in cuts if own.separator]
        pairs = [own for own in pairs if not _may_be_an_exchange(own)] or pairs
        columns = [[own.text for own in pairs or cuts], [own.translation for own in pairs]]
        guessed = [guess_language(texts, expected) for texts in columns if texts]
        if given and len(given) == len(guessed):
            return ["" if code in (LEFT_OUT, NOTES) else code for code in given]
        named = [read_label(label).language for label in self._labels]
        if named and all(named):
            return named
        if len(guessed) == 2 and guessed[0] == guessed[1]:
            guessed[1] = ""
        return guessed or [""]

    def _rows(self, block: list[Part]) -> Iterator[Row]:
        for part in block:
            if _may_be_an_exchange(part.cut) and self._is_an_exchange(part.cut):
                part.kind, part.cut = "wrapped", Cut(f"{part.cut.text} {part.cut.translation}")
        first, last = self._languages[0], self._languages[-1]
        left = Markers([part.cut.text for part in block], first)
        right = Markers([part.cut.translation for part in block if part.cut.translation], last)
        lone = " ".join(part.cut.text for part in block if part.kind != "pair")
        side = self._side_of(lone)
        language = self._languages[side]
        is_text = self._is_all_text or any(self._is_running(own, left, language) for own in block)
        for part in block:
            text = left.stripped(part.cut.text)
            if part.kind == "pair":
                rows = self._pair_rows(text, right.stripped(part.cut.translation), part.cut.example)
            else:
                is_cut = is_text and "|" not in text and part.kind != "bare"
                texts = filter(self._keeps, sentences_of(text, language)) if is_cut else [text]
                rows = [["", own] if side else [own, ""] for own in texts]
            yield from ((part.line, cells[: len(self._languages)]) for cells in rows)

    def _is_running(self, part: Part, markers: Markers, language: str) -> bool:
        text = markers.without_number(part.cut.text)
        if part.kind != "sentence":
            return part.kind == "wrapped"
        is_alone = self._has_one_text
        return markers.stripped(text) != text or is_paragraph(text, language, is_alone=is_alone)

    def _pair_rows(self, text: str, translation: str, example: str) -> list[list[str]]:
        cells = [text, translation]
        if example:
            cells[self._side_of(example)] += f" | note: {example}"
        elif is_paragraph(text, self._languages[0]):
            texts, translations = map(sentences_of, cells, self._languages)
            if len(texts) == len(translations):
                pairs = zip(texts, translations, strict=True)
                return [list(pair) for pair in pairs if self._keeps(pair[0])]
        return [cells]

    def _side_of(self, text: str) -> int:
        """The column whose language it is in; the first unless its words say otherwise."""
        first, last = (likeness(text, self._languages[side]) for side in (0, -1))
        return int(last > 2 * first and last > 1 - bool(self._languages[0]))

    def _is_an_exchange(self, cut: Cut) -> bool:
        """As "Wie geht's? – Danke, mir geht es gut." is, which translates nothing."""
        own, other = (likeness(cut.translation, self._languages[side]) for side in (0, -1))
        return own > other

    def _keeps(self, sentence: str) -> bool:
        """Notes that it was found. One that comes again is played once."""
        key = f"{crc32(sentence.encode(errors='replace')):08x}"
        is_new = key not in self._found
        self._found[key] = Found(key, sentence, kept=key not in self._leave_out)
        return is_new and key not in self._leave_out
