"""The orders of a German middle field: which phrase may come before which."""

from collections.abc import Iterator, Sequence

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause, Kind
from wordrace.language.word_order.german.phrase import SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.subjects import is_oblique, is_person
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if


def _roles(names: str) -> frozenset[Role]:
    return frozenset(Role[name.upper()] for name in names.split())


_CORE = "indefinite complement adjective predicate"  # these keep close to the closing verb
_SETTING = "place circumstance manner"
# What each role may move in front of.
_PRECEDES = {
    Role.SUBJECT_PRONOUN: frozenset(Role),
    Role.SUBJECT: frozenset(Role) - {Role.SUBJECT_PRONOUN},
    Role.PRONOUN: frozenset(Role) - {Role.SUBJECT_PRONOUN},
    Role.DEFINITE: _roles(f"modal comment time phase frequency negation {_SETTING} {_CORE}"),
    Role.MODAL: _roles(f"definite time frequency negation {_SETTING} {_CORE}"),
    Role.COMMENT: _roles(f"definite time phase frequency negation {_SETTING} {_CORE}"),
    Role.TIME: _roles(f"definite modal comment phase frequency negation {_SETTING} {_CORE}"),
    Role.PHASE: _roles(f"definite {_SETTING} {_CORE}"),
    Role.FREQUENCY: _roles(f"definite time {_SETTING} {_CORE}"),
    Role.NEGATION: _roles(f"place circumstance {_CORE}"),
    Role.MANNER: _roles(f"definite place circumstance {_CORE}"),
    Role.PLACE: _roles(f"definite time phase frequency negation circumstance manner {_CORE}"),
    Role.CIRCUMSTANCE: _roles(f"definite time phase frequency negation place manner {_CORE}"),
    Role.INDEFINITE: _roles("time place circumstance complement"),
}
_AFTER_A_GOAL = _roles("circumstance place negation")  # heard often, and frowned on at school
_ADVERBS = _roles("modal comment time phase frequency manner negation")
_PREPOSITIONAL = _roles("place circumstance complement")

Arrangement = tuple[tuple[Phrase, ...], Trust]


class MiddleField:
    """The phrase of the front field counts too, since another may take its place."""

    def __init__(self, words: Words, clause: Clause) -> None:
        self._words, self._clause = words, clause
        phrases = clause.phrases
        self._has_adjective = any(own.role is Role.ADJECTIVE for own in phrases)
        self._trust = {
            (a.start, b.start): self._trust_in(a, b) for a in phrases for b in phrases if a is not b
        }

    def arrangements(self, phrases: Sequence[Phrase]) -> Iterator[Arrangement]:
        """The nearest to the given order first."""
        for order, trust in self._orders(tuple(phrases)):
            yield order, max(trust, self._trust_in_ending(order))

    def _orders(self, phrases: tuple[Phrase, ...]) -> Iterator[Arrangement]:
        if not phrases:
            yield (), Trust.SAFE
        for at, first in enumerate(phrases):
            others = phrases[:at] + phrases[at + 1 :]
            least = max((self._trust[first.start, own.start] for own in others), default=Trust.SAFE)
            if least is not Trust.NEVER:
                for order, trust in self._orders(others):
                    yield (first, *order), max(least, trust)

    def _trust_in_ending(self, order: tuple[Phrase, ...]) -> Trust:
        """A clause does not trail off in an adverb: "Ich spiele mit Tom oft"."""
        if self._clause.rest or len(order) < 2 or list(order[-2:]) == self._clause.middle[-2:]:
            return Trust.SAFE
        before, last = order[-2:]
        if last.role not in _ADVERBS or last.is_prepositional or before.role not in _PREPOSITIONAL:
            return Trust.SAFE
        is_natural = before.role is Role.PLACE and (
            last.role is Role.FREQUENCY
            or (last.role is Role.NEGATION and not before.is_prepositional)
        )
        return Trust.SAFE if is_natural else Trust.POSSIBLE

    def _trust_in(self, a: Phrase, b: Phrase) -> Trust:
        """In having `a` anywhere before `b`."""
        words, front = self._words, self._clause.front
        if a is not front and b is not front and a.start < b.start:
            return Trust.SAFE  # as written
        if Role.FIXED in (a.role, b.role):
            is_early = a.role in (*SUBJECTS, Role.PRONOUN, Role.TIME, Role.COMMENT)
            return sure_if(is_early) if a is front else Trust.NEVER
        if b is front:
            return self._by_role(a, b) if b.role is not Role.SUBJECT else self._before_subject(a, b)
        if {words[a.start], words[b.start]} == {"bitte", "mal"}:
            return Trust.SAFE
        if b.role is Role.SUBJECT:
            return self._before_subject(a, b)
        if a.role is Role.NEGATION and b.role is Role.DEFINITE and words[a.start] == "nicht":
            is_free = self._clause.kind is Kind.VERB_FIRST and ignores_negation(words, b, "")
            return (
                Trust.SAFE if is_free and a.is_one_word else Trust.NEVER
            )  # Vergiss nicht den Hut.
        trust = self._by_role(a, b)
        return trust if a is front else max(trust, self._in_passing(a, b))

    def _by_role(self, a: Phrase, b: Phrase) -> Trust:
        if a.role is b.role:
            return self._among_equals(a, b)
        if a.role is Role.ADJECTIVE and b.role in _PREPOSITIONAL:  # stolz auf dich
            return sure_if(self._clause.main_verb in lexicon.COPULAS and b.is_prepositional)
        if a.role is Role.COMPLEMENT and b.role is Role.ADJECTIVE:  # auf dich stolz
            return sure_if(self._clause.main_verb in lexicon.COPULAS)
        if a.role is Role.COMPLEMENT and b.role in _AFTER_A_GOAL:
            return sure_if(b.role is Role.NEGATION and self._has_adjective)
        if b.role not in _PRECEDES.get(a.role, ()):
            return Trust.NEVER
        if a.role is Role.INDEFINITE and b.role is not Role.COMPLEMENT:
            return self._after_new_object(a, b)
        if a.role in (Role.PLACE, Role.FREQUENCY) and b.role is Role.TIME:
            return sure_if(b.is_prepositional or self._words.is_number(b.start))
        return Trust.SAFE

    def _in_passing(self, a: Phrase, b: Phrase) -> Trust:
        """What may go wrong when `a` overtakes `b`, whatever their roles allow."""
        words = self._words
        if b.role is Role.NEGATION:
            is_contrast = a.role is Role.PRONOUN or words[self._clause.places.stop] == "sondern"
            is_contrast |= a.role is Role.DEFINITE and self._clause.kind is not Kind.VERB_FIRST
            is_free = ignores_negation(words, a, self._clause.main_verb)
            is_free |= a.role in _PREPOSITIONAL and self._has_adjective  # mit dir nicht zufrieden
            return sure_if(is_free and not is_contrast)
        if a.role is Role.NEGATION:
            is_free = b.is_prepositional and ignores_negation(words, b, self._clause.main_verb)
            return sure_if(is_free) if b.role in _PREPOSITIONAL else Trust.NEVER
        if (
            a.role is Role.SUBJECT
            and b.role is Role.PRONOUN
            and words[a.start] in ("etwas", "nichts")
        ):
            return Trust.POSSIBLE
        if a.role is Role.MANNER and a.stays and b.role is Role.DEFINITE:
            return Trust.LIKELY  # "er allein" says who, and not how
        return sure_if(not (a.clings and a.start == b.end))

    def _after_new_object(self, new: Phrase, setting: Phrase) -> Trust:
        """Ich kaufe Brot im Laden. Before a closing verb, a bare noun is almost a part of it."""
        if not self._clause.rest:
            if setting.role is Role.TIME and not setting.is_prepositional:
                return Trust.POSSIBLE if setting.is_one_word else Trust.LIKELY
            return Trust.SAFE
        has_article = new.head != new.start
        is_natural = setting.is_prepositional and (has_article or setting.role is not Role.TIME)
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
            if a.role not in (Role.TIME, Role.COMMENT, Role.MODAL):
                return Trust.NEVER
            is_topic = is_person(words, subject) or self._clause.main_verb in lexicon.COPULAS
            return Trust.POSSIBLE if is_topic else Trust.SAFE
        if a.role in _roles("modal comment time phase frequency place"):
            return Trust.SAFE
        return (
            Trust.POSSIBLE if a.role in _roles("definite circumstance complement") else Trust.NEVER
        )

    def _among_equals(self, a: Phrase, b: Phrase) -> Trust:
        words = self._words
        if a.role is Role.PRONOUN:
            is_lighter = _pronoun_rank(words[a.start]) < _pronoun_rank(words[b.start])
            return Trust.SAFE if is_lighter else Trust.NEVER
        if a.role is Role.DEFINITE:  # dem Kind den Ball, den Ball dem Kind
            if is_person(words, a) != is_person(words, b):
                is_idiom = self._clause.middle[-1].role is Role.COMPLEMENT
                has_doer = words[self._clause.verb or 0].startswith(("lass", "läss", "ließ"))
                return sure_if(is_person(words, a) or not (is_idiom or has_doer))
            return Trust.LIKELY if is_oblique(words, a) or is_oblique(words, b) else Trust.NEVER
        front = self._clause.front
        if a.role in (Role.COMPLEMENT, Role.PREDICATE, Role.INDEFINITE, Role.NEGATION):
            return Trust.LIKELY if front in (a, b) else Trust.NEVER
        if a is front or (b is front and a.role is Role.TIME and not a.is_prepositional):
            return Trust.SAFE
        return Trust.LIKELY if b.is_prepositional else Trust.NEVER


def ignores_negation(words: Words, phrase: Phrase, main_verb: str) -> bool:
    """Whether it means the same on both sides of "nicht". "Nicht alle" is not "alle nicht"."""
    if words[phrase.start].startswith(("all", "jed", "beid", "ohne", "wegen", "nur")):
        return False
    if phrase.role in (Role.PLACE, Role.CIRCUMSTANCE):
        return main_verb not in lexicon.HAVING and main_verb not in lexicon.COPULAS
    return phrase.role in (Role.DEFINITE, Role.PRONOUN, *SUBJECTS)


def _pronoun_rank(pronoun: str) -> int:
    """Es mir, mich ihm, mir das."""
    ranks = (("es", "ihn", "sie"), ("mich", "dich", "sich"), lexicon.PRONOUNS)
    return next((rank for rank, own in enumerate(ranks) if pronoun in own), len(ranks))
