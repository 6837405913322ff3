"""German lists mark where a verb comes apart, with signs that elsewhere part two words."""

import re

_PREFIX = "ab|an|auf|aus|bei|ein|fern|fest|her|hin|los|mit|nach|teil|um|vor|weg|weiter|zu|zurück"
_VERB = "[a-zäöüß]{3,}n"
_MARKED = re.compile(rf"\b([a-zäöüß]+)[|·•]({_VERB})\b")
_SLASHED = re.compile(rf"\b({_PREFIX})[/.*_]({_VERB})\b")
_SHARED = re.compile(rf"\b({_PREFIX})- ?/ ?({_PREFIX})({_VERB})\b")


def with_whole_verbs(text: str) -> str:
    """For "ein|kaufen", "auf/stehen" and "ein-/aussteigen"."""
    text = _SHARED.sub(r"\1\3/\2\3", text)
    return _SLASHED.sub(r"\1\2", _MARKED.sub(r"\1\2", text))
