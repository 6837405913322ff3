"""Reads the file that follows a job on a worker's standard input."""

from collections.abc import Sequence

from wordrace.decks.jobs import messages as tasks
from wordrace.formats import UPLOAD_LIMITS, Reading, Upload, read_deck
from wordrace.formats.progress import Progress
from wordrace.language.sentence import Sentence


def read_upload(
    upload: tasks.Upload, content: bytes, progress: Progress, existing: Sequence[Sentence] = ()
) -> Reading:
    return read_deck(
        Upload(upload.name, content),
        upload.languages,
        separator=upload.separator,
        header=upload.header,
        existing=existing,
        limits=UPLOAD_LIMITS,
        progress=progress,
    )
