"""A round of the plural race: the same nouns for all, each player at their own pace."""

import math
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import ClassVar

from msgspec import Struct, structs

from wordrace.game.mode import Check, Part
from wordrace.language.school import is_rude_name, suits_school
from wordrace.modes.plural import imitation
from wordrace.modes.plural.attempt import PluralAttempt
from wordrace.modes.plural.noun import Noun, could_be_plural, is_stem_and_ending
from wordrace.modes.plural.spelling import bare_form, is_plural_of
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.plural import Graded, PluralGlimpse, PluralRound, PluralSolution, Question
from wordrace.protocol.requests import Answer, BoardShape, Move, Strength

MAX_KEPT_LETTERS = 90  # of a reply; longer than any plural
MAX_CLAIMS = 6
MAX_GLIMPSED_REPLIES = 12


class PluralPuzzle(Struct, tag="plural"):
    rivals_glimpse: ClassVar[bool] = False

    nouns: list[Noun]
    choices: list[list[str]]  # for each noun; in a typed round only bots use them
    typed: bool
    loose_spelling: bool
    # An exam asks each noun once, and until the reveal nothing depends on what was right. Whatever
    # one seat could learn, a pupil could pass on to another.
    exam: bool = False
    sealed: bool = False  # the room clears it at the reveal

    def begin(self, board: BoardShape) -> PluralAttempt:
        return PluralAttempt(queue=list(range(len(self.nouns))))

    def apply(self, attempt: PluralAttempt, move: Move, at: float) -> Graded:
        if not isinstance(move, Answer):
            raise Refused("wrong_move", "This round asks for plurals.")
        item = attempt.item
        if self._is_over(attempt) or move.item not in (None, item):
            raise Refused("stale", "That noun has already been answered.")
        form = bare_form(move.text)
        if not form:
            raise Refused("malformed", "The answer is empty.")

        noun = self.nouns[attempt.queue[0]]
        right = is_plural_of(noun, form, loose=self.loose_spelling)
        kept = form[:MAX_KEPT_LETTERS].title()
        # Without a question's number, a repeat can only be told by its text.
        is_repeat = move.item is None and item and attempt.replies[-1].form == kept
        if is_repeat and (self.exam or not right):
            raise Refused("stale", "That answer has already been graded.")
        if not self.typed and at < attempt.ready_at:
            seconds = str(math.ceil(attempt.ready_at - at))
            raise Refused("wait", f"Wait {seconds} s after a wrong choice.", detail=seconds)

        wait = attempt.record(kept, at, right=right, with_wait=not (self.typed or self.exam))
        return Graded(
            correct=None if self.sealed else right,
            item=item,
            plural=None if self.sealed else noun.explained(),
            mastered=self._mastered(attempt),
            question=self._question(attempt),
            wait=wait,
        )

    def settle(self, attempt: PluralAttempt, board: BoardShape) -> None:
        """Nothing is ever held, and the race is the same on every board."""

    def check(self, attempt: PluralAttempt) -> Check:
        total = len(self.nouns)
        answered = {reply.noun for reply in attempt.replies}
        activity = 99 * len(answered) // total
        if self.sealed:
            return Check(activity, activity, exhausted=self._is_over(attempt), merit=0)
        return Check(
            progress=100 * self._mastered(attempt) // total,
            activity=activity,
            solved_at=None if attempt.queue else attempt.counted()[-1].at,
            exhausted=self._is_over(attempt) and bool(attempt.queue),
            merit=attempt.merit(),
        )

    def view(self, attempt: PluralAttempt | None, *, readable: bool) -> PluralRound:
        return PluralRound(
            total=len(self.nouns),
            mastered=self._mastered(attempt) if attempt else 0,
            question=self._question(attempt) if attempt else None,
            loose_spelling=self.loose_spelling,
            exam=self.exam,
        )

    def glimpse(self, attempt: PluralAttempt, *, readable: bool) -> PluralGlimpse:
        shown = [] if self.sealed else attempt.replies[-MAX_GLIMPSED_REPLIES:]
        latest = [reply.right for reply in shown]
        return PluralGlimpse(len(self.nouns), latest, self._mastered(attempt))

    def solution(self, winner: PluralAttempt | None) -> PluralSolution:
        return PluralSolution([noun.explained() for noun in self.nouns])

    def parts(self, attempt: PluralAttempt) -> list[Part]:
        """The nouns answered, each judged by its first reply, as the plural is shown after that."""
        first_replies = {reply.noun: reply for reply in reversed(attempt.replies)}
        parts = []
        for place, reply in sorted(first_replies.items()):
            noun = self.nouns[place]
            part = Part(noun.label, right=reply.right, topic=noun.pattern or "other")
            if not reply.right and _worth_showing(reply.form, noun):
                part.given = reply.form
            parts.append(part)
        return parts

    def claims(self, attempt: PluralAttempt) -> list[Claim]:
        if not self.typed:
            return []
        missed = [reply for reply in reversed(attempt.counted()) if not reply.right]
        forms = dict.fromkeys((self.nouns[reply.noun], reply.form) for reply in missed)
        claims = (Claim(noun.label, form) for noun, form in forms if _worth_asking(form, noun))
        return list(islice(claims, MAX_CLAIMS))

    def accept(self, claim: Claim, attempts: Iterable[PluralAttempt]) -> None:
        self._rule(claim, attempts, right=True)

    def retract(self, claim: Claim, attempts: Iterable[PluralAttempt]) -> None:
        self._rule(claim, attempts, right=False)

    def imitate(
        self, attempt: PluralAttempt, strength: Strength, at: float, rng: Random
    ) -> Answer | None:
        if self._is_over(attempt):
            return None
        place = attempt.queue[0]
        noun, skill = self.nouns[place], imitation.SKILLS[strength]
        letters_to_type = len(noun.plural) if self.typed else 0
        if not imitation.is_ready(skill, at - attempt.ready_at, letters_to_type, rng):
            return None
        seen = attempt.times_asked(place) > 0
        text = imitation.pick(skill, noun, self.choices[place], rng, seen=seen)
        return Answer(round=0, text=text, item=attempt.item)

    def _rule(self, claim: Claim, attempts: Iterable[PluralAttempt], *, right: bool) -> None:
        labels = [noun.label for noun in self.nouns]
        if claim.item not in labels:
            return
        place = labels.index(claim.item)
        noun = self.nouns[place]
        if claim.text == noun.plural:
            return
        others = tuple(form for form in noun.plurals if form != claim.text)
        self.nouns[place] = structs.replace(
            noun, plurals=(*others, claim.text) if right else others
        )
        for attempt in attempts:
            attempt.regrade(place, claim.text, right=right)

    def _is_over(self, attempt: PluralAttempt) -> bool:
        return attempt.over or (self.exam and attempt.item >= len(self.nouns))

    def _mastered(self, attempt: PluralAttempt) -> int:
        if self.sealed:
            return attempt.item
        return len(self.nouns) - len(attempt.queue)

    def _question(self, attempt: PluralAttempt) -> Question | None:
        if self._is_over(attempt):
            return None
        place = attempt.queue[0]
        noun = self.nouns[place]
        if self.typed:
            return Question(attempt.item, noun.article, noun.singular, None, noun.hint)
        # A noun that comes back has its choices moved, so it is the form that is remembered.
        choices = self.choices[place]
        shift = attempt.times_asked(place) % len(choices)
        moved = choices[shift:] + choices[:shift]
        return Question(attempt.item, noun.article, noun.singular, moved, noun.hint)


def _worth_showing(form: str, noun: Noun) -> bool:
    """Mistakes go on the projector, so no filter is trusted with what a pupil was free to type."""
    return is_stem_and_ending(form, noun.singular) and suits_school(form, "de")


def _worth_asking(form: str, noun: Noun) -> bool:
    """An appeal may be irregular, but it reaches the teacher without a name on it."""
    one_word = form.replace("-", "").isalpha()
    return one_word and could_be_plural(form, noun.singular) and not is_rude_name(form)
