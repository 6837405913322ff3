"""Columns that give a row's level, topics or grammar points, for one language or for all."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordrace.escaping import unguard_cell
from wordrace.formats.tables.labels import plain_label, read_label
from wordrace.formats.tables.prose import most
from wordrace.formats.tables.table import cell_at
from wordrace.language.tag_names import level_in, tags_in
from wordrace.protocol.tags import MAX_TAG_LENGTH

_LABELS = {
    "level": r"(?:cefr )?levels?|cefr|niveau|nivel|المستوى",
    "topic": r"topics?|themes?|thema|themen|temas?|thèmes?|الموضوع",
    "grammar": r"grammar(?: points?)?|grammatik|gram[aá]tica|grammaire|القواعد",
}


class TagColumn(NamedTuple):
    kind: str
    language: str  # empty for all


def tag_column(cell: str, below: Sequence[str]) -> TagColumn | None:
    """Not if it holds something else, such as a game's levels or whole explanations."""
    for kind, name in _LABELS.items():
        shape = rf"(?:(\S+) )??(?:{name})(?: \((.+)\))?"
        if not (found := re.fullmatch(shape, plain_label(cell))):
            continue
        owner = found[1] or found[2] or ""
        language = read_label(owner).language
        fitting = sum(_fits(kind, own) for own in below)
        if bool(owner) == bool(language) and (not below or most(fitting, len(below))):
            return TagColumn(kind, language)
    return None


def tags_of_row(
    cells: list[str], columns: Mapping[int, TagColumn], language: str
) -> dict[str, str]:
    """What they say of the row's sentence in this language, by kind."""
    said: dict[str, list[str]] = {kind: [] for kind in _LABELS}
    for place, column in columns.items():
        if column.language in ("", language) and (cell := cell_at(cells, place)):
            said[column.kind].append(unguard_cell(cell))
    return {kind: ", ".join(texts) for kind, texts in said.items()}


def _fits(kind: str, cell: str) -> bool:
    if kind == "level":
        return level_in(cell) is not None
    return all(len(tag) <= MAX_TAG_LENGTH for tag in tags_in(cell))
