"""Set phrases, by the lengths of their words.

The section "idioms" is sorted lines (see `lexicon.tables`). A line's key is some lengths with
spaces between. The rest is the phrases that have them, as tiles with spaces, and commas between.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordrack.language.sayings import phrases_holding
from wordrack.lexicon.tables import SortedLines

PART = "idioms"

# In centibels. They were tuned on the reference Jumbles.
WHOLE_CREDIT, WORD_CREDIT, INSIDE_CREDIT = 150, 60, 40
SHORTEST_INSIDE = 2


class Idioms:
    """The section."""

    def __init__(self, data: bytes) -> None:
        self._data, self._lines = data, SortedLines(data)
        self.of_lengths = lru_cache(maxsize=512)(self._of_lengths)
        self._gapped = lru_cache(maxsize=64)(self._with_a_gap)

    def _of_lengths(self, lengths: tuple[int, ...]) -> frozenset[str]:
        """The phrases whose words have these lengths."""
        lines = self._lines.after(" ".join(map(str, lengths)))
        return frozenset(each for line in lines for each in line.split(","))

    def has(self, words: Sequence[str]) -> bool:
        """Whether some words are a set phrase."""
        return " ".join(words) in self.of_lengths(tuple(map(len, words)))

    def holding(self, words: str) -> Iterator[list[str]]:
        """The phrases that have some words in a row."""
        return phrases_holding(self._data, words)

    def fillers(self, before: Sequence[str], after: Sequence[str], length: int) -> list[str]:
        """The words of a length that make a set phrase between some others."""
        lengths = (*map(len, before), length, *map(len, after))
        return self._gapped(lengths, len(before)).get((*before, *after), [])

    def credit(self, words: Sequence[str]) -> int:
        """How much likelier some words are for being a set phrase, or for holding a long one."""
        if self.has(words):
            return WHOLE_CREDIT + WORD_CREDIT * (len(words) - 2)
        for size in range(len(words) - 1, SHORTEST_INSIDE - 1, -1):
            if any(self.has(words[at : at + size]) for at in range(len(words) - size + 1)):
                return INSIDE_CREDIT * (size - 1)
        return 0

    def _with_a_gap(self, lengths: tuple[int, ...], at: int) -> dict[tuple[str, ...], list[str]]:
        """By the other words, the word that the phrases of some lengths have at one place."""
        found: dict[tuple[str, ...], list[str]] = {}
        for words in map(str.split, self.of_lengths(lengths)):
            word = words.pop(at)
            found.setdefault(tuple(words), []).append(word)
        return found
