import contextlib
import gzip
import random

import pytest

from tests.decks.samples import HEADER, PAIRS, sheet, tarred, workbook, zipped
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


@pytest.mark.parametrize(
    "sound",
    [
        sheet().encode(),
        sheet().encode("utf-16"),
        b"#separator:tab\n#tags column:3\nWe sing.\tWir singen.\tx\n",
        b"1\teng\tWe sing.\n2\tdeu\tWir singen.\n",
        b'{"language":"en","text":"We sing.","translations":{"de":["Wir singen."]}}\n' * 2,
        zipped({"a.csv": sheet()}),
        tarred({"a.csv": sheet()}),
        workbook([HEADER, *PAIRS]),
    ],
    ids=["csv", "utf-16", "anki", "tatoeba", "jsonl", "zip", "tar", "xlsx"],
)
def test_a_mangled_file_gives_sentences_or_a_refusal(read, sound):
    chance = random.Random(1)
    for _ in range(25):
        mangled = bytearray(sound)
        for _ in range(chance.randint(1, 6)):
            mangled[chance.randrange(len(mangled))] = chance.choice(b'\t\n\r",;|#\\ 1a\xe4\xff\0')
        with contextlib.suppress(Unreadable):
            assert read(bytes(mangled), chance.choice([None, "en", "en,de"])).sentences
