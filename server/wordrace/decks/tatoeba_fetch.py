"""A download from Tatoeba that a page has asked for. It goes on when the page is closed."""

import asyncio
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from wordrace.decks.jobs.messages import Download, Job, JobRefused, Refusal, Step
from wordrace.decks.jobs.runner import DeckJobs
from wordrace.protocol.errors import Refused
from wordrace.throttling.visitors import Visitor

FETCH_SECONDS = 3600


class Fetch(Struct):
    """It is running until it has a deck or a refusal."""

    languages: list[str]
    step: Step = msgspec.field(default_factory=lambda: Step("waiting"))
    deck: dict[str, object] | None = None
    refusal: Refusal | None = None


class TatoebaFetcher:
    """One at a time. Its teacher can ask how it went until the next one starts."""

    def __init__(self) -> None:
        self._jobs = DeckJobs(seconds=FETCH_SECONDS, keeps_spare=False)
        self._latest: tuple[str, Fetch, asyncio.Task[None]] | None = None

    def of(self, teacher: str) -> Fetch | None:
        if self._latest is None or self._latest[0] != teacher:
            return None
        fetch = self._latest[1]
        fetch.step = self._jobs.steps.get(teacher, fetch.step)
        return fetch

    def start(self, job: Job, download: Download, visitor: Visitor) -> Fetch:
        if self._latest and not self._latest[2].done():
            running = self.of(job.teacher)
            if running and running.languages == download.languages:
                return running  # a second click, or another tab
            raise Refused("busy", "Another download is running. Wait for it to end.")
        fetch = Fetch(download.languages)
        running_now = asyncio.create_task(self._run(job, download, visitor, fetch))
        self._latest = job.teacher, fetch, running_now
        return fetch

    async def cancel(self) -> None:
        """Stops it if it is running, and forgets it."""
        if latest := self._latest:
            latest[2].cancel()
            await asyncio.wait([latest[2]])
            self._latest = None if self._latest is latest else self._latest

    async def _run(self, job: Job, download: Download, visitor: Visitor, fetch: Fetch) -> None:
        try:
            # The folder is ours, since a worker that is stopped cannot clear up.
            with TemporaryDirectory(prefix="wordrace-", ignore_cleanup_errors=True) as folder:
                download.folder = folder
                async with self._jobs.place(visitor) as place:
                    with await self._jobs.run(job, place) as answer:
                        fetch.deck = msgspec.json.decode(answer.read())
        except JobRefused as error:
            fetch.refusal = error.refusal
        except OSError:
            fetch.refusal = Refusal("storage", "The server cannot work on decks right now.")
