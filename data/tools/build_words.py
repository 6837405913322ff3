"""Rebuilds data/bundled/words: the answers and accepted guesses of word guessing.

    pip install pyspellchecker==0.9.1 simplemma==2.0.0 spylls
    apt-get install hunspell-fr-classical
    python data/tools/build_words.py FOLDER /usr/share/hunspell/fr

FOLDER holds Tatoeba's sentence pairs as ManyThings.org offers them, gzipped: deu.txt.gz,
fra.txt.gz and spa.txt.gz. They are only counted. docs/developers/word-tables.md has the method.
"""

import argparse
import gzip
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spellchecker import SpellChecker
from spylls.hunspell import Dictionary  # type: ignore[import-not-found, unused-ignore]

from wordrace.modes.word.alphabet import LIGATURES, can_be_typed, cells_of
from wordrace.package_paths import BUNDLED

EXCLUDED = Path(__file__).with_name("words_excluded.toml")
SENTENCES = {  # file and column
    "en": ("deu.txt.gz", 0),
    "de": ("deu.txt.gz", 1),
    "es": ("spa.txt.gz", 1),
    "fr": ("fra.txt.gz", 1),
}
# How many of the commonest words of each length were read for the exclusion list. The cut comes
# before the exclusions, so that excluding a word never lets an unread one in.
CANDIDATES = {4: 300, 5: 800, 6: 300, 7: 300, 8: 300}
MIN_USES = 2


def count_words(path: Path, column: int) -> Counter[str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        sentences = {line.split("\t")[column] for line in lines}
    uses: Counter[str] = Counter()
    for sentence in sentences:
        # Only after the first word does a capital tell a name from a word.
        uses.update(re.findall(r"[^\W\d_]+", sentence)[1:])
    return uses


def common_base_forms(uses: Counter[str], lemmas: Mapping[str, str]) -> list[str]:
    """Commonest first, where a use of any form counts for its base form."""
    base_forms: Counter[str] = Counter()
    for word, count in uses.items():
        base = lemmas.get(word)
        if base and lemmas.get(base) == base:
            base_forms[base] += count
    common = [word for word, count in base_forms.items() if count >= MIN_USES]
    return sorted(common, key=lambda word: (-base_forms[word], word))


def hunspell_forms(path: Path) -> Iterator[str]:
    """Every stem of a Hunspell dictionary, with each ending that it takes."""
    dictionary = Dictionary.from_files(str(path))
    affixes = dictionary.aff
    for word in dictionary.dic.words:
        if affixes.FORBIDDENWORD in word.flags:
            continue
        if affixes.NEEDAFFIX not in word.flags:
            yield word.stem
        for flag in word.flags:
            for suffix in affixes.SFX.get(flag, ()):
                if word.stem.endswith(suffix.strip) and suffix.cond_regexp.search(word.stem):
                    yield word.stem.removesuffix(suffix.strip) + suffix.add


def looks_like_a_word(spelling: str, language: str) -> bool:
    """Capitals mark names and abbreviations, except at the start of a German noun."""
    return spelling.islower() or (language == "de" and spelling.istitle())


def by_length(spellings: Iterable[str], language: str) -> dict[int, dict[str, str]]:
    """The playable words in their given order, as cells → the first spelling with those cells."""
    words: dict[int, dict[str, str]] = {length: {} for length in CANDIDATES}
    for spelling in spellings:
        if len(spelling) > max(CANDIDATES) or not looks_like_a_word(spelling, language):
            continue
        cells = cells_of(spelling, language)
        if len(cells) in words and can_be_typed(cells, language):
            words[len(cells)].setdefault(cells, spelling)
    return words


def build(language: str, folder: Path, french: Path, excluded: Mapping[str, str]) -> None:
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    spelt_right = set(SpellChecker(language=language).word_frequency.keys())
    file, column = SENTENCES[language]
    uses = count_words(folder / file, column)

    common = common_base_forms(uses, lemmas)
    checked = [word for word in common if word.lower().translate(LIGATURES) in spelt_right]
    candidates = by_length(checked, language)
    never_answers = {word for words in excluded.values() for word in words.split()}

    # simplemma's French has too few forms: 5,500 of five letters, even with pyspellchecker's.
    forms = hunspell_forms(french) if language == "fr" else lemmas
    attested = [word for word, count in uses.items() if count >= MIN_USES and word.islower()]
    guesses = by_length([*spelt_right, *forms, *attested], language)
    refused = f"{excluded['slurs']} {excluded['not_words']}"
    never_guesses = set(cells_of(refused, language).split())

    target = BUNDLED / "words" / language
    target.mkdir(parents=True, exist_ok=True)
    for length, limit in CANDIDATES.items():
        commonest = list(candidates[length].values())[:limit]
        answers = [word for word in commonest if word not in never_answers]
        accepted = sorted(guesses[length].keys() - never_guesses)
        (target / f"answers-{length}.txt").write_bytes(as_lines(answers))
        (target / f"guesses-{length}.txt.gz").write_bytes(
            gzip.compress(as_lines(accepted), mtime=0)
        )
        print(f"{language}, {length} letters: {len(answers)} answers, {len(accepted)} guesses")


def as_lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the bundled word lists.")
    parser.add_argument("folder", type=Path, help="holds deu.txt.gz, fra.txt.gz and spa.txt.gz")
    parser.add_argument(
        "french", type=Path, help="Grammalecte's fr.dic and fr.aff, less the ending"
    )
    arguments = parser.parse_args()
    excluded = tomllib.loads(EXCLUDED.read_text(encoding="utf-8"))
    for language in SENTENCES:
        build(language, arguments.folder, arguments.french, excluded[language])


if __name__ == "__main__":
    main()
