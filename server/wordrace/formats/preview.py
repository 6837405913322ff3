"""What a teacher is shown of a deck before it is saved."""

from collections import defaultdict
from collections.abc import Sequence

from wordrace.escaping import guard_cell, unguard_cell
from wordrace.formats.orders_to_check import to_check
from wordrace.formats.problems import Skipped
from wordrace.formats.reader import Reading
from wordrace.formats.school_filter_default import needs_school_filter
from wordrace.formats.shape import LEFT_OUT, NOTES, SEPARATORS, Shape
from wordrace.formats.tables.cells import split_orders
from wordrace.formats.tables.note_labels import note_language
from wordrace.formats.writers import column_label, lesson_rows
from wordrace.language.checks import Declined, as_check, as_ruled
from wordrace.language.chunks import in_chunks
from wordrace.language.codes import direction
from wordrace.language.entries import has_stop
from wordrace.language.sentence import MAX_TILES, MAX_WORDS, Sentence
from wordrace.language.tiles import can_split

SHOWN = 100  # of each list, but for the playable sentences of a deck that a page can edit
MAX_EDITABLE_SENTENCES = 2_000

Table = list[list[str]]


def preview(reading: Reading, declined: Declined | None = None) -> dict[str, object]:
    by_language: defaultdict[str, list[Sentence]] = defaultdict(list)
    for sentence in reading.sentences:
        by_language[sentence.language].append(as_ruled(sentence, declined or {}))
    table = editable_table(reading.sentences)
    shown = MAX_EDITABLE_SENTENCES if table else SHOWN
    to_mend = _put_back(table, reading.skipped, reading.shape) if table and reading.shape else []
    return {
        "shape": reading.shape,
        "languages": [_language(code, own, shown) for code, own in by_language.items()],
        "school_filter": needs_school_filter(reading),
        "skipped": {"count": reading.skipped_count, "first": reading.skipped[:SHOWN]},
        "warnings": {"count": len(reading.warnings), "first": reading.warnings[:SHOWN]},
        "table": table,
        "to_mend": [{"row": row, "skipped": skipped} for row, skipped in to_mend],
    }


def editable_table(sentences: Sequence[Sentence]) -> Table | None:
    """The deck as a lesson under its header, unless it is more than a page can edit."""
    if len(sentences) > MAX_EDITABLE_SENTENCES:
        return None
    return [
        [cell if unguard_cell(cell) == cell else guard_cell(cell) for cell in row]
        for row in lesson_rows(sentences)
    ]


def _put_back(table: Table, skips: Sequence[Skipped], shape: Shape) -> list[tuple[int, Skipped]]:
    """Adds what was skipped to the table as it was typed, and says which rows hold it."""
    header = table[0]
    by_text = {
        (label, split_orders(cell)[0].strip()): number
        for number, row in enumerate(table[1:], start=1)
        for label, cell in zip(header, row, strict=True)
        if cell
    }
    rows: dict[int, int] = {}  # by line, as one line can be skipped from twice
    found = []
    for skipped in skips:
        if not skipped.cells or skipped.file != shape.file:
            continue
        if skipped.line not in rows:
            typed = _by_label(skipped.cells, shape)
            header += [label for label in typed if label not in header]
            firsts = {label: split_orders(cell)[0].strip() for label, cell in typed.items()}
            kept = (by_text[own] for own in firsts.items() if own in by_text)
            number = next((own for own in kept if _is_part(header, table[own], firsts)), len(table))
            if number == len(table):
                table.append([])
            before = dict(zip(header, table[number], strict=False))
            table[number] = [typed.get(label) or before.get(label, "") for label in header]
            rows[skipped.line] = number
        found.append((rows[skipped.line], skipped))
    for row in table:
        row += [""] * (len(header) - len(row))
    return found


def _by_label(cells: Sequence[str], shape: Shape) -> dict[str, str]:
    """Cells past the last column join it."""
    last = len(shape.columns) - 1
    joint = SEPARATORS.get(shape.separator or "", "").strip() + " "
    fitted = [*cells[:last], joint.join(filter(None, cells[last:]))]
    typed = list(zip(shape.columns, fitted, strict=False))
    by_label = {
        column_label(column.language): cell
        for column, cell in typed
        if column.language not in ("", LEFT_OUT, NOTES)
    }
    for column, note in typed:
        if column.language == NOTES and note:
            owner = note_language(column.label)
            labels = [column_label(owner)] if owner else [own for own in by_label if " " not in own]
            by_label |= {f"{label} {NOTES}": note for label in labels}
    return by_label


def _is_part(header: list[str], row: list[str], texts: dict[str, str]) -> bool:
    """Whether the row holds nothing but what was read from a line with these texts."""
    cells = zip(header, row, strict=False)
    return all(
        split_orders(cell)[0].strip() in ("", texts[label])
        for label, cell in cells
        if label in texts
    )


def _language(code: str, sentences: list[Sentence], shown: int) -> dict[str, object]:
    playable = [sentence for sentence in sentences if sentence.playable]
    unplayable = [sentence for sentence in sentences if not sentence.playable]
    words = [sentence for sentence in unplayable if sentence.is_word]
    is_listed = not all(has_stop(own.text) for own in words)  # unlike a few short sentences
    too_long = [own for own in unplayable if MAX_TILES < len(own.tiles) <= MAX_WORDS]
    offered = [*map(_with_options, playable[:SHOWN]), *map(_to_ask_for, playable[SHOWN:shown])]
    return {
        "code": code,
        "direction": direction(code, sentences[0].text),
        "splittable": can_split(code),
        "playable": {"count": len(playable), "first": offered},
        "words": _sample(words if is_listed else []),
        "unplayable": _sample([own for own in unplayable if not (is_listed and own.is_word)]),
        "to_chunk": [_with_options(own) for own in too_long[:SHOWN] if not own.entry],
        "filtered": _sample([sentence for sentence in playable if not sentence.suits_school]),
    }


def _sample(sentences: list[Sentence]) -> dict[str, object]:
    return {"count": len(sentences), "first": list(map(_described, sentences[:SHOWN]))}


def _with_options(sentence: Sentence) -> dict[str, object]:
    found = to_check(sentence)
    return _described(sentence) | {"orders": found.winning, "to_check": found}


def _to_ask_for(sentence: Sentence) -> dict[str, object]:
    """Its options take a millisecond, so the page asks for them if the teacher reads this far."""
    return _described(sentence) | {"stored": as_check(sentence)}


def _described(sentence: Sentence) -> dict[str, object]:
    sentence = in_chunks(sentence)
    return {
        "text": sentence.text,
        "tiles": sentence.tiles,
        "orders": sentence.orders,
        "hints": {code: texts[0] for code, texts in sentence.translations.items() if texts},
    }
