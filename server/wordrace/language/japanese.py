"""Japanese phrases. BudouX has no dictionary, so a list of words vetoes its cuts through one."""

from math import inf

from wordrace.language.frequency import word_bands

LONGEST_WORD = 6  # characters
UNKNOWN_COST = 750  # of a character that is in no word; rarer than the rarest listed one

_NEVER_FIRST = tuple("ぁぃぅぇぉっゃゅょんァィゥェォッャュョンー々")
_FINAL_PARTICLES = frozenset({"よね", "わよ", "わね"})


class Phrases:
    def __init__(self) -> None:
        import budoux

        self._parser = budoux.load_default_japanese_parser()
        # A band's number is the word's negative log frequency, so costs add up along a text.
        self._costs = {
            word: cost
            for cost, band in enumerate(word_bands("ja"))
            for word in band
            if len(word) <= LONGEST_WORD and not word.isascii()
        }
        self._inner_pairs = {w[at : at + 2] for w in self._costs for at in range(len(w) - 1)}

    def cut(self, clause: str) -> list[str]:
        phrases: list[str] = []
        for piece in self._parser.parse(clause):
            if phrases and self._belong_together(phrases[-1], piece):
                phrases[-1] += piece
            else:
                phrases.append(piece)
        return phrases

    def _belong_together(self, left: str, right: str) -> bool:
        if right.startswith(_NEVER_FIRST) or right in _FINAL_PARTICLES:
            return True
        if _is_one_hiragana(left) or _is_one_hiragana(right):  # も|し, 静か|な
            return True
        if left[-1].isdigit() and right[0].isdigit():
            return True
        # The particle は and the い of いる would pass for はい.
        if left[-1] == "は" or left[-1] + right[0] not in self._inner_pairs:
            return False
        left, right = left[-LONGEST_WORD:], right[:LONGEST_WORD]
        return self._cost(left + right) < self._cost(left) + self._cost(right)

    def _cost(self, text: str) -> float:
        """Of the likeliest way to read the text as words."""
        best = [0.0]
        for end in range(1, len(text) + 1):
            least = best[-1] + UNKNOWN_COST
            for start in range(max(end - LONGEST_WORD, 0), end):
                cost = best[start] + self._costs.get(text[start:end], inf)
                least = min(least, cost)
            best.append(least)
        return best[-1]


def _is_one_hiragana(text: str) -> bool:
    return len(text) == 1 and "ぁ" <= text <= "ゖ"
