"""Picks a deck out of Tatoeba's exports, in passes over files that are too large to hold."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zlib import crc32

import httpx

from wordrace.decks.tatoeba_files import export_rows, failed, fetch
from wordrace.formats.draft import Draft, tidy
from wordrace.formats.limits import COMMAND_LIMITS, PER_LANGUAGE, Allowance
from wordrace.formats.problems import Skipped, Unreadable
from wordrace.formats.progress import Progress, silent
from wordrace.formats.reader import Reading, finish, named_language
from wordrace.formats.tatoeba.conventions import (
    TATOEBA_URL,
    credit_for,
    is_id,
    tatoeba_code,
    unescaped,
)
from wordrace.language.codes import language_name
from wordrace.language.sentence import MAX_TILES, MIN_TILES, Sentence
from wordrace.language.tiles import Unsplittable, can_split, split

TIMEOUT_SECONDS = 30  # of silence
MAX_ID = 100_000_000  # Tatoeba has used about an eighth of these
DETAILED_COLUMNS = 6

LinkFiles = dict[tuple[str, str], Path]


class Entry(NamedTuple):
    language: str
    text: str
    credit: str


def download_deck(
    languages: Sequence[str],
    *,
    per_language: int = PER_LANGUAGE,
    base_url: str = TATOEBA_URL,
    existing: Iterable[Sentence] = (),
    progress: Progress = silent,
    scratch: str | None = None,  # the folder to work in, if not the system's
) -> Reading:
    codes = list(dict.fromkeys(map(named_language, languages)))
    if not codes:
        raise Unreadable("languages_needed", "Name the languages to download, such as en de.")
    if not any(map(can_split, codes)):
        raise Unreadable("unsplittable", str(Unsplittable(codes[0])))
    with TemporaryDirectory(prefix="wordrace-", dir=scratch) as folder:
        files, link_files = _fetch_all(codes, base_url, Path(folder), progress)
        translated = _count_translations(link_files)
        kept: dict[int, Entry] = {}
        for done, language in enumerate(codes):
            progress("reading", done, len(codes) + 1)
            kept |= _choose(files[language], language, translated, per_language)
        links = [link for link in _links(link_files.values()) if link[0] in kept or link[1] in kept]
        entries = kept | _look_up(files, {number for link in links for number in link} - set(kept))
        progress("reading", len(codes) + 1, len(codes) + 1)
    draft = Draft(Allowance(COMMAND_LIMITS), existing)
    _fill(draft, kept, entries, links)
    reading = finish(draft, progress)
    unlinked = [_unlinked(*pair) for pair in combinations(codes, 2) if pair not in link_files]
    reading.skipped[:0] = unlinked
    reading.skipped_count += len(unlinked)
    return reading


def _unlinked(first: str, second: str) -> Skipped:
    pair = f"{language_name(first)} and {language_name(second)}"
    file = f"{tatoeba_code(first)}-{tatoeba_code(second)}_links.tsv.bz2"
    message = f"Tatoeba has no translations between {pair}, so neither is a hint for the other."
    return Skipped(file, 0, "no_links", message, pair)


def _fetch_all(
    languages: list[str], base_url: str, folder: Path, progress: Progress
) -> tuple[dict[str, Path], LinkFiles]:
    try:
        client = httpx.Client(base_url=base_url, timeout=TIMEOUT_SECONDS, follow_redirects=True)
    except httpx.InvalidURL:
        raise failed("Tatoeba's exports", "the address is not a URL") from None
    with client:
        files: dict[str, Path] = {}
        for code in languages:
            path = fetch(client, tatoeba_code(code), "_sentences_detailed", folder, progress)
            if path is None:
                name = f"{tatoeba_code(code)}_sentences_detailed.tsv.bz2"
                raise failed(name, "Tatoeba has no such file, so check the languages", "language")
            files[code] = path
        link_files: LinkFiles = {}
        for a, b in combinations(languages, 2):
            if path := fetch(
                client, tatoeba_code(a), f"-{tatoeba_code(b)}_links", folder, progress
            ):
                link_files[a, b] = path
    return files, link_files


def _links(paths: Iterable[Path]) -> Iterator[tuple[int, int]]:
    for path in paths:
        for first, second in export_rows(path, 2):
            if is_id(second) and max(int(first), int(second)) < MAX_ID:
                yield int(first), int(second)


def _count_translations(link_files: LinkFiles) -> bytearray:
    """By id, into how many of the languages a sentence is translated. A dict would be too large."""
    counts = bytearray()
    for path in link_files.values():
        counted = bytearray()
        for link in _links([path]):
            for marks in (counts, counted):
                if max(link) >= len(marks):
                    marks.extend(bytes(max(link) + 1 - len(marks)))
            for number in link:
                if not counted[number]:
                    counted[number] = 1
                    counts[number] = min(counts[number] + 1, 255)
    return counts


def _choose(path: Path, language: str, translated: bytearray, count: int) -> dict[int, Entry]:
    """The most translated playable sentences. Among equals, a hash spreads them over the file."""
    if not can_split(language) or count < 1:
        return {}
    best: list[tuple[int, int, int, Entry]] = []
    texts: set[str] = set()
    for cells in export_rows(path, DETAILED_COLUMNS):
        number = int(cells[0])
        rank = (translated[number] if number < len(translated) else 0, crc32(cells[0].encode()))
        if len(best) == count and rank < best[0][:2]:
            continue  # before splitting, which costs far more
        entry = _entry(language, cells)
        if entry.text in texts or not MIN_TILES <= len(split(entry.text, language)) <= MAX_TILES:
            continue
        texts.add(entry.text)
        heapq.heappush(best, (*rank, number, entry))
        if len(best) > count:
            texts.remove(heapq.heappop(best)[-1].text)
    if not best:
        raise failed(path.name, f"it has no playable {language_name(language)} sentences")
    return dict(sorted((number, entry) for _, _, number, entry in best))


def _look_up(files: dict[str, Path], numbers: set[int]) -> dict[int, Entry]:
    if not numbers:
        return {}
    return {
        int(cells[0]): _entry(language, cells)
        for language, path in files.items()
        for cells in export_rows(path, DETAILED_COLUMNS)
        if int(cells[0]) in numbers
    }


def _entry(language: str, cells: list[str]) -> Entry:
    return Entry(language, tidy(unescaped(cells[2])), credit_for(cells[0], cells[3]))


def _fill(
    draft: Draft, kept: dict[int, Entry], entries: dict[int, Entry], links: list[tuple[int, int]]
) -> None:
    translations: dict[int, list[Entry]] = defaultdict(list)
    for first, second in links:
        if first in entries and second in entries:
            translations[first].append(entries[second])
            translations[second].append(entries[first])
    for number, (language, text, credit) in kept.items():
        hints = [hint for hint in translations[number] if draft.usable(0, hint.text)]
        # A hint need not be a sentence of the deck, so its author is credited here.
        shown = {hint.language: hint.credit for hint in reversed(hints)}
        credit += "".join(
            f"; {code}: {shown[code].removeprefix('Tatoeba ')}" for code in sorted(shown)
        )
        if sentence := draft.add(0, language, text, credit):
            for hint in hints:
                draft.add_hint(sentence, hint.language, hint.text)
