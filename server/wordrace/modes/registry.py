"""The modes that this server offers."""

from wordrace.modes import gap, plural, sentence, vocabulary, word
from wordrace.modes.interface import Mode

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (sentence.MODE, vocabulary.MODE, gap.MODE, plural.MODE, word.MODE)
}
