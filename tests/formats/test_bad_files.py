import gzip

import pytest

from tests.formats.samples import HEADER, PAIRS, sheet, workbook, zipped
from wordrace.formats import Limits, Unreadable, read_deck

SMALL = Limits(file_bytes=20_000, unpacked_bytes=50_000, rows=20, columns=4)
PADDING = "a" * 30_000
REFUSED = {
    "large file": ("too_large", sheet() * 200),
    "gzip bomb": ("too_large", gzip.compress(bytes(1_000_000))),
    "members that add up": ("too_large", zipped({"a.txt": PADDING, "b.txt": PADDING})),
    "xlsx bomb": ("too_large", workbook([HEADER, [PADDING, PADDING + "b"]])),
    "nesting": ("too_large", gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"a"))))),
    "rows": ("too_many_rows", sheet([HEADER, *PAIRS * 6])),
    "xlsx rows": ("too_many_rows", workbook([HEADER, *PAIRS * 6])),
    "columns": ("too_many_columns", sheet([HEADER * 3, *PAIRS])),
    "xlsx columns": ("too_many_columns", workbook([HEADER * 3, *PAIRS])),
    "cut gzip": ("damaged", gzip.compress(sheet().encode())[:-20]),
    "cut xlsx": ("damaged", workbook(PAIRS)[:-50]),
    "hollow xlsx": ("damaged", zipped({"xl/workbook.xml": "<"})),
    "picture": ("not_text", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))),
    "nothing": ("empty", ""),
    "only a header": ("empty", sheet([HEADER])),
    "only links": ("links_only", "1\t2\n2\t1\n"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(read, kind):
    code, content = REFUSED[kind]
    with pytest.raises(Unreadable) as refused:
        read(content, limits=SMALL)
    assert refused.value.code == code


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Unreadable, match=r"Cannot open gone\.csv"):
        read_deck(tmp_path / "gone.csv")


def test_an_unknown_language_is_named(read):
    with pytest.raises(Unreadable, match='"Gibberish" is no language'):
        read(sheet(PAIRS), "en,Gibberish")


def test_only_the_first_thousand_skips_are_listed(read):
    reading = read(sheet([HEADER, *PAIRS, *[["?"]] * 1_200]))
    assert (len(reading.skipped), reading.skipped_count) == (1_000, 1_200)
