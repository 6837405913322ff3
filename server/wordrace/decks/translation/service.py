"""What translation services share: language codes, batching, time-outs and errors."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Literal, Protocol, TypeVar

import httpx
import msgspec

from wordrace.language.codes import normal_code

TIMEOUT_SECONDS = 10.0  # for each request, from connecting to the last byte
MAX_REPLY_BYTES = 2_000_000
# Where a service has several forms of a language and no plain one: the form that we mean.
USUAL_FORMS = ("zh-CN", "zh-Hans")

Reason = Literal[
    "key", "quota", "rate", "banned", "language", "refused", "unavailable", "timeout", "reply"
]
EXPLANATIONS: dict[Reason, str] = {
    "key": "needs a valid API key",
    "quota": "has used up today's quota",
    "rate": "is getting too many requests",
    "banned": "has banned this address for going over its limits",
    "language": "does not translate between these languages",
    "refused": "refused the request",
    "unavailable": "cannot be reached or has failed",
    "timeout": "took too long to answer",
    "reply": "sent a reply that makes no sense; check its address",
}

Reply = TypeVar("Reply")


class TranslationFailed(Exception):
    """The message never quotes the service, whose words might repeat the key."""

    def __init__(self, service: str, reason: Reason) -> None:
        super().__init__(f"{service} {EXPLANATIONS[reason]}.")
        self.reason = reason


class Translator(Protocol):
    credit: str  # to be shown beside its translations

    async def languages(self) -> list[str]:
        """The languages on offer, by our codes."""

    async def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        """One translation for each text, in order."""

    async def aclose(self) -> None: ...


class Service(ABC):
    name: str
    credit: str
    batch_texts: int
    batch_characters: int

    def __init__(self, url: str, timeout: float, headers: dict[str, bytes]) -> None:
        self._client = httpx.AsyncClient(base_url=url, timeout=None)
        self._client.headers.update([(name.encode(), value) for name, value in headers.items()])
        self._timeout = timeout
        self._codes: dict[str, str] = {}

    async def languages(self) -> list[str]:
        return sorted(await self._their_codes())

    async def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        codes = await self._their_codes()
        if source not in codes or target not in codes:
            raise TranslationFailed(self.name, "language")
        translations = []
        for batch in self._batches(texts):
            translated = await self._translate_batch(batch, codes[source], codes[target])
            if len(translated) != len(batch):
                raise TranslationFailed(self.name, "reply")
            translations.extend(translated)
        return translations

    async def aclose(self) -> None:
        await self._client.aclose()

    @abstractmethod
    async def _list_languages(self) -> list[str]: ...

    @abstractmethod
    async def _translate_batch(
        self, texts: Sequence[str], source: str, target: str
    ) -> list[str]: ...

    async def _their_codes(self) -> dict[str, str]:
        if not self._codes:
            listed = await self._list_languages()
            for theirs in sorted(listed, key=lambda code: ("-" in code, code not in USUAL_FORMS)):
                if ours := normal_code(theirs):
                    self._codes.setdefault(ours, theirs)
        if not self._codes:
            raise TranslationFailed(self.name, "reply")
        return self._codes

    def _batches(self, texts: Sequence[str]) -> Iterator[list[str]]:
        batch: list[str] = []
        characters = 0
        for text in texts:
            full = len(batch) == self.batch_texts or characters + len(text) > self.batch_characters
            if batch and full:
                yield batch
                batch, characters = [], 0
            batch.append(text)
            characters += len(text)
        if batch:
            yield batch

    async def _call(self, path: str, shape: type[Reply], body: object = None) -> Reply:
        # "from None" throughout: httpx's errors can quote a header.
        try:
            async with asyncio.timeout(self._timeout):
                status, content = await self._exchange(path, body)
        except TimeoutError:
            raise TranslationFailed(self.name, "timeout") from None
        except httpx.LocalProtocolError:
            raise TranslationFailed(self.name, "key") from None
        except httpx.HTTPError:
            raise TranslationFailed(self.name, "unavailable") from None
        if status != httpx.codes.OK:
            complaint = content.decode(errors="replace").lower()
            raise TranslationFailed(self.name, self._reason(status, complaint))
        try:
            return msgspec.json.decode(content, type=shape)
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise TranslationFailed(self.name, "reply") from None

    async def _exchange(self, path: str, body: object) -> tuple[int, bytes]:
        content = bytearray()
        async with self._client.stream("POST" if body else "GET", path, json=body) as response:
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_REPLY_BYTES:
                    raise TranslationFailed(self.name, "reply")
        return response.status_code, bytes(content)

    def _reason(self, status: int, complaint: str) -> Reason:
        if status == httpx.codes.TOO_MANY_REQUESTS:
            return "rate"
        if httpx.codes.is_server_error(status):
            return "unavailable"
        if status == httpx.codes.UNAUTHORIZED or "api key" in complaint:
            return "key"
        return "refused"
