"""The bundled deck. It ships analysed, so that a first start loads no language library."""

import gzip
from contextlib import suppress
from hashlib import sha256

import msgspec

from wordrace.language.sentence import Sentence
from wordrace.package_paths import BUNDLED
from wordrace.store import decks, publishing
from wordrace.store.database import Database

STARTER = "starter"
ANALYSED = BUNDLED / "starter" / "analysed.jsonl.gz"


async def install(database: Database) -> None:
    """Stores the deck unless this edition of it is there already."""
    packed = ANALYSED.read_bytes()
    cover = publishing.Cover(STARTER, bundled=sha256(packed).hexdigest())
    stored = await decks.find(database, STARTER, teacher=None)
    if stored and stored.bundled == cover.bundled:
        return
    sentences = msgspec.json.Decoder(Sentence).decode_lines(gzip.decompress(packed))
    with suppress(publishing.DeckChanged):  # another node was quicker
        await publishing.publish(database, cover, sentences, replacing=stored)
