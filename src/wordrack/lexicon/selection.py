"""A set of a lexicon's words, which can be counted, narrowed and paged without being listed."""

from __future__ import annotations

import heapq
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice, repeat, starmap
from operator import methodcaller
from typing import NamedTuple

from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, OFFENSIVE, UK_ONLY, US_ONLY, Entry, grade_marks
from wordrack.lexicon.planes import members, plane_with, sieve

Place = tuple[Block, int]  # A word, as its block and its number there.

FEWEST_LEAPT = 5000  # It is quicker to walk past fewer words than to find where they end.
SORTED_AT_ONCE = 300  # So many words are quicker to sort than to split into groups.


class Selection:
    """For each block that has any of the words, the plane of those words."""

    def __init__(self, planes: Iterable[tuple[Block, int]]) -> None:
        self.planes = [(block, plane) for block, plane in planes if plane]

    @classmethod
    def of(cls, places: Iterable[Place]) -> Selection:
        """The words at some places."""
        numbers: dict[Block, list[int]] = {}
        for block, number in places:
            numbers.setdefault(block, []).append(number)
        return cls((block, plane_with(each)) for block, each in numbers.items())

    def __len__(self) -> int:
        return sum([plane.bit_count() for _, plane in self.planes])

    def where(self, test: Callable[[Block], int]) -> Selection:
        """The words that are also in the plane that `test` gives for their block."""
        return Selection((block, plane & test(block)) for block, plane in self.planes)

    def without(self, others: Selection) -> Selection:
        """The words that are not among some others."""
        planes = dict(others.planes)
        return self.where(lambda block: ~planes.get(block, 0))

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

    def by_initial(self, letters: str) -> Iterator[Selection]:
        """The words in groups that start alike, in the order of `letters`."""
        return (self.where(methodcaller("at", 0, letter)) for letter in letters)

    def places(self) -> Iterator[Place]:
        """The words in no particular order."""
        return chain.from_iterable(starmap(_places, self.planes))

    def plain(self) -> list[str]:
        """The words' tiles, in no particular order."""
        return [block.word(number) for block, number in self.places()]

    def entries(self) -> list[Entry]:
        """The words' entries, in no particular order."""
        return [block.entry(number) for block, number in self.places()]

    def likeliest_first(self, start: int, stop: int) -> Iterable[Place]:
        """A slice of the words, in order of grade, then of frequency, then of the alphabet."""
        rest = self._past(start) if start > FEWEST_LEAPT else self
        leapt = len(self) - len(rest)
        if len(rest.planes) == 1:
            ranked: Iterable[Place] = rest.places()
        elif 2 * (stop - leapt) > len(rest):  # Merging pays only if it can stop early.
            ranked = sorted(rest.places(), key=_rank)
        else:
            ranked = heapq.merge(*starmap(_places, rest.planes), key=_rank)
        return islice(ranked, start - leapt, stop - leapt)

    def alphabetically(
        self, start: int, stop: int, *, as_text: bool = False, shared: int = 0
    ) -> Iterator[Place]:
        """A slice of the words, in the alphabet's own order, or `as_text` in Unicode's.

        Many words are first split by the letter after the `shared` ones that they all start with,
        so that little more than the slice is decoded.
        """
        longer = Selection(part for part in self.planes if part[0].length > shared)
        if self.is_worth_sorting(stop - start) or not longer.planes:
            key = Block.word if as_text else Block.codes
            yield from sorted(self.places(), key=lambda place: key(*place))[start:stop]
            return
        letters = longer.planes[0][0].alphabet.letters
        in_order = sorted(letters) if as_text else letters
        by_letter = (longer.where(methodcaller("at", shared, letter)) for letter in in_order)
        for group, first, last in slices_of(chain([self.without(longer)], by_letter), start, stop):
            yield from group.alphabetically(first, last, as_text=as_text, shared=shared + 1)

    def is_worth_sorting(self, wanted: int) -> bool:
        """Whether sorting all the words is a quick way to a slice of so many."""
        return len(self) <= SORTED_AT_ONCE + 2 * wanted

    def _past(self, most: int) -> Selection:
        """The selection without its likeliest words: as near to `most` as can be cheaply dropped.

        Bisection finds a word of the largest block that at most `most` words come before.
        """
        largest = max(self.planes, key=lambda part: part[1].bit_count())[0]

        def from_pivot(number: int) -> Selection:
            rank = largest.rank(number)
            return self.where(lambda b: -1 << bisect_left(range(b.count), rank, key=b.rank))

        size, pivots = len(self), range(largest.count)
        too_far = bisect_right(pivots, most, key=lambda number: size - len(from_pivot(number)))
        return from_pivot(too_far - 1) if too_far else self


class WordFilter(NamedTuple):
    """Which words a player wants: the rarest grade, whose spellings, and whether offensive ones."""

    level: str = "obscure"
    dialect: str = "any"
    offensive: bool = False

    def passing(self, block: Block) -> int:
        """The plane of a block's words that pass."""
        return block.marked(_filter_sieve(self, hidden=False))

    def shown(self, words: Selection) -> Selection:
        """The words that pass."""
        table = _filter_sieve(self, hidden=False)
        return Selection([(block, plane & block.marked(table)) for block, plane in words.planes])

    def hidden(self, words: Selection) -> int:
        """How many words would pass, were they not offensive."""
        table = _filter_sieve(self, hidden=True)
        return sum([(plane & block.marked(table)).bit_count() for block, plane in words.planes])


def page_of(
    groups: Iterable[Selection],
    offset: int = 0,
    limit: int | None = None,
    order: Callable[[Selection, int, int], Iterable[Place]] = Selection.likeliest_first,
) -> Iterator[Entry]:
    """A page of the words, taking the groups in turn and each group in `order`."""
    stop = sys.maxsize if limit is None else offset + limit
    for group, first, last in slices_of(groups, offset, stop):
        for block, number in order(group, first, last):
            yield block.entry(number)


def slices_of(
    groups: Iterable[Selection], start: int, stop: int
) -> Iterator[tuple[Selection, int, int]]:
    """Each group that a slice of them all reaches, with the slice's start and stop within it."""
    for group in groups:
        size = len(group)
        if max(0, start) < min(size, stop):
            yield group, max(0, start), min(size, stop)
        start, stop = start - size, stop - size
        if stop <= 0:
            return


def _places(block: Block, plane: int) -> Iterator[Place]:
    return zip(repeat(block), members(plane))


def _rank(place: Place) -> tuple[int, int, bytes]:
    return place[0].rank(place[1])


@cache
def usage_sieve(level: str, dialect: str) -> bytes:
    """Passes the marks of words no rarer than `level`, less the other dialect's."""
    rarest = grade_marks(level)
    foreign = {"any": 0, "us": UK_ONLY, "uk": US_ONLY}[dialect]
    return sieve(lambda marks: marks & GRADE_BITS <= rarest and not marks & foreign)


@cache
def _filter_sieve(wanted: WordFilter, *, hidden: bool) -> bytes:
    """Passes the marks of the words that a filter lets through, or else of those that it hides."""
    usual, passed = usage_sieve(wanted.level, wanted.dialect), ord("1")
    barred = 0 if wanted.offensive else OFFENSIVE
    return sieve(lambda marks: usual[marks] == passed and bool(marks & barred) == hidden)


@cache
def inoffensive_sieve() -> bytes:
    """Passes the marks of words that are not offensive."""
    return sieve(lambda marks: not marks & OFFENSIVE)
