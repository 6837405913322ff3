"""What stands outside the clauses: a "please", a "yes" or a form of address."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.phrases import Parse, Role, is_among
from wordrace.language.word_order.romance.shifts import Shift, Stretch, shift
from wordrace.language.word_order.romance.words import (
    Words,
)

_OUTSIDE = frozenset({Tag.PLEASE, Tag.INTERJECTION})
_NAMING = (Tag.NAME, Tag.NOUN)


def between_asides(words: Words, lexicon: Lexicon) -> tuple[int, int]:
    """Where the clauses start and end."""
    start, end = 0, len(words)
    while start < end - 1 and (size := _aside_length(words, start, end, lexicon, opening=True)):
        start += size
    while start < end - 1 and (size := _aside_length(words, start, end, lexicon, opening=False)):
        end -= size
    return start, end


def _aside_length(words: Words, start: int, end: int, lexicon: Lexicon, *, opening: bool) -> int:
    """The length of a "please", a "yes" or a form of address at one end, or 0."""
    if words[start if opening else end - 1].tag in _OUTSIDE:
        return 1
    commas = [at for at in range(start + 1, end) if words[at].after_comma]
    if not commas:
        return 0
    part = words[start : commas[0]] if opening else words[commas[-1] : end]
    in_list = len(commas) > 1 or (opening and any(w.tag is Tag.AND for w in words[start:][:5]))
    named = part[-1].tag is Tag.NAME or is_among(part[-1].text, lexicon.nouns.person)
    plain = all(word.tag in _NAMING or word.text in ("mi", "mon", "ma") for word in part)
    apposed = not opening and words[commas[-1] - 1].tag is Tag.NAME  # Austin, Texas
    return len(part) if named and plain and not (in_list or apposed) else 0


def asides(parse: Parse) -> Iterator[Shift]:
    """A "please" or a form of address goes at either end, and "please" after a request's verb."""
    words = parse.words
    for aside in _asides(parse):
        word = words[aside.start]
        if word.tag is Tag.INTERJECTION:
            continue
        rule = "please" if word.tag is Tag.PLEASE else "form of address"
        if aside.start >= parse.end:
            yield shift(aside, parse.start, f"{rule} first")
        elif aside.end <= parse.start:
            yield shift(aside, parse.end, f"{rule} last")
        else:
            yield shift(aside, parse.start, "please first")
            yield shift(aside, parse.end, "please last")
        if word.tag is Tag.PLEASE and parse.main and (verbs := parse.main[0].verbs):
            clause = parse.main[0]
            if len(parse.main) > 1 and parse.main[1].opener.tag is Tag.AND:
                yield shift(aside, clause.end, "please between requests")
            for verb in verbs:
                following = clause.following(verb)
                if following and following.kind is not Tag.FIXED:
                    natural = following.role is Role.TAIL or (
                        parse.question and following.role is Role.VERB and not following.preposition
                    )
                    natural |= len(verbs) == 1 and bool(following.determiner) and following.size > 1
                    trust = Trust.SAFE if natural else Trust.POSSIBLE
                    yield shift(aside, verb.end, "please after the verb", trust)


def _asides(parse: Parse) -> Iterator[Stretch]:
    words, start = parse.words, 0
    for at, word in enumerate(words):
        if parse.start <= at < parse.end:
            start = at + 1
            if word.tag is Tag.PLEASE:
                yield Stretch(at, at + 1)
        elif word.tag in _OUTSIDE or words.ends_part(at) or words[at + 1].tag not in _NAMING:
            yield Stretch(start, at + 1)
            start = at + 1
