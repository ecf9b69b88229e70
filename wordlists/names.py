"""Writes the names of a language that is graded by frequency alone, as an `entries` section."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import starmap

from wordlists.frequencies import rarities
from wordlists.graded import GRADE_UP_TO_RARITY, offensive_test
from wordlists.languages import language_named
from wordrack.language.entries import PART, RARITY_UNIT
from wordrack.lexicon.entry import OFFENSIVE, grade_marks
from wordrack.lexicon.tables import join_tables
from wordrack.lists.packed import PART_SUFFIX

SHORTEST, LONGEST, MOST_FORMS = 2, 25, 3
UNCOUNTED_RARITY = 900
# Frequencies take no notice of capitals, so a name that spells a game word, or that is several
# words, is taken to be at least this rare.
COMMONEST_UNSURE = 600
_WRITABLE = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def names_in(
    language: str, listed: Iterable[str], words: Collection[str], most: int | None = None
) -> list[str]:
    """The `most` commonest of the listed forms that have a capital and are no game words."""
    alphabet, counted = language_named(language).alphabet, rarities(language)
    found = {
        each
        for each in listed
        if each[:1].isupper() and each not in words and _WRITABLE.fullmatch(each)
        if SHORTEST <= len(alphabet.fold_word(_letters(each)) or "") <= LONGEST
    }
    return sorted(found, key=lambda each: (_rarity(each, counted), each))[:most]


def name_files(language: str, names: Iterable[str], words: Iterable[str]) -> dict[str, bytes]:
    """The section for some names and abbreviations, given the written forms of the game words."""
    fold, counted = language_named(language).alphabet.fold_word, rarities(language)
    taken, is_offensive = set(map(fold, words)), offensive_test(language)
    forms: dict[str, list[str]] = defaultdict(list)
    for name in sorted(names, key=lambda each: (_rarity(each, counted), each.swapcase())):
        forms[fold(_letters(name)) or ""].append(name)

    def row(tiles: str, written: list[str]) -> tuple[int, int, str, str]:
        rarity = max(_rarity(written[0], counted), COMMONEST_UNSURE * (tiles in taken))
        grades = (grade for most, grade in GRADE_UP_TO_RARITY.items() if rarity <= most)
        grade = grade_marks(next(grades) if rarity < UNCOUNTED_RARITY else "obscure")
        return grade, round(rarity / RARITY_UNIT), tiles, "/".join(written[:MOST_FORMS])

    rows, tables = sorted(starmap(row, forms.items())), []
    for length in range(1, LONGEST + 1):
        own = [each for each in rows if len(each[2]) == length]
        tables.append(bytes(grade | OFFENSIVE * is_offensive(tiles) for grade, _, tiles, _ in own))
        tables.append(bytes(rarity for _, rarity, _, _ in own))
        tables.append("\n".join(written for *_, written in own).encode())
    return {PART + PART_SUFFIX: join_tables(tables)}


def _letters(name: str) -> str:
    return re.sub("[ '.-]", "", name)


def _rarity(name: str, counted: dict[str, int]) -> int:
    words = [counted.get(each, UNCOUNTED_RARITY) for each in re.split("[ -]", name.casefold())]
    return min(UNCOUNTED_RARITY, max(*words, COMMONEST_UNSURE * (len(words) > 1)))
