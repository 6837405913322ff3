"""Who follows whose hand."""

from collections.abc import Collection, Iterable, Sequence
from typing import Generic, TypeVar

F = TypeVar("F")


class Followers(Generic[F]):
    """A follower is a socket, or the number of a spectator on another node."""

    def __init__(self) -> None:
        self._by_player: dict[str, dict[F, None]] = {}
        self._players: dict[F, Sequence[str]] = {}

    @property
    def followed(self) -> Collection[str]:
        """The players whom anyone follows. It keeps itself up to date."""
        return self._by_player.keys()

    def of(self, player: str) -> list[F]:
        return list(self._by_player.get(player, ()))

    def all(self) -> Iterable[tuple[F, Sequence[str]]]:
        return list(self._players.items())

    def set(self, follower: F, players: Sequence[str]) -> None:
        for player in self._players.pop(follower, ()):
            del self._by_player[player][follower]
            if not self._by_player[player]:
                del self._by_player[player]
        if players:
            self._players[follower] = players
        for player in players:
            self._by_player.setdefault(player, {})[follower] = None

    def keep_only(self, allowed: Collection[str]) -> list[tuple[F, list[str]]]:
        """Returns each follower who lost someone, with the players that are left to them."""
        if all(player in allowed for player in self._by_player):
            return []
        losers = []
        for follower, players in self.all():
            if len(left := [own for own in players if own in allowed]) < len(players):
                self.set(follower, left)
                losers.append((follower, left))
        return losers
