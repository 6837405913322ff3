import re
import sys
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from wordrace import escaping

SIGNS = ("=", "+", "-", "@")


def is_formula(cell):
    return unicodedata.normalize("NFKC", cell).lstrip(' "').startswith(SIGNS)


@given(st.text("=＝+-@;,'\" \t\n\u3000a", max_size=8))
def test_a_guarded_cell_holds_no_formula_wherever_it_is_cut_and_is_read_back_whole(text):
    guarded = escaping.guard_cell(text)
    assert not any(map(is_formula, re.split("[;,\t\n]", guarded)))
    assert escaping.unguard_cell(guarded) == text


def test_every_form_of_a_formulas_sign_is_known():
    letters = map(chr, range(min(sys.maxunicode, 0xFFFF)))
    assert all(map(escaping.reads_as_formula, filter(is_formula, letters)))


def test_ordinary_text_is_left_alone():
    for text in ("'s Morgens, well-known; a@b", "می\u200cروم", "1 + 1 = 2"):
        assert escaping.guard_cell(text) == escaping.printable(text) == text


def test_text_cannot_steer_a_terminal_or_disguise_a_file():
    assert escaping.printable("a\x1b[2J\x9b\nb") == "a [2J  b"
    assert escaping.attachment("../\u202eexe.tsv") == "attachment; filename*=UTF-8''.._exe.tsv"
