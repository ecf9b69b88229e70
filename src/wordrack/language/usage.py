"""Vectors of how words are used in running text, which know of names, brands and slang too.

Unlike those of `language.vectors`, they are of words as they are met, with their inflections. Each
dimension has two bits, `high` and `low`, which stand for -3, -1, 1 or 3. The less useful words have
only the first.

The section "usage" has five tables (see `lexicon.tables`) for each length from 1:

    words        lines of tiles or of digits, those with two bits first
    rarities     a byte for each word, in units of RARITY_UNIT
    blandnesses  a byte for each word; see `Use`
    highs, lows  WIDTH bytes for each word that has them

*Nearness* is about 0 for unrelated words, and about 170 for a word and itself.
"""

import struct
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from math import isqrt
from operator import mul
from typing import NamedTuple

from wordrack.lexicon.planes import Tally, bit_sieve, members, plane_of
from wordrack.lexicon.tables import split_tables

PART = "usage"
WIDTH = 36
BITS = 8 * WIDTH
RARITY_UNIT = 4
TABLES = 5
FINE_SCALE, COARSE_SCALE = 15, 8  # What a unit is worth, with two bits and with one.

_LANES = struct.Struct(f">{BITS}I")
_PLANES = [bytes(ord("01"[level >> bit & 1]) for level in range(256)) for bit in range(3)]
_VOTES = (-2, -2, -1, 0, 0, 1, 2, 2)  # What a dimension counts for in a rough search, by its level.
_WHOLE = 21 * BITS  # The product of a word and a topic whose bits are all alike.
_NEARNESS_UNIT = 147  # Brings that product, times a scale, to a nearness.


class Use(NamedTuple):
    """What is known of one word."""

    high: int
    low: int
    scale: int
    rarity: int
    blandness: int  # How near it is to texts at large, whatever they are about.


class Topic:
    """The weighted sum of some words, rounded to three bits a dimension."""

    def __init__(self, weighted: Sequence[tuple[Use, int]]) -> None:
        lanes = sum(
            weight * use.scale * (2 * _in_lanes(use.high) + _in_lanes(use.low))
            for use, weight in weighted
        )
        middle = sum(weight * use.scale for use, weight in weighted) * 3 * (2 * ord("0") + 1)
        values = [2 * each - middle for each in _LANES.unpack(lanes.to_bytes(_LANES.size))]
        step = 1 + isqrt(sum(map(mul, values, values)) // BITS) * 6 // 10
        self.levels = levels = bytes([min(7, max(0, each // step + 4)) for each in values])
        self._low, self._middle, self._high = (int(levels.translate(each), 2) for each in _PLANES)

    def nearness(self, use: Use) -> int:
        """How near a word is."""
        high, low, scale, _, _ = use
        apart = (
            8 * (high ^ self._high).bit_count()
            + 4 * ((high ^ self._middle).bit_count() + (low ^ self._high).bit_count())
            + 2 * ((high ^ self._low).bit_count() + (low ^ self._middle).bit_count())
            + (low ^ self._low).bit_count()
        )
        return (_WHOLE - 2 * apart) * scale // _NEARNESS_UNIT


def _in_lanes(bits: int) -> int:
    """Each bit as the digit that writes it, in 32 bits of its own, so that rows can be added."""
    return int.from_bytes(f"{bits:0{BITS}b}".encode("utf-32-be"))


class _Shelf:
    """The words of one length."""

    def __init__(self, tables: Sequence[bytes]) -> None:
        words, self._rarities, self._blandnesses, self._highs, self._lows = tables
        self.words = words.decode().split()
        self.places = dict(zip(self.words, range(len(self.words)), strict=True))

    def __getitem__(self, place: int) -> Use:
        at = place * WIDTH
        high, low = int.from_bytes(self._highs[at : at + WIDTH]), self._lows[at : at + WIDTH]
        rarity, blandness = self._rarities[place] * RARITY_UNIT, self._blandnesses[place]
        if low:
            return tuple.__new__(Use, (high, int.from_bytes(low), FINE_SCALE, rarity, blandness))
        return tuple.__new__(Use, (high, high, COARSE_SCALE, rarity, blandness))

    @cached_property
    def planes(self) -> list[int]:
        """For each dimension, the words whose `high` bit is set there."""
        columns = (self._highs[at::WIDTH] for at in range(WIDTH))
        return [plane_of(each, bit_sieve(7 - bit)) for each in columns for bit in range(8)]


class Usage:
    """The section. The words of a length are read when one is first asked for."""

    def __init__(self, data: bytes) -> None:
        self._tables = split_tables(data)
        self._shelves: dict[int, _Shelf] = {}

    def get(self, word: str) -> Use | None:
        """A word's use, if it is known."""
        shelf = self._shelves.get(len(word)) or self._shelf(len(word))
        place = shelf.places.get(word)
        return None if place is None else shelf[place]

    def of_length(self, length: int) -> list[str]:
        """The words of a length."""
        return self._shelf(length).words

    def nearest(self, topic: Topic, length: int, count: int) -> list[str]:
        """At most so many words of a length that are roughly the nearest to a topic."""
        shelf, votes = self._shelf(length), Tally()
        everything = (1 << len(shelf.words)) - 1
        for plane, level in zip(shelf.planes, topic.levels, strict=True):
            if weight := _VOTES[level]:
                votes.add(plane if weight > 0 else everything ^ plane, abs(weight))
        totals = range(2 * BITS + 1)
        least = bisect_left(
            totals, True, key=lambda n: votes.at_least(n, everything).bit_count() <= count
        )
        return [shelf.words[place] for place in members(votes.at_least(least, everything))]

    def _shelf(self, length: int) -> _Shelf:
        if length not in self._shelves:
            tables = self._tables[TABLES * (length - 1) : TABLES * length]
            self._shelves[length] = _Shelf(tables or [b""] * TABLES)
        return self._shelves[length]
