"""A sentence's decoys: the teacher's first, then wrong forms, then other words."""

from collections import Counter
from collections.abc import Sequence

from wordrace.language.decoys import Decoys, in_a_chunk
from wordrace.language.frequency import everyday_ranks
from wordrace.language.own_decoys import fair_decoys
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import keys_of, tile_key
from wordrace.protocol.settings import RoomSettings

ON_HARD = 3
TO_STRETCH = 2  # more than the others have
MAX_LENDERS = 200  # sentences whose words may become decoys


def wanted(sentence: Sentence, settings: RoomSettings) -> int:
    """Unless the host says how many: all that the teacher wrote, and on hard a deck's own."""
    if settings.decoys is not None:
        return settings.decoys
    on_hard = ON_HARD if settings.difficulty == "hard" and sentence.decoys else 0
    return max(len(fair_decoys(sentence)), on_hard)


def candidates(sentence: Sentence, spare: Tiles = ()) -> Tiles:
    """The best first. Beside chunks a lone word would stand out, so a wrong form goes into one."""
    tiles = sentence.chunked or sentence.tiles
    taken = {tile_key(word) for tile in (*tiles, *sentence.tiles) for word in (tile, *tile.split())}
    worked_out = [own for own in (*sentence.decoys, *spare) if tile_key(own) not in taken]
    by_key: dict[str, str] = {}
    for decoy in fair_decoys(sentence):
        by_key.setdefault(tile_key(decoy), decoy)
    for decoy in worked_out:
        if tile_key(decoy) not in by_key:
            decoy = in_a_chunk(decoy, tiles, sentence.language)
            by_key.setdefault(tile_key(decoy), decoy)
    return tuple(by_key.values())


def spares(
    played: Sequence[Sentence], lesson: Sequence[Sentence], settings: RoomSettings
) -> list[Tiles]:
    """For each, what its own decoys lack to meet the setting and to stretch a pupil."""
    may_stretch = settings.rules.console or settings.rules.alone
    if not (played and (settings.decoys or may_stretch)):
        return [()] * len(played)
    language, lenders = played[0].language, lesson[:MAX_LENDERS]
    words = Counter(tile for own in lenders if own.suits_school for tile in own.tiles)
    stock = Decoys(language, words, list(everyday_ranks(language)))

    def spare(sentence: Sentence) -> Tiles:
        meanings = {text for texts in sentence.translations.values() for text in texts}
        known = [
            keys_of(other.tiles)
            for other in lenders
            if any(map(meanings.intersection, other.translations.values()))
        ]
        known.append(keys_of((*sentence.decoys, *sentence.own_decoys)))
        has = len(candidates(sentence))
        lacking = wanted(sentence, settings) + TO_STRETCH - has
        return stock.pick(sentence.tiles, known, lacking) if lacking > 0 else ()

    return list(map(spare, played))
