"""What a cell says of its sentence besides the orders that win, both ways.

Ich bin jetzt hier. | Jetzt bin ich hier. | not: Hier bin ich jetzt. | complete | note: Verb second
"""

import re
from collections.abc import Iterable

from wordrace.formats.remarks import NO_REMARKS, Remarks, seal_of
from wordrace.formats.tables.cells import AS_WRITTEN, ORDER_BAR, bars_between, split_orders
from wordrace.formats.tables.prose import REMARK

IN_A_CELL = re.compile(rf"(?:{ORDER_BAR.pattern})\s*(?={REMARK.pattern})", re.IGNORECASE)
NOTE = re.compile(rf"(?:{ORDER_BAR.pattern})\s*note ?:", re.IGNORECASE)


def split_remarks(cell: str) -> tuple[str, Remarks]:
    """The cell without them, and them. A note runs to the end of the cell, bars and all."""
    if "|" not in cell or not IN_A_CELL.search(cell):
        return cell, NO_REMARKS
    rest, *note = NOTE.split(cell, maxsplit=1)
    first, *others = split_orders(rest.strip())
    kept, rejected, seal = [first], [], None
    for part in others:
        if not (remark := REMARK.match(part)):
            kept.append(part)
        elif remark["complete"]:
            seal = (remark["seal"] or "").lower()
        else:
            rejected.append(part[remark.end() :].strip().removeprefix(AS_WRITTEN))
    return bars_between(kept), Remarks(tuple(rejected), seal, "".join(note).strip())


def with_remarks(cell: str, text: str, rejected: Iterable[str], confirmed: bool) -> str:
    parts = [cell, *(f"not: {order}" for order in rejected)]
    return " | ".join(parts + [f"complete #{seal_of(text)}"] * confirmed)
