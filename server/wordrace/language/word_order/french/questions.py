"""The French rules of its own: question words in place, and detached or inverted subjects."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, sure_if, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift, Stretch, exchange, shift

_MAY_INVERT = word_set("que où dont comment combien quand lorsque")
_FIRST_ONLY = word_set("que que_est-ce_que que_est-ce_qui pourquoi")


def question_words(parse: Parse) -> Iterator[Shift]:
    """Tu habites où ? Où tu habites ?"""
    for clause in parse.main if parse.question else ():
        question = clause.first(Role.QUESTION)
        if not question or not clause.finite or question.head.text in _FIRST_ONLY:
            continue
        if question.start < clause.verbs[0].start:
            yield from _split_quantity(question, clause, parse)
            yield from _put_in_place(question, clause, parse)
        elif question.head.text != "quoi" or question.preposition:
            yield from _put_first(question, clause, parse)


def _put_in_place(question: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    if clause.verbs[0].head.enclitic or any(w.text == "est-ce_que" for w in parse.of(clause)):
        return
    rest = [phrase for phrase in clause.after_verb if phrase.kind is not Tag.FIXED]
    if parse.has_weak_subject(clause) or clause.first(Role.SUBJECT):
        trust = Trust.LIKELY if any(phrase.clause for phrase in rest) else Trust.SAFE
        yield shift(question, clause.end, "question word in place", trust)
        if rest:
            yield shift(question, rest[0].start, "question word in place", Trust.LIKELY)
    elif len(rest) == 1 and rest[0].role is Role.OBJECT and parse.is_definite(rest[0]):
        named = question.head.text.startswith(("qui", "quel")) and question.size == 1
        trust = Trust.POSSIBLE if named else sure_if(question.head.text == "où")
        yield exchange(question, rest[0], "question word in place", trust)


def _put_first(question: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    subject = clause.first(Role.SUBJECT)
    if parse.has_weak_subject(clause) or (subject and subject.head.text == "ça"):
        stranded = clause.verb == "être" and len(clause.after_verb) == 1
        yield shift(
            question, clause.start, "question word first", Trust.LIKELY if stranded else Trust.SAFE
        )
    elif subject:
        trust = Trust.SAFE if clause.after_verb == [question] else Trust.LIKELY
        yield exchange(subject, question, "question word first", trust)


def _split_quantity(question: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Combien de frères as-tu ? Combien as-tu de frères ?"""
    if question.head.text != "combien" or question.preposition:
        return
    if question.size > 1 and (clause.verbs[0].head.enclitic or parse.has_weak_subject(clause)):
        counted = Stretch(question.start + 1, question.end)
        plain = clause.verb == "avoir" and clause.verbs[0].head.enclitic
        yield shift(
            counted, clause.verbs[-1].end, "split combien", Trust.SAFE if plain else Trust.LIKELY
        )
    for phrase in clause.after_verb if question.size == 1 else ():
        if parse.words[phrase.start].text == "de" and not phrase.clause:
            yield shift(phrase, question.end, "joined combien")


def subjects(parse: Parse) -> Iterator[Shift]:
    for clause in parse.clauses():
        subject, rest = clause.first(Role.SUBJECT), clause.after_verb
        if not clause.finite or clause.verbs[0].head.enclitic:
            continue
        if parse.has_weak_subject(clause):
            yield from _detached(subject, clause, parse)
        elif clause.embedded and clause.opener.text in _MAY_INVERT:
            if parse.question and clause.opener.text == "quand" and clause.start <= 1:
                continue  # it asks, and "Quand le train part ?" is no question
            inverts = clause.relative or clause.opener.tag is Tag.WH
            if inverts and subject and not rest and subject.head.tag is not Tag.PRONOUN:
                yield shift(subject, clause.end, "subject after the verb")  # ce que dit Tom
            elif not subject and len(rest) == 1 and rest[0].role is Role.OBJECT:
                trust = Trust.LIKELY if clause.verb == "être" else Trust.SAFE
                yield shift(rest[0], clause.start, "subject before the verb", trust)


def _detached(topic: Phrase | None, clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Ma passion, c'est le golf. C'est le golf, ma passion."""
    last = clause.phrases[-1]
    if topic:
        yield shift(topic, clause.end, "detached subject", Trust.LIKELY)
    elif last.role is Role.OBJECT and parse.words[last.start].after_comma:
        yield shift(last, clause.start, "detached subject", Trust.LIKELY)
