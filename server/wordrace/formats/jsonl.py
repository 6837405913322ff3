"""A JSON object on each line, as `write_jsonl` makes them, read into a draft."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from wordrace.formats.draft import Draft
from wordrace.formats.lines import Lines
from wordrace.formats.progress import Progress, reported
from wordrace.language.codes import normal_code
from wordrace.language.markup import without_markup
from wordrace.language.own_decoys import read_decoys
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import can_split, split, tile_key


class Record(msgspec.Struct):
    """The rest of an exported sentence is worked out again."""

    language: str
    text: str
    marked: str = ""  # the text with its chunks and gaps
    orders: list[list[str]] = []
    derived: list[list[str]] = []  # those of `orders` that are worked out, and never stored
    cut_orders: list[list[str]] = []  # listed, but out of play since they cut a chunk
    own_decoys: list[str] = []
    rejected: list[list[str]] = []
    confirmed: bool = False
    tiles: list[str] | None = None  # the words that were confirmed
    note: str = ""
    translations: dict[str, list[str]] = {}
    credit: str = ""
    level: str | None = None
    topics: list[str] = []
    grammar: list[str] = []


def is_jsonl(lines: Lines) -> bool:
    _, first = next(lines.filled(), (0, ""))
    return lines.name.lower().endswith(".jsonl") or first.replace(" ", "").startswith('{"')


def read_jsonl(lines: Lines, draft: Draft, progress: Progress) -> None:
    draft.file = lines.name
    decoder = msgspec.json.Decoder(Record)
    codes = lru_cache(maxsize=1024)(normal_code)
    for line, text in reported(lines.filled(), lines.count, progress):
        try:
            record = decoder.decode(text.rstrip(","))
        except (ValueError, msgspec.DecodeError, RecursionError):
            draft.skip(line, "malformed", text, 'is not a JSON object with "language" and "text".')
            continue
        draft.allowance.check_columns(len(record.translations), line)
        languages = {label: codes(label) or "" for label in (record.language, *record.translations)}
        if unknown := [label for label, code in languages.items() if not code]:
            draft.skip(line, "unknown_language", unknown[0], "is no language.")
            continue
        is_current = without_markup(record.marked) == record.text
        written = record.marked if is_current else record.text
        if sentence := draft.add_marked(line, languages[record.language], written, record.credit):
            derived = set(_texts(record.derived))
            listed = [order for order in _texts(record.orders) if order not in derived]
            draft.reject_orders(line, sentence, _texts(record.rejected))
            draft.add_orders(line, sentence, listed + _texts(record.cut_orders))
            draft.add_decoys(line, sentence, read_decoys(";".join(record.own_decoys)))
            draft.add_note(line, sentence, record.note)
            topics, grammar = ", ".join(record.topics), ", ".join(record.grammar)
            draft.add_tags(line, sentence, record.level or "", topics, grammar)
            sentence.confirmed |= record.confirmed and not _is_reworded(record, sentence)
            for label, hints in record.translations.items():
                for hint in hints:
                    draft.add_hint(sentence, languages[label], draft.usable(line, hint))


def _texts(orders: list[list[str]]) -> list[str]:
    return [" ".join(order) for order in orders]


def _is_reworded(record: Record, sentence: Sentence) -> bool:
    if not record.tiles or not can_split(sentence.language):
        return False
    now = split(sentence.text, sentence.language)
    return _letters(now) != _letters(record.tiles)


def _letters(tiles: Iterable[str]) -> str:
    return "".join(filter(str.isalnum, "".join(map(tile_key, tiles))))
