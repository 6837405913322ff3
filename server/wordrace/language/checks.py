"""Lays a teacher's word over a sentence: which orders win, that no others do, and a note."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from wordrace.language.chunks import chunked_tiles, rearranged
from wordrace.language.markup import fitting
from wordrace.language.own_decoys import read_decoys, within_limits
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import arranged, keys_of, tile_key
from wordrace.protocol.checks import MAX_ORDERS, Check

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


Declined = Mapping[str, Sequence[str]]  # the orders that a teacher has ruled against, by sentence


def checked(sentence: Sentence, check: Check) -> Sentence:
    """An order with other words is ignored. One that is both accepted and rejected wins."""
    tiles = sentence.tiles
    accepted = own_orders(tiles, _in_words(sentence, check.accepted))
    turned_down = own_orders(tiles, (*sentence.rejected, *_in_words(sentence, check.rejected)))
    rejected = tuple(order for order in turned_down if order not in accepted)
    kept = [order for order in own_orders(tiles, sentence.orders) if order not in rejected]
    room = max(MAX_ORDERS - len(accepted), 0)
    others = [order for order in kept if order not in accepted][:room]
    return structs.replace(
        _marked(sentence, check),
        orders=own_orders(tiles, (*accepted, *others)),
        rejected=rejected,
        confirmed=sentence.confirmed if check.confirmed is None else check.confirmed,
        note=sentence.note if check.note is None else _on_one_line(check.note),
    )


def as_ruled(sentence: Sentence, declined: Declined) -> Sentence:
    """For a preview: what was declined on appeal is rejected, unless the lesson lists it."""
    if not (lines := declined.get(sentence.text)):
        return sentence
    found = (arranged(sentence.tiles, line, sentence.language) for line in lines)
    listed = set(map(keys_of, sentence.orders))
    orders = [order for order in found if order and keys_of(order) not in listed]
    rejected = own_orders(sentence.tiles, (*sentence.rejected, *orders))
    return structs.replace(sentence, rejected=rejected)


def as_check(own: Sentence) -> Check:
    """All that has been said of a sentence."""
    said = Check(own.language, own.text, own.orders, own.rejected, own.confirmed, own.note)
    return structs.replace(said, chunks=own.chunks, gaps=own.gaps, decoys=own.own_decoys)


def own_orders(tiles: Tiles, orders: Iterable[Tiles]) -> tuple[Tiles, ...]:
    """The distinct other orders that use these tiles' words, spelt with these tiles."""
    own = keys_of(tiles)
    others = set(map(keys_of, orders)) - {own}
    usable = sorted(keys for keys in others if sorted(keys) == sorted(own))
    return tuple(_arranged(tiles, keys) for keys in usable[:MAX_ORDERS])


def _in_words(sentence: Sentence, orders: Sequence[Tiles]) -> tuple[Tiles, ...]:
    """A preview's orders may be of chunks, even of some that have since been split."""
    return (*orders, *rearranged(sentence.tiles, orders, sentence.language))


def _marked(sentence: Sentence, check: Check) -> Sentence:
    marked = structs.replace(sentence)
    if check.chunks is not None:
        marked.chunks = fitting(check.chunks, sentence.text)
        marked.chunked = chunked_tiles(marked)
    if check.gaps is not None:
        marked.gaps = fitting(check.gaps, sentence.text)
    if check.decoys is not None:
        marked.own_decoys = within_limits(read_decoys(_on_one_line(";".join(check.decoys))))
    return marked


def _on_one_line(note: str) -> str:
    return " ".join(CONTROL.sub(" ", note).split())


def _arranged(tiles: Tiles, keys: Tiles) -> Tiles:
    spare: dict[str, list[str]] = defaultdict(list)
    for tile in reversed(tiles):
        spare[tile_key(tile)].append(tile)
    return tuple(spare[key].pop() for key in keys)
