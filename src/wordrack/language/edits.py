"""The words within a few edits of a typo."""

from collections.abc import Iterator
from os.path import commonprefix

from wordrack.lexicon.block import Block
from wordrack.lexicon.selection import Selection

LONG_WORD = 7  # From here on a third edit is worth looking for.


def edits(one: str, other: str) -> int:
    """How many edits apart two texts are, where a swap is one.

    >>> edits("teh", "the"), edits("fone", "phone")
    (1, 2)
    """
    same = len(commonprefix([one, other]))
    one, other = one[same:], other[same:]
    rows = [list(range(len(other) + 1))]
    for i, got in enumerate(one):
        above, row = rows[-1], [i + 1]
        for j, meant in enumerate(other):
            count = min(row[j] + 1, above[j + 1] + 1, above[j] + (got != meant))
            if i and j and got == other[j - 1] and meant == one[i - 1]:
                count = min(count, rows[-2][j - 1] + 1)
            row.append(count)
        rows.append(row)
    return rows[-1][-1]


def usual_distance(typed: str) -> int:
    """How far it is worth searching."""
    return 3 if len(typed) >= LONG_WORD else 2 if len(typed) > 2 else 1


def by_distance(words: Selection, typed: str, most: int) -> list[Selection]:
    """Those of some words that are 0, 1, ... `most` edits from a typo."""
    near: list[list[tuple[Block, int]]] = [[] for _ in range(most + 1)]
    for block, among in words.planes:
        nearer = 0
        for found, plane in zip(near, _within(block, among, typed, most), strict=True):
            if plane != nearer:
                found.append((block, plane ^ nearer))
                nearer = plane
    return list(map(Selection, near))


def _within(block: Block, among: int, typed: str, most: int) -> Iterator[int]:
    """The words at most 0, 1, ... `most` edits from a typo, where a swap is one edit.

    This is the usual table of edit distances, filled for all the words at once, and by diagonals.
    For a number of edits, `diagonals[shift][i]` holds the words whose first `i + shift` letters are
    that near the typo's first `i`. Only the diagonals that could still reach the end are filled.
    """
    size, places = len(typed), block.places
    gap, nothing = block.length - size, [0] * (size + 1)
    diagonals: dict[int, list[int]] = {}
    for spent in range(most + 1):
        before, diagonals, left = diagonals, {}, most - spent
        for shift in range(max(-spent, gap - left), min(spent, gap + left) + 1):
            first, last = max(0, -shift), min(size, block.length - shift)
            if first > last:
                continue
            wrong = before.get(shift, nothing)
            stray, omitted = before.get(shift + 1, nothing), before.get(shift - 1, nothing)
            cells = diagonals[shift] = nothing.copy()
            plane = cells[first] = among
            for i in range(first, last):
                having = places[i + shift]
                plane &= having[typed[i]]
                # Most cells are empty, and even `| 0` would copy a plane.
                if wrong[i]:
                    plane |= wrong[i]
                if stray[i]:
                    plane |= stray[i]
                if omitted[i + 1]:
                    plane |= omitted[i + 1]
                if i > first and wrong[i - 1]:
                    swapped = wrong[i - 1] & having[typed[i - 1]] & places[i + shift - 1][typed[i]]
                    plane = plane | swapped if swapped else plane
                cells[i + 1] = plane
        yield diagonals.get(gap, nothing)[size]
