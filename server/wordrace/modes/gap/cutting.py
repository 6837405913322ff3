"""Cuts gaps out of a sentence, and works out their cues, answers and wrong choices."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise, product, zip_longest
from typing import NamedTuple

from wordrace.language.sentence import GapNote, Sentence
from wordrace.modes.gap.cloze import BETWEEN_FILLS, Cloze
from wordrace.modes.gap.cues import blank_for
from wordrace.modes.gap.grammar import reading_of
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.words import UNSPACED_SCRIPT, Words
from wordrace.modes.questions.spelling import folded
from wordrace.protocol.checks import Span

MAX_GAPS = 4  # in a sentence
MAX_ANSWERS = 16  # that its gaps' alternatives make together
MAX_ANSWER_LENGTH = 80
WRONG_CHOICES = 3


class _Word(NamedTuple):
    """One that a gap touches."""

    gap: int
    span: Span
    reading: Reading


def translations_of(sentence: Sentence, preferred: str | None) -> dict[str, str]:
    """A translation that only repeats the sentence is none."""
    own = folded(sentence.text, sentence.language)
    usable = {
        language: texts[0]
        for language, texts in sentence.translations.items()
        if texts and own not in folded(texts[0], sentence.language)
    }
    return dict(sorted(usable.items(), key=lambda pair: (pair[0] != preferred, pair[0] != "en")))


def cut(
    sentence: Sentence, gaps: Sequence[Span], hint: str | None, *, from_memory: bool = False
) -> Cloze:
    """A word that is asked `from_memory` is not given in its base form."""
    text, translations = sentence.text, translations_of(sentence, hint)
    words = Words(text, sentence.language, translated=bool(translations))
    touched = [
        _Word(gap, span, reading_of(words, at))
        for gap, (start, end) in enumerate(gaps)
        for at, span in enumerate(words.spans)
        if span[0] < end and start < span[1] and words[at][0].isalnum()
    ]
    fills = tuple(text[start:end] for start, end in gaps)
    notes = [sentence.gap_notes.get(fill, GapNote()) for fill in fills]
    in_full = [_in_full(text, gap, touched) for gap in gaps]
    blanks = tuple(
        blank_for(
            fills[gap],
            [word.reading for word in touched if word.gap == gap],
            notes[gap],
            is_part=in_full[gap] != fills[gap],
            translated=bool(translations),
            from_memory=from_memory,
        )
        for gap in range(len(gaps))
    )
    each = [(fill, *note.others) for fill, note in zip(fills, notes, strict=True)]
    answers = tuple(dict.fromkeys(map(BETWEEN_FILLS.join, product(*each))))
    right = {folded(answer, sentence.language) for answer in answers}

    def varied(forms_of: Callable[[Reading], Sequence[str]]) -> tuple[str, ...]:
        by_word = (_variants(text, gaps, word, forms_of(word.reading)) for word in touched)
        in_turn = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*by_word))))
        return tuple(own for own in in_turn if folded(own, sentence.language) not in right)

    edges = [(0, 0), *gaps, (len(text), len(text))]
    return Cloze(
        parts=tuple(text[before[1] : after[0]] for before, after in pairwise(edges)),
        fills=fills,
        blanks=blanks,
        answers=answers,
        in_full=BETWEEN_FILLS.join(in_full) if tuple(in_full) != fills else "",
        wrong=varied(lambda reading: reading.wrong)[:WRONG_CHOICES],
        forms=varied(lambda reading: reading.forms),
        translations=translations,
        note=sentence.note,
        credit=sentence.credit,
        tags=sentence.tags,
    )


def _in_full(text: str, gap: Span, touched: Sequence[_Word]) -> str:
    spans = [word.span for word in touched if word.span[0] < gap[1] and gap[0] < word.span[1]]
    start, end = min(gap[0], spans[0][0]), max(gap[1], spans[-1][1])
    # Without spaces, what looks like one word is a whole clause.
    return text[slice(*gap)] if UNSPACED_SCRIPT.search(text[start:end]) else text[start:end]


def _variants(text: str, gaps: Sequence[Span], word: _Word, forms: Sequence[str]) -> Iterator[str]:
    """The answer with this word in other forms, where they differ only within the gap."""
    (start, end), (first, last) = gaps[word.gap], word.span
    before, after = text[first:start], text[end:last]
    for form in forms:
        form = form[0].upper() + form[1:] if text[first].isupper() else form
        inside = form[len(before) : len(form) - len(after)]
        if inside and form == before + inside + after:
            fills = [text[slice(*gap)] for gap in gaps]
            fills[word.gap] = text[start:first] + inside + text[last:end]
            yield BETWEEN_FILLS.join(fills)
