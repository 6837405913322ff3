"""Reads the file that follows a job on a worker's standard input."""

from collections.abc import Sequence

import msgspec

from wordrace.decks.jobs import messages as tasks
from wordrace.formats import UPLOAD_LIMITS, Reading, Upload, read_deck
from wordrace.formats.progress import Progress
from wordrace.language.checks import checked
from wordrace.language.own_decoys import note_unfair
from wordrace.language.sentence import Sentence
from wordrace.protocol.checks import Check


def read_upload(
    upload: tasks.Upload, content: bytes, progress: Progress, existing: Sequence[Sentence] = ()
) -> Reading:
    checks = _checks(content[: upload.checks_bytes]) if upload.checks_bytes else {}
    reading = read_deck(
        Upload(upload.name, content[upload.checks_bytes :]),
        upload.languages,
        separator=upload.separator,
        header=upload.header,
        leave_out=upload.leave_out,
        existing=existing,
        limits=UPLOAD_LIMITS,
        progress=progress,
    )
    for place, sentence in enumerate(reading.sentences if checks else ()):
        if check := checks.get((sentence.language, sentence.text)):
            reading.sentences[place] = checked(sentence, check)
    if any(check.decoys for check in checks.values()):
        note_unfair(reading.sentences)
    return reading


def _checks(encoded: bytes) -> dict[tuple[str, str], Check]:
    try:
        checks = msgspec.json.decode(encoded, type=list[Check])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        reason = f"The checks were not understood: {error}"[:200]
        raise tasks.JobRefused(tasks.Refusal("malformed", reason)) from None
    return {(check.language, check.text): check for check in checks}
