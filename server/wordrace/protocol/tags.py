"""What a sentence is filed under: a level, topics and grammar points."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta

MAX_TAGS = 30  # of one kind, on a sentence or in a filter
MAX_TAG_LENGTH = 60

Level = Literal["A1", "A2", "B1", "B2", "C1", "C2"]
LEVELS: tuple[Level, ...] = get_args(Level)

Tag = Annotated[str, Meta(min_length=1, max_length=MAX_TAG_LENGTH, pattern=r"^[^\x00-\x1f]*$")]
Tags = Annotated[list[Tag], Meta(max_length=MAX_TAGS)]


def by_kind(level: str | None, topics: Iterable[str], grammar: Iterable[str]) -> list[list[str]]:
    """As they are stored, such as "topic:food". A kind that has none is left out."""
    named = {"level": [level] if level else [], "topic": topics, "grammar": grammar}
    kinds = ([f"{kind}:{name}" for name in names] for kind, names in named.items())
    return [tags for tags in kinds if tags]
