"""What a room asks of a mode. `modes/interface.py` says how a mode is offered to hosts.

An item is dealt into a puzzle, the same for all, and each player makes an attempt at it. All three
are msgspec structs tagged with the mode's name, and are stored in the room's snapshot as they are.
"""

from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import Any, ClassVar, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from wordrace.protocol.events import Claim, Comparison, Event, Help, Round
from wordrace.protocol.requests import BoardShape, Challenge, Drag, Move, Strength
from wordrace.protocol.settings import RoomSettings


class Check(Struct, gc=False):
    """How an attempt stands."""

    progress: int = 0  # 100 only when solved
    activity: int = 0  # under 100 and blind to correctness: the bar in an exam
    solved_at: float | None = None  # the time of the move that solved it
    exhausted: bool = False  # unsolved, with no move left
    merit: float = 1.0  # the share of the points that it deserves, such as its accuracy


class Part(Struct, array_like=True):
    """One thing that a round asked of a player, for reports."""

    item: str  # the sentence, noun or word
    right: bool
    given: str = ""  # the wrong order or form, if there was one worth showing to a class
    topic: str = ""  # accuracy is totalled by this, if set
    at: float | None = None  # when the answer that was judged was given, if there was one
    moves: int = 0  # drops, replies or guesses
    helps: int = 0

    @property
    def missed(self) -> bool:
        """Worth another try."""
        return not self.right or self.helps > 0


class Try(Struct, array_like=True, gc=False):
    """An order or form that a player gave."""

    part: int  # its place in what the round asked
    text: str
    at: float
    right: bool = False
    claimable: bool = True  # a ruling could make it right


@runtime_checkable
class Attempt(Protocol):
    """One player's state in a round. Only its puzzle looks inside."""


A = TypeVar("A")


@runtime_checkable
class Puzzle(Protocol[A]):
    """Times are seconds since the round opened. Nothing before `solution` may leak the answer."""

    rivals_glimpse: ClassVar[bool]  # players see each other's boards, not only onlookers

    def begin(self, board: BoardShape) -> A: ...

    def apply(self, attempt: A, move: Move, at: float) -> Event | None:
        """Raises `Refused` and changes nothing, or returns the reply, if any, to the player.

        The room stores the attempt before it sends a reply.
        """

    def settle(self, attempt: A, board: BoardShape) -> None:
        """Lets go of anything held and fits the work to this board: the player left or turned."""

    def check(self, attempt: A) -> Check:
        """Called at a tick, for attempts that changed."""

    def view(self, attempt: A | None, *, readable: bool) -> Round:
        """For the attempt's player or, with none, for onlookers, who may not be allowed words."""

    def glimpse(self, attempt: A, *, readable: bool) -> Struct:
        """A board as someone else sees it. Whole, as a newer glimpse replaces an unsent one."""

    def exhibit(self, attempt: A) -> Struct:
        """A glimpse for the stage: with what the player wrote, as far as a class may see it."""

    def solution(self, winner: A | None) -> Struct: ...

    def parts(self, attempt: A) -> list[Part]: ...

    def imitate(self, attempt: A, strength: Strength, at: float, rng: Random) -> Move | None:
        """A bot's move at this tick, if it makes one. The room ignores the move's `round`."""


@runtime_checkable
class Appealable(Protocol):
    """A puzzle that may have right answers that it does not know."""

    # The share of a question's credit that is left after each miss. Nothing for one board, on which
    # a wrong try costs only time.
    miss_credit: ClassVar[float | None]

    def claims(self, attempt: Any) -> list[Claim]:
        """What the player had that a teacher might yet accept, the latest first."""

    def tries(self, attempt: Any) -> list[Try]:
        """All that a ruling's effect on the attempt depends on, the latest last."""

    def unknown(self, attempt: Any) -> Claim | None:
        """What the player has just finished, if it is not known to be right."""

    def keep(self, claim: Claim, attempts: Iterable[Any]) -> None:
        """It is under appeal, so those who had it must not forget it as they play on."""

    def accept(self, claim: Claim, attempts: Iterable[Any]) -> bool:
        """Makes `check` credit all who had it, as of when they had it. False if it was right."""

    def retract(self, claim: Claim, attempts: Iterable[Any]) -> None:
        """Undoes `accept`, or the item's `accepting`."""

    def written(self, claim: Claim) -> str: ...

    def is_mistake(self, claim: Claim) -> bool:
        """Whether it is known to be wrong, without a ruling."""


@runtime_checkable
class Sealable(Protocol):
    """A puzzle that, in an exam, tells nobody how an attempt stands. Its `check` is then blind."""

    sealed: bool  # the room clears it at the reveal


class Translated(Protocol):
    """A puzzle whose questions are translations, which each player gets in their own language."""

    def translate(self, attempt: Any, language: str | None) -> None:
        """The language is a wish, which it may not be able to meet."""


@runtime_checkable
class Coaching(Protocol):
    """A puzzle that has help for a stuck player. The room fills in each event's `round`."""

    def help(self, attempt: Any) -> tuple[Help, bool]:
        """What the player needs next, and whether it is shown to them for the first time."""

    def comparison(self, attempt: Any) -> Comparison:
        """For the attempt's player, at the reveal."""


@runtime_checkable
class Adaptable(Protocol):
    """A puzzle that can be easier or harder for one pupil. Only their own `view` may show it."""

    def adapt(self, attempt: Any, challenge: Challenge) -> None:
        """An attempt that has just begun."""


@runtime_checkable
class Followable(Protocol):
    def shown_drag(self, attempt: Any, drag: Drag) -> Drag | None:
        """What followers see of a drag that was taken, on the board that `glimpse` shows."""


@runtime_checkable
class Audible(Protocol):
    """A puzzle that can be heard in place of its translation."""

    def lines(self) -> list[str]:
        """What is spoken: answers, as a rule. Empty if there is nothing to hear after all."""

    def set_listening(self, attempt: Any, *, listens: bool) -> None:
        """From now on its `view` and replies hold no translation, or do again."""


@runtime_checkable
class Item(Protocol):
    """What one round is about."""

    mode: ClassVar[str]

    @property
    def answer(self) -> str:
        """In words, for the reveal, the host's preview and reports."""

    @property
    def asked(self) -> tuple[str, ...]:
        """Its sentence, nouns or word, as each `Part` names them."""

    @property
    def tags(self) -> Mapping[str, tuple[str, ...]]:
        """For those of `asked` that have any, as `Sentence.tags` has them."""

    @property
    def language(self) -> str: ...

    @property
    def translations(self) -> Mapping[str, str] | None:
        """Hints by language, or nothing in a mode that has no hints."""

    def deal(self, settings: RoomSettings, rng: Random) -> Puzzle[Any]: ...

    def accepting(self, claims: Collection[Claim]) -> "Item":
        """With those of the claims that are about it counted as right."""

    def declining(self, claims: Collection[Claim]) -> "Item":
        """Without those of the claims that only a rule had made right."""

    def for_review(self, missed: Collection[str]) -> "Item":
        """Cut down to the parts that were missed."""
