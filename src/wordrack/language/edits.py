"""The words within a few edits of a typo."""

from collections.abc import Iterator, Mapping, Sequence

from wordrack.lexicon.block import Block
from wordrack.lexicon.selection import Selection

LONG_WORD = 7  # From here on a third edit is worth looking for.

# For some number of edits and some shift, item i is the plane of the words whose first i + shift
# letters are within that many edits of a typo's first i.
Diagonal = list[int]
Places = Sequence[Mapping[str, int]]  # As a block has them.


def edits(one: str, other: str) -> int:
    """How many edits apart two texts are, where a swap is one.

    >>> edits("teh", "the"), edits("fone", "phone")
    (1, 2)
    """
    start, end = shared_ends(one, other)
    one, other = one[start : len(one) - end], other[start : len(other) - end]
    earlier, above, before = list[int](), list(range(len(other) + 1)), ""
    for got in one:
        row = [count := above[0] + 1]
        for j, meant in enumerate(other):
            if got == meant:
                count = above[j]
            elif meant == before and j and got == other[j - 1]:
                count = 1 + min(count, above[j], above[j + 1], earlier[j - 1])
            else:
                count = 1 + min(count, above[j], above[j + 1])
            row.append(count)
        earlier, above, before = above, row, got
    return above[-1]


def shared_ends(one: str, other: str, spare: int = 0) -> tuple[int, int]:
    """How many letters two texts share at their starts and then at their ends, less `spare` each.

    >>> shared_ends("recieve", "receive")
    (3, 2)
    """
    start, end, shorter = 0, 0, min(len(one), len(other))
    while start < shorter and one[start] == other[start]:
        start += 1
    start = start - spare if start > spare else 0
    while start + end < shorter and one[~end] == other[~end]:
        end += 1
    return start, end - spare if end > spare else 0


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

    This is the usual table of edit distances, filled for all the words at once. Only the diagonals
    that could still reach its end are filled.
    """
    size, length = len(typed), block.length
    gap, nothing = length - size, [0] * (size + 1)
    fewer = {0: _unedited(block.places, among, typed)}
    yield 0 if gap else fewer[0][size]
    for spent in range(1, most + 1):
        left, now = most - spent, {}
        for shift in range(max(-spent, gap - left, -size), min(spent, gap + left, length) + 1):
            beside = (
                fewer.get(shift - 1, nothing),
                fewer.get(shift, nothing),
                fewer.get(shift + 1, nothing),
            )
            # The typo's letters that are compared. Before those, the edits would do for any word.
            steps = range(spent - max(0, shift), min(size, length - shift))
            if not left:
                yield _last_cell(block.places, among, typed, shift, steps, beside)
                return
            now[shift] = _diagonal(block.places, among, typed, shift, steps, beside)
        fewer = now
        yield now.get(gap, nothing)[size]


def _unedited(places: Places, among: int, typed: str) -> Diagonal:
    """The words that start as the typo does."""
    cells = [among] + [0] * len(typed)
    for i, (having, letter) in enumerate(zip(places, typed, strict=False), 1):
        if not (among := among & having[letter]):
            break
        cells[i] = among
    return cells


def _diagonal(
    places: Places, among: int, typed: str, shift: int, steps: range, beside: Sequence[Diagonal]
) -> Diagonal:
    """A diagonal, from the three `beside` it that have one edit fewer."""
    omitted, wrong, stray = beside
    cells, first, plane = [0] * (len(typed) + 1), max(0, -shift), among
    for i in range(first, min(steps.start, steps.stop) + 1):
        cells[i] = among
    for i in steps:
        having = places[i + shift]
        plane &= having[typed[i]]
        # Most cells are empty, and even `| 0` would copy a plane.
        if stray[i]:
            plane |= stray[i]
        if omitted[i + 1]:
            plane |= omitted[i + 1]
        if wrong[i]:
            plane |= wrong[i]
        if i > first and wrong[i - 1]:
            plane |= wrong[i - 1] & having[typed[i - 1]] & places[i + shift - 1][typed[i]]
        cells[i + 1] = plane
    return cells


def _last_cell(
    places: Places, among: int, typed: str, shift: int, steps: range, beside: Sequence[Diagonal]
) -> int:
    """The end of the diagonal that has no edit to spare.

    Few words end as the typo does, so it is quicker to work back to where the last edit was.
    """
    omitted, wrong, stray = beside
    found, ending, first = 0, among, max(0, -shift)
    for i in reversed(steps):
        having = places[i + shift]
        edited = ending & stray[i] | ending & omitted[i + 1] | ending & wrong[i]
        if i > first and wrong[i - 1]:
            edited |= ending & wrong[i - 1] & having[typed[i - 1]] & places[i + shift - 1][typed[i]]
        found, ending = found | edited if edited else found, ending & having[typed[i]]
        if not ending:
            return found
    return found | ending
