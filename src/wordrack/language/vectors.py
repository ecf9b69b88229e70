"""Word vectors, which say how near two stems are in meaning.

The section "vectors" has WIDTH bytes for each stem, in the order of their codes. Each bit is the
sign of one dimension, so two stems are the nearer the more bits they share. Their *nearness* is
the bits shared, less half of BITS: about 0 if they are unrelated.
"""

from collections.abc import Iterable, Sequence

from wordrack.language.stems import FIRST_CODE
from wordrack.lexicon.planes import Tally

PART = "vectors"
WIDTH = 48
BITS = 8 * WIDTH
_ALL_BITS = (1 << BITS) - 1


class Vectors:
    """The section."""

    def __init__(self, data: bytes) -> None:
        self._rows = [int.from_bytes(data[at : at + WIDTH]) for at in range(0, len(data), WIDTH)]

    def __getitem__(self, code: str) -> int:
        return self._rows[ord(code) - FIRST_CODE]

    def of(self, codes: Iterable[str]) -> list[int]:
        """The vectors of some stems."""
        rows = self._rows
        return [rows[ord(code) - FIRST_CODE] for code in codes]

    def middle(self, weighted: Sequence[tuple[str, int]]) -> int:
        """The vector of a weighted sum of stems."""
        votes = Tally()
        for code, weight in weighted:
            votes.add(self[code], weight)
        return votes.at_least(sum(weight for _, weight in weighted) // 2 + 1, _ALL_BITS)
