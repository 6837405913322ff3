"""A Spanish subject may follow its verb: in questions, in relative clauses, and with some verbs."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift, exchange, shift
from wordrace.language.word_order.romance.words import JOINERS, OPENERS

_PERSONAL = word_set(
    "yo tú vos él ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes"
)
_ALL = word_set("todos todas")
_DESCRIBING = (Tag.PLACE, Tag.MANNER)  # may belong to the noun before: el viaje en barco
_NEGATIVE = word_set("nadie nada nadie_más nada_más ningún ninguna ninguno ni")
_PLEASING = word_set("""gustar encantar doler interesar importar molestar faltar apetecer preocupar
    fascinar sobrar agradar""")
_HAPPENING = word_set("""llegar venir aparecer desaparecer ocurrir suceder pasar empezar comenzar
    terminar acabar morir nacer salir entrar volver regresar sonar caer existir quedar estallar
    surgir funcionar""")
_WITHOUT_OBJECT = (
    _PLEASING
    | _HAPPENING - word_set("pasar empezar comenzar terminar acabar")
    | word_set("ir vivir trabajar dormir llorar costar durar estar valer crecer viajar ladrar")
)
_FOR_SUBJECT = word_set("me te nos os le les lo la los las")


def mark_late_subjects(parse: Parse) -> None:
    """The parser takes every noun after a verb for an object."""
    for clause in parse.clauses():
        if clause.finite and not clause.first(Role.SUBJECT):
            nouns = [p for p in clause.phrases if p.role is Role.OBJECT]
            for noun in sorted(nouns, key=lambda noun: noun.head.tag is Tag.NOUN):
                if _is_subject(noun, clause, parse):
                    noun.role = Role.SUBJECT
                    # Si vienes yo me voy: it may be the next verb's.
                    parse.understood &= not _verb_comes_next(noun, parse)
                    break


def _verb_comes_next(noun: Phrase, parse: Parse) -> bool:
    after = parse.words.at(noun.end)
    opens_verb = after.tag in (Tag.FINITE, Tag.CLITIC, Tag.NOT) and not after.after_comma
    return opens_verb and noun.head.tag is not Tag.NOUN and parse.words.verb_follows(noun.end - 1)


def _is_subject(noun: Phrase, clause: Clause, parse: Parse) -> bool:
    others = [p for p in clause.phrases if p is not noun and p.role is not Role.VERB]
    said = [p for p in others if p.kind in (None, Tag.PLACE, Tag.TIME, Tag.MANNER)]
    asked = clause.first(Role.QUESTION) or (clause.opener.tag is Tag.WH and clause.embedded)
    if clause.verb == "ser" and not asked:
        said = [p for p in said if p.role is Role.OBJECT or p.kind is Tag.TIME]
        if not said or (not parse.question and not said[0].bare and said[0].kind is None):
            return False
    form = clause.verbs[0].head
    if noun.head.text in _PERSONAL or (noun.head.text in _ALL and _floats(clause, parse)):
        return True
    plural = noun.determiner.endswith("s") or any(w.tag is Tag.AND for w in parse.of(noun))
    agrees = form.verb.readings[0] == ("l" if plural else "s")
    possessive = noun.head.tag is Tag.DETERMINER and noun.determiner.startswith(
        ("nuestr", "vuestr")
    )
    if not agrees or noun.bare or possessive or parse.exists(clause):
        return False
    if noun.head.tag is Tag.NAME and clause.verb != "llamar" and parse.is_person(noun):
        return parse.question or clause.embedded or clause.verb in _WITHOUT_OBJECT
    if clause.verb in _WITHOUT_OBJECT:
        return clause.verb != "estar" or parse.is_definite(noun) or noun.head.tag is Tag.PRONOUN
    definite = parse.is_definite(noun) or noun.head.text in ("eso", "esto")
    if clause.verb == "ser":
        return definite
    second_noun = any(other.role is Role.OBJECT for other in others)
    if parse.asks(clause) or clause.relative:
        lacks_object = clause.opener.text == "que" and parse.words[clause.start - 2].text == "lo"
        return definite and (parse.is_person(noun) or second_noun or lacks_object)
    return definite and clause.verb in _HAPPENING and any(p.kind for p in clause.before_verb)


def _floats(clause: Clause, parse: Parse) -> bool:
    """Whether "todos" can only be the subject, as in "estamos todos cansados"."""
    plural = clause.verbs[0].head.text.endswith(("mos", "n", "is"))
    return plural and not any(word.text in ("los", "las") for word in parse.of(clause.verbs[0]))


def subjects(parse: Parse) -> Iterator[Shift]:
    for clause in parse.clauses():
        if not clause.finite:
            continue
        subject = clause.first(Role.SUBJECT)
        if subject is None:
            yield from _unmarked_subject(clause, parse)
        elif not subject.bare and _NEGATIVE.isdisjoint((subject.head.text, subject.determiner)):
            if subject.start < clause.verbs[0].start:
                yield from _early_subject(subject, clause, parse)
            else:
                yield from _late_subject(subject, clause, parse)


def _places_after_verb(subject: Phrase, clause: Clause, trust: Trust, rule: str) -> Iterator[Shift]:
    rest = [phrase for phrase in clause.after_verb if phrase is not subject]
    yield shift(subject, clause.verbs[-1].end, f"{rule} after the verb", trust)
    yield from _between_verbs(subject, clause, trust, rule)
    for count, phrase in enumerate(rest):
        if phrase.clause or phrase.role is Role.TAIL:
            break
        following = rest[count + 1 :]
        split = following and following[0].role in (Role.COMPLEMENT, Role.TAIL)
        far = count > 0 or (phrase.size > 2 and subject.size < phrase.size)
        far |= phrase.head.tag is Tag.NAME or (phrase.size > 1 and subject.head.text in _PERSONAL)
        far |= (
            subject.head.tag is Tag.NOUN
            and subject.end == phrase.start
            and phrase.kind in _DESCRIBING
        )
        if not count and phrase.bare and phrase.size == 1 and clause.verb in ("ser", "estar"):
            split = split and subject.head.tag is Tag.NOUN  # ¿Está listo Tom para salir?
        doubt = Trust.POSSIBLE if split else Trust.LIKELY if far else Trust.SAFE
        yield shift(subject, phrase.end, f"{rule} after a complement", max(trust, doubt))


def _between_verbs(subject: Phrase, clause: Clause, trust: Trust, rule: str) -> Iterator[Shift]:
    for verb in clause.verbs[1:2]:
        if verb.head.tag is not Tag.PARTICIPLE:
            fits = (
                verb.head.tag is Tag.GERUND
                or not verb.preposition
                or subject.head.text in _PERSONAL
            )
            yield shift(
                subject, verb.start, f"{rule} between the verbs", trust if fits else Trust.POSSIBLE
            )


def _early_subject(subject: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    rest = clause.after_verb
    if parse.asks(clause):
        yield from _places_after_verb(subject, clause, Trust.SAFE, "subject of a question")
        return
    if subject.head.text in _ALL and subject.size == 1:
        plain = not parse.negated(clause) and not any(p.role is Role.OBJECT for p in rest)
        trust = Trust.SAFE if plain or clause.verb == "estar" else Trust.LIKELY
        if not parse.negated(clause):
            yield shift(subject, clause.verbs[-1].end, "todos after the verb", trust)
        return
    if subject.head.tag is Tag.INFINITIVE:
        plain = clause.verb == "ser" and len(rest) == 1 and rest[0].role is Role.OBJECT
        plain &= not parse.is_focused(subject)
        yield shift(subject, clause.end, "infinitive last", Trust.SAFE if plain else Trust.LIKELY)
        return
    if _follows_freely(subject, clause, parse):
        yield shift(subject, clause.verbs[-1].end, "inner subject after the verb")
        if subject.head.text in _PERSONAL:
            yield from _between_verbs(subject, clause, Trust.SAFE, "inner subject")
    if clause.verb in parse.lexicon.verbs.copula and rest:
        yield from _subject_of_copula(subject, clause, parse)
        return
    if any(phrase.role in (Role.OBJECT, Role.TAIL) for phrase in rest):
        if clause.relative or clause.opener.tag is Tag.WH:
            yield shift(subject, clause.verbs[-1].end, "subject in an inner clause", Trust.LIKELY)
        return
    trust, rule = _trust_inverted(subject, clause, parse)
    if trust is Trust.SAFE:
        yield from _places_after_verb(subject, clause, trust, rule)
    else:
        yield shift(subject, clause.verbs[-1].end, f"{rule} after the verb", trust)


def _follows_freely(subject: Phrase, clause: Clause, parse: Parse) -> bool:
    """Once something else has opened the sentence: cuando llegó Tom, ayer vino ella a casa."""
    said = clause.after_verb
    if subject.start == parse.start or subject.clause or subject.end < clause.verbs[0].start:
        return False
    if parse.words.at(subject.start - 1).tag in JOINERS or parse.is_focused(subject):
        return False
    idiom = said and said[0].bare and said[0].kind is None and not said[0].head.text.endswith("s")
    if idiom or (said and said[0].kind in (Tag.FIXED, Tag.AMOUNT)):
        return said[0].head.text == "mal"  # tener razón, and the like, stay whole
    goes = said and said[0].preposition in ("a", "al")  # fue is the past of ir too
    if (clause.verb in ("ser", "parecer") and not goes) or (
        clause.verb == "estar" and said and not said[0].preposition
    ):
        return clause.opener.tag is Tag.WH
    if subject.head.text in _PERSONAL or subject.head.text in ("éste", "ésta"):
        return True
    if any(phrase.role in (Role.OBJECT, Role.TAIL) for phrase in said):
        reports = said[0].head.tag is Tag.THAT and not clause.embedded
        inverts = reports or clause.relative or clause.opener.tag is Tag.WH
        acts_on_a_thing = clause.embedded and len(clause.verbs) == 1 and clause.verb != "tener"
        acts_on_a_thing &= parse.is_person(subject) and not parse.is_person(said[0])
        return (subject.head.tag is Tag.NAME and inverts) or acts_on_a_thing
    reflexive = parse.words[clause.verbs[0].start].text == "se"
    if len(clause.verbs) > 1 and clause.verbs[-1].head.tag is Tag.INFINITIVE:
        return not said and (reflexive or clause.verb in _WITHOUT_OBJECT)
    describes = subject.head.tag is Tag.NOUN and said and said[0].preposition in ("de", "del")
    return not describes and (reflexive or not said or clause.verb in _WITHOUT_OBJECT)


def _trust_inverted(subject: Phrase, clause: Clause, parse: Parse) -> tuple[Trust, str]:
    """For a clause without an object, where the subject cannot be taken for one."""
    personal = subject.head.text in _PERSONAL
    clitics = {word.text for word in parse.of(clause.verbs[0])}
    completed = any(p.role is Role.COMPLEMENT or p.kind is Tag.PLACE for p in clause.after_verb)
    if clause.embedded and (clause.relative or clause.opener.tag is Tag.WH):
        return Trust.LIKELY if completed else Trust.SAFE, "subject in an inner clause"
    if personal:
        return Trust.LIKELY if clause.embedded and not completed else Trust.POSSIBLE, "subject"
    if clause.verb in _PLEASING:
        return Trust.SAFE, "thing that pleases"
    if completed:
        return Trust.LIKELY if clause.verb in _HAPPENING else Trust.POSSIBLE, "subject"
    if clause.verb in _HAPPENING and len(clause.verbs) < 3 and not clause.after_verb:
        return Trust.SAFE, "subject of an event"
    if (
        clause.verb in _HAPPENING
        or clitics & _FOR_SUBJECT
        or "se" in clitics
        or not clause.after_verb
    ):
        return Trust.LIKELY, "subject"
    return Trust.POSSIBLE, "subject"


def _subject_of_copula(subject: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    said, *more = clause.after_verb
    if more or len(clause.before_verb) > 1 or clause.embedded or subject.head.text in _PERSONAL:
        return
    if said.kind in (Tag.TIME, Tag.PLACE):  # aquí está tu libro, mañana es la fiesta
        natural = said.kind is Tag.TIME or said.head.tag is Tag.PLACE
        trust = Trust.SAFE if natural and not parse.negated(clause) else Trust.LIKELY
        yield exchange(subject, said, "subject and setting", trust)
    elif said.role is Role.OBJECT and not parse.is_definite(said):
        pointed = subject.determiner.startswith(("es", "aquel")) and subject.size > 1
        yield shift(
            subject, clause.end, "subject last", Trust.LIKELY if pointed else Trust.POSSIBLE
        )


def _late_subject(subject: Phrase, clause: Clause, parse: Parse) -> Iterator[Shift]:
    verb, question = clause.verbs[0], clause.first(Role.QUESTION)
    following = clause.following(subject)
    if subject.head.text in ("lo", "la", "los", "las") or verb.head.enclitic:
        return  # lo que lleve puesto, sírvete tú
    if (
        subject.head.tag is Tag.NOUN
        and following
        and following.role in (Role.TAIL, Role.COMPLEMENT)
    ):
        if not question and clause.opener.tag is not Tag.WH:  # what follows may be part of it
            yield shift(subject, verb.start, "subject first", Trust.LIKELY)
        if following.role is Role.TAIL or clause.verb in ("ser", *_PLEASING):
            return
    if question or (clause.embedded and clause.opener.tag is Tag.WH):
        asking = question.head if question else clause.opener
        yield from _places_after_verb(subject, clause, Trust.SAFE, "subject of a question")
        if asking.text == "por_qué":
            yield shift(subject, verb.start, "subject after por qué")
        elif question and parse.question:
            trust = Trust.SAFE if subject.head.text in _PERSONAL else Trust.LIKELY
            yield shift(subject, question.start, "subject before the question", trust)
        return
    rest = [phrase for phrase in clause.after_verb if phrase is not subject]
    known = parse.is_definite(subject) or subject.head.tag is Tag.PRONOUN
    trust = Trust.SAFE if known and verb.head.verb.readings[0] != "i" else Trust.LIKELY
    opening = clause.before_verb[0] if clause.before_verb else None
    if opening and not rest and (opening.kind in (Tag.TIME, Tag.PLACE) or opening.preposition):
        yield exchange(
            opening, subject, "subject and setting", trust if opening.kind else Trust.LIKELY
        )
        return
    close = (p for p in clause.before_verb if p.kind is not Tag.TIME and not p.clause)
    gap = next((phrase.start for phrase in close), verb.start)
    unsaid = clause.verb == "ser" and not any(phrase.role is Role.OBJECT for phrase in rest)
    if unsaid or any(phrase.role is Role.COMPLEMENT for phrase in clause.before_verb):
        trust = Trust.LIKELY
    yield shift(subject, gap, "subject first", trust)
    if rest or len(clause.verbs) > 1:
        later = Trust.SAFE if parse.asks(clause) or subject.head.text in _PERSONAL else Trust.LIKELY
        yield from _places_after_verb(subject, clause, later, "subject")


def _unmarked_subject(clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Phrases that may be the subject, though their form does not show it."""
    verb, rest = clause.verbs[0], clause.after_verb
    if not rest or clause.first(Role.QUESTION) or verb.head.verb.readings[0] == "f":
        return
    first, last = rest[0], rest[-1]
    if clause.verb == "ser" and len(rest) > 1 and last.head.tag is Tag.INFINITIVE:
        if not last.preposition:
            plain = len(rest) == 2 and first.bare and not parse.question and not clause.embedded
            plain &= not any(word.tag in OPENERS for word in parse.of(last))
            plain &= first.head.text not in ("mejor", "necesario", "posible", "preciso")
            yield shift(last, verb.start, "infinitive first", Trust.SAFE if plain else Trust.LIKELY)
    elif first.role is Role.OBJECT and first.determiner and not parse.exists(clause):
        clitics = {word.text for word in parse.of(verb)}
        if "se" in clitics or clause.verb in _HAPPENING or parse.asks(clause):
            yield shift(first, verb.start, "subject first", Trust.LIKELY)
