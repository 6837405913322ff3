"""How much one import may hold."""

from dataclasses import dataclass

from wordrace.decks.problems import Unreadable

MB = 1_000_000
PER_LANGUAGE = 20_000  # sentences that a download keeps, unless told otherwise


@dataclass(frozen=True)
class Limits:
    file_bytes: int = 200 * MB  # each file as given
    unpacked_bytes: int = 400 * MB  # all files together
    rows: int = 3_000_000  # all files together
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

    def spend_bytes(self, count: int) -> None:
        self.spend_packed_bytes(count)
        self.bytes_left -= count

    def spend_packed_bytes(self, count: int) -> None:
        """Count a layer on the way to the text, such as the tar in a tar.bz2."""
        self.work_left -= count
        if count > self.bytes_left or self.work_left < 0:
            raise Unreadable(
                "too_large",
                f"This is over {self.limits.unpacked_bytes / MB:g} MB when unpacked. "
                "Split it into smaller files.",
            )

    def spend_row(self) -> None:
        self.rows_left -= 1
        if self.rows_left < 0:
            raise Unreadable(
                "too_many_rows",
                f"This has over {self.limits.rows:,} rows. Split it into smaller files.",
            )

    def check_sentences(self, count: int) -> None:
        if count > self.limits.sentences:
            raise Unreadable(
                "too_large",
                f"A deck may hold {self.limits.sentences:,} sentences over all its languages. "
                "Split this into several decks.",
            )

    def check_columns(self, count: int, line: int) -> None:
        if count > self.limits.columns:
            raise Unreadable(
                "too_many_columns",
                f"Line {line} has over {self.limits.columns} columns. "
                "Keep one column for each language.",
            )
