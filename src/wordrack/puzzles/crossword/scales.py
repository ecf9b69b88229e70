"""Weighs evidence: a weighted sum, plus a small network for what counts only in combination.

The network has one hidden layer. A unit is a weighted sum of the evidence and of the kind of clue,
and counts only if it is above 0: the first half of them for the answer, and the rest against it.
The sums are all taken at once, each in LANE bits of one whole number.
"""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul

from wordrack.puzzles.crossword.units import UNITS
from wordrack.puzzles.crossword.weights import WEIGHTS

LANE = 32
BIAS = "bias"  # The name of the units' constant terms.
_COUNT = len(UNITS[BIAS])
_LANES = struct.Struct(f"<{1 + _COUNT}I")
_ZERO = 1 << LANE - 1  # Added to each lane, so that none is negative.
_ONES = sum(1 << LANE * at for at in range(1 + _COUNT))


@cache
def _packed(names: tuple[str, ...]) -> list[int]:
    """For each name its plain weight, and then its weight in each unit."""
    rows = ((WEIGHTS.get(name, 0), *UNITS[name]) for name in names)
    return [sum(weight << LANE * at for at, weight in enumerate(row)) for row in rows]


class Scales:
    """Scales for evidence that has some fields, set for one kind of clue."""

    def __init__(self, fields: tuple[str, ...], setting: Mapping[str, int]) -> None:
        self._weights = _packed(fields)
        constants = map(mul, _packed((*setting, BIAS)), (*setting.values(), 1))
        self._start = _ZERO * _ONES + sum(constants)

    def weigh(self, evidence: Sequence[int]) -> int:
        """The score of a value for each field."""
        lanes = sum(map(mul, self._weights, evidence), self._start)
        plain = (lanes & 2 * _ZERO - 1) - _ZERO
        above_zero = lanes >> LANE - 1 & _ONES
        units: tuple[int, ...] = _LANES.unpack(
            (lanes & above_zero * (_ZERO - 1)).to_bytes(_LANES.size, "little")
        )
        return plain + sum(units[1 : 1 + _COUNT // 2]) - sum(units[1 + _COUNT // 2 :])
