"""How a sentence and its other orders are written in one cell, both ways."""

import re
from collections.abc import Iterable

# A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
# The apostrophe also keeps our own reader from taking a sentence for a comment.
FORMULA = re.compile(r"'*([=+\-@]|# |```)")
# A bar parts two orders if it stands alone or ends a sentence. One of the text's own is doubled.
BETWEEN_ORDERS = r"(?<!\S){0}(?!\S)|(?<=[.?!。？！]){0}(?!\|)"
ORDER_BAR = re.compile(BETWEEN_ORDERS.format(r"\|"))
OWN_BARS = re.compile(BETWEEN_ORDERS.format(r"\|+"))


def guard(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def join_orders(texts: Iterable[str]) -> str:
    return " | ".join(OWN_BARS.sub(r"|\g<0>", text) for text in texts)


def split_orders(cell: str) -> list[str]:
    if "|" not in cell:
        return [cell]
    texts = filter(str.strip, ORDER_BAR.split(cell))
    return [OWN_BARS.sub(lambda bars: bars[0][1:], text) for text in texts] or [""]
