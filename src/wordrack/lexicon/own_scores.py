"""The scores that a user has given to entries, from 0 to 100.

A section has two tables (see `tables`) for each length from 1: the entries' letter codes, end to
end, and a byte for each entry. A list has one section, and its changes another.
"""

from collections.abc import Collection, Iterable

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.tables import join_tables, split_tables

OWN_SCORES, CHANGED_SCORES = "own-scores", "changed-scores"
BEST_SCORE = 100
HIGHEST_SCORE = 255  # Some setters mark their favourites with more than the best score.


def are_scores(numbers: Collection[float]) -> bool:
    """Whether nine in ten of a list's numbers look like a setter's scores."""
    return 10 * sum(0 <= n <= HIGHEST_SCORE for n in numbers) >= 9 * max(1, len(numbers))


def pack_scores(scores: Iterable[tuple[str, int]], alphabet: Alphabet) -> bytes:
    """The section for some tiles and their scores. Tiles that come twice keep the later score."""
    tables: list[bytearray] = []
    for tiles, score in scores:
        tables += [bytearray() for _ in range(2 * len(tiles) - len(tables))]
        tables[2 * len(tiles) - 2] += alphabet.encode(tiles)
        tables[2 * len(tiles) - 1].append(score)
    return join_tables(list(map(bytes, tables)))


class OwnScores:
    """The section.

    >>> english = Alphabet("en", "abcdefghijklmnopqrstuvwxyz")
    >>> OwnScores(pack_scores([("cab", 60), ("oboe", 40)], english)).of_length(3)
    {b'\\x02\\x00\\x01': 60}
    """

    def __init__(self, data: bytes) -> None:
        self._tables = split_tables(data)

    def of_length(self, length: int) -> dict[bytes, int]:
        """The scores of the entries of one length, by their letter codes."""
        codes, scores = self._tables[2 * length - 2 : 2 * length] or (b"", b"")
        each = (codes[at : at + length] for at in range(0, len(codes), length))
        return dict(zip(each, scores, strict=False))
