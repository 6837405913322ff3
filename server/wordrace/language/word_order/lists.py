"""Finds lists such as "apples, pears and plums", whose items may come in any order."""

from collections.abc import Collection, Iterator, Sequence

MAX_ITEMS = 4


def lists_among(
    alike: Sequence[range], commas: Collection[int], links: Collection[int]
) -> Iterator[list[range]]:
    """`commas` are the places after a comma, and `links` those of an "and" or an "or"."""
    items: list[range] = []
    for item in alike:
        gap = items[-1].stop if items else None
        if gap == item.start and gap in commas:
            items.append(item)
            continue
        if gap == item.start - 1 and gap in links and 1 < len(items) < MAX_ITEMS:
            yield [*items, item]
        items = [item]
