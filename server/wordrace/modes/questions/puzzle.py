"""A round of questions: the same for all, each player at their own pace, and a miss comes back."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Self

from msgspec import Struct

from wordrace.game.mode import Check, Part, Try
from wordrace.modes.questions import bots
from wordrace.modes.questions.attempt import CREDIT_KEPT_PER_MISS, QuestionAttempt, Reply
from wordrace.modes.questions.card import C
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.questions import (
    GivenAnswer,
    QuestionGraded,
    QuestionsGlimpse,
    QuestionsRound,
)
from wordrace.protocol.requests import Answer, BoardShape, Challenge, Move, Strength
from wordrace.protocol.settings import RoomSettings

MAX_KEPT_LETTERS = 90  # of a reply; longer than any right answer
MAX_GLIMPSED_REPLIES = 12
FEWEST_CHOICES = 2


class QuestionPuzzle(Struct, Generic[C], kw_only=True):
    """A mode adds its tag, `attempt_type`, `solution` and the methods down to `graded_event`."""

    rivals_glimpse: ClassVar[bool] = False
    miss_credit: ClassVar[float | None] = CREDIT_KEPT_PER_MISS
    attempt_type: ClassVar[type[QuestionAttempt]]

    cards: list[C]
    choices: list[list[str]]  # for each card; in a typed round only bots use them
    typed: bool
    # An exam asks each card once, and until the reveal nothing depends on what was right. Whatever
    # one seat could learn, a pupil could pass on to another.
    exam: bool = False
    sealed: bool = False  # the room clears it at the reveal

    def tidy(self, text: str) -> str:
        """What a player sent, as it is judged."""
        return text.strip()

    def is_right(self, card: C, text: str) -> bool:
        return text in card.answers

    def as_kept(self, card: C, text: str) -> str:
        """One spelling for replies that are the same answer, so that a ruling finds them all."""
        return text

    def as_asked(self, card: C) -> str:
        """Names it on the stage while others still race, so it must not hold the answer."""
        return card.label

    def as_heard(self, card: C) -> str:
        """What is spoken in its place. Nothing in a mode that has no translation to replace."""
        return ""

    def for_listener(self, question: Any, line: int) -> Struct:
        """A question without what `as_heard` replaces, naming its place in `lines`."""
        raise NotImplementedError

    def card_for(self, attempt: QuestionAttempt, place: int) -> C:
        """As this player has it, where that differs between players."""
        return self.cards[place]

    def choices_for(self, attempt: QuestionAttempt, place: int) -> list[str]:
        return self.choices[place]

    def may_show(self, card: C, text: str) -> bool:
        """Whether a mistake may go on the projector. No filter alone is trusted with free text."""
        raise NotImplementedError

    def may_appeal(self, card: C, text: str) -> bool:
        """Whether a mistake may reach the teacher, who sees no name on it."""
        raise NotImplementedError

    def question(self, card: C, item: int, choices: list[str] | None) -> Struct:
        raise NotImplementedError

    def round_event(self, **shared: Any) -> QuestionsRound:
        raise NotImplementedError

    def graded_event(self, card: C | None, **shared: Any) -> QuestionGraded:
        """The card is the one just answered, or nothing while its answer is a secret."""
        raise NotImplementedError

    @classmethod
    def dealt(
        cls, cards: Sequence[C], choices: list[list[str]], settings: RoomSettings, **own: Any
    ) -> Self:
        """A run is typed, whatever was set, if one of its cards has no wrong choice."""
        typed = settings.answering == "type" or any(len(offered) < 2 for offered in choices)
        exam = settings.exam
        return cls(cards=list(cards), choices=choices, typed=typed, exam=exam, sealed=exam, **own)

    def begin(self, board: BoardShape) -> QuestionAttempt:
        return self.attempt_type(queue=list(range(len(self.cards))))

    def adapt(self, attempt: QuestionAttempt, challenge: Challenge) -> None:
        """Support is choices in place of typing, or else one choice fewer. Stretch is typing."""
        attempt.challenge = challenge
        offered = (self.choices_for(attempt, place) for place in range(len(self.cards)))
        if challenge == "support" and any(len(own) < FEWEST_CHOICES for own in offered):
            attempt.challenge = None

    def is_typed(self, attempt: QuestionAttempt) -> bool:
        return attempt.challenge == "stretch" if attempt.challenge else self.typed

    def apply(self, attempt: QuestionAttempt, move: Move, at: float) -> QuestionGraded:
        if not isinstance(move, Answer):
            raise Refused("wrong_move", "This round asks for answers to its questions.")
        item = attempt.item
        if self._is_over(attempt) or move.item not in (None, item):
            raise Refused("stale", "That question has already been answered.")
        text = self.tidy(move.text)
        if not text:
            raise Refused("malformed", "The answer is empty.")

        card = self.card_for(attempt, attempt.queue[0])
        typed = self.is_typed(attempt)
        right = self.is_right(card, text)
        kept = self.as_kept(card, text[:MAX_KEPT_LETTERS])
        # Without a question's number, a repeat can only be told by its text.
        is_repeat = move.item is None and item and attempt.replies[-1].text == kept
        if is_repeat and (self.exam or not right):
            raise Refused("stale", "That answer has already been graded.")
        if not typed and at < attempt.ready_at:
            seconds = str(math.ceil(attempt.ready_at - at))
            raise Refused("wait", f"Wait {seconds} s after a wrong choice.", detail=seconds)

        wait = attempt.record(kept, at, right=right, with_wait=not (typed or self.exam))
        return self.graded_event(
            None if self.sealed else card,
            correct=None if self.sealed else right,
            item=item,
            mastered=self._mastered(attempt),
            question=self._question(attempt),
            wait=wait,
        )

    def settle(self, attempt: QuestionAttempt, board: BoardShape) -> None:
        """Nothing is ever held, and the race is the same on every board."""

    def lines(self) -> list[str]:
        return list(filter(None, map(self.as_heard, self.cards)))

    def set_listening(self, attempt: QuestionAttempt, *, listens: bool) -> None:
        attempt.listens = listens

    def check(self, attempt: QuestionAttempt) -> Check:
        total = len(self.cards)
        answered = {reply.card for reply in attempt.replies}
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

    def view(self, attempt: QuestionAttempt | None, *, readable: bool) -> QuestionsRound:
        return self.round_event(
            total=len(self.cards),
            mastered=self._mastered(attempt) if attempt else 0,
            question=self._question(attempt) if attempt else None,
            exam=self.exam,
        )

    def glimpse(self, attempt: QuestionAttempt, *, readable: bool) -> QuestionsGlimpse:
        shown = [] if self.sealed else attempt.replies[-MAX_GLIMPSED_REPLIES:]
        latest = [reply.right for reply in shown]
        return QuestionsGlimpse(len(self.cards), latest, self._mastered(attempt))

    def exhibit(self, attempt: QuestionAttempt) -> QuestionsGlimpse:
        """While an exam is sealed it has no texts, since hiding one would mark it as wrong."""
        shown = self.glimpse(attempt, readable=True)
        for reply in attempt.replies[-MAX_GLIMPSED_REPLIES:]:
            card = self.card_for(attempt, reply.card)
            if self.sealed:
                shown.given.append(GivenAnswer(self.as_asked(card), "", None))
            else:
                text = reply.text if reply.right or self._is_showable(attempt, reply) else ""
                shown.given.append(GivenAnswer(self.as_asked(card), text, reply.right))
        return shown

    def parts(self, attempt: QuestionAttempt) -> list[Part]:
        """The cards answered, each judged by its first reply, as the answer is shown after that."""
        first_replies = {reply.card: reply for reply in reversed(attempt.replies)}
        replies = Counter(reply.card for reply in attempt.replies)
        parts = []
        for place, reply in sorted(first_replies.items()):
            card = self.card_for(attempt, place)
            part = Part(
                card.label, reply.right, topic=card.topic, at=reply.at, moves=replies[place]
            )
            if not reply.right and self._is_showable(attempt, reply):
                part.given = reply.text
            parts.append(part)
        return parts

    def claims(self, attempt: QuestionAttempt) -> list[Claim]:
        missed = (own for own in reversed(attempt.counted()) if self._is_claimable(attempt, own))
        return list(dict.fromkeys(Claim(self.cards[own.card].label, own.text) for own in missed))

    def tries(self, attempt: QuestionAttempt) -> list[Try]:
        """A reply that nobody may be shown is not kept either."""
        tries = []
        for reply in attempt.counted():
            claimable = self._is_claimable(attempt, reply)
            text = reply.text if claimable else ""
            tries.append(Try(reply.card, text, reply.at, reply.right, claimable))
        return tries

    def unknown(self, attempt: QuestionAttempt) -> Claim | None:
        last = next((own for own in attempt.replies[-1:] if self._is_claimable(attempt, own)), None)
        return Claim(self.cards[last.card].label, last.text) if last else None

    def keep(self, claim: Claim, attempts: Iterable[QuestionAttempt]) -> None:
        """No reply is ever forgotten."""

    def written(self, claim: Claim) -> str:
        return claim.text

    def is_mistake(self, claim: Claim) -> bool:
        return True

    def accept(self, claim: Claim, attempts: Iterable[QuestionAttempt]) -> bool:
        if not any(own.label == claim.item and claim.text not in own.answers for own in self.cards):
            return False
        self._rule(claim, attempts, right=True)
        return True

    def retract(self, claim: Claim, attempts: Iterable[QuestionAttempt]) -> None:
        self._rule(claim, attempts, right=False)

    def imitate(
        self, attempt: QuestionAttempt, strength: Strength, at: float, rng: Random
    ) -> Answer | None:
        if self._is_over(attempt):
            return None
        place = attempt.queue[0]
        card, skill = self.card_for(attempt, place), bots.SKILLS[strength]
        letters_to_type = len(card.answers[0]) if self.typed else 0
        if not bots.is_ready(skill, at - attempt.ready_at, letters_to_type, rng):
            return None
        seen = attempt.times_asked(place) > 0
        text = bots.pick(skill, card.answers[0], self.choices_for(attempt, place), rng, seen=seen)
        return Answer(round=0, text=text, item=attempt.item)

    def _rule(self, claim: Claim, attempts: Iterable[QuestionAttempt], *, right: bool) -> None:
        labels = [card.label for card in self.cards]
        if claim.item not in labels:
            return
        place = labels.index(claim.item)
        card = self.cards[place]
        if claim.text == card.answers[0]:
            return
        others = tuple(text for text in card.answers if text != claim.text)
        self.cards[place] = card.with_answers((*others, claim.text) if right else others)
        for attempt in attempts:
            attempt.regrade(place, claim.text, right=right)

    def _is_showable(self, attempt: QuestionAttempt, reply: Reply) -> bool:
        """Where the class chooses, a typed mistake would show that someone is being stretched."""
        if (
            attempt.challenge
            and not self.typed
            and reply.text not in self.choices_for(attempt, reply.card)
        ):
            return False
        return self.may_show(self.card_for(attempt, reply.card), reply.text)

    def _is_claimable(self, attempt: QuestionAttempt, reply: Reply) -> bool:
        return (
            self.is_typed(attempt)
            and not reply.right
            and self.may_appeal(self.cards[reply.card], reply.text)
        )

    def _is_over(self, attempt: QuestionAttempt) -> bool:
        return attempt.over or (self.exam and attempt.item >= len(self.cards))

    def _mastered(self, attempt: QuestionAttempt) -> int:
        if self.sealed:
            return attempt.item
        return len(self.cards) - len(attempt.queue)

    def _question(self, attempt: QuestionAttempt) -> Struct | None:
        if self._is_over(attempt):
            return None
        place = attempt.queue[0]
        choices = None if self.is_typed(attempt) else self._moved_choices(attempt, place)
        question = self.question(self.card_for(attempt, place), attempt.item, choices)
        return self.for_listener(question, place) if attempt.listens else question

    def _moved_choices(self, attempt: QuestionAttempt, place: int) -> list[str]:
        """A card that comes back has its choices moved, so it is the answer that is remembered."""
        card = self.card_for(attempt, place)
        choices = self.choices_for(attempt, place)
        if attempt.challenge and not self.typed and len(choices) > FEWEST_CHOICES:
            wrong = [own for own in choices if not self.is_right(card, self.tidy(own))]
            choices = [own for own in choices if own != max(wrong, default=None)]
        shift = attempt.times_asked(place) % len(choices)
        return choices[shift:] + choices[:shift]
