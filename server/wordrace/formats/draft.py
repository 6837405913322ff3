"""A deck as it is being read: sentences merged by language and text, not yet analysed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wordrace.formats.limits import Allowance
from wordrace.formats.problems import Skipped, excerpt, quoted
from wordrace.formats.shape import Shape
from wordrace.formats.unspaced_orders import order_of
from wordrace.language.analysis import analyse
from wordrace.language.checks import checked
from wordrace.language.invisible import without_stray_marks
from wordrace.language.markup import fitting, read_markup, without_markup
from wordrace.language.own_decoys import faults, within_limits
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tag_names import level_in, tags_in
from wordrace.language.tiles import can_split, keys_of, same_words, split
from wordrace.language.words import UNSPACED
from wordrace.protocol.checks import MAX_NOTE_LENGTH, MAX_ORDERS, MAX_OWN_DECOYS, Check
from wordrace.protocol.tags import MAX_TAG_LENGTH, MAX_TAGS

MAX_TRANSLATIONS = 100  # of one sentence into one language
MAX_SKIPS_LISTED = 1_000
# No-break spaces come with pasted text. French needs the ones beside its punctuation.
PASTED_SPACE = re.compile(r"(?<!«)[\xa0\u202f](?![?!:;»])")
CONTROL = r"\x00-\x1f\x7f-\x9f\u2028\u2029"
UNTIDY = re.compile(f"[ {CONTROL}]{{2,}}|[{CONTROL}]")
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)")
FAULTS = {
    "decoy_in_sentence": "is in its sentence, so it is not dealt as a decoy.",
    "decoy_makes_answer": "makes another right answer, so it is not dealt as a decoy.",
}


def tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", PASTED_SPACE.sub(" ", without_stray_marks(text)))
    return UNTIDY.sub(" ", text).strip()


class Draft:
    def __init__(self, allowance: Allowance, existing: Iterable[Sentence] = ()) -> None:
        self.allowance = allowance
        self.file = ""  # the one being read
        self.row: Sequence[str] = ()  # the one being read, to be mended if it is skipped
        self.shape: Shape | None = None  # of the first table that was read
        self.warnings: list[Skipped] = []
        self.skipped: list[Skipped] = []
        self.skipped_count = 0
        self.read_count = 0
        self.new_count = 0
        self.is_corpus = False
        self._cell_length = allowance.limits.cell_length
        self._sentences: list[Sentence] = []
        self._by_text: dict[str, dict[str, Sentence]] = defaultdict(dict)
        self._unspaced_orders: dict[tuple[str, str], set[Tiles]] = defaultdict(set)
        self._decoy_lines: dict[tuple[str, str], int] = {}
        self._noted: set[tuple[str, str]] = set()
        self._tagged: set[tuple[str, str, str]] = set()
        self._tag_spellings: dict[str, str] = {}
        for sentence in existing:
            if sentence.orders and sentence.language in UNSPACED:
                self._unspaced_orders[sentence.language, sentence.text].update(sentence.orders)
            translations = {code: list(texts) for code, texts in sentence.translations.items()}
            self._keep(replace(sentence, tiles=(), decoys=(), translations=translations))

    def skip(self, line: int, code: str, text: str, reason: str, limit: int = 0) -> None:
        self.skipped_count += 1
        self._list(self.skipped, line, code, text, reason, limit)

    def warn(self, line: int, code: str, text: str, reason: str) -> None:
        self._list(self.warnings, line, code, text, reason, 0)

    def usable(self, line: int, cell: str) -> str:
        """The cell's text, or nothing if it is empty or had to be skipped."""
        text = tidy(cell)
        if len(text) > self._cell_length:
            reason = f"is over {self._cell_length:,} characters."
            self.skip(line, "too_long", text, reason, self._cell_length)
        elif SPREADSHEET_ERROR.fullmatch(text) or (text and not any(map(str.isalnum, text))):
            self.skip(line, "no_words", text, "has no words.")
        else:
            return text
        return ""

    def add(self, line: int, language: str, cell: str, credit: str = "") -> Sentence | None:
        text = self.usable(line, cell)
        if not text:
            return None
        self.read_count += 1
        sentence = self._by_text[language].get(text)
        if sentence is None:
            sentence = self._keep(Sentence(language, text, ()))
            self.new_count += 1
        if credit:
            self.is_corpus = self.is_corpus or credit.startswith("Tatoeba")
            sentence.credit = sentence.credit or tidy(credit[: self._cell_length])
        return sentence

    def add_marked(self, line: int, language: str, cell: str, credit: str = "") -> Sentence | None:
        """A teacher's sentence, in which braces mark chunks and stars mark gaps."""
        marked = read_markup(tidy(cell))
        if sentence := self.add(line, language, marked.text, credit):
            sentence.chunks = fitting(marked.chunks, sentence.text) or sentence.chunks
            sentence.gaps = fitting(marked.gaps, sentence.text) or sentence.gaps
            if marked.gaps:
                sentence.gap_notes = marked.gap_notes
            if marked.stray:
                reason = "has a brace without a partner, which marks no tile."
                self.warn(line, "stray_brace", cell, reason)
        return sentence

    def add_orders(self, line: int, sentence: Sentence, cells: Sequence[str]) -> None:
        """They win from now on, even if they were rejected before."""
        for text, order in self._orders_in(line, sentence, cells):
            if sentence.language in UNSPACED:
                self._unspaced_orders[sentence.language, sentence.text].add(order)
            sentence.orders += ((text,),)
            keys = keys_of(order)
            sentence.rejected = tuple(own for own in sentence.rejected if keys_of(own) != keys)

    def reject_orders(self, line: int, sentence: Sentence, cells: Sequence[str]) -> None:
        orders = (order for _, order in self._orders_in(line, sentence, cells))
        sentence.rejected = tuple(dict.fromkeys((*orders, *sentence.rejected)))[:MAX_ORDERS]

    def add_decoys(self, line: int, sentence: Sentence, decoys: Sequence[str]) -> None:
        """They replace those that it had."""
        if not decoys:
            return
        written = [tidy(decoy) for decoy in decoys]
        sentence.own_decoys = within_limits(written)
        self._decoy_lines[sentence.language, sentence.text] = line
        if left_out := [own for own in written if own not in sentence.own_decoys]:
            reason = f"is left out: a sentence has up to {MAX_OWN_DECOYS} short decoys."
            self.warn(line, "too_many_decoys", left_out[0], reason)

    def add_note(self, line: int, sentence: Sentence, cell: str) -> None:
        """It replaces the note that the deck had, but not one from a row above."""
        if not (note := tidy(cell)):
            return
        if len(note) > MAX_NOTE_LENGTH:
            reason = f"is over {MAX_NOTE_LENGTH} characters."
            self.skip(line, "too_long", note, reason, MAX_NOTE_LENGTH)
        elif (sentence.language, sentence.text) not in self._noted:
            self._noted.add((sentence.language, sentence.text))
            sentence.note = note
        elif note != sentence.note:
            self.warn(line, "second_note", note, "is left out: its sentence has a note already.")

    def add_tags(self, line: int, sentence: Sentence, level: str, topic: str, grammar: str) -> None:
        """They replace those that the deck had, and join those from a row above."""
        if level := tidy(level):
            if not (named := level_in(level)):
                self.warn(line, "not_a_level", level, "is no level from A1 to C2.")
            elif self._is_first_tag(sentence, "level"):
                sentence.level = named
        for kind, cell in ("topics", topic), ("grammar", grammar):
            if tags := self._tags_in(line, cell):
                above = () if self._is_first_tag(sentence, kind) else getattr(sentence, kind)
                setattr(sentence, kind, tuple(dict.fromkeys((*above, *tags)))[:MAX_TAGS])

    def add_hint(self, sentence: Sentence, language: str, text: str) -> None:
        if text and language != sentence.language:
            hints = sentence.translations.get(language)
            if hints is None:
                sentence.translations[language] = [text]
            elif len(hints) < MAX_TRANSLATIONS and text not in hints:
                hints.append(text)

    def link(self, *sentences: Sentence | None) -> None:
        """Make each of them a translation of the others."""
        present = [sentence for sentence in sentences if sentence]
        for sentence in present:
            for other in present:
                self.add_hint(sentence, other.language, other.text)

    def analysed(self) -> list[Sentence]:
        """Ends the draft. It lets go of each sentence in turn, so a large deck is held once."""
        self._by_text.clear()
        self._sentences.reverse()
        deck = analyse(self._sentences.pop() for _ in range(len(self._sentences)))
        for place, sentence in enumerate(deck):
            if listed := self._unspaced_orders.get((sentence.language, sentence.text)):
                usable = {order for order in listed if sorted(order) == sorted(sentence.tiles)}
                others = usable.union(sentence.orders) - {sentence.tiles}
                sentence.orders = tuple(sorted(others)[:MAX_ORDERS])
            if sentence.rejected:  # to be spelt with its tiles, and taken out of its orders
                deck[place] = checked(sentence, Check(sentence.language, sentence.text))
            if line := self._decoy_lines.get((sentence.language, sentence.text)):
                for decoy, fault in faults(sentence).items():
                    self.warn(line, fault, decoy, FAULTS[fault])
        return deck

    def _is_first_tag(self, sentence: Sentence, kind: str) -> bool:
        before = len(self._tagged)
        self._tagged.add((sentence.language, sentence.text, kind))
        return len(self._tagged) > before

    def _tags_in(self, line: int, cell: str) -> list[str]:
        """Each as it was first spelt, so that "Unit 3" and "unit 3" are one."""
        tags: list[str] = []
        for tag in tags_in(tidy(cell)) if cell else ():
            if len(tag) > MAX_TAG_LENGTH or len(tags) == MAX_TAGS:
                reason = f"is left out: a cell holds {MAX_TAGS} tags of {MAX_TAG_LENGTH} letters."
                self.warn(line, "long_tag", tag, reason)
            else:
                tags.append(self._tag_spellings.setdefault(tag.casefold(), tag))
        return tags

    def _orders_in(
        self, line: int, sentence: Sentence, cells: Sequence[str]
    ) -> Iterator[tuple[str, Tiles]]:
        if not cells or not can_split(sentence.language):
            return
        tiles = split(sentence.text, sentence.language)
        if len(cells) > MAX_ORDERS:
            reason = f"keeps only {MAX_ORDERS} other orders."
            self.skip(line, "too_many_orders", sentence.text, reason, MAX_ORDERS)
        for cell in cells[:MAX_ORDERS]:
            if not (text := self.usable(line, without_markup(cell))):
                continue
            as_tiled = order_of(tiles, text) if sentence.language in UNSPACED else None
            if same_words(tiles, order := as_tiled or split(text, sentence.language)):
                yield text, order
            else:
                reason = f"does not use the same words as {quoted(sentence.text)}."
                self.skip(line, "not_an_order", text, reason)

    def _list(
        self, listed: list[Skipped], line: int, code: str, text: str, reason: str, limit: int
    ) -> None:
        if len(listed) < MAX_SKIPS_LISTED:
            cells = [cell[: 5 * self._cell_length] for cell in self.row]
            message = f"{quoted(text)} {reason}"
            listed.append(Skipped(self.file, line, code, message, excerpt(text), cells, limit))

    def _keep(self, sentence: Sentence) -> Sentence:
        self._sentences.append(sentence)
        self.allowance.check_sentences(len(self._sentences))
        self._by_text[sentence.language][sentence.text] = sentence
        return sentence
