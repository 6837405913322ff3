"""How a sentence and its other orders are written in one cell, both ways."""

import re
from collections.abc import Iterable

# A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
# The apostrophe also keeps our own reader from taking a sentence for a comment.
FORMULA = re.compile(r"'*([=+\-@]|# |```)")
ORDER_BAR = re.compile(r"(?<!\S)\|(?!\S)")
# A bar that belongs to the sentence is written twice.
LONE_BARS = re.compile(r"(?<!\S)(\|+)(?!\S)")
DOUBLED_BARS = re.compile(r"(?<!\S)\|(\|+)(?!\S)")


def guard(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def join_orders(texts: Iterable[str]) -> str:
    return " | ".join(LONE_BARS.sub(r"|\1", text) for text in texts)


def split_orders(cell: str) -> list[str]:
    if "|" not in cell:
        return [cell]
    texts = [DOUBLED_BARS.sub(r"\1", text) for text in ORDER_BAR.split(cell) if text.strip()]
    return texts or [""]
