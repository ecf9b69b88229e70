"""Seeded chance that is the same in every Python, which `random` does not promise."""

import os
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from wordrack.lexicon.planes import first_members

_WORD = 2**64 - 1

T = TypeVar("T")


class Dice:
    """The SplitMix64 generator of Steele, Lea and Flood. With no seed it picks one."""

    def __init__(self, seed: int | None) -> None:
        self.seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        self._state = self.seed

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return (mixed ^ mixed >> 31) * bound >> 64

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One of the keys, each as likely as its weight."""
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_right(totals, self.below(totals[-1]))]

    def member(self, plane: int) -> int:
        """The number of one of a plane's set bits."""
        return first_members(plane, self.below(plane.bit_count()) + 1).bit_length() - 1

    def shuffled(self, items: list[T]) -> list[T]:
        """The items in a random order."""
        items = items.copy()
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items
