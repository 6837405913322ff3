"""Short English words with two places each: particles, "please", "yet", "only", "all"."""

from collections.abc import Iterator

from wordrace.language.word_order.english import lexicon, times
from wordrace.language.word_order.english.clauses import Clause, Kind
from wordrace.language.word_order.english.shifts import Shift, one_word
from wordrace.language.word_order.english.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if


def particles(words: Words, clause: Clause) -> Iterator[Shift]:
    """Turn off the light. Turn the light off."""
    for verb in range(clause.start, clause.end - 2):
        is_passive = words.is_a(verb, "participle") and words[verb - 1] in lexicon.BE
        if not words.is_verb(verb) or is_passive or words[verb] in lexicon.INTRANSITIVE:
            continue
        if _is_particle(words, verb + 1, verb):
            end = _end_of_object(words, verb + 2, clause)
            if end and not words.is_a(end, "participle", "gerund", "wh"):
                is_whole = end == clause.end or not words.is_a(end, "conjunction")
                yield Shift(one_word(verb + 1), end, "particle", sure_if(is_whole))
        elif (end := _end_of_object(words, verb + 1, clause)) and _is_alone(words, end, clause):
            leads_on = end + 1 < clause.end and words[end + 1] in ("to", "into", "on", "in")
            trust = sure_if(not leads_on) if _is_particle(words, end, verb) else Trust.NEVER
            yield Shift(one_word(end), verb + 1, "particle", trust)


def _is_particle(words: Words, at: int, verb: int) -> bool:
    if words[at] not in lexicon.PARTICLES or words[verb] in lexicon.WITHOUT_PARTICLES:
        return False
    verbs = lexicon.PARTICLES[words[at]]
    return verbs is None or words[verb] in verbs


def _is_alone(words: Words, at: int, clause: Clause) -> bool:
    """Not as in "up the hill" or "out of town"."""
    has_noun = words.end_of_noun_phrase(at + 1, clause.end) > at + 1
    is_bound = at == clause.end or words[at + 1] in ("of", "there", "here")
    return not is_bound and (not has_noun or bool(words.end_of_match(times.POINT, at + 1)))


def _end_of_object(words: Words, at: int, clause: Clause) -> int | None:
    """A pronoun has only one place, and a time is no object."""
    end = words.end_of_noun_phrase(at, clause.end)
    if end == at or not words.is_a(end - 1, "noun", "name") or words[end - 1] == "way":
        return None
    is_time = words.end_of_match(times.POINT, at) or words.end_of_match(times.DURATION, at)
    return None if is_time else end


def please(words: Words, clause: Clause) -> Iterator[Shift]:
    """Please sit down. Sit down, please. Could you please sit down?"""
    at, verb = _find(words, clause, "please"), clause.verb
    if (
        at is None
        or verb is None
        or words.is_a(at - 1, "to")
        or clause.kind not in (Kind.ORDER, Kind.QUESTION)
    ):
        return
    if words[verb] in lexicon.MODALS and words[verb + 1] in ("you", "i", "we"):
        yield Shift(one_word(at), verb + 2, "please")
    yield Shift(one_word(at), clause.end, "please")
    yield Shift(one_word(at), clause.start, "please")


def not_yet(words: Words, clause: Clause) -> Iterator[Shift]:
    """I am not ready yet. I am not yet ready."""
    at = _find(words, clause, "yet")
    if not at or clause.kind is Kind.QUESTION:
        return
    negation = next((own for own in clause.places if words[own].endswith(("not", "n't"))), None)
    if negation is not None:
        is_modal = words[negation].startswith(("can", "won"))
        yield Shift(
            one_word(at), negation + 1, "not yet", Trust.POSSIBLE if is_modal else Trust.SAFE
        )
        yield Shift(one_word(at), clause.end, "not yet", sure_if(words[at + 1] != "to"))


def not_to(words: Words, clause: Clause) -> Iterator[Shift]:
    """Try not to laugh. Try to not laugh."""
    for at in clause.places[1:-2]:
        is_pair = {words[at], words[at + 1]} == {"not", "to"} and words.is_a(at + 2, "base")
        if is_pair and not words.is_be(at - 1) and words[at - 1] not in ("have", "ought", "used"):
            yield Shift(one_word(at + 1), at, "not to")


def too(words: Words, clause: Clause) -> Iterator[Shift]:
    """I like it too. I too like it."""
    last, subject = clause.end - 1, clause.subject
    is_short = clause.kind is Kind.STATEMENT and clause.verb == subject + 1
    if words[last] == "too" and is_short and words[subject] not in ("it", "there"):
        yield Shift(one_word(last), subject + 1, "too")


def only(words: Words, clause: Clause) -> Iterator[Shift]:
    """I only have two. I have only two."""
    at = _find(words, clause, "only")
    if not at:
        return
    if _is_full_verb(words, at - 1) and (words.opens_subject(at + 1) or words.is_time(at + 1)):
        yield Shift(one_word(at), at - 1, "only")
    elif _is_full_verb(words, at + 1) and at + 2 < clause.end:
        counts = (
            words.is_a(at + 2, "number", "name", "noun")
            or words.is_time(at + 2)
            or words[at + 2] in ("a", "an")
        )
        if counts or words.is_a(at + 2, "determiner", "preposition"):
            yield Shift(one_word(at), at + 2, "only", Trust.SAFE if counts else Trust.POSSIBLE)


def _is_full_verb(words: Words, at: int) -> bool:
    helps = words.is_be(at) or words[at] in lexicon.MODALS
    return words.is_a(at, "finite", "base", "participle") and not helps


def floating_quantifier(words: Words, clause: Clause) -> Iterator[Shift]:
    """We are all tired. We all are tired. Both Tom and Mary are tired."""
    verb, subject = clause.verb, clause.subject
    if verb is None or clause.kind is not Kind.STATEMENT:
        return
    is_auxiliary = words[verb] in ("are", "were") or words[verb] in lexicon.MODALS
    places = [verb, verb + 1] if is_auxiliary else [verb]
    for at in dict.fromkeys((subject, verb - 1, verb + is_auxiliary)):
        is_pair = words[at] == "both" and words.has(range(subject, verb), "and")
        is_bound = words[at + 1] in ("right", "of") or words.is_a(at + 1, "determiner")
        if words[at] in ("all", "both") and not is_bound and (is_pair or at > subject):
            for place in (*places, subject) if is_pair else places:
                yield Shift(one_word(at), place, "floating quantifier")


def stranded_preposition(words: Words, clause: Clause) -> Iterator[Shift]:
    """Which city do you live in? In which city do you live?"""
    first, last = clause.start, clause.end - 1
    if clause.kind is not Kind.QUESTION:
        return
    if words.is_a(first, "preposition", "to") and words.is_a(first + 1, "wh"):
        yield Shift(one_word(first), clause.end, "stranded preposition", sure_if(not clause.tail))
    elif words[last] in ("in", "to", "with", "from", "on", "at") and not _is_particle(
        words, last, last - 1
    ):
        has_noun = words[first] == "what" and words.is_a(first + 1, "noun")
        trust = Trust.SAFE if has_noun or words[first] in ("which", "whom") else Trust.POSSIBLE
        if words.is_a(first, "wh"):
            yield Shift(one_word(last), first, "stranded preposition", trust)


def _find(words: Words, clause: Clause, word: str) -> int | None:
    return next((at for at in range(clause.start, clause.end) if words[at] == word), None)
