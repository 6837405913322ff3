"""A sentence with its gaps: one question, however many they are."""

from collections.abc import Iterable
from itertools import zip_longest

from msgspec import Struct, structs

from wordrace.protocol.gap import Blank, FilledGaps

BETWEEN_FILLS = " … "


class Cloze(Struct, frozen=True, omit_defaults=True):
    parts: tuple[str, ...]  # the text around the gaps
    fills: tuple[str, ...]
    blanks: tuple[Blank, ...]
    answers: tuple[str, ...]  # each fills all the gaps
    in_full: str = ""  # passes too: whole words, where a gap is a part of one
    wrong: tuple[str, ...] = ()  # cannot be right, the likeliest mistake first
    forms: tuple[str, ...] = ()  # with any other form of a word, right or wrong
    translations: dict[str, str] = {}  # the room's first
    note: str = ""
    credit: str = ""
    tags: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.with_fills(self.fills)

    @property
    def label(self) -> str:
        return self.with_fills(f"[{fill}]" for fill in self.fills)

    @property
    def topic(self) -> str:
        return ""

    def with_fills(self, fills: Iterable[str]) -> str:
        return "".join(part + fill for part, fill in zip_longest(self.parts, fills, fillvalue=""))

    def with_answers(self, answers: tuple[str, ...]) -> "Cloze":
        return structs.replace(self, answers=answers)

    def filled(self) -> FilledGaps:
        return FilledGaps(
            list(self.parts),
            list(self.fills),
            list(self.answers[1:]),
            self.translations,
            self.note,
            self.credit,
        )
