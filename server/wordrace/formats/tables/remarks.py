"""What a cell says of its sentence besides the orders that win, both ways.

Ich bin jetzt hier. | Jetzt bin ich hier. | not: Hier bin ich jetzt. | complete
Ich bin jetzt hier. | decoys: bist, sind | note: Verb second
"""

import re
from collections.abc import Iterable, Sequence

from wordrace.formats.remarks import NO_REMARKS, Remarks, seal_of
from wordrace.formats.tables.cells import AS_WRITTEN, ORDER_BAR, bars_between, split_orders
from wordrace.formats.tables.prose import REMARK
from wordrace.language.own_decoys import read_decoys

IN_A_CELL = re.compile(rf"(?:{ORDER_BAR.pattern})\s*(?={REMARK.pattern})", re.IGNORECASE)
NOTE = re.compile(rf"(?:{ORDER_BAR.pattern})\s*note ?:", re.IGNORECASE)


def split_remarks(cell: str) -> tuple[str, Remarks]:
    """The cell without them, and them. A note runs to the end of the cell, bars and all."""
    if "|" not in cell or not IN_A_CELL.search(cell):
        return cell, NO_REMARKS
    rest, *note = NOTE.split(cell, maxsplit=1)
    first, *others = split_orders(rest.strip())
    kept, rejected, seal = [first], [], None
    decoys: tuple[str, ...] = ()
    for part in others:
        if not (remark := REMARK.match(part)):
            kept.append(part)
        elif remark["decoys"]:
            decoys += read_decoys(part[remark.end() :])
        elif remark["complete"]:
            seal = (remark["seal"] or "").lower()
        else:
            rejected.append(part[remark.end() :].strip().removeprefix(AS_WRITTEN))
    return bars_between(kept), Remarks(tuple(rejected), seal, "".join(note).strip(), decoys)


def with_remarks(
    cell: str, text: str, rejected: Iterable[str], confirmed: bool, decoys: Sequence[str] = ()
) -> str:
    parts = [cell, *[f"decoys: {', '.join(decoys)}"] * bool(decoys)]
    parts += (f"not: {order}" for order in rejected)
    return " | ".join(parts + [f"complete #{seal_of(text)}"] * confirmed)
