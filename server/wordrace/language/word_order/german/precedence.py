"""Which phrase of a German clause may come before which."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause, Kind
from wordrace.language.word_order.german.negation import ignores_negation
from wordrace.language.word_order.german.phrase import SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.subjects import is_oblique, is_person
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if


def _roles(names: str) -> frozenset[Role]:
    return frozenset(Role[name.upper()] for name in names.split())


_CORE = "indefinite topic complement adjective predicate"  # these keep close to the closing verb
_SETTING = "place circumstance manner"
_LIGHT = "comment time phase frequency negation"
# What each role may move in front of.
_PRECEDES = {
    Role.SUBJECT_PRONOUN: frozenset(Role),
    Role.SUBJECT: frozenset(Role) - {Role.SUBJECT_PRONOUN},
    Role.PRONOUN: frozenset(Role) - {Role.SUBJECT_PRONOUN},
    Role.DEFINITE: _roles(f"modal {_LIGHT} {_SETTING} {_CORE}"),
    Role.MODAL: _roles(f"definite time frequency negation {_SETTING} {_CORE}"),
    Role.COMMENT: _roles(f"definite {_LIGHT} {_SETTING} {_CORE}"),
    Role.TIME: _roles(f"definite modal {_LIGHT} {_SETTING} {_CORE}"),
    Role.PHASE: _roles(f"definite time {_SETTING} {_CORE}"),
    Role.FREQUENCY: _roles(f"definite time {_SETTING} {_CORE}"),
    Role.NEGATION: _roles(f"definite place circumstance {_CORE}"),
    Role.MANNER: _roles(f"definite time place circumstance {_CORE}"),
    Role.PLACE: _roles(f"definite modal {_LIGHT} {_SETTING} {_CORE}"),
    Role.CIRCUMSTANCE: _roles(f"definite modal {_LIGHT} {_SETTING} {_CORE}"),
    Role.TOPIC: _roles(f"{_LIGHT} {_SETTING} {_CORE}"),
    Role.INDEFINITE: _roles("time place circumstance topic complement"),
}
ADVERBS = _roles(f"modal manner {_LIGHT}")
PREPOSITIONAL = _roles("place circumstance topic complement")
_GLADLY = ("gern", "gerne", "lieber")
_BEFORE_NEW_SUBJECTS = _roles("modal comment time phase frequency place circumstance definite")


class Precedence:
    def __init__(self, words: Words, clause: Clause) -> None:
        self._words, self._clause = words, clause

    def trust_in(self, a: Phrase, b: Phrase) -> Trust:
        """In having `a` anywhere before `b`."""
        front = self._clause.front
        is_reordered = a is not front and b is not front
        if is_reordered and a.start < b.start:
            return Trust.SAFE  # as written
        if Role.FIXED in (a.role, b.role):
            is_early = a.role in (*SUBJECTS, Role.PRONOUN, Role.TIME, Role.COMMENT)
            return sure_if(is_early) if a is front else Trust.NEVER
        if b.role not in SUBJECTS and self._are_free(a, b):
            return Trust.SAFE
        if b.role is Role.SUBJECT:
            return self._before_subject(a, b)
        trust = self._among_equals(a, b) if a.role is b.role else self._by_role(a, b)
        is_denied = a.role is Role.NEGATION and b is front and b.role in (Role.DEFINITE, Role.PLACE)
        return max(trust, self._in_passing(a, b)) if is_reordered or is_denied else trust

    def _are_free(self, a: Phrase, b: Phrase) -> bool:
        """Words that may come in this order, whatever their roles say."""
        one, other = self._words[a.start], self._words[b.start]
        if a.role is Role.FREQUENCY and b.role is Role.TIME:
            return b.is_one_word and other.endswith(("ends", "ags", "ens", "nachts"))  # oft abends
        if a.role is Role.MANNER and b.role is Role.PHASE:
            return other == "noch" and self._words[b.end - 1] != "immer" and not a.stays
        if a.role is Role.INDEFINITE and b.role is Role.MANNER:  # frisches Obst günstig kaufen
            is_full = a.head not in (None, a.start) and not one.startswith("kein")
            is_plain = b.is_one_word and other not in (*_GLADLY, *lexicon.SELF, "allein", "alleine")
            return is_full and is_plain and bool(self._clause.rest)
        return (one, other) in lexicon.EITHER_WAY

    def _by_role(self, a: Phrase, b: Phrase) -> Trust:
        is_copula = self._clause.main_verb in lexicon.COPULAS
        if a.role is Role.ADJECTIVE and b.role in PREPOSITIONAL:  # stolz auf dich
            is_only = sum(own.is_prepositional for own in self._clause.phrases) == 1
            is_loose = bool(self._clause.rest) and self._words[b.start] in ("wegen", "bei", "beim")
            return sure_if(is_copula and b.is_prepositional and is_only and not is_loose)
        if a.role is Role.COMPLEMENT:
            return self._after_goal(a, b)
        if a is self._clause.front and a.role is Role.INDEFINITE and b.role is Role.NEGATION:
            return sure_if(a.head not in (None, a.start))  # so einen Fehler nicht machen
        if b.role not in _PRECEDES.get(a.role, ()):
            return Trust.NEVER
        if a.role is Role.INDEFINITE and b.role not in (Role.COMPLEMENT, Role.TOPIC):
            return self._after_new_object(a, b)
        if b.role is Role.TIME and a.role in (Role.FREQUENCY, Role.PHASE, Role.MANNER):
            is_wish = self._words[a.end - 1] in _GLADLY
            return Trust.SAFE if b.is_prepositional or is_wish else Trust.NEVER  # immer am Montag
        return Trust.SAFE

    def _after_goal(self, goal: Phrase, other: Phrase) -> Trust:
        """Ins Kino mit Tom. Only an adjective or a heavy phrase follows a goal with ease."""
        has_adjective = any(own.role is Role.ADJECTIVE for own in self._clause.middle)
        if other.role in (Role.ADJECTIVE, Role.NEGATION):
            return sure_if(has_adjective and self._clause.main_verb in lexicon.COPULAS)
        if other.role is Role.CIRCUMSTANCE:
            return sure_if(other.is_prepositional and not self._words.is_idiom(goal.start))
        is_source = self._words[goal.start] in ("von", "vom", "aus") and bool(self._clause.rest)
        if is_source and other.role in (Role.TIME, Role.COMMENT):  # von Gleis drei um acht
            return sure_if(other.is_prepositional or self._words[other.start] == "bitte")
        is_alone = self._words[other.start] in ("allein", "alleine")
        if is_alone and self._clause.main_verb in lexicon.DWELLING:
            return Trust.SAFE
        return Trust.LIKELY if other.role in (Role.PLACE, Role.TOPIC) else Trust.NEVER

    def _in_passing(self, a: Phrase, b: Phrase) -> Trust:
        """What may go wrong when `a` overtakes `b`, whatever their roles allow."""
        words, clause = self._words, self._clause
        if b.role is Role.NEGATION:
            is_stressed = a.role is Role.PRONOUN  # nicht ihn
            return sure_if(ignores_negation(words, clause, a) and not is_stressed)
        if a.role is Role.NEGATION:
            return self._negation_before(a, b)
        if a.role is Role.SUBJECT and words[a.start] in ("etwas", "nichts"):
            return Trust.POSSIBLE if b.role is Role.PRONOUN else Trust.SAFE
        if a.role is Role.MANNER and a.stays and b.role is Role.DEFINITE:
            return sure_if(words[a.start] not in ("allein", "alleine", *lexicon.SELF))  # er allein
        if words[b.start] in lexicon.SELF and a.role is not Role.DEFINITE:
            return Trust.LIKELY
        if a.clings and a.start == b.end:  # Ich habe gegen den Plan keine Einwände.
            return sure_if(b.role is Role.INDEFINITE and clause.main_verb in lexicon.HAVING)
        return Trust.SAFE

    def _negation_before(self, negation: Phrase, other: Phrase) -> Trust:
        is_free = ignores_negation(self._words, self._clause, other)
        if other.role is Role.COMPLEMENT:
            return Trust.SAFE  # where it usually stands
        if other.role is Role.PLACE and self._clause.middle[-1].role is Role.ADJECTIVE:
            return Trust.LIKELY  # nicht hier sicher
        if other.role in PREPOSITIONAL:
            is_pointing = other.role is Role.PLACE and other.is_one_word  # nicht hier, sondern dort
            has_arrived = other is self._clause.front and other.role is Role.PLACE
            return sure_if((is_free or has_arrived) and not is_pointing)
        if other.role is not Role.DEFINITE or not is_free:
            return Trust.NEVER
        is_plain = self._words[negation.end - 1] in ("nicht", "kaum")
        asks = self._clause.kind in (Kind.VERB_FIRST, Kind.QUESTION)  # Vergiss nicht den Hut.
        asks &= not self._words.is_name(other.start)
        return Trust.SAFE if asks or not is_plain else Trust.POSSIBLE

    def _after_new_object(self, new: Phrase, setting: Phrase) -> Trust:
        """Ich kaufe Brot im Laden. Before a closing verb, a bare noun is almost a part of it."""
        if setting.role is Role.TIME and self._words[new.start].startswith("kein"):
            return Trust.LIKELY  # the time would fall under the negation
        if not self._clause.rest:
            if setting.role is Role.TIME and not setting.is_prepositional:
                return Trust.POSSIBLE if setting.is_one_word else Trust.LIKELY
            return Trust.SAFE
        has_article = new.head != new.start
        is_natural = setting.is_prepositional and (has_article or setting.role is not Role.TIME)
        is_natural |= has_article and setting.role is Role.PLACE
        return Trust.SAFE if is_natural else Trust.POSSIBLE

    def _before_subject(self, a: Phrase, subject: Phrase) -> Trust:
        words, word = self._words, self._words[a.start]
        if word in ("denn", "auch"):
            return Trust.SAFE
        if a.role is Role.PRONOUN:
            is_clear = word != "sie" and (word not in ("das", "dies") or is_person(words, subject))
            return Trust.SAFE if is_clear else Trust.NEVER
        if subject.head is None and words[subject.start] in ("das", "dies"):
            return Trust.NEVER
        if words[subject.start] in lexicon.DEFINITE_DETERMINERS or words.is_name(subject.start):
            if a.role not in (Role.TIME, Role.COMMENT, Role.MODAL, Role.PLACE):
                return Trust.NEVER
            if a.role is Role.TIME and self._clause.kind is not Kind.STATEMENT:
                return sure_if(not words.is_name(subject.start))  # wenn morgen das Wetter gut ist
            is_topic = words.is_name(subject.start) or self._clause.main_verb in lexicon.COPULAS
            return Trust.POSSIBLE if is_topic else Trust.SAFE
        is_unclear = a.role is Role.DEFINITE and not is_oblique(words, a)
        return Trust.SAFE if a.role in _BEFORE_NEW_SUBJECTS and not is_unclear else Trust.NEVER

    def _among_equals(self, a: Phrase, b: Phrase) -> Trust:
        words, front = self._words, self._clause.front
        if a.role is Role.PRONOUN:
            is_lighter = _pronoun_rank(words[a.start]) < _pronoun_rank(words[b.start])
            is_free = words[a.start] == "das" and _pronoun_rank(words[b.start]) == _DATIVE
            return Trust.SAFE if is_lighter or is_free else Trust.NEVER
        if a.role is Role.DEFINITE:  # dem Kind den Ball, den Ball dem Kind
            if is_person(words, a) != is_person(words, b):
                is_idiom = self._clause.middle[-1].role is Role.COMPLEMENT
                has_doer = words[self._clause.verb or 0].startswith(lexicon.LETTING)
                return sure_if(is_person(words, a) or not (is_idiom or has_doer))
            return Trust.LIKELY if is_oblique(words, a) or is_oblique(words, b) else Trust.NEVER
        if a.role in (Role.COMPLEMENT, Role.PREDICATE, Role.INDEFINITE, Role.NEGATION):
            return Trust.LIKELY if front in (a, b) else Trust.NEVER
        if a.role in (Role.MODAL, Role.PHASE, Role.FREQUENCY, Role.MANNER):
            return Trust.SAFE if a is front else Trust.POSSIBLE
        is_finer = a.role is Role.TIME and words[a.start] == "um" and words[b.start] != "am"
        is_finer |= a.role is Role.TIME and a.is_prepositional and b.is_one_word
        return sure_if(a is front or not is_finer)  # "um acht morgen" is back to front


_DATIVE = 2


def _pronoun_rank(pronoun: str) -> int:
    """Es mir, mich ihm, mir das."""
    ranks = (("es", "ihn", "sie"), ("mich", "dich", "sich"), lexicon.PRONOUNS)
    return next((rank for rank, own in enumerate(ranks) if pronoun in own), len(ranks))
