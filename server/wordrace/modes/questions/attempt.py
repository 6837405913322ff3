"""One player's way through a run. Cards are known by their place in it."""

from collections import Counter

from msgspec import Struct

from wordrace.protocol.requests import Challenge

MAX_REPLIES = 300  # ten for each card of the longest run

# What makes blind guessing a loss. A strike is added by a miss and taken off by a card that is
# right at first sight, so the wait stays short for a player who is mostly right.
CREDIT_KEPT_PER_MISS = 0.25
WAIT_PER_STRIKE = 3.0  # seconds
MAX_STRIKES = 4
READING_TIME = 1.0  # seconds; a miss quicker than this was a blind guess
STRIKES_FOR_BLIND_GUESS = 3


class Reply(Struct, array_like=True, gc=False):
    card: int
    text: str
    right: bool
    at: float


class QuestionAttempt(Struct):
    """A mode adds only its tag."""

    queue: list[int]  # still to be mastered; the first is being asked
    replies: list[Reply] = []
    strikes: int = 0
    ready_at: float = 0.0  # when the player could first answer what is being asked
    challenge: Challenge | None = None
    listens: bool = False

    @property
    def item(self) -> int:
        """The number of the question being asked."""
        return len(self.replies)

    @property
    def over(self) -> bool:
        return not self.queue or len(self.replies) >= MAX_REPLIES

    def times_asked(self, card: int) -> int:
        return sum(reply.card == card for reply in self.replies)

    def record(self, text: str, at: float, *, right: bool, with_wait: bool) -> float:
        """Moves on to the next card, and returns the seconds to wait before answering it."""
        card = self.queue.pop(0)
        wait = 0.0
        if not right:
            self.queue.append(card)
            asked_at = self.replies[-1].at if self.replies else 0.0
            added = STRIKES_FOR_BLIND_GUESS if at - asked_at < READING_TIME else 1
            self.strikes = min(self.strikes + added, MAX_STRIKES)
            wait = self.strikes * WAIT_PER_STRIKE if with_wait else 0.0
        elif not self.times_asked(card):
            self.strikes = max(self.strikes - 1, 0)
        self.replies.append(Reply(card, text, right, at))
        self.ready_at = at + wait
        return wait

    def counted(self) -> list[Reply]:
        """Each card's replies up to its first right one: an appeal can make later ones moot."""
        mastered: set[int] = set()
        counted = []
        for reply in self.replies:
            if reply.card not in mastered:
                counted.append(reply)
            if reply.right:
                mastered.add(reply.card)
        return counted

    def merit(self) -> float:
        """The average credit for the cards mastered."""
        counted = self.counted()
        misses = Counter(reply.card for reply in counted if not reply.right)
        earned = [CREDIT_KEPT_PER_MISS ** misses[reply.card] for reply in counted if reply.right]
        return sum(earned) / len(earned) if earned else 1.0

    def regrade(self, card: int, text: str, *, right: bool) -> None:
        """Follows a ruling, and leaves the queue as if the text had always been graded so."""
        for reply in self.replies:
            if (reply.card, reply.text) == (card, text):
                reply.right = right
        last_asked = {reply.card: number for number, reply in enumerate(self.replies)}
        mastered = {reply.card for reply in self.replies if reply.right}
        unasked = [waiting for waiting in self.queue if waiting not in last_asked]
        self.queue = unasked + sorted(last_asked.keys() - mastered, key=last_asked.__getitem__)
