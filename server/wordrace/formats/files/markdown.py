"""The tables of a Markdown text."""

import re
from itertools import islice

from wordrace.formats.limits import Allowance
from wordrace.formats.lines import Lines
from wordrace.formats.tables.markup import without_markup
from wordrace.formats.tables.prose import is_sentence
from wordrace.formats.tables.table import Row, Table, table_of

RULE = re.compile(r"(?=.*\|)[\s|:]*-[\s|:-]*")  # the line under a table's header
MAX_LINES_ABOVE = 200
TOKEN_BYTES = 60  # what a cell counts towards the size limit, since the parser holds much for each
INLINE_MARKUP = re.compile(r"[*_`~\[\\]")


def markdown_tables(lines: Lines, allowance: Allowance) -> list[Table]:
    if not any("|" in line and RULE.fullmatch(line) for _, line in islice(lines, MAX_LINES_ABOVE)):
        return []
    from markdown_it import MarkdownIt  # most imports never need it

    inline = MarkdownIt().enable("strikethrough")
    for tag in ("em_open", "em_close"):  # stars mark a gap, and underscores are only italics
        inline.add_render_rule(tag, lambda _, tokens, at, *__: tokens[at].markup.strip("_"))
    blocks = MarkdownIt().enable("table").disable("inline")
    texts = ["" if line.startswith("```") else line.strip() for _, line in lines]
    for number, text in enumerate(texts, 1):
        if "|" in text and RULE.fullmatch(text):  # each short row is filled up to this width
            allowance.check_columns(text.strip("|").count("|") + 1, number)
    allowance.spend_bytes(TOKEN_BYTES * sum(text.count("|") for text in texts))
    found: list[list[Row]] = []
    in_cell = False
    for token in blocks.parse("\n".join(texts)):
        if token.type == "table_open":
            found.append([])
        elif token.type == "tr_open" and token.map:
            found[-1].append((token.map[0] + 1, []))
        elif in_cell:
            is_marked = INLINE_MARKUP.search(token.content)
            cell = inline.renderInline(token.content) if is_marked else token.content
            found[-1][-1][1].append(cell)
        in_cell = token.type in ("th_open", "td_open")
    return [_table(lines.name, rows) for rows in found]


def _table(name: str, rows: list[Row]) -> Table:
    """Markdown demands a header, so some put their first sentences there."""
    labels = [without_markup(cell) for cell in rows[0][1]]
    return (
        table_of(name, rows) if any(map(is_sentence, labels)) else table_of(name, rows[1:], labels)
    )
