"""Hints that a deck lacks: from the cache, else from a service, within a daily budget."""

import asyncio
import logging
import time
from collections.abc import Sequence

from wordrace.decks.translation import (
    GoogleTranslate,
    LibreTranslate,
    TranslationFailed,
    Translator,
)
from wordrace.decks.translation.google import GOOGLE_URL
from wordrace.settings import Settings
from wordrace.store import hints
from wordrace.store.database import Database, StorageFailed

REST_SECONDS = 30  # a service that failed is left alone this long
MAY_BE_BILLED = ("timeout", "reply")  # failures after which the service may have done the work

log = logging.getLogger(__name__)


class Translations:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._service = _service(settings)
        self._database = database
        self._daily_budget = settings.translator_daily_characters
        self._resting_until = 0.0
        self._unsupported: set[tuple[str, str]] = set()
        self.credit = self._service.credit
        self.languages: list[str] = []

    async def find_languages(self) -> None:
        """Until the service answers, the languages that are cached."""
        while True:
            try:
                self.languages = await hints.cached_languages(self._database)
                self.languages = await self._service.languages()
                return
            except (TranslationFailed, StorageFailed) as error:
                log.warning("%s", error)
                await asyncio.sleep(REST_SECONDS)

    async def cached(self, texts: Sequence[str], source: str, target: str) -> dict[str, str]:
        return await hints.cached(self._database, texts, source, target)

    async def translate(self, texts: Sequence[str], source: str, target: str) -> dict[str, str]:
        """Empty if the service fails, is resting, or would go over the budget."""
        if time.monotonic() < self._resting_until or (source, target) in self._unsupported:
            return {}
        characters = sum(map(len, texts))
        if not await hints.spend(self._database, characters, self._daily_budget):
            log.warning("Today's translation budget is used up.")
            self._resting_until = time.monotonic() + REST_SECONDS
            return {}
        try:
            translated = await self._service.translate(texts, source, target)
        except TranslationFailed as error:
            log.warning("%s", error)
            if error.reason == "language":  # other pairs may still work
                self._unsupported.add((source, target))
            else:
                self._resting_until = time.monotonic() + REST_SECONDS
            if error.reason not in MAY_BE_BILLED:
                await hints.spend(self._database, -characters, self._daily_budget)
            return {}
        found = dict(zip(texts, translated, strict=True))
        await hints.cache(self._database, found, source, target)
        return found

    async def close(self) -> None:
        await self._service.aclose()


def _service(settings: Settings) -> Translator:
    key = settings.translator_key.get_secret_value() if settings.translator_key else ""
    if settings.translator == "google":
        return GoogleTranslate(key, str(settings.translator_url or GOOGLE_URL))
    return LibreTranslate(str(settings.translator_url), key)
