"""The ends of an English sentence that need a mark: any that an unknown order might change."""

from collections.abc import Iterator, Sequence

from wordrace.language.sentence import End
from wordrace.language.word_order.english import lexicon
from wordrace.language.word_order.english.clauses import Clause, Kind
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Line


def unsure(line: Line, words: Words, clauses: Sequence[Clause]) -> Iterator[End]:
    if len(clauses) > 1 or line.commas or not _has_one_opening(words, clauses[0]):
        yield "first"
    last = clauses[-1]
    is_tag = last.kind is Kind.QUESTION and len(last.places) <= 3 and len(clauses) > 1
    if not is_tag and not _has_one_ending(words, last):
        yield "last"


def _has_one_opening(words: Words, clause: Clause) -> bool:
    if clause.verb is None or clause.kind is Kind.FRAGMENT or clause.opening:
        return False
    after = range(clause.verb + 1, clause.end)
    if clause.kind is not Kind.STATEMENT:
        return not any(_is_adverbial(words, at) and not words.is_a(at, "to") for at in after)
    is_equation = (
        words.is_be(clause.verb) and words[0].split("'")[0] not in lexicon.SUBJECT_PRONOUNS
    )
    if is_equation and any(words.is_a(at, "noun", "name", "gerund") for at in after):
        return False
    return not any(_is_adverbial(words, at) for at in range(1, clause.end))


def _has_one_ending(words: Words, clause: Clause) -> bool:
    """Whether nothing but its verbs, objects and one closing phrase follow its subject."""
    if clause.verb is None or clause.kind is Kind.FRAGMENT:
        return len(clause.places) < 3
    starts = [at for at in range(clause.start + 1, clause.end) if _is_adverbial(words, at)]
    phrases = [at for at in starts if words.is_a(at, "preposition", "to")]
    phrases = [at for at in phrases if not words.is_infinitive(at) and words[at + 1]]
    if len(phrases) > 1 or any(not words.is_a(at, "preposition", "to") for at in starts):
        return False
    follows_noun = any(words.is_a(at - 1, "noun", "name") for at in phrases)
    is_stranded = bool(starts) and starts[-1] == clause.end - 1
    return not (follows_noun or is_stranded or words.has(clause.places[1:], "and", "or"))


def _is_adverbial(words: Words, at: int) -> bool:
    """Whether something starts here that is not tied to one place."""
    if words[at] in ("of", "not", "never", "than"):
        return False
    if words.is_a(at, "adverb"):
        return not (words[at] in lexicon.DEGREES and words.is_a(at + 1, "adjective"))
    if words.is_infinitive(at):
        return not words.is_verb(at - 1)  # a purpose
    return words.is_a(at, "preposition", "particle", "to") or words.is_time(at)
