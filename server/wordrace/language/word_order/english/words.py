"""Answers questions about the word at a place of an English sentence."""

from itertools import accumulate
from re import Pattern

from wordrace.language.word_order.english import lexicon, tagger, times
from wordrace.language.word_order.grammar import Line

_NOUN_PARTS = ("determiner", "adjective", "number", "noun", "name")


class Words:
    """Every question may be asked of a place beyond the end."""

    def __init__(self, line: Line) -> None:
        self._words = dict(enumerate(line.words))
        self._classes = dict(enumerate(tagger.classes(line)))
        self._text = "".join(f"{word} " for word in line.words)
        self._offsets = [0, *accumulate(len(word) + 1 for word in line.words)]
        for at in self._classes:
            if self.is_a(at, "base", "participle") and self._follows_subject(at):
                self._classes[at] = "finite"

    def __getitem__(self, at: int) -> str:
        return self._words.get(at, "")

    def is_a(self, at: int, *classes: str) -> bool:
        return self._classes.get(at) in classes

    def is_finite(self, at: int) -> bool:
        return self.is_a(at, "finite", "contraction")

    def is_verb(self, at: int) -> bool:
        return self.is_a(at, "finite", "contraction", "base", "gerund", "participle")

    def is_be(self, at: int) -> bool:
        shortened = self.is_a(at, "contraction") and self[at].endswith(("'m", "'re", "'s"))
        return shortened or self[at] in lexicon.BE

    def is_negation(self, at: int) -> bool:
        return self[at] in lexicon.NEGATIONS or self[at].endswith("n't")

    def is_infinitive(self, at: int) -> bool:
        return self.is_a(at, "to") and self.is_a(at + 1, "base")

    def is_time(self, at: int) -> bool:
        patterns = (times.POINT, times.DURATION)
        return self[at].endswith("days") or any(self.end_of_match(own, at) for own in patterns)

    def opens_subject(self, at: int) -> bool:
        return self.is_a(at, "contraction", *_NOUN_PARTS) or self[at] in lexicon.SUBJECT_PRONOUNS

    def has(self, places: range, *words: str) -> bool:
        return any(self[at] in words for at in places)

    def end_of_match(self, pattern: Pattern[str], at: int) -> int | None:
        found = pattern.match(self._text, self._offsets[at]) if at in self._words else None
        return self._offsets.index(found.end()) if found and found.end() in self._offsets else None

    def end_of_noun_phrase(self, at: int, limit: int) -> int:
        """`at` if none starts there. It takes in "of" and its noun."""
        if at < limit and self.is_a(at, "pronoun") and not self.is_a(at + 1, "noun"):
            return at + 1
        end = at
        while end < limit and self.is_a(end, *_NOUN_PARTS):
            if end > at and self.is_a(end - 1, "noun", "name") and not self._is_compound(end):
                break
            end += 1
        if at < end < limit and self[end] == "of":
            return max(self.end_of_noun_phrase(end + 1, limit), end + 1)
        return end

    def _is_compound(self, at: int) -> bool:
        return self.is_a(at, "noun", "name") and not self.end_of_match(times.POINT, at)

    def _follows_subject(self, verb: int) -> bool:
        """The tagger looks one word back, so it cannot tell "I often go" from "I will often go"."""
        last = at = verb - 1 - self.is_a(verb - 1, "adverb")
        if self[last] in lexicon.SUBJECT_PRONOUNS and self[last - 1] in lexicon.THINKING:
            return self.is_a(verb, "base")  # I hope you feel better
        if self[last] in ("i", "we", "he", "she", "they") and self.is_a(last - 1, "adjective"):
            return self[last - 2] != "how"  # make sure we go
        while self.is_a(at, "pronoun", *_NOUN_PARTS):
            at -= 1
        opens_clause = at < 0 or self[at] in ("when", "because", "if", "but", "while")
        is_only_verb = not any(map(self.is_finite, range(verb, len(self._words))))
        return at < last and opens_clause and (is_only_verb or self.is_a(last, "pronoun"))
