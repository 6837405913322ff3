"""Which teacher keys are trusted: those that have given the password, or own a room or result."""

import time

from wordrace.live.node import Node
from wordrace.store import owners
from wordrace.throttling.visitors import Visitor

PASSWORD_KEYS_KEPT = 10_000
_ALWAYS = 0.0  # the password outranks any seniority


class TrustedKeys:
    def __init__(self, node: Node) -> None:
        self._database = node.database
        self._has_password = node.settings.password is not None
        self._gave_password: dict[str, None] = {}  # the latest last

    def note_password(self, key: str) -> None:
        self._gave_password.pop(key, None)
        self._gave_password[key] = None
        if len(self._gave_password) > PASSWORD_KEYS_KEPT:
            del self._gave_password[next(iter(self._gave_password))]

    async def visitor(self, key: str | None, address: str) -> Visitor:
        since = await self._trusted_since(key) if key else None
        return Visitor(key, since) if key and since is not None else Visitor(address)

    async def _trusted_since(self, key: str) -> float | None:
        if key in self._gave_password:
            return _ALWAYS
        since = await owners.first_result_at(self._database, key)
        if since is None and await owners.has_room(self._database, key):
            since = time.time()
        if not self._has_password:
            return since
        # Making anything took the password, perhaps on another node or before a restart.
        if since is not None or await owners.has_deck_or_class(self._database, key):
            return _ALWAYS
        return None
