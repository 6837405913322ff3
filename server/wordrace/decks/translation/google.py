"""Google Cloud Translation, version 2."""

from collections.abc import Sequence

import httpx
from msgspec import Struct

from wordrace.decks.translation.service import TIMEOUT_SECONDS, Reason, Service

GOOGLE_URL = "https://translation.googleapis.com"
PATH = "/language/translate/v2"


class _Language(Struct):
    language: str


class _Translation(Struct, rename="camel"):
    translated_text: str


class _Data(Struct):
    languages: list[_Language] = []
    translations: list[_Translation] = []


class _Reply(Struct):
    data: _Data


class GoogleTranslate(Service):
    name = "Google Translate"
    credit = "Translated by Google"
    batch_texts = 128
    batch_characters = 5_000

    def __init__(self, key: str, url: str = GOOGLE_URL, timeout: float = TIMEOUT_SECONDS) -> None:
        # In a header, because URLs get logged.
        super().__init__(url, timeout, headers={"x-goog-api-key": key.strip().encode()})

    async def _list_languages(self) -> list[str]:
        reply = await self._call(f"{PATH}/languages", _Reply)
        return [entry.language for entry in reply.data.languages]

    async def _translate_batch(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        # Without "format", replies come HTML-escaped.
        body = {"q": texts, "source": source, "target": target, "format": "text"}
        reply = await self._call(PATH, _Reply, body)
        return [entry.translated_text for entry in reply.data.translations]

    def _reason(self, status: int, complaint: str) -> Reason:
        if status == httpx.codes.FORBIDDEN and "daily limit" in complaint:
            return "quota"
        if status == httpx.codes.FORBIDDEN and "rate limit" in complaint:
            return "rate"
        if status == httpx.codes.FORBIDDEN:
            return "key"
        if "language pair" in complaint or "not supported" in complaint:
            return "language"
        return super()._reason(status, complaint)
