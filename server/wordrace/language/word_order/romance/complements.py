"""Rules for the nouns and prepositional phrases around a verb."""

from collections.abc import Iterator
from itertools import pairwise

from wordrace.language.word_order.grammar import Trust, sure_if, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift, Stretch, exchange, shift

_ARTICLES = word_set("el la los las le les uno una")
_POINT_OF_VIEW = word_set("para pour sin sans")
_OPEN_A_SCENE = _POINT_OF_VIEW | word_set("en dans à au sur")


def complements(parse: Parse) -> Iterator[Shift]:
    for clause in parse.clauses():
        yield from _neighbours(clause, parse)
        yield from _state_of_object(clause, parse)
        if clause.finite:
            yield from _topics(clause, parse)
            yield from _equation(clause, parse)


def _neighbours(clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Di el libro a Tom. Di a Tom el libro."""
    for left, right in pairwise(clause.after_verb):
        if Role.COMPLEMENT not in (left.role, right.role) or parse.words[right.start].after_comma:
            continue
        following = clause.following(right)
        held = following is not None and following.role is Role.TAIL
        if right.role is Role.OBJECT and following and held and parse.is_receiver(left, clause):
            yield shift(left, following.end, "complements", Trust.LIKELY)
            continue
        if parse.is_set_phrase(left) or parse.is_set_phrase(right):
            continue
        if right.role is Role.OBJECT:
            described = following is not None and following.role is Role.COMPLEMENT
            trust = sure_if(parse.is_receiver(left, clause) and not described)
        elif right.role is Role.COMPLEMENT and left.role is Role.OBJECT:
            trust = _trust_before_object(left, right, clause, parse)
        elif right.role is Role.COMPLEMENT and (
            left.role is Role.COMPLEMENT or left.kind is Tag.PLACE
        ):
            people = [phrase for phrase in (left, right) if _is_company(phrase, parse)]
            free = len(people) == 1 and not (left.bare and left.kind is None) and not right.bare
            trust = Trust.SAFE if free and not (left.kind and left.size == 1) else Trust.LIKELY
        else:
            continue
        yield exchange(left, right, "complements", Trust.NEVER if held else trust)


def _trust_before_object(noun: Phrase, phrase: Phrase, clause: Clause, parse: Parse) -> Trust:
    if clause.verb in parse.lexicon.verbs.copula or (noun.bare and noun.size == 1):
        spanish = parse.lexicon.code == "es"
        return Trust.LIKELY if spanish and _is_company(phrase, parse) else Trust.NEVER
    light = noun.head.tag is Tag.PRONOUN
    if parse.lexicon.code == "fr":
        if light or noun.size < phrase.size:
            return Trust.NEVER
        heavy = noun.size > phrase.size or not parse.is_definite(noun)
        return Trust.SAFE if heavy and parse.is_receiver(phrase, clause) else Trust.LIKELY
    if parse.is_receiver(phrase, clause) and not light:
        return Trust.SAFE
    return Trust.LIKELY


def _is_company(phrase: Phrase, parse: Parse) -> bool:
    personal = parse.is_person(phrase) or phrase.head.tag is Tag.PRONOUN
    return phrase.role is Role.COMPLEMENT and (
        phrase.preposition in parse.lexicon.prepositions.company and personal
    )


def _state_of_object(clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Dejé la ventana abierta. Dejé abierta la ventana."""
    after = [phrase for phrase in clause.after_verb if phrase.kind is not Tag.FIXED]
    if clause.verb not in parse.lexicon.verbs.leaving or not after:
        return
    first, last = after[0], parse.words[after[0].end - 1]
    if first.role is not Role.OBJECT:
        return
    state = "p" in last.verb.readings or last.text in parse.lexicon.adjectives
    if first.size == 3 and parse.is_definite(first) and state and first.head is not last:
        left = clause.verb in ("dejar", "mantener") and "p" in last.verb.readings
        trust = Trust.SAFE if left else Trust.LIKELY
        yield shift(Stretch(first.end - 1, first.end), first.start, "state of the object", trust)
    elif first.bare and len(after) > 1 and after[1].role is Role.OBJECT:
        trust = Trust.SAFE if "p" in first.head.verb.readings else Trust.LIKELY
        yield exchange(first, after[1], "state of the object", trust)


def _topics(clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Sin ti, no puedo vivir. No puedo vivir sin ti."""
    for phrase in clause.before_verb:
        if phrase.role is Role.COMPLEMENT:
            plain = phrase.preposition in _POINT_OF_VIEW and not (
                clause.first(Role.TAIL) or clause.first(Role.QUESTION)
            )
            yield shift(phrase, clause.end, "topic last", Trust.SAFE if plain else Trust.LIKELY)
    rest = [phrase for phrase in clause.after_verb if phrase.kind is not Tag.FIXED]
    if clause.relative or clause.first(Role.QUESTION):
        return
    if clause.embedded and clause.opener.tag is not Tag.THAT:
        return
    for count, phrase in enumerate(rest):
        following = clause.following(phrase)
        if phrase.role is Role.OBJECT and parse.words[phrase.start].after_comma and not following:
            yield shift(phrase, clause.start, "afterthought first", Trust.LIKELY)
        if phrase.role is not Role.COMPLEMENT or (following and following.kind is None):
            continue
        scene = phrase.preposition in _OPEN_A_SCENE and not parse.is_receiver(phrase, clause)
        scene &= clause.verb not in parse.lexicon.verbs.copula or phrase.preposition != "à"
        scene &= not parse.is_set_phrase(phrase)
        if (scene and count) or phrase.preposition in ("sin", "sans"):
            yield shift(phrase, clause.start, "topic first", Trust.LIKELY)


def _equation(clause: Clause, parse: Parse) -> Iterator[Shift]:
    """Madrid es la capital de España. La capital de España es Madrid."""
    subject, rest = clause.first(Role.SUBJECT), clause.after_verb
    rest = [phrase for phrase in rest if phrase.kind is not Tag.FIXED]
    if clause.verb not in ("ser", "être") or not subject or not rest:
        return
    noun = rest[0]
    if subject.start > noun.start or noun.role not in (Role.OBJECT, Role.TAIL):
        return
    described = Stretch(noun.start, clause.end)
    named = subject.head.tag is Tag.NAME or (subject.determiner and subject.size > 1)
    if not (named and parse.is_definite(noun)):
        free_relative = subject.clause or (noun.head.tag is Tag.PRONOUN and len(rest) > 1)
        pointed = parse.is_definite(noun) and subject.head.text.startswith(("es", "és", "ce"))
        free_relative = free_relative and not (noun.bare and parse.lexicon.code == "fr")
        if free_relative or pointed or subject.determiner == "lo":  # lo que quiero es salud
            yield exchange(subject, described, "equation", Trust.LIKELY)
        return
    unique = any(
        side.determiner in _ARTICLES and size > 2
        for side, size in ((subject, subject.size), (noun, clause.end - noun.start))
    )
    plain = all(phrase.role is Role.TAIL for phrase in rest[1:]) and not parse.negated(clause)
    plain &= (
        parse.is_definite(subject) and not parse.question and noun.head.tag is not Tag.DETERMINER
    )
    plain &= len(clause.verbs) == 1 and _is_plural(subject, parse) == _is_plural(noun, parse)
    yield exchange(subject, described, "equation", Trust.SAFE if unique and plain else Trust.LIKELY)


def _is_plural(phrase: Phrase, parse: Parse) -> bool:
    return phrase.determiner.endswith("s") or any(w.tag is Tag.AND for w in parse.of(phrase))
