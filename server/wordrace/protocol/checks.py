"""What a teacher says of a sentence in the preview."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_ORDERS = 48  # of one sentence, besides its own; as many may be rejected
MAX_NOTE_LENGTH = 300
MAX_TEXT_LENGTH = 1_000
MAX_ORDER_LENGTH = 40  # tiles, which is more than a board holds
MAX_OWN_DECOYS = 6
MAX_DECOY_LENGTH = 40

Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Order = Annotated[tuple[Text, ...], Meta(max_length=MAX_ORDER_LENGTH)]
Orders = Annotated[tuple[Order, ...], Meta(max_length=MAX_ORDERS)]
Span = tuple[int, int]  # a part of a text, as a slice of its code points
Spans = Annotated[tuple[Span, ...], Meta(max_length=MAX_ORDER_LENGTH)]
Decoy = Annotated[str, Meta(max_length=MAX_DECOY_LENGTH)]


class Check(Struct, omit_defaults=True):
    """Only what changes, so it can be laid over any deck or list that has the sentence."""

    language: Text
    text: Text
    accepted: Orders = ()
    rejected: Orders = ()
    confirmed: bool | None = None  # no other order is right
    note: Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)] | None = None
    chunks: Spans | None = None  # each is one tile
    gaps: Spans | None = None
    decoys: Annotated[tuple[Decoy, ...], Meta(max_length=MAX_OWN_DECOYS)] | None = None
