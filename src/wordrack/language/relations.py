"""The words that a word leads to: its synonyms, its kinds, its opposites and its partners.

The section "relations" has two tables (see `lexicon.tables`). The first is lines of tiles, which
are the words that can be led to. The second is sorted lines: a word's or a phrase's tiles, and then
a field for each of `Related`, with tabs between. A field has a character for each word, in their
order in the first table: FIRST_STEP, plus how much further on it is than the word before.
"""

from itertools import accumulate
from typing import NamedTuple

from wordrack.lexicon.tables import SortedLines, split_tables

PART = "relations"
FIRST_STEP = 0x20


class Related(NamedTuple):
    """What one word leads to, as tiles with no inflection but in the last two."""

    synonyms: list[str]  # The closest that a thesaurus has.
    loose_synonyms: list[str]
    kinds: list[str]  # Of "tree": oak, and so on down.
    opposites: list[str]  # Antonyms, and words that mean much the same as those.
    before: list[str]  # The words that often stand just before it.
    after: list[str]


class Relations:
    """The section, searched where it lies."""

    def __init__(self, data: bytes) -> None:
        words, lines = split_tables(data)
        self._words, self._lines = words.decode().split(), SortedLines(lines)

    def of(self, tiles: str) -> Related:
        """What a word or a phrase leads to."""
        line = next(self._lines.after(tiles), "\t" * (len(Related._fields) - 1))
        return Related(*map(self._decoded, line.split("\t")))

    def _decoded(self, field: str) -> list[str]:
        places = accumulate([ord(each) - FIRST_STEP for each in field])
        return list(map(self._words.__getitem__, places))
