"""An answer that no list holds, as a chain of letters in which each depends on the one before."""

import struct
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from operator import mul

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered

Odds = list[float]  # For each letter of the alphabet in turn.

LONGEST_SAMPLED, SAMPLED_A_LENGTH = 9, 800
BREAK_SHARE = 0.2  # So often, one word ends and another starts between two letters.
_UNIT = 1 << 28  # The whole number that stands for 1. A sum of products of two fits in 64 bits.


class LetterPairs:
    """Learned from a lexicon's likeliest words. `shares` are how often each letter comes."""

    def __init__(self, lexicon: Lexicon) -> None:
        size = len(lexicon.alphabet.letters)
        blocks = [block for block, _ in lexicon.words(2, LONGEST_SAMPLED).planes]
        words = [b.codes(n) for b in blocks for n in range(min(b.count, SAMPLED_A_LENGTH))]
        pairs = Counter(pair for word in words for pair in pairwise(word))

        def shares_of(counts: Sequence[int]) -> Odds:
            total = sum(counts) + size
            return [(1 + count) / total for count in counts]

        def shares_in(codes: bytes) -> Odds:
            return shares_of([codes.count(code) for code in range(size)])

        self.shares = shares_in(b"".join(words))
        self._first = shares_in(bytes(word[0] for word in words))
        last = shares_in(bytes(word[-1] for word in words))
        self._last = [(1 + end / share) / 2 for end, share in zip(last, self.shares, strict=True)]
        self._next = [
            [
                (1 - BREAK_SHARE) * within + BREAK_SHARE * first
                for within, first in zip(
                    shares_of([pairs[a, b] for b in range(size)]), self._first, strict=True
                )
            ]
            for a in range(size)
        ]
        # Each row is packed into one integer, so that a step along the chain takes one sum.
        self._lanes = struct.Struct(f"<{size}Q")
        self._forwards = list(map(self._packed, self._next))
        self._backwards = list(map(self._packed, zip(*self._next, strict=True)))

    def chance(self, codes: bytes) -> float:
        """The chance of some letters, among all that are as many."""
        chance = self._first[codes[0]] * self._last[codes[-1]]
        for a, b in pairwise(codes):
            chance *= self._next[a][b]
        return chance

    def spread(self, heard: list[Odds]) -> tuple[float, list[Odds]]:
        """Given each square's odds: how well the chain fits them all, and what it says of each.

        What it says of a square leaves out that square's own odds, and is on any scale.
        """
        ahead: list[Sequence[float]] = [self._first]
        behind: list[Sequence[float]] = [self._last]
        fit = 1.0
        for odds in heard[:-1]:
            following, scale = self._step(ahead[-1], odds, self._forwards)
            ahead.append(following)
            fit *= scale
        for odds in heard[:0:-1]:
            behind.append(self._step(behind[-1], odds, self._backwards)[0])
        said = [list(map(mul, *each)) for each in zip(ahead, reversed(behind), strict=True)]
        return fit * fsum(map(mul, said[-1], heard[-1])), said

    def _step(
        self, before: Sequence[float], odds: Odds, rows: list[int]
    ) -> tuple[Sequence[float], float]:
        """The weights of the next square's letters, and what they must be multiplied by."""
        weights = list(map(mul, before, odds))
        scale = _UNIT / max(weights)
        packed = sum(map(mul, map(int, map(scale.__mul__, weights)), rows))
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little")), 1 / (scale * _UNIT)

    def _packed(self, row: Sequence[float]) -> int:
        return int.from_bytes(self._lanes.pack(*(1 + int(each * _UNIT) for each in row)), "little")


letter_pairs_of = remembered(2)(LetterPairs)
