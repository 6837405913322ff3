"""Cuts a stretch of a German clause into phrases, and gives each a role."""

from dataclasses import replace

from wordrace.language.word_order.german import lexicon, neighbours
from wordrace.language.word_order.german.noun_phrases import end_after, noun_from
from wordrace.language.word_order.german.phrase import OBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words

_LONGEST_ADVERB = max(map(len, lexicon.ADVERBS))
_YEAR_DIGITS = 4


class Chunker:
    """Reads the words before `end`. `verb` is the clause's main verb."""

    def __init__(self, words: Words, end: int, verb: str) -> None:
        self._words, self._end, self._verb = words, end, verb

    def phrases(self, at: int) -> list[Phrase]:
        """Up to the verbs that close the clause."""
        found = []
        while phrase := self._phrase(at):
            found.append(phrase)
            at = phrase.end
        return neighbours.settled(self._words, found, self._verb)

    def _phrase(self, at: int) -> Phrase | None:
        word = self._word(at)
        if not word:
            return None
        if word in lexicon.FOCUS_PARTICLES and (focused := self._phrase(at + 1)):
            if focused.role in (Role.MODAL, Role.PHASE, Role.NEGATION, Role.PRONOUN):
                return Phrase(at, focused.end, Role.FIXED)
            has_article = self._words[at + 1] in lexicon.ARTICLES and focused.role in OBJECTS
            has_article &= not self._words[at + 1].startswith("kein")
            is_agent = focused.is_prepositional and focused.role is Role.TOPIC
            if word in ("fast", "beinahe") and (has_article or is_agent):
                return Phrase(at, at + 1, Role.COMMENT)  # Er hat fast den Zug verpasst.
            return replace(focused, start=at)
        if word in ("als", "wie") and (compared := self._phrase(at + 1)):
            return Phrase(at, compared.end, self._role_of_comparison(at))
        found = self._adverb(at) or self._prepositional(at) or self._nominal(at) or self._graded(at)
        return found if found or self._closes(at) else Phrase(at, at + 1, Role.FIXED)

    def _role_of_comparison(self, at: int) -> Role:
        if self._words[at] == "als" and self._words[at + 1] in lexicon.AGES:
            return Role.TIME
        is_job = self._words[at] == "als" and "arbeit" in self._verb and self._words.is_noun(at + 1)
        return Role.CIRCUMSTANCE if is_job else Role.FIXED

    def _closes(self, at: int) -> bool:
        words = self._words
        if words[at] == "zu" or at == self._end - 1:
            return words[at] not in ("mehr", "so", "sehr")
        return words.is_verb(at) or (words.may_be(at, "particle") and words.is_verb(at + 1))

    def _adverb(self, at: int) -> Phrase | None:
        words = self._words
        if words.is_noun(at):
            return None
        if words[at] not in lexicon.ADVERB_STARTS:
            return Phrase(at, at + 1, Role.COMMENT) if self._is_a_comment(at) else None
        if words[at] == "lange" and words.is_mostly(at + 1, "plural", "fem"):
            return None  # lange Ohren
        for end in range(min(at + _LONGEST_ADVERB, self._end), at, -1):
            role = lexicon.ADVERBS.get(tuple(words[own] for own in range(at, end)))
            if role is None:
                continue
            if (
                role is Role.TIME
                and words.is_time(end)
                and self._word(end) not in ("", *lexicon.ALSO_THINGS)
            ):
                return Phrase(at, end + 1, role)  # heute Abend
            if end == self._end and self._is_part_of_verb(at):
                return None
            if role is Role.PLACE and self._verb in lexicon.DWELLING:
                role = Role.COMPLEMENT
            if role is Role.MANNER and self._is_a_state(at, end):
                role = Role.ADJECTIVE
            stays = words[at] in lexicon.NEVER_FIRST or (words[at], role) == ("da", Role.COMPLEMENT)
            return Phrase(at, end, role, stays=stays and end == at + 1)
        return None

    def _is_a_state(self, at: int, end: int) -> bool:
        """Allein sein, allein lassen, gern haben."""
        word, is_last = self._words[at], end == self._end
        if word.startswith("allein") and self._verb.endswith("lassen"):
            return True
        is_liked = word.startswith("gern") and self._verb in lexicon.HAVING
        return is_last and (is_liked or self._verb in lexicon.COPULAS)

    def _is_a_comment(self, at: int) -> bool:
        """Dummerweise. "Sicher" and "besser" are too, unless they come just before the verb."""
        word, after = self._words[at], self._word(at + 1)
        goes_on = after in lexicon.ADVERB_STARTS or after in lexicon.DETERMINERS
        return word.endswith("erweise") or (word in ("sicher", "besser") and goes_on)

    def _is_part_of_verb(self, at: int) -> bool:
        """Dabei haben, einfach sein, davon laufen."""
        word = self._words[at]
        return word in ("dabei", "einfach", "bestimmt") or (
            word in ("davon", "dazu") and self._verb.startswith(lexicon.MOVING)
        )

    def _graded(self, at: int) -> Phrase | None:
        """An adjective or adverb, with the words that grade it: "viel zu schnell"."""
        words, end = self._words, at
        while self._word(end) in lexicon.DEGREES:
            end += 1
        if end > at and (adverb := self._adverb(end)):
            has_degrees = adverb.role in (
                Role.FREQUENCY,
                Role.MANNER,
                Role.TIME,
                Role.ADJECTIVE,
            ) or words[end] in ("oben", "unten")
            return replace(adverb, start=at) if has_degrees else None
        if words[at] == "am" and self._word(at + 1).endswith("sten"):
            return Phrase(at, at + 2, Role.ADJECTIVE)
        while end < self._end and words.is_adjective(end):
            end += 1
        if end > at and (words.is_adjective(end - 1) or words[end - 1] in ("sehr", "viel")):
            return Phrase(at, end + (self._word(end) == "genug"), Role.ADJECTIVE)
        return None

    def _prepositional(self, at: int) -> Phrase | None:
        word = self._word(at)
        if word not in lexicon.PREPOSITIONS or self._words.is_noun(at):
            return None
        if word == "zu" and self._graded(at):
            return None
        inner = None
        if word in ("bis", "seit", "von", "für", "ab", "nach"):  # bis morgen, seit über einem Jahr
            inner = self._adverb(at + 1) or self._prepositional(at + 1)
        inner = inner or self._nominal(at + 1 + (self._word(at + 1) in lexicon.FOCUS_PARTICLES))
        if not inner or (word == "am" and inner.head is None):
            return None
        role = Role.TIME if self._tells_time(at, inner) else self._role_of_preposition(at, inner)
        return Phrase(at, inner.end, role, inner.head, is_prepositional=True)

    def _tells_time(self, at: int, inner: Phrase) -> bool:
        words, word = self._words, self._words[at]
        if word in ("seit", "während") or (word in ("um", "gegen") and words.is_number(at + 1)):
            return True
        noun = "" if inner.head is None else words[inner.head]
        if (word, noun) == ("zu", "ende"):
            return False
        if word in ("nach", "vor", "beim") and noun in lexicon.EVENTS:
            return True
        if word == "zum" and noun in lexicon.MEALS:
            return not self._verb.startswith(("komm", "geh", "lad", "eingeladen"))
        is_time = inner.role is Role.TIME or (inner.head is not None and words.is_time(inner.head))
        has_case = words[at + 1] in lexicon.DETERMINERS and words[at + 2] != "paar"
        return (
            word in lexicon.TIME_PREPOSITIONS
            and is_time
            and (not has_case or self._is_dative(inner))
        )

    def _role_of_preposition(self, at: int, inner: Phrase) -> Role:
        word = self._words[at]
        is_opinion = word == "für" and self._verb.startswith(("halt", "hält", "hielt", "gehalten"))
        if is_opinion or self._words[at + 1] == "sich":
            return Role.FIXED  # für klug halten, mit sich bringen
        words = self._words
        is_exception = word == "außer" and (inner.head is None or words.is_person(inner.head))
        if word in lexicon.CIRCUMSTANCE_PREPOSITIONS or is_exception:
            return Role.CIRCUMSTANCE
        if (
            word == "über"
            and inner.role is Role.FREQUENCY
            and words[inner.start] not in lexicon.DEFINITE_DETERMINERS
        ):
            return Role.FREQUENCY  # über eine Stunde
        is_someone = inner.role is Role.PRONOUN or words.is_person(inner.head or inner.start)
        is_about = word in lexicon.TOPIC_PREPOSITIONS or (is_someone and word in ("an", "auf"))
        if is_about and not words.is_idiom(at) and not self._is_path(at, inner):
            return Role.TOPIC
        in_town = word == "in" and self._words.is_name(inner.start)
        is_scene = word in ("im", "am", "bei", "beim") or in_town
        is_scene |= word in lexicon.PLACE_PREPOSITIONS and self._is_dative(inner)
        return Role.PLACE if is_scene and self._verb not in lexicon.DWELLING else Role.COMPLEMENT

    def _is_path(self, at: int, inner: Phrase) -> bool:
        """Über die Straße gehen, von der Schule kommen, über dem Tisch hängen."""
        is_above = self._words[at] == "über" and self._is_dative(inner)
        return is_above or self._verb.removeprefix("ge").startswith(lexicon.MOVING)

    def _is_dative(self, phrase: Phrase) -> bool:
        words, first = self._words, self._words[phrase.start]
        is_plural = phrase.head is not None and words.is_mostly(phrase.head, "plural")
        if words.is_noun(phrase.start):
            return False
        return first.endswith(("m", "r")) or (first.endswith("en") and is_plural)

    def _nominal(self, at: int) -> Phrase | None:
        words, word = self._words, self._word(at)
        head = noun_from(words, at, self._end)
        if head is not None:
            end = end_after(words, head, self._end)
            if self._word(end) in lexicon.TIME_POSTPOSITIONS and words.is_time(head):
                return Phrase(at, end + 1, Role.TIME, head)
            may_be_two = end > head + 1 and words.is_name(head) and words.is_name(head + 1)
            return Phrase(at, end, self._role_of_noun(at, head), head, stays=may_be_two)
        if word in lexicon.PRONOUNS and self._word(at + 1) == "gegenüber":
            return Phrase(at, at + 2, Role.FIXED)  # or half of "gegenübersitzen"
        if word in lexicon.PRONOUNS or word in ("das", "dies"):
            return Phrase(at, at + 1, Role.PRONOUN)
        grades = word in lexicon.DEGREES and (graded := self._graded(at)) and not graded.is_one_word
        return None if grades else self._without_noun(at)

    def _role_of_noun(self, at: int, head: int) -> Role:
        words = self._words
        takes_times = self._verb in lexicon.STATES and self._verb not in lexicon.COPULAS
        if words.is_time(head) and words[head] not in lexicon.ALSO_THINGS and not takes_times:
            if any(words[own] in lexicon.POINTING_IN_TIME for own in range(at, head)):
                return Role.TIME
            if words[head] in lexicon.TIME_UNITS and self._verb not in lexicon.HAVING:
                return Role.FREQUENCY
            if at == head and words[head] in lexicon.WEEKDAYS and self._verb not in lexicon.COPULAS:
                return Role.TIME
        is_known = words[at] in lexicon.DEFINITE_DETERMINERS or words.is_name(at)
        return Role.DEFINITE if is_known and words[at] not in lexicon.LANGUAGES else Role.INDEFINITE

    def _without_noun(self, at: int) -> Phrase | None:
        """Etwas, die beiden, so viel, 1999."""
        words = self._words
        end = first = at + (words[at] in ("so", "zu", "sehr", "gar", "ganz", "über"))
        while (
            end < self._end
            and words.counts(end)
            and (end == first or words[end] not in lexicon.ARTICLES)
        ):
            end += 1
        if end == first or (end == self._end and words[first] in ("ein", "sein")):
            return None
        while end < self._end and words.is_attribute(end) and not words.is_verb(end):
            end += 1
        if words[at].isdigit() and len(words[at]) == _YEAR_DIGITS:
            return Phrase(at, end, Role.TIME)
        is_known = words[at] in lexicon.DEFINITE_DETERMINERS
        return Phrase(at, end, Role.DEFINITE if is_known else Role.INDEFINITE, stays=True)

    def _word(self, at: int) -> str:
        return self._words[at] if at < self._end else ""
