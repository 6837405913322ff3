"""The ends of a German sentence that need a mark: any that an unknown order might change."""

from collections.abc import Iterator, Sequence

from wordrace.language.sentence import End
from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import MAIN, Clause, Kind
from wordrace.language.word_order.german.phrase import SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Move, Trust

_PRONOUNS = (Role.SUBJECT_PRONOUN, Role.PRONOUN)
_INSIDE = lexicon.PREPOSITIONS | lexicon.FOCUS_PARTICLES | {"und", "oder", "als", "wie", "zusammen"}


def unsure(words: Words, clauses: Sequence[Clause], moves: Sequence[Move]) -> Iterator[End]:
    if len(clauses) > 1 or not _knows_every_opening(words, clauses[0], moves):
        yield "first"
    if not _knows_every_ending(words, clauses):
        yield "last"


def _knows_every_opening(words: Words, clause: Clause, moves: Sequence[Move]) -> bool:
    if clause.kind not in MAIN or not clause.is_understood:
        return False
    if clause.kind is Kind.QUESTION:
        return True
    if clause.kind is Kind.VERB_FIRST:  # Komm jetzt! Jetzt komm!
        return not any(own.role in (Role.TIME, Role.COMMENT, Role.FIXED) for own in clause.middle)
    openers = {move.order[0] for move in moves if move.trust is Trust.SAFE}
    return all(
        (own is clause.front and own.role in _PRONOUNS)
        or own.role in (Role.PRONOUN, Role.MODAL)
        or words[own.start] == "nicht"
        or (own.start in openers and not _has_parts(words, own))
        for own in clause.phrases
    )


def _knows_every_ending(words: Words, clauses: Sequence[Clause]) -> bool:
    last = clauses[-1]
    if len(clauses) > 1:
        # What follows a clause can often stand inside it: "Er kam, als er zehn war, nach Bonn".
        before = clauses[-2]
        has_room = before.rest or any(own.role not in _PRONOUNS for own in before.middle)
        if has_room and last.kind not in (Kind.CONTENT, *MAIN):
            return False
        if words[last.places.start] in ("und", "oder"):
            return False  # it may change places with the one before
    if not last.is_understood or last.kind is Kind.FRAGMENT:
        return last.kind is Kind.FRAGMENT and len(last.places) <= 2
    if any(words[at] in ("als", "wie") for at in last.places[len(last.lead) + 1 :]):
        return False  # a comparison stands before the closing verb, or after it
    if len(last.rest) > 1 and not words.is_verb(last.rest[-1]):
        return False  # Er ist nicht gekommen seitdem.
    if last.rest:  # Ich bin zufrieden gewesen mit dir.
        return last.verb is None or not any(own.is_prepositional for own in last.middle[-1:])
    movable = [own for own in last.middle if own.role not in (*SUBJECTS, Role.PRONOUN)]
    if any(own.role is Role.FIXED for own in movable) and len(last.middle) > 1:
        return False
    return len(movable) < 2 and not any(_has_parts(words, own) for own in last.middle)


def _has_parts(words: Words, phrase: Phrase) -> bool:
    """It was read as one phrase, but may be two."""
    is_focused = words[phrase.start] in lexicon.FOCUS_PARTICLES or words[phrase.start] == "schon"
    return is_focused or any(words[at] in _INSIDE for at in phrase.places[1:])
