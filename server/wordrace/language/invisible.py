"""Characters that take no room, which come along with text from web pages and word processors."""

import re

JOINERS = "\u200c\u200d"

# Unicode's Default_Ignorable_Code_Point, in two parts. These can change how a word is drawn:
_SHAPING = f"{JOINERS}\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
# These only steer line breaks and direction, or stand for nothing:
_STRAY = (
    "\xad\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff"
    "\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e001f"
)
# Latin, Greek and Cyrillic letters, spaces and punctuation, none of which a mark can reshape.
_UNSHAPED = "\x00-\u058f\u1e00-\u200a\u2010-\u202f"

_INVISIBLE = re.compile(f"[{_STRAY}{_SHAPING}]")
_STRAYS = re.compile(f"[{_STRAY}]")
_IDLE_SHAPING = re.compile(f"(?<![^{_UNSHAPED}])[{_SHAPING}]+(?![\u20e3{_SHAPING}])")


def without_invisible(text: str) -> str:
    """For comparing: no soft hyphen, zero-width space, joiner, direction mark or the like."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def without_stray_marks(text: str) -> str:
    """For storing and showing: keeps only the marks that Persian, Malayalam or an emoji needs."""
    if text.isascii() or not _INVISIBLE.search(text):
        return text
    return _IDLE_SHAPING.sub("", _STRAYS.sub("", text))
