"""What a bot was given to solve from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec

_WORD = re.compile(r"\w+")


class _Exported(msgspec.Struct):
    tiles: list[str]


def bare(tile: str) -> str:
    return re.sub(r"^\W+|\W+$", "", tile).casefold()


def _words(tiles: Iterable[str]) -> list[str]:
    """The same, however they are joined into chunks."""
    return [bare(word) for tile in tiles for word in tile.split() or [""]]


def _built(words: list[str], tiles: Counter[str]) -> list[str] | None:
    """The tiles that spell these words, if some do."""
    if not words:
        return []
    for tile in +tiles:
        own = _words([tile])
        if words[: len(own)] == own:
            rest = _built(words[len(own) :], tiles - Counter([tile]))
            if rest is not None:
                return [tile, *rest]
    return None


class Knowledge:
    """Sentences as lists of tiles, plurals by their singular, words to guess with, and
    vocabulary answers by their prompt."""

    def __init__(
        self,
        sentences: Iterable[Sequence[str]] = (),
        *,
        plurals: Mapping[str, str] | None = None,
        words: Iterable[str] = (),
        vocabulary: Mapping[str, str] | None = None,
    ) -> None:
        self.plurals = dict(plurals or {})
        self.vocabulary = dict(vocabulary or {})
        self.words = [word.lower() for word in words]
        self._by_longest_word: defaultdict[str, list[list[str]]] = defaultdict(list)
        self._texts: list[str] = []
        for tiles in filter(None, sentences):
            self._texts.append(" ".join(_WORD.findall(" ".join(tiles))))
            order = _words(tiles)
            self._by_longest_word[max(order, key=len)].append(order)

    @classmethod
    def from_export(cls, path: Path | str) -> "Knowledge":
        """From what `wordrace export --format jsonl` wrote. Its words serve as guesses too."""
        exported = msgspec.json.Decoder(_Exported).decode_lines(Path(path).read_bytes())
        sentences = [sentence.tiles for sentence in exported]
        return cls(sentences, words=dict.fromkeys(word for tiles in sentences for word in tiles))

    def orders(self, tiles: Iterable[str]) -> list[list[str]]:
        """The sentences that these tiles can make, those that leave the fewest over first."""
        dealt = Counter(map(bare, tiles))
        words = dict.fromkeys(_words(dealt))
        known = (order for word in words for order in self._by_longest_word.get(word, ()))
        return sorted(
            filter(None, (_built(order, dealt) for order in known)), key=len, reverse=True
        )

    def fills(self, parts: Sequence[str]) -> str:
        """What stands between these parts in a sentence that it knows, if there is one."""
        known = (" ?".join(map(re.escape, "".join(_WORD.findall(part)))) for part in parts)
        pattern = re.compile("(.+?)".join(known), re.IGNORECASE)
        found = next(filter(None, map(pattern.fullmatch, self._texts)), None)
        return " ".join(fill.strip() for fill in found.groups()) if found else ""
