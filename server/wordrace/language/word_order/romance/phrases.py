"""The parts of a parsed sentence. Places count words, which are not always tiles."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.words import NOTHING, Word, Words

_CLINGING = (Tag.FIXED, Tag.ALREADY, Tag.NEVER, Tag.ALSO)  # to the verb
_FOCUSING = word_set(
    "solo sólo solamente cuán qué_tan justo incluso ni juste seulement même surtout"
)


class Role(Enum):
    SUBJECT = auto()
    VERB = auto()  # with its negation and clitics
    OBJECT = auto()  # or what a copula says of the subject
    COMPLEMENT = auto()  # a preposition and its noun
    ADVERBIAL = auto()
    QUESTION = auto()  # con quién, quel livre
    CIRCUMSTANCE = auto()  # cuando llueve, pour apprendre
    TAIL = auto()  # any other clause, or a comparison: what follows is read as part of it


@dataclass(slots=True, eq=False)
class Phrase:
    role: Role
    start: int
    end: int
    head: Word = field(default_factory=lambda: NOTHING)
    preposition: str = ""
    determiner: str = ""
    kind: Tag | None = None  # of an adverbial
    clause: "Clause | None" = None

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def bare(self) -> bool:
        """Without a determiner, a noun is often one with its verb: tener hambre, en colère."""
        return not self.determiner and self.head.tag is Tag.NOUN


@dataclass(slots=True, eq=False)
class Clause:
    start: int  # after its opener
    opener: Word
    embedded: bool
    relative: bool = False
    end: int = 0
    phrases: list[Phrase] = field(default_factory=list)
    verbs: list[Phrase] = field(default_factory=list)

    @property
    def verb(self) -> str:
        """The infinitive of the verb that carries the meaning."""
        return self.verbs[-1].head.verb.infinitive

    @property
    def finite(self) -> bool:
        return bool(self.verbs) and self.verbs[0].head.tag is Tag.FINITE

    @property
    def before_verb(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.end <= self.verbs[0].start]

    @property
    def after_verb(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.start >= self.verbs[-1].end]

    def first(self, role: Role) -> Phrase | None:
        return next((phrase for phrase in self.phrases if phrase.role is role), None)

    def following(self, phrase: Phrase) -> Phrase | None:
        return next((other for other in self.phrases if other.start >= phrase.end), None)

    def front_is_taken(self, newcomer: Phrase) -> bool:
        opening = self.phrases[0]
        free = (Role.SUBJECT, Role.VERB, Role.QUESTION)
        return (
            opening is not newcomer and opening.role not in free and opening.kind not in _CLINGING
        )

    def with_inner(self) -> Iterator["Clause"]:
        yield self
        for phrase in self.phrases:
            if phrase.clause:
                yield from phrase.clause.with_inner()


@dataclass(slots=True)
class Parse:
    words: Words
    lexicon: Lexicon
    question: bool
    start: int  # the clauses lie between these, and asides such as "por favor" outside
    end: int
    main: list[Clause] = field(default_factory=list)
    pairs: list[tuple[Phrase, Phrase]] = field(default_factory=list)  # nouns joined by and, or
    understood: bool = True

    def clauses(self) -> Iterator[Clause]:
        return (inner for clause in self.main for inner in clause.with_inner() if inner.verbs)

    def of(self, part: Phrase | Clause) -> list[Word]:
        return self.words[part.start : part.end]

    def asks(self, clause: Clause) -> bool:
        """A statement before a tag, such as "¿no?", does not."""
        tagged = self.words.at(self.end).tag is Tag.INTERJECTION and self.end < len(self.words)
        last = clause.end == self.end and not tagged
        return self.question and not clause.embedded and (last or bool(clause.first(Role.QUESTION)))

    def negated(self, clause: Clause) -> bool:
        return any(word.tag is Tag.NOT for word in self.of(clause.verbs[0])) or any(
            phrase.kind is Tag.NEVER or phrase.head.text == "pas" for phrase in clause.phrases
        )

    def has_weak_subject(self, clause: Clause) -> bool:
        return self.words[clause.verbs[0].start].tag is Tag.WEAK_SUBJECT

    def is_focused(self, phrase: Phrase) -> bool:
        """Whether an "only" or an "even" before it would have to move too."""
        return self.words.at(phrase.start - 1).text in _FOCUSING

    def is_definite(self, phrase: Phrase) -> bool:
        return phrase.determiner in self.lexicon.definite or phrase.head.tag is Tag.NAME

    def is_set_phrase(self, phrase: Phrase) -> bool:
        """En contacto, de peso, en colère: these stay where their verb or noun wants them."""
        manner = phrase.preposition in self.lexicon.prepositions.company
        return phrase.role is Role.COMPLEMENT and phrase.bare and not manner

    def is_person(self, phrase: Phrase) -> bool:
        head, nouns = phrase.head, self.lexicon.nouns
        if head.tag is Tag.NAME:
            return head.text not in nouns.place
        return any(is_among(word.text, nouns.person) for word in self.of(phrase)[:4])

    def exists(self, clause: Clause) -> bool:
        """Whether the clause says "there is"."""
        if self.lexicon.code == "es":
            return clause.verb == "haber"
        return clause.verb == "avoir" and any(w.text == "y" for w in self.of(clause.verbs[0]))

    def is_goal(self, place: Phrase, clause: Clause) -> bool:
        """Whether the verb needs this place: poner en la mesa, aller à Paris."""
        return clause.verb in self.lexicon.verbs.locating or place.preposition in ("a", "al")

    def names_time(self, phrase: Phrase) -> bool:
        return any(is_among(word.text, self.lexicon.nouns.time) for word in self.of(phrase))

    def is_setting(self, place: Phrase) -> bool:
        """Whether things happen in it, as in a town and not in a pocket."""
        return any(is_among(word.text, self.lexicon.nouns.place) for word in self.of(place))

    def is_receiver(self, phrase: Phrase, clause: Clause) -> bool:
        return (
            phrase.preposition in self.lexicon.prepositions.to
            and clause.verb in self.lexicon.verbs.giving
            and not phrase.bare
        )


def is_among(word: str, singulars: frozenset[str]) -> bool:
    return not singulars.isdisjoint((word, *map(word.removesuffix, ("s", "x", "es"))))
