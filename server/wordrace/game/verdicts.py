"""The rulings that count in one room or match."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from wordrace.protocol.events import Claim
from wordrace.protocol.rules import Rules

ByItem = dict[str, dict[str, bool]]  # by item and then by order or form: whether it was accepted


class Verdicts(Struct, omit_defaults=True):
    teacher: ByItem = {}  # these count in all of that teacher's rooms
    room: ByItem = {}  # votes, a learner's, a keyless host's or an event's; they come first

    def on(self, claim: Claim) -> bool | None:
        own = _find(self.room, claim)
        return _find(self.teacher, claim) if own is None else own

    def accept(self, claim: Claim) -> bool:
        return self.on(claim) is True

    def is_teachers(self, claim: Claim) -> bool:
        return _find(self.room, claim) is None and _find(self.teacher, claim) is not None

    def is_mistake(self, claim: Claim, rules: Rules) -> bool:
        """Friends who vote an order down do not make it one."""
        return self.on(claim) is False and (rules.judge == "host" or self.is_teachers(claim))

    def about(self, items: Collection[str], *, accepted: bool) -> list[Claim]:
        ruled = dict.fromkeys(self._claims(items))
        return [claim for claim in ruled if self.on(claim) is accepted]

    def changes_from(self, other: "Verdicts") -> list[Claim]:
        items = {*self.teacher, *self.room, *other.teacher, *other.room}
        ruled = dict.fromkeys([*self._claims(sorted(items)), *other._claims(sorted(items))])
        return [claim for claim in ruled if self.on(claim) != other.on(claim)]

    def ruling(self, claim: Claim, accepted: bool | None, *, teachers: bool) -> "Verdicts":
        """A copy with this ruling made or, with nothing for `accepted`, undone."""
        by_item = self.teacher if teachers else self.room
        ruled = by_item.get(claim.item, {})
        forms = {text: ruled[text] for text in ruled if not same_form(text, claim.text)}
        if accepted is not None:
            forms[claim.text] = accepted
        changed = {item: own for item, own in {**by_item, claim.item: forms}.items() if own}
        return Verdicts(changed, self.room) if teachers else Verdicts(self.teacher, changed)

    def _claims(self, items: Collection[str]) -> Iterator[Claim]:
        for item in items:
            for by_item in self.teacher, self.room:
                yield from (Claim(item, text) for text in by_item.get(item, ()))


def same_form(one: str, other: str) -> bool:
    """Two decks may capitalise a tile differently."""
    return one.lower() == other.lower()


def _find(by_item: ByItem, claim: Claim) -> bool | None:
    forms = by_item.get(claim.item, {})
    return next((forms[text] for text in forms if same_form(text, claim.text)), None)
