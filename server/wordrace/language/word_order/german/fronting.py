"""Which phrase may open a German statement. The verb stays second whichever does."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause
from wordrace.language.word_order.german.negation import ignores_negation
from wordrace.language.word_order.german.phrase import OBJECTS, SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.subjects import is_nominative, is_oblique, is_person
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if

_MAY_OPEN = {"nie", "niemals", "wieder", "immer", "keinen"}


def trust_in_opening(words: Words, clause: Clause, phrase: Phrase) -> Trust:
    if phrase.role in SUBJECTS:
        return Trust.SAFE
    if phrase.stays or phrase.role in (Role.MODAL, Role.FIXED):
        return Trust.NEVER
    if phrase.role in OBJECTS:
        return _object(words, clause, phrase)
    if phrase.role in (Role.PREDICATE, Role.ADJECTIVE):
        return Trust.SAFE if _is_equation(words, clause, phrase) else Trust.POSSIBLE
    if phrase.role in (Role.NEGATION, Role.PHASE):
        said = {words[at] for at in phrase.places}
        opens = "nicht" not in said and said != {"wieder"} and said & _MAY_OPEN
        return Trust.SAFE if opens and not _is_negated(clause, phrase) else Trust.NEVER
    return _adverbial(words, clause, phrase)


def trust_in_leaving(words: Words, clause: Clause) -> Trust:
    """Of the phrase that opens it now. An "es" that only fills the place would vanish."""
    front = clause.front
    if front is None:
        return Trust.SAFE
    if words[front.start] in ("selbst", "nicht"):  # selbst sein Bruder
        return Trust.LIKELY
    if words[front.start] != "es" or clause.main_verb in lexicon.THERE_IS:
        return sure_if(front.role not in (Role.FIXED, Role.PHASE))
    if front.role is not Role.SUBJECT_PRONOUN or words[front.end].endswith(("en", "sind")):
        return Trust.NEVER
    for phrase in clause.middle:  # Es kommen Gäste.
        if phrase.role in (Role.PREDICATE, *OBJECTS) and not is_oblique(words, phrase):
            return sure_if(words.is_time(phrase.end - 1) or words[phrase.start] == "ihr")
    if not words.may_be(clause.rest.start, "participle"):
        return Trust.SAFE
    has_span = any(own.role is Role.FREQUENCY and own.head is not None for own in clause.middle)
    # Es wird getanzt. Es ist eine Woche vergangen.
    return sure_if(words[front.end] not in ("wird", "wurde", *(["ist"] if has_span else [])))


def _adverbial(words: Words, clause: Clause, phrase: Phrase) -> Trust:
    if _is_negated(clause, phrase):
        if phrase.role in (Role.FREQUENCY, Role.MANNER) or words[phrase.start] == "ohne":
            return Trust.NEVER  # "nicht oft" is not "oft nicht"
        if phrase.role in (Role.TIME, Role.COMMENT):
            return Trust.LIKELY
    if phrase.clings:
        return Trust.LIKELY if phrase.role is Role.PLACE else Trust.POSSIBLE
    return (
        Trust.POSSIBLE if phrase.is_prepositional and words.is_idiom(phrase.start) else Trust.SAFE
    )


def _object(words: Words, clause: Clause, phrase: Phrase) -> Trust:
    """Only where nobody would take it for the subject."""
    subject, word = clause.subject, words[phrase.start]
    if subject is None or word in ("es", "sich", "einander"):
        return Trust.NEVER
    doer = words[subject.start]
    if word in lexicon.REFLEXIVES.get(doer, ()):
        return Trust.NEVER
    is_clear = is_nominative(words, subject) or is_oblique(words, phrase)
    if is_person(words, phrase) and not is_clear:
        return Trust.NEVER
    if is_person(words, phrase) and subject.head is not None and not is_oblique(words, phrase):
        return Trust.LIKELY  # "Die Katze jagt der Hund" is right, but is first read the other way
    if phrase.role is Role.PRONOUN and word not in ("das", "dies"):
        is_natural = is_clear and not is_person(words, subject)  # Mir gefällt das.
        return Trust.SAFE if is_natural else Trust.POSSIBLE
    if words[clause.verb or 0].startswith(lexicon.LETTING) and _has_two_nouns(clause):
        return Trust.LIKELY  # it belongs to the infinitive
    is_denied = any(own.role is Role.NEGATION for own in clause.middle)
    if word.startswith("kein") or (is_denied and not ignores_negation(words, clause, phrase)):
        return Trust.POSSIBLE
    if phrase.role is Role.DEFINITE and _is_negated(clause, phrase):
        return Trust.POSSIBLE  # nicht die geringste Ahnung
    is_described = any(own.clings and own.start == phrase.end for own in clause.middle)
    is_described |= phrase.end in clause.rest and words[phrase.end] == "zu"  # die Pflicht zu wählen
    is_described |= phrase.role is Role.INDEFINITE and words[phrase.start - 1] == "noch"  # another
    is_natural = (is_clear or is_person(words, subject)) and not is_described
    return Trust.SAFE if is_natural else Trust.POSSIBLE


def _has_two_nouns(clause: Clause) -> bool:
    return sum(own.role in (Role.DEFINITE, Role.INDEFINITE) for own in clause.middle) > 1


def _is_equation(words: Words, clause: Clause, phrase: Phrase) -> bool:
    """Berlin ist die Hauptstadt. Mein Lieblingsfach ist Mathe."""
    front = clause.front
    if phrase.role is not Role.PREDICATE or not front or front.role is not Role.SUBJECT:
        return False
    is_known = words[phrase.start] in lexicon.DEFINITE_DETERMINERS or words.is_name(phrase.start)
    is_chosen = front.head is not None and words[front.head].startswith(("lieblings", "hobby"))
    is_named = clause.main_verb.startswith("h")  # heißen
    return front.head is not None and (is_known or is_chosen) and not is_named


def _is_negated(clause: Clause, phrase: Phrase) -> bool:
    return any(own.role is Role.NEGATION and own.start < phrase.start for own in clause.middle)
