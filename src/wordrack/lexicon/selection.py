"""A set of a lexicon's words, which can be counted, narrowed and paged without being listed."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, OFFENSIVE, UK_ONLY, US_ONLY, Entry, grade_marks
from wordrack.lexicon.planes import members, sieve

Place = tuple[Block, int]  # A word, as its block and its number there.


class Selection:
    """For each block that has any of the words, the plane of those words."""

    def __init__(self, planes: Iterable[tuple[Block, int]]) -> None:
        self.planes = [(block, plane) for block, plane in planes if plane]

    def __len__(self) -> int:
        return sum(plane.bit_count() for _, plane in self.planes)

    def where(self, test: Callable[[Block], int]) -> Selection:
        """The words that are also in the plane that `test` gives for their block."""
        return Selection((block, plane & test(block)) for block, plane in self.planes)

    def within(self, level: str, dialect: str) -> Selection:
        """The words no rarer than `level`, less the other dialect's spellings."""
        table = usage_sieve(level, dialect)
        return self.where(lambda block: block.marked(table))

    def inoffensive(self) -> Selection:
        """The words that are neither slurs nor obscenities."""
        table = inoffensive_sieve()
        return self.where(lambda block: block.marked(table))

    def longest_first(self) -> list[Selection]:
        """The words in groups of one length."""
        return [Selection([part]) for part in sorted(self.planes, key=lambda part: -part[0].length)]

    def likeliest_first(self) -> Iterator[Place]:
        """The words by grade, then by frequency, then alphabetically."""
        runs = [_places(block, plane) for block, plane in self.planes]
        return heapq.merge(*runs, key=lambda place: place[0].rank(place[1]))

    def alphabetically(self) -> Iterator[Place]:
        """The words in the alphabet's own order."""
        places = [place for block, plane in self.planes for place in _places(block, plane)]
        return iter(sorted(places, key=lambda place: place[0].codes(place[1])))


def page_of(
    groups: Iterable[Selection],
    offset: int = 0,
    limit: int | None = None,
    order: Callable[[Selection], Iterator[Place]] = Selection.likeliest_first,
) -> list[Entry]:
    """A page of the words, taking the groups in turn and each group in `order`."""
    entries: list[Entry] = []
    for group in groups:
        size = len(group)
        end = size if limit is None else min(size, offset + limit - len(entries))
        if offset < end:
            entries += [block.entry(number) for block, number in islice(order(group), offset, end)]
        offset = max(0, offset - size)
        if len(entries) == limit:
            break
    return entries


def _places(block: Block, plane: int) -> Iterator[Place]:
    return ((block, number) for number in members(plane))


@cache
def usage_sieve(level: str, dialect: str) -> bytes:
    """Passes the marks of words no rarer than `level`, less the other dialect's."""
    rarest = grade_marks(level)
    foreign = {"any": 0, "us": UK_ONLY, "uk": US_ONLY}[dialect]
    return sieve(lambda marks: marks & GRADE_BITS <= rarest and not marks & foreign)


@cache
def inoffensive_sieve() -> bytes:
    """Passes the marks of words that are not offensive."""
    return sieve(lambda marks: not marks & OFFENSIVE)
