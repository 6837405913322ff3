"""A deck as text that `read_deck` turns back into the same deck."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

import msgspec

from wordrace.escaping import guard_cell
from wordrace.formats.shape import NOTES
from wordrace.formats.tables.cells import join_orders
from wordrace.formats.tables.headers import CREDIT, HINTS_FOR
from wordrace.formats.tables.remarks import with_remarks
from wordrace.language.chunks import in_chunks, rearranged
from wordrace.language.codes import language_code
from wordrace.language.commas import order_as_text
from wordrace.language.licences import licence_of
from wordrace.language.markup import with_markup, write_markup
from wordrace.language.sentence import Sentence
from wordrace.language.word_order import completed

LICENCE = "licence"


def write_jsonl(sentences: Iterable[Sentence], out: TextIO) -> None:
    for sentence in sentences:
        played = completed(sentence) if sentence.playable else in_chunks(sentence)
        listed = in_chunks(sentence).orders
        record = msgspec.structs.asdict(played)
        record["derived"] = [order for order in played.orders if order not in listed]
        del record["chunks"], record["gaps"], record["chunked"], record["unfair_decoys"]
        del record["entry"], record["gap_notes"]
        record["rejected"] = sentence.rejected
        if sentence.chunked:
            record["cut_orders"] = [
                order
                for order in sentence.orders
                if not rearranged(sentence.chunked, [order], sentence.language)
            ]
        if (marked := with_markup(sentence)) != sentence.text:
            record["marked"] = marked
        if licence := _licence([sentence]):
            record[LICENCE] = licence
        out.write(msgspec.json.encode(record).decode() + "\n")


def write_tsv(sentences: Iterable[Sentence], out: TextIO) -> None:
    deck = list(sentences)
    rows = lesson_rows(deck, with_licence=bool(_licence(deck)))
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerows(map(guard_cell, row) for row in rows)


def lesson_rows(
    sentences: Iterable[Sentence], *, with_licence: bool = False
) -> Iterator[list[str]]:
    """A header, and a column for each language; for notes, tags, credits and one-way hints."""
    deck = list(sentences)
    rows = list(_Pairing(deck).rows())
    played = dict.fromkeys(sentence.language for sentence in deck)
    languages = list(played | dict.fromkeys(code for s in deck for code in s.translations))
    credited = [code for code in played if any(s.credit and s.language == code for s in deck)]
    noted = [code for code in played if any(s.note and s.language == code for s in deck)]
    one_credit = bool(credited) and all(len({s.credit for s in row.members}) == 1 for row in rows)
    tagged = list(_tag_columns(rows, played))
    has_hints = any(row.hints for row in rows)

    header = [column_label(code) for code in languages]
    header += [f"{column_label(code)} {NOTES}" for code in noted]
    header += [f"{column_label(code)} {kind}" if code else kind for kind, code in tagged]
    header += [CREDIT] if one_credit else [f"{column_label(code)} {CREDIT}" for code in credited]
    yield header + [HINTS_FOR] * has_hints + [LICENCE] * with_licence
    for members, hints in rows:
        texts = {code: join_orders([write_markup(text)]) for code, text in hints}
        texts |= {s.language: _with_orders(s) for s in members}
        credit = {sentence.language: sentence.credit for sentence in members}
        cells = [texts.get(code, "") for code in languages]
        cells += [next((s.note for s in members if s.language == code), "") for code in noted]
        cells += [_tags_cell(members, kind, code) for kind, code in tagged]
        cells += [members[0].credit] if one_credit else [credit.get(code, "") for code in credited]
        if has_hints:
            cells.append(members[0].language if hints else "")
        if with_licence:
            cells.append(_licence(members))
        yield cells


def _tag_columns(rows: list["_Row"], languages: Iterable[str]) -> Iterator[tuple[str, str]]:
    """A kind has one column, unless a sentence and its translation differ in it."""
    for kind in ("level", "topic", "grammar"):
        cells = [{own.language: _tags(own, kind) for own in row.members} for row in rows]
        if any(len(set(row.values())) > 1 for row in cells):
            yield from ((kind, code) for code in languages if any(row.get(code) for row in cells))
        elif any(any(row.values()) for row in cells):
            yield kind, ""


def _tags_cell(members: list[Sentence], kind: str, language: str) -> str:
    return next((_tags(own, kind) for own in members if language in ("", own.language)), "")


def _tags(sentence: Sentence, kind: str) -> str:
    if kind == "level":
        return sentence.level or ""
    return ", ".join(sentence.topics if kind == "topic" else sentence.grammar)


def _with_orders(sentence: Sentence) -> str:
    others = (write_markup(order_as_text(sentence, own)) for own in sentence.orders)
    cell = join_orders([with_markup(sentence), *others])
    rejected = [join_orders([order_as_text(sentence, own)]) for own in sentence.rejected]
    return with_remarks(cell, sentence.text, rejected, sentence.confirmed, sentence.own_decoys)


def _licence(sentences: Iterable[Sentence]) -> str:
    licence = next(filter(None, (licence_of(own.credit) for own in sentences)), None)
    return f"{licence.name} {licence.url}" if licence else ""


def column_label(language: str) -> str:
    """Brackets mark a code that would not be taken for one, such as Indonesian's "id"."""
    return language if language_code(language) == language else f"[{language}]"


class _Row(NamedTuple):
    members: list[Sentence]  # translations of each other
    hints: list[tuple[str, str]]  # of the only member, and no sentences themselves


class _Pairing:
    """Lays sentences out in rows so that, read from the top, each gets its hints in order."""

    def __init__(self, deck: list[Sentence]) -> None:
        self._deck = deck
        self._by_text = {(sentence.language, sentence.text): sentence for sentence in deck}
        self._written: Counter[tuple[int, str]] = Counter()

    def rows(self) -> Iterator[_Row]:
        for sentence in self._deck:
            if not any(sentence.translations.values()):
                yield _Row([sentence], [])
            while codes := [code for code in sentence.translations if self._next(sentence, code)]:
                yield from self._rows_for(sentence, codes[0])

    def _rows_for(self, sentence: Sentence, language: str) -> Iterator[_Row]:
        # The translation may have other hints to take first; so may those, and so on.
        waiting = {id(sentence)}
        while partner := self._by_text.get((language, self._next(sentence, language))):
            if self._are_next(sentence, partner):
                yield self._mutual_row(sentence, partner)
                return
            if id(partner) in waiting or not self._next(partner, sentence.language):
                break
            waiting.add(id(partner))
            sentence, language = partner, sentence.language
        yield self._one_way_row(sentence)

    def _mutual_row(self, sentence: Sentence, partner: Sentence) -> _Row:
        members = [sentence, partner]
        for language in sentence.translations:
            other = self._by_text.get((language, self._next(sentence, language)))
            if other and all(self._are_next(member, other) for member in members):
                members.append(other)
        self._written.update((id(a), b.language) for a in members for b in members if a is not b)
        return _Row(members, [])

    def _one_way_row(self, sentence: Sentence) -> _Row:
        hints = [
            (code, text) for code in sentence.translations if (text := self._next(sentence, code))
        ]
        self._written.update((id(sentence), code) for code, _ in hints)
        return _Row([sentence], hints)

    def _are_next(self, a: Sentence, b: Sentence) -> bool:
        return self._next(a, b.language) == b.text and self._next(b, a.language) == a.text

    def _next(self, sentence: Sentence, language: str) -> str:
        """The sentence's first hint in this language that no row has given it yet."""
        hints = sentence.translations.get(language, [])
        written = self._written[id(sentence), language]
        return hints[written] if written < len(hints) else ""
