"""Tells a speaker's label from a word that opens its sentence, such as "Achtung:"."""

import calendar
import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from wordrace.formats.tables.prose import SENTENCE_END, most
from wordrace.language.capitals import is_name

SPEAKER = re.compile(
    r"(?P<name>[^\W\d][\w.'’-]{0,19}(?: [\w.'’-]{1,20}){0,2})(?: ?:\s+|：\s*)(?=\S)"
)
NEXT_SPEAKER = re.compile(rf"({SENTENCE_END}\s*)[A-ZА-ЯＡ-Ｚ](?: ?:\s+|：)")
QUESTION = re.compile(r"[?？؟\u037e]|[;か]。?$")  # Greek asks with a semicolon, Japanese with か
WEEKDAYS = frozenset(calendar.day_name)  # which the table of names has for their capitals
QUOTATION_MARKS = tuple("\"'“„‘«»「『")


class Speakers:
    """Who speaks in one column."""

    def __init__(self, texts: Sequence[str]) -> None:
        runs = [
            list(run)
            for is_labelled, run in groupby(texts, lambda text: bool(label_of(text)))
            if is_labelled
        ]
        turns = [label_of(text) for run in runs if _is_dialogue(run) for text in run]
        self._names = set(turns)
        self._is_all_dialogue = most(len(turns), len(texts))

    def stripped(self, text: str) -> str:
        name = label_of(text)
        if name and (_is_letter(name) or self._is_all_dialogue or name in self._names):
            return NEXT_SPEAKER.sub(r"\1", SPEAKER.sub("", text, count=1))
        return text


def label_of(text: str) -> str:
    """A name has only capitals to start its words, unlike "She said:"."""
    label = SPEAKER.match(text)
    if not label or text.startswith(QUOTATION_MARKS, label.end()):
        return ""
    name = label["name"]
    return "" if any(word[0].islower() for word in name.split()) else name


def _is_dialogue(lines: list[str]) -> bool:
    """Two take turns, one answers another, or they are called as people are."""
    labels = list(map(label_of, lines))
    turns = [label for label, _ in groupby(labels)]
    changes = (first != second for first, second in pairwise(labels))
    return len(turns) > 1 and (
        len(turns) - len(set(turns)) > 1
        or any(
            changed and QUESTION.search(line) for line, changed in zip(lines, changes, strict=False)
        )
        or any(map(_is_personal, turns))
    )


def _is_personal(label: str) -> bool:
    words = [word for word in label.split() if word not in WEEKDAYS] or [""]
    return _is_letter(words[-1]) or words[0].endswith(".") or any(map(is_name, words))


def _is_letter(label: str) -> bool:
    return len(label) == 1 and label.isupper()
