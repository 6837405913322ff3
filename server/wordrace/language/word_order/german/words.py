"""Answers questions about the word at a place of a German sentence."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.grammar import Line, word_set

_COUNTING = lexicon.DETERMINERS | lexicon.QUANTITIES
_BEFORE_NOUNS = lexicon.DETERMINERS | lexicon.PREPOSITIONS
_FUNCTION_WORDS = (
    lexicon.PRONOUNS
    | _COUNTING
    | lexicon.PREPOSITIONS
    | lexicon.NUMBERS
    | lexicon.QUESTION_WORDS
    | lexicon.COORDINATORS
    | lexicon.ADVERBIAL_SUBORDINATORS
    | lexicon.FOCUS_PARTICLES
    | {adverb[0] for adverb in lexicon.ADVERBS if len(adverb) == 1}
)
_VERBS = ("finite", "infinitive", "participle", "zu-infinitive")
_AUXILIARIES = lexicon.COPULAS | lexicon.HAVING | lexicon.MODAL_VERBS
_STRONG_ORDERS = word_set("gib nimm hilf lies sieh sprich vergiss iss wirf triff")
_AFTER_ORDERS = word_set("bitte mal doch mich mir dich dir dein deine deinen")
_TIMES = lexicon.TIME_NOUNS | lexicon.TIME_UNITS | lexicon.WEEKDAYS


class Words:
    """Every question may be asked of a place beyond the end."""

    def __init__(self, line: Line) -> None:
        self._words = dict(enumerate(line.words))
        self._classes: dict[int, tuple[str, ...]] = {}
        self._nouns = set()
        self.commas = line.commas
        for at, (tile, word) in enumerate(zip(line.tiles, line.words, strict=True)):
            # A rare verb keeps the capital of the sentence: "Verwendest du das?"
            asks = at == 0 and 1 not in line.commas and self[1] in lexicon.NOMINATIVE_PRONOUNS
            if at == 0 and 1 not in line.commas and self._opens_an_order():
                self._classes[at] = ("finite",)
            elif tile[:1].isupper() and not (
                word in lexicon.POLITE or asks or word.endswith("erweise")
            ):
                self._nouns.add(at)
                self._classes[at] = lexicon.classes(tile)
            elif word and word not in _FUNCTION_WORDS:
                self._classes[at] = (
                    ("finite",)
                    if asks and word != "dass" and tile != word
                    else lexicon.classes(word)
                )

    def _opens_an_order(self) -> bool:
        """With a verb that is also another word: "Halt mal an!", "Räum dein Zimmer auf!"."""
        return self[1] in _AFTER_ORDERS and self[0] != "bitte" and self._is_bare_verb(0)

    def __getitem__(self, at: int) -> str:
        return self._words.get(at, "")

    def may_be(self, at: int, *classes: str) -> bool:
        return any(own in classes for own in self._classes.get(at, ()))

    def is_mostly(self, at: int, *classes: str) -> bool:
        return at in self._classes and self._classes[at][0] in classes

    def is_noun(self, at: int) -> bool:
        return at in self._nouns

    def is_name(self, at: int) -> bool:
        return self.is_noun(at) and self.is_mostly(at, "name")

    def is_owner(self, at: int) -> bool:
        return self.is_name(at) and self[at].endswith(("s", "'"))

    def is_person(self, at: int) -> bool:
        """Or an animal: anything that could as well be the one who acts."""
        word = self[at]
        if self.is_name(at):
            return word not in lexicon.LANGUAGES
        is_woman = word.endswith(("in", "innen")) and self.may_be(at, "fem", "plural")
        is_listed = word in lexicon.ANIMATE or word.removesuffix("n") in lexicon.ANIMATE
        return is_listed or is_woman or word.endswith(lexicon.PEOPLE_ENDINGS)

    def is_time(self, at: int) -> bool:
        word = self[at]
        return self.is_noun(at) and (word in _TIMES or word.endswith(lexicon.TIME_ENDINGS))

    def is_idiom(self, preposition: int) -> bool:
        """With its bare noun it is half of the verb: "in Ordnung", "um Rat"."""
        noun = self[preposition + 1]
        if not self.is_noun(preposition + 1):
            return False
        is_abstract = self[preposition] in ("in", "zur") and noun.endswith("ung")
        return noun in lexicon.IDIOM_NOUNS or is_abstract or self[preposition] == "um"

    def is_number(self, at: int) -> bool:
        word = self[at]
        is_spelt = word in lexicon.NUMBERS or word.endswith(lexicon.NUMBER_ENDINGS)
        return word[:1].isdigit() or (is_spelt and word not in ("einzig", "fleißig", "winzig"))

    def counts(self, at: int) -> bool:
        return self[at] in _COUNTING or self.is_number(at)

    def is_adjective(self, at: int) -> bool:
        return self.is_mostly(at, "adjective") and not self.is_number(at)

    def is_declined(self, at: int) -> bool:
        return self[at].endswith(("e", "en", "er", "es", "em")) and not self.is_noun(at)

    def is_attribute(self, at: int) -> bool:
        """An adjective as it stands before a noun."""
        return self.is_declined(at) and self.may_be(at, "attribute")

    def is_verb(self, at: int) -> bool:
        return not self.is_noun(at) and (self[at] in _AUXILIARIES or self.is_mostly(at, *_VERBS))

    def has_zu(self, at: int) -> bool:
        """Zu gehen, aufzustehen."""
        is_infixed = "zu" in self[at][2:] and self.may_be(at, "zu-infinitive", "infinitive")
        return is_infixed or (self[at - 1] == "zu" and self.is_verb(at))

    def is_stem(self, at: int) -> bool:
        """A verb without its ending, as in an order: "Schau!"."""
        if at not in self._classes or self.may_be(at, "adverb", "adjective"):
            return False
        is_bare = not self.is_noun(at) and not self.is_noun(at + 1)
        return is_bare and self._is_bare_verb(at)

    def is_order(self, at: int) -> bool:
        """A verb in a form that only an order has, unless "ich" follows: "sag", "hole", "gib"."""
        is_bare = not self[at].endswith("te") and self._is_bare_verb(at) and self[at + 1] != "ich"
        return self[at] in _STRONG_ORDERS or (is_bare and self[at] not in _AUXILIARIES)

    def _is_bare_verb(self, at: int) -> bool:
        return lexicon.is_infinitive(self[at].removesuffix("e") + "en")

    def may_be_finite(self, at: int) -> bool:
        word, before = self[at], self[at - 1]
        if self.is_noun(at) or before == "zu" or word == "sein":
            return False
        if word in ("meine", "meinen", "bitte"):
            return before in ("ich", "wir") and at == 1
        if at == 1 and before in lexicon.NOMINATIVE_PRONOUNS and word not in _FUNCTION_WORDS:
            return True
        if before in _BEFORE_NOUNS and self.is_attribute(at):
            return not self.is_noun(at + 1) and self.is_mostly(at, "finite")
        if self.is_mostly(at, "participle") and word.endswith("t") and not word.startswith("ge"):
            return True  # besucht
        return word in _AUXILIARIES or self.may_be(at, "finite", "infinitive")
