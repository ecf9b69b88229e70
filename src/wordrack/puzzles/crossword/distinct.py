"""The distinct tiles of some entries, which are counted and looked up without being decoded."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, compress
from operator import and_
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordrack.lexicon.block import Block
from wordrack.lexicon.planes import flags_of, members
from wordrack.lexicon.selection import Place, Selection

# So many entries are decoded in about a millisecond. More are dealt with by tables that cover their
# whole block, which take some milliseconds to make but are kept.
FEW = 1000

# The two blocks may be of different lexicons, and neither must keep the other in memory.
_shared: "WeakKeyDictionary[Block, WeakKeyDictionary[Block, tuple[array[int], array[int]]]]"
_shared = WeakKeyDictionary()


class Twins(NamedTuple):
    """Entries of two blocks that have the same tiles, as pairs of their numbers there."""

    first: Block
    second: Block
    numbers: list[tuple[int, int]]


class DistinctTiles:
    """A selection as a set of tiles.

    Game words, entries and a user's phrases have separate blocks, so the same tiles may be in up to
    three: china, and China. They count once here.
    """

    def __init__(self, entries: Selection) -> None:
        self.entries = entries
        self._by_length: dict[int, list[tuple[Block, int]]] = defaultdict(list)
        for block, plane in entries.planes:
            self._by_length[block.length].append((block, plane))
        self._are_few = len(entries) <= FEW
        self._found: dict[str, list[Place]] = {}

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        return iter(self._decoded)

    def __contains__(self, tiles: str) -> bool:
        return len(tiles) in self._by_length and bool(self.places(tiles))

    def places(self, tiles: str) -> list[Place]:
        """The entries that have some tiles, in the order of their blocks."""
        if self._are_few:
            return self._decoded.get(tiles, [])
        if tiles not in self._found:
            self._found[tiles] = [
                (block, number)
                for block, plane in self._by_length.get(len(tiles), ())
                if (number := block.number_of(tiles, plane)) is not None
            ]
        return self._found[tiles]

    @cached_property
    def twins(self) -> list[Twins]:
        """Every pair of entries that have the same tiles."""
        return [
            _twins(*first, *second)
            for parts in self._by_length.values()
            for first, second in combinations(parts, 2)
        ]

    @cached_property
    def _decoded(self) -> dict[str, list[Place]]:
        places: dict[str, list[Place]] = {}
        for block, number in self.entries.places():
            places.setdefault(block.word(number), []).append((block, number))
        return places

    @cached_property
    def _size(self) -> int:
        repeats: dict[Block, set[int]] = defaultdict(set)
        for twins in self.twins:
            repeats[twins.second].update(number for _, number in twins.numbers)
        return len(self.entries) - sum(map(len, repeats.values()))


def _twins(first: Block, first_plane: int, second: Block, second_plane: int) -> Twins:
    if first_plane.bit_count() + second_plane.bit_count() <= FEW:
        numbers = {first.codes(number): number for number in members(first_plane)}
        pairs = ((numbers.get(second.codes(each)), each) for each in members(second_plane))
        return Twins(first, second, [(one, other) for one, other in pairs if one is not None])
    ones, others = _shared_by(first, second)
    has_one = flags_of(first_plane).ljust(first.count, b"\0").__getitem__
    has_other = flags_of(second_plane).ljust(second.count, b"\0").__getitem__
    has_both = map(and_, map(has_one, ones), map(has_other, others))
    return Twins(first, second, list(compress(zip(ones, others, strict=True), has_both)))


def _shared_by(first: Block, second: Block) -> tuple["array[int]", "array[int]"]:
    """The entries that two blocks both have: their numbers in the first, and in the second."""
    known = _shared.setdefault(first, WeakKeyDictionary())
    if second not in known:
        theirs = dict(zip(second.all_codes(), range(second.count), strict=True))
        ones, others = array("I"), array("I")
        for number, found in enumerate(map(theirs.get, first.all_codes())):
            if found is not None:
                ones.append(number)
                others.append(found)
        known[second] = ones, others
    return known[second]
