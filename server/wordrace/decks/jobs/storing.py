"""The deck jobs that use the database. They run in a worker, on a connection of its own."""

import asyncio
import codecs
from collections.abc import Sequence
from hashlib import sha256
from typing import IO, TextIO, cast

import msgspec

from wordrace.decks.jobs.messages import (
    Change,
    Copy,
    Create,
    Download,
    Export,
    Job,
    JobRefused,
    ReadBack,
    Refusal,
)
from wordrace.decks.jobs.reading import read_upload
from wordrace.decks.library import SMALL_FILE_BYTES, Library
from wordrace.formats import Reading, write_jsonl, write_tsv
from wordrace.formats.preview import MAX_EDITABLE_SENTENCES, editable_table
from wordrace.formats.progress import Progress
from wordrace.language.sentence import Sentence
from wordrace.store.database import Database, StorageFailed
from wordrace.store.decks import summary
from wordrace.store.publishing import DeckChanged, NameTaken, NotStored
from wordrace.store.tables import DeckRow


def work_on_library(job: Job, file: bytes, answer: IO[bytes], progress: Progress) -> None:
    database = Database(job.database)
    with asyncio.Runner() as runner:
        library = Library(runner, database, job.teacher, job.trust)
        try:
            match job.task:
                case Create() | Change():
                    answer.write(msgspec.json.encode(_save(library, job.task, file, progress)))
                case Download():
                    answer.write(msgspec.json.encode(_download(library, job.task, progress)))
                case ReadBack():
                    answer.write(msgspec.json.encode(_read_back(library, job.task)))
                case Export():
                    _export(library, job.task, answer)
                case Copy():
                    deck, new = library.copy_shared(job.task.link)
                    answer.write(msgspec.json.encode({"deck": summary(deck), "new": new}))
        except NotStored as error:
            raise JobRefused(Refusal(error.code, str(error))) from None
        except StorageFailed:
            raise JobRefused(Refusal("storage", "The server cannot save right now.")) from None
        finally:
            runner.run(database.close())


def _save(
    library: Library, task: Create | Change, file: bytes, progress: Progress
) -> dict[str, object]:
    if isinstance(task, Create):
        name, stored, keep, revision = task.name, None, False, None
        if library.named(name):
            raise NameTaken(name)
    else:
        stored = _stored(library, task.deck_id)
        name, keep, revision = stored.name, task.keep, task.revision
    ruled = library.ruled_orders()
    shown = library.sentences(stored) if stored and revision else []
    if revision and revision != _revision(shown):
        raise DeckChanged
    overruled: list[str] = []

    def read(existing: Sequence[Sentence]) -> Reading:
        reading = read_upload(task.upload, file, progress, existing if keep else ())
        overruled[:] = ruled.newly_listed(existing, reading.sentences)
        if not keep:
            overruled.extend(ruled.struck_out(shown, reading.sentences))
        return reading

    saved = library.save(
        name,
        stored,
        read,
        school_filter=task.school_filter,
        adds_little=keep and len(file) <= SMALL_FILE_BYTES,
        progress=progress,
    )
    library.undo_rulings(overruled)
    return summary(saved.deck) | {
        "new": saved.reading.new,
        "skipped": saved.reading.skipped,
        "skipped_count": saved.reading.skipped_count,
    }


def _download(library: Library, task: Download, progress: Progress) -> dict[str, object]:
    from wordrace.decks.tatoeba_download import download_deck  # slow to import

    def read(existing: Sequence[Sentence]) -> Reading:
        reading = download_deck(
            task.languages,
            base_url=task.url,
            existing=existing,
            progress=progress,
            scratch=task.folder,
        )
        if unlinked := next((own for own in reading.skipped if own.code == "no_links"), None):
            raise JobRefused(Refusal(unlinked.code, unlinked.message))
        return reading

    name = f"Tatoeba {'-'.join(sorted(task.languages))}"
    saved = library.save(name, library.named(name), read, school_filter=True, progress=progress)
    return summary(saved.deck)


def _read_back(library: Library, task: ReadBack) -> dict[str, object]:
    sentences = library.sentences(_stored(library, task.deck_id))
    table = editable_table(sentences)
    if table is None:
        message = (
            f"A deck of over {MAX_EDITABLE_SENTENCES:,} sentences is too large to edit here. "
            "Download it, edit the file and upload that in its place."
        )
        raise NotStored("too_large_to_edit", message)
    return {"table": table, "revision": _revision(sentences)}


def _export(library: Library, task: Export, answer: IO[bytes]) -> None:
    sentences = library.sentences(_stored(library, task.deck_id))
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    write, encoding = (write_tsv, "utf-8-sig") if task.form == "tsv" else (write_jsonl, "utf-8")
    write(sentences, cast(TextIO, codecs.getwriter(encoding)(answer)))


def _stored(library: Library, deck_id: str) -> DeckRow:
    if deck := library.with_id(deck_id):
        return deck
    raise DeckChanged


def _revision(sentences: Sequence[Sentence]) -> str:
    """From the content, since an order accepted in a room changes what the editor shows."""
    return sha256(msgspec.json.encode(sentences)).hexdigest()[:16]
