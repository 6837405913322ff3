"""Translations that no sure sign sets apart, and that only their language gives away."""

import re
from collections.abc import Iterator, Mapping

from wordrace.formats.tables.prose import DASH, SENTENCE_END, most
from wordrace.formats.textbook.pairs import Cut
from wordrace.language.entries import has_stop
from wordrace.language.guessing import LEAST_LEAD, guess_language, likeness

BY_LANGUAGE = "language"  # as a separator's name
LEAST_LINES = 2
LEAST_WORDS = 4  # that take turns with their meanings
STEM_LENGTH = 3
MAX_LENGTH = 400  # characters of a line that is searched

_AFTER_SENTENCE = (
    re.compile(rf"(.+{SENTENCE_END})\s*[(\[]([^()\[\]]+)[)\]]"),
    re.compile(r"([^()]+\w)\s\(([^()]+)\)\.?"),
    re.compile(rf"(.+?{SENTENCE_END})\s?(?:[/:;]|{DASH})\s?(\D.*)"),
    re.compile(rf"(.{{4,}}?{SENTENCE_END})\s(\D.*)"),
)
_AFTER_WORD = (
    re.compile(r"(.+\S)\s?\(([^()]+)\)"),
    re.compile(rf"(.+?)(?:{DASH}\s|\s{DASH}|–|\s/\s|:)(.+)"),
    re.compile(r"([^-]+)-([^-]+)"),
    re.compile(r"([^,]+),([^,]+)"),
)


def on_the_line(texts: Mapping[int, str], expected: str) -> Iterator[tuple[int, Cut]]:
    """As in "le chat (cat)", or "Il pleut. / It is raining."."""
    short = {place: text for place, text in texts.items() if len(text) <= MAX_LENGTH}
    sentences = {place: text for place, text in short.items() if has_stop(text)}
    words = {place: text for place, text in short.items() if place not in sentences}
    for lines, patterns in ((sentences, _AFTER_SENTENCE), (words, _AFTER_WORD)):
        for pattern in patterns:
            cuts = {
                place: Cut(found[1].strip(), found[2].strip(), separator=BY_LANGUAGE)
                for place, text in lines.items()
                if "|" not in text and (found := pattern.fullmatch(text))
            }
            if lines is words and most(sum(map(_is_a_form, cuts.values())), len(cuts)):
                continue
            if most(len(cuts), len(lines)) and (codes := _languages([*cuts.values()], expected)):
                for place, own in cuts.items():
                    if lines is words or _translates(own, *codes):
                        yield place, own
                break


def on_the_next_line(texts: list[str], expected: str) -> list[Cut]:
    """One for every two sentences, or none."""
    cuts = _two_by_two(texts, expected)
    codes = _languages(cuts, expected)
    return cuts if codes and all(_translates(own, *codes) for own in cuts) else []


def words_in_turn(texts: list[str], expected: str) -> list[Cut]:
    """A word, then its meaning, as a table comes out of a PDF. One for every two, or none."""
    if len(texts) < 2 * LEAST_WORDS or max(map(len, texts)) > MAX_LENGTH:
        return []
    cuts = _two_by_two(texts, expected)
    if not (codes := _languages(cuts, expected)):
        return []
    leads = [(_lead(own.text, *codes), _lead(own.translation, *codes)) for own in cuts]
    is_never_reversed = all(word >= meaning for word, meaning in leads)
    are_plain = most(sum(word > 0 > meaning for word, meaning in leads), len(cuts))
    return cuts if is_never_reversed and are_plain else []


def _two_by_two(texts: list[str], expected: str) -> list[Cut]:
    """None unless every other line may be in another language."""
    if len(texts) % 2 or (expected and _are_alike(texts[::2], texts[1::2], expected)):
        return []
    pairs = zip(texts[::2], texts[1::2], strict=True)
    return [Cut(text, below, separator=BY_LANGUAGE) for text, below in pairs]


def _is_a_form(cut: Cut) -> bool:
    """As in "das Team, Teams"."""
    word, form = (text.casefold().split()[-1:] for text in cut[:2])
    return [own[:STEM_LENGTH] for own in word] == [own[:STEM_LENGTH] for own in form]


def _are_alike(some: list[str], others: list[str], language: str) -> bool:
    """As most lists' halves are, which spares loading every other language's words."""
    less, more = sorted(likeness(" ".join(texts), language) for texts in (some, others))
    return less * LEAST_LEAD >= more


def _languages(cuts: list[Cut], expected: str) -> tuple[str, str] | None:
    if len(cuts) < LEAST_LINES:
        return None
    first = guess_language((own.text for own in cuts), expected)
    last = guess_language(own.translation for own in cuts)
    return (first, last) if first and last and first != last else None


def _translates(cut: Cut, first: str, last: str) -> bool:
    is_in_order = _lead(cut.text, first, last) >= 0 >= _lead(cut.translation, first, last)
    return is_in_order and not cut.translation[:1].islower()


def _lead(text: str, first: str, last: str) -> float:
    return likeness(text, first) - likeness(text, last)
