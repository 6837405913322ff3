"""What a host's lines and ticks say of each sentence: its orders, chunks, gaps, decoys and note."""

from collections.abc import Sequence
from contextlib import suppress

from wordrace.decks.own_list.entry import Entry
from wordrace.decks.own_list.lines import MAX_LENGTH, Line
from wordrace.formats.orders_to_check import to_check
from wordrace.formats.problems import excerpt
from wordrace.formats.remarks import Remarks
from wordrace.language.checks import Declined, as_check, as_ruled, checked
from wordrace.language.own_decoys import note_unfair, within_limits
from wordrace.language.tiles import Unsplittable, plain_tiles, same_words
from wordrace.modes.registry import MODES
from wordrace.modes.sentence.choosing import own_sentence, read_own
from wordrace.protocol.checks import MAX_ORDERS, Check


def check(
    entries: Sequence[Entry],
    lines: Sequence[Line],
    ticked: Sequence[Check],
    language: str,
    declined: Declined,
) -> list[Check]:
    """Fills in the entries' orders. Lines with the same sentence share all that is said of it."""
    raced = [
        (entry, line.remarks)
        for entry, line in zip(entries, lines, strict=True)
        if _has_tiles(entry, language)
    ]
    for entry, _ in raced:
        entry.text = own_sentence(entry.source, language).text
    written = {entry.text: own_sentence(entry.source, language) for entry, _ in raced}
    now = dict(written)
    for entry, remarks in raced:
        now[entry.text] = checked(now[entry.text], _written_in(entry, remarks, language))
    for tick in ticked:
        if tick.language == language and tick.text in now:
            now[tick.text] = checked(now[tick.text], tick)
    for entry, _ in raced:
        now[entry.text].translations = {code: [hint] for code, hint in entry.hints.items()}
    note_unfair(list(now.values()))
    for entry, _ in raced:
        now[entry.text].translations = {}
        entry.to_check = to_check(as_ruled(now[entry.text], declined))
        entry.tiles = entry.to_check.tiles
        entry.orders = entry.to_check.winning
    return [as_check(own) for text, own in now.items() if own.orders or own != written[text]]


def _has_tiles(entry: Entry, language: str) -> bool:
    if entry.problem or not entry.mode or MODES[entry.mode].takes != "sentences":
        return False
    return entry.mode == "sentence" or not read_own(entry.source, language).problem


def _written_in(entry: Entry, remarks: Remarks, language: str) -> Check:
    raced = own_sentence(entry.source, language)
    rejected = []
    for text in remarks.rejected[:MAX_ORDERS]:
        with suppress(Unsplittable):
            if same_words(order := plain_tiles(text[:MAX_LENGTH], language), raced.tiles):
                rejected.append(order)
                continue
        entry.doubt, entry.detail = "not_an_order", excerpt(text)
    confirmed = remarks.confirm(entry.text) or None
    decoys = within_limits(remarks.decoys)
    if left_out := [own for own in remarks.decoys if own not in decoys]:
        entry.doubt, entry.detail = "too_many_decoys", excerpt(left_out[0])
    return Check(
        language,
        entry.text,
        raced.orders,
        tuple(rejected),
        confirmed,
        remarks.note or None,
        chunks=raced.chunks or None,
        gaps=raced.gaps or None,
        decoys=decoys or None,
    )
