"""LibreTranslate, hosted or one's own."""

from collections.abc import Sequence

from msgspec import Struct

from wordrace.decks.translation.service import TIMEOUT_SECONDS, Reason, Service


class _Language(Struct):
    code: str


class _Reply(Struct, rename="camel"):
    translated_text: list[str]


class LibreTranslate(Service):
    name = "LibreTranslate"
    credit = "Translated by LibreTranslate"
    # Each server sets its own limits and publishes no batch size, so these are cautious.
    batch_texts = 25
    batch_characters = 2_000

    def __init__(self, url: str, key: str = "", timeout: float = TIMEOUT_SECONDS) -> None:
        super().__init__(url, timeout, headers={})
        self._key = key.strip()

    async def _list_languages(self) -> list[str]:
        return [entry.code for entry in await self._call("/languages", list[_Language])]

    async def _translate_batch(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        body = {"q": texts, "source": source, "target": target, "format": "text"}
        if self._key:
            body["api_key"] = self._key
        reply = await self._call("/translate", _Reply, body)
        return reply.translated_text

    def _reason(self, status: int, complaint: str) -> Reason:
        # Some versions wrap the 400 for a missing pair in a 500.
        if "not available as a target language" in complaint:
            return "language"
        if "is not supported" in complaint and "format is not supported" not in complaint:
            return "language"
        if "request limits violations" in complaint:
            return "banned"
        return super()._reason(status, complaint)
