"""A sentence as words and punctuation, with questions that may be asked of any place in it."""

import re
from functools import cached_property

from wordrace.language.word_order.english import tagger
from wordrace.language.word_order.grammar import Line, word_set
from wordrace.modes.gap.grammar.forms import Paradigm, paradigms

UNSPACED_SCRIPT = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3005\u3041-\u30ff\u3400-\u9fff]")

_WORD = r"[^\W_]+"
_TOKEN = re.compile(rf"{_WORD}(?:['’]{_WORD})*|\S")
_ELIDING_TOKEN = re.compile(rf"(?i:aujourd['’]hui|quelqu['’]un)|{_WORD}['’]?|\S")
_JOINING = {
    "de": word_set("aber dass weil wenn ob als denn sondern"),
    "en": word_set("but because when if while"),
    "es": word_set("pero que porque cuando si"),
    "fr": word_set("mais que qu' quand si car"),
}


class Words:
    def __init__(self, text: str, language: str, *, translated: bool) -> None:
        self.language = language
        self.translated = translated
        found = list((_ELIDING_TOKEN if language in ("fr", "it") else _TOKEN).finditer(text))
        self.spans = [own.span() for own in found]
        self.written = [own[0] for own in found]
        self.all = [word.lower().replace("’", "'") for word in self.written]

    def __getitem__(self, at: int) -> str:
        return self.all[at] if 0 <= at < len(self.all) else ""

    def opens(self, at: int) -> bool:
        """Whether it would have a capital, whatever word it is."""
        return self[at - 1] not in (",", "-") and not self[at - 1][:1].isalnum()

    def has_own_capital(self, at: int) -> bool:
        return bool(self[at]) and self.written[at][0].isupper() and not self.opens(at)

    def ends_clause(self, at: int) -> bool:
        return not self.after(at) or self[at + 1] in ("und", "oder")

    def clause_start(self, at: int) -> int:
        while self._goes_on(at - 1):
            at -= 1
        return at

    def before(self, at: int) -> list[str]:
        """The words of its clause that come before it."""
        return [word for word in self.all[self.clause_start(at) : at] if word != "-"]

    def after(self, at: int) -> list[str]:
        end = at + 1
        while self._goes_on(end):
            end += 1
        return [word for word in self.all[at + 1 : end] if word != "-"]

    def as_a(self, kind: str, at: int) -> list[Paradigm]:
        is_noun = self.language == "de" and kind == "noun"
        if not self[at] or (self.has_own_capital(at) and not is_noun):
            return []
        return paradigms(self.language, kind, self.written[at] if is_noun else self[at])

    def verbs_among(self, words: list[str]) -> set[str]:
        return {verb.base for word in words for verb in paradigms(self.language, "verb", word)[:1]}

    @cached_property
    def english_classes(self) -> dict[int, str]:
        places = [at for at, word in enumerate(self.all) if word[0].isalnum()]
        tiles = tuple(self[at] if self.opens(at) else self.written[at] for at in places)
        line = Line(tiles, tuple(self[at] for at in places), frozenset(), False, "", {})
        return dict(zip(places, tagger.classes(line), strict=True))

    def _goes_on(self, at: int) -> bool:
        word = self[at]
        return (word[:1].isalnum() or word == "-") and word not in _JOINING.get(self.language, ())
