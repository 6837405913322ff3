"""How much one import may hold."""

from dataclasses import dataclass

from wordrace.formats.problems import Unreadable, quoted

MB = 1_000_000
MAX_EMPTY_ROWS = 2_200_000  # two sheets that are formatted to their last row
PER_LANGUAGE = 20_000  # sentences that a download keeps, unless told otherwise


@dataclass(frozen=True)
class Limits:
    file_bytes: int = 200 * MB  # each file as given
    unpacked_bytes: int = 400 * MB  # all files together
    rows: int = 3_000_000  # that hold anything, in all files together
    columns: int = 100
    sentences: int = 6_000_000  # in the whole deck, over all its languages
    cell_length: int = 1_000  # characters in one sentence; a longer one is skipped


COMMAND_LIMITS = Limits()
UPLOAD_LIMITS = Limits(
    file_bytes=10 * MB, unpacked_bytes=20 * MB, rows=50_000, columns=50, sentences=100_000
)


class Allowance:
    """What is left of the limits while one import runs."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.bytes_left = limits.unpacked_bytes
        self.work_left = 4 * limits.unpacked_bytes  # every layer of packing counts here
        self.rows_left = limits.rows
        self.empty_rows_left = MAX_EMPTY_ROWS

    def spend_bytes(self, count: int) -> None:
        self.spend_packed_bytes(count)
        self.bytes_left -= count

    def spend_packed_bytes(self, count: int) -> None:
        """Count a layer on the way to the text, such as the tar in a tar.bz2."""
        self.work_left -= count
        if count > self.bytes_left or self.work_left < 0:
            limit = self.limits.unpacked_bytes / MB
            message = f"This is over {limit:g} MB when unpacked. Split it into smaller files."
            raise Unreadable("too_large", message, limit=round(limit), unit="MB unpacked")

    def spend_row(self) -> None:
        self.check_rows(1)
        self.rows_left -= 1

    def check_rows(self, count: int) -> None:
        if count > self.rows_left:
            message = f"This has over {self.limits.rows:,} rows. Split it into smaller files."
            raise Unreadable("too_many_rows", message, limit=self.limits.rows)

    def spend_cells(self, cells: list[str]) -> None:
        """Count a row of a format in which many cells can share one long text."""
        self.spend_row()
        self.spend_packed_bytes(sum(map(len, cells)))

    def spend_empty_rows(self, count: int, file: str) -> None:
        """They take little room in a file, but take time to walk."""
        self.empty_rows_left -= count
        if self.empty_rows_left < 0:
            raise too_many_empty_rows(file)

    def check_sentences(self, count: int) -> None:
        if count > self.limits.sentences:
            message = (
                f"A deck may hold {self.limits.sentences:,} sentences over all its languages. "
                "Split this into several decks."
            )
            raise Unreadable("too_large", message, limit=self.limits.sentences, unit="sentences")

    def check_columns(self, count: int, line: int) -> None:
        if count > self.limits.columns:
            message = (
                f"Line {line} has over {self.limits.columns} columns. "
                "Keep one column for each language."
            )
            raise Unreadable("too_many_columns", message, line=line, limit=self.limits.columns)


def too_many_empty_rows(file: str) -> Unreadable:
    message = (
        f"{quoted(file)} has a great many empty rows, perhaps from formatting whole columns. "
        "Delete them, or copy the filled rows to a new file."
    )
    return Unreadable("empty_rows", message, file=file)
