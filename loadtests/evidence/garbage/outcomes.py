"""What became of one kind of input."""

from collections import Counter
from dataclasses import dataclass, field

HANG_SECONDS = 60  # for the answer to any one input
# An input that is only turned away for coming too often, or at a bad time, has tested nothing.
TURNED_AWAY = ("too_fast", "busy", "storage")
MOST_TURNED_AWAY = 0.1


@dataclass
class Outcomes:
    name: str
    wanted: int
    sent: Counter[str] = field(default_factory=Counter)  # by message type, route or format
    refused: Counter[str] = field(default_factory=Counter)  # by code
    accepted: set[str] = field(default_factory=set)  # the kinds of which one was, if that is known
    violations: list[str] = field(default_factory=list)

    @property
    def left(self) -> int:
        return self.wanted - self.sent.total()

    def shortfalls(self) -> list[str]:
        found = [f"idle: {self.left} {self.name} were not sent"] if self.left else []
        if sum(self.refused[code] for code in TURNED_AWAY) > self.wanted * MOST_TURNED_AWAY:
            found.append(f"idle: too many {self.name} were only turned away")
        return found

    def summary(self) -> dict[str, object]:
        return {
            "sent": self.sent.total(),
            "not_refused": self.sent.total() - self.refused.total(),
            "refused": dict(self.refused.most_common()),
            "by_kind": dict(self.sent.most_common()),
        } | ({"never_accepted": sorted(set(self.sent) - self.accepted)} if self.accepted else {})
