"""Other orders in Japanese and Chinese, whose segmenters cut a reordered sentence differently."""

from wordrace.language.sentence import Tiles


def order_of(tiles: Tiles, text: str) -> Tiles | None:
    """The tiles in the order that spells the text, if there is one."""
    if sorted(text.split()) == sorted(tiles):
        return tuple(text.split())
    rest = _letters(text)
    spare = sorted(((_letters(tile), tile) for tile in tiles), key=lambda pair: -len(pair[0]))
    order = []
    while spare:
        found = next((pair for pair in spare if rest.startswith(pair[0])), None)
        if found is None:
            return None
        spare.remove(found)
        order.append(found[1])
        rest = rest.removeprefix(found[0])
    return None if rest else tuple(order)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
