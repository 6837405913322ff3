"""The ends that get a mark: all but those that the parse shows nothing unknown can reach."""

from collections.abc import Iterator
from itertools import pairwise

from wordrace.language.sentence import End
from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role

_NEGATIONS = word_set("pas plus jamais guère point est-ce_que")
_CORE = (Role.SUBJECT, Role.VERB, Role.QUESTION)
_SPEAKING = word_set("decir preguntar")


def loose_ends(parse: Parse) -> Iterator[End]:
    last = any(reason(parse) for reason in _OPEN_THE_END)
    # A mark on the last tile keeps the last phrase from the front. Spanish, which needs more
    # marks than French, makes do with that.
    held = parse.end if last and parse.lexicon.code == "es" else None
    movers = (p for clause in parse.clauses() for p in clause.phrases if _may_open(p))
    fronted = any(phrase.end != held for phrase in movers)
    if fronted or any(reason(parse) for reason in _OPEN_THE_FRONT):
        yield "first"
    if last:
        yield "last"


def _may_open(phrase: Phrase) -> bool:
    if phrase.role is Role.TAIL:
        return phrase.head.tag is Tag.BECAUSE or phrase.preposition in ("de", "tras")
    return phrase.role in (Role.COMPLEMENT, Role.CIRCUMSTANCE) or _is_adverbial(phrase)


def _has_no_single_clause(parse: Parse) -> bool:
    return len(parse.main) != 1 or not parse.main[0].finite


def _opens_with_an_extra(parse: Parse) -> bool:
    opening = parse.main[0].phrases[0]
    return opening.role not in _CORE or (
        opening.role is Role.QUESTION and opening.head.tag is Tag.THAT and not parse.question
    )


def _has_a_mobile_subject(parse: Parse) -> bool:
    """A Spanish noun stays before its verb only where it could be taken for the object."""
    clause = parse.main[0]
    subject = clause.first(Role.SUBJECT)
    if parse.lexicon.code != "es" or not subject or clause.first(Role.QUESTION):
        return False
    pinned = clause.first(Role.OBJECT) or (clause.first(Role.TAIL) and clause.verb not in _SPEAKING)
    return subject.head.tag is Tag.PRONOUN or parse.question or not pinned


def _may_end_in_its_subject(parse: Parse) -> bool:
    """Me gusta ver películas. Les ha llevado un mes mudarse."""
    clause = parse.main[0]
    if parse.lexicon.code != "es" or clause.first(Role.SUBJECT) or clause.first(Role.QUESTION):
        return False
    verb = clause.verbs[0]
    impersonal = verb.head.verb.readings[0] != "f" and (
        clause.verb == "ser" or any(word.tag is Tag.CLITIC for word in parse.of(verb))
    )
    return impersonal and verb.end < clause.end


def _has_a_detached_part(parse: Parse) -> bool:
    """What a comma sets off can stand almost anywhere."""
    return any(word.after_comma for word in parse.words[parse.start + 1 : parse.end])


def _has_a_grading_adverb(parse: Parse) -> bool:
    """C'est physiquement impossible. C'est impossible physiquement."""
    return any(
        word.tag is Tag.DEGREE and word.text.endswith(("ment", "mente")) for word in parse.words
    )


def _has_phrases_to_swap(parse: Parse) -> bool:
    for clause in _closing_clauses(parse):
        said = [phrase for phrase in clause.after_verb if not _is_negation(phrase)]
        if len(said) > 1 and (said[-1].role is not Role.TAIL or said[-1].preposition):
            return True
        if said and any(verb.preposition in ("a", "à") for verb in clause.verbs):
            return said[0].role is not Role.OBJECT  # fui a nadar al río
    return False


def _ends_in_a_free_phrase(parse: Parse) -> bool:
    """It has room to move: past an infinitive, a subject, or the start of its inner clause."""
    return any(
        _may_open(clause.phrases[-1])
        and (clause.embedded or len(clause.verbs) > 1 or len(clause.before_verb) > 1)
        for clause in _closing_clauses(parse)
    )


def _has_an_early_adverbial(parse: Parse) -> bool:
    """One that opens the sentence is held by the first mark."""
    return any(
        _may_open(phrase) and parse.start < phrase.start < clause.verbs[-1].start
        for clause in _closing_clauses(parse)
        for phrase in clause.phrases
    )


def _has_an_inner_subject(parse: Parse) -> bool:
    """It may follow its verb, and so end the sentence."""
    return parse.lexicon.code == "es" and any(
        clause.embedded and (clause.verb == "gustar" or _has_a_subject_to_move(clause))
        for clause in _closing_clauses(parse)
    )


def _has_a_subject_to_move(clause: Clause) -> bool:
    if not clause.first(Role.SUBJECT):  # the parser may have taken it for an object
        return clause.finite and clause.phrases[-1].head.text in ("esto", "eso", "todo")
    return not (clause.verb in ("ser", "estar", "tener") and clause.first(Role.OBJECT))


def _ends_in_a_list(parse: Parse) -> bool:
    return any(last.end == parse.end for _, last in parse.pairs)


def _ends_in_noun_and_adjective(parse: Parse) -> bool:
    noun, adjective = parse.words.at(parse.end - 2), parse.words.at(parse.end - 1)
    return noun.tag in (Tag.NOUN, Tag.MANNER) and adjective.tag is Tag.NOUN


def _ends_in_an_of_phrase(parse: Parse) -> bool:
    """We take it for the noun's, but it may be the verb's: sacó la cartera del bolsillo."""
    return any(
        noun.tag in (Tag.NOUN, Tag.PRONOUN) and of.text in parse.lexicon.prepositions.of
        for clause in _closing_clauses(parse)
        if clause.verb not in parse.lexicon.verbs.copula
        for phrase in clause.after_verb[-1:]
        if phrase.role is Role.OBJECT
        for noun, of in pairwise(parse.of(phrase))
    )


def _closing_clauses(parse: Parse) -> Iterator[Clause]:
    return (clause for clause in parse.clauses() if clause.end == parse.end)


def _is_adverbial(phrase: Phrase) -> bool:
    return phrase.role is Role.ADVERBIAL and not _is_negation(phrase)


def _is_negation(phrase: Phrase) -> bool:
    return phrase.kind is Tag.FIXED and phrase.head.text in _NEGATIONS


_OPEN_THE_FRONT = (
    _has_no_single_clause,  # first, as the others count on one
    _opens_with_an_extra,
    _has_a_mobile_subject,
    _may_end_in_its_subject,
    _has_a_detached_part,
    _has_a_grading_adverb,
)
_OPEN_THE_END = (
    _has_phrases_to_swap,
    _ends_in_a_free_phrase,
    _has_an_early_adverbial,
    _has_an_inner_subject,
    _has_a_detached_part,
    _has_a_grading_adverb,
    _ends_in_a_list,
    _ends_in_noun_and_adjective,
    _ends_in_an_of_phrase,
)
