"""Finds the listed entries that best fit some odds, whatever their clue."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import fsum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordrack.language.entries import UNVETTED, EntryBlock
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS
from wordrack.lexicon.planes import Tally, bit_sieve, members, plane_of
from wordrack.lexicon.selection import Selection
from wordrack.puzzles.crossword.solving.letter_pairs import Odds
from wordrack.puzzles.crossword.solving.odds import bits_in

# An entry's *standing* is how often such entries are answers, in bits: one more is twice as often.
# These follow the answers of the grids that are tuned on, by kind, grade and rarity.
BEST_STANDING, WELL_KNOWN, UNSEEN, RARITY_A_BIT = 8, 560, 900, 80
LOST_BY_GRADE = (0, 0, 0.2, 0.5, 1, 2.4)
LOST_IF_UNVETTED, GAINED_BY_A_PHRASE = 2, 2
DEEPEST = 11  # A letter that is more bits than this behind a square's best is taken to be so many.
LEVELS_COUNTED = 10  # Entries that fit worse than the best by more bits than this add nothing.


class _Standings(NamedTuple):
    column: bytes
    planes: list[int]  # For each bit of the column.


_standings: "WeakKeyDictionary[Block, _Standings]" = WeakKeyDictionary()


class Fitting:
    """The entries that have a slot's length and breaks. Their *priors* add up to 1."""

    def __init__(self, entries: Selection, is_built_in: bool) -> None:
        self._is_built_in = is_built_in
        self._left = dict(entries.planes)
        self._total = max(
            1, sum(plane.bit_count() << level for level, _, plane in self._levels([]))
        )

    def prior(self, block: Block, number: int) -> float:
        """An entry's chance of being the answer, before any clue or crossing."""
        return (1 << self._standings(block).column[number]) / self._total

    def drop(self, block: Block, number: int) -> None:
        """Leave an entry out of what is found from now on."""
        self._left[block] &= ~(1 << number)

    def best(self, heard: list[Odds], count: int) -> tuple[list[tuple[Block, int]], float]:
        """Some entries that fit best, and the sum of prior times fit over all the others."""
        levels = sorted(self._levels(heard), key=lambda each: -each[0])
        found: list[tuple[Block, int]] = []
        rest = []
        for level, block, plane in levels:
            taken = list(islice(members(plane), count - len(found))) if len(found) < count else []
            found += [(block, number) for number in taken]
            rest.append((plane.bit_count() - len(taken)) * float(1 << level))
        scale = 1 / self._total
        for odds in heard:
            scale *= max(odds) / (1 << DEEPEST)
        return found, fsum(rest) * scale

    def _levels(self, heard: list[Odds]) -> Iterator[tuple[int, Block, int]]:
        """The planes of the entries whose standing and fit come to each number of bits.

        A tally adds them up for all entries at once. To it, each square adds a plane for each
        binary digit of its letters' gains.
        """
        gains = list(map(_gains, heard))
        for block, among in self._left.items():
            tally = Tally()
            for bit, plane in enumerate(self._standings(block).planes):
                tally.add(plane, 1 << bit)
            for place, by_gain in enumerate(gains):
                digits = [0] * DEEPEST.bit_length()
                for gain, codes in by_gain.items():
                    plane = 0
                    for code in codes:
                        plane |= block.at(place, block.alphabet.letters[code])
                    for bit in range(gain.bit_length()):
                        if gain >> bit & 1:
                            digits[bit] |= plane
                for bit, plane in enumerate(digits):
                    tally.add(plane, 1 << bit)
            for level, plane in islice(tally.highest_first(among), LEVELS_COUNTED):
                yield level, block, plane

    def _standings(self, block: Block) -> _Standings:
        if block not in _standings:
            # A user's list may have its rarities on any scale, so only its grades are read.
            rarities = block.rarities if self._is_built_in else bytes(block.count)
            spaced = block.spaced if isinstance(block, EntryBlock) else [""] * block.count
            phrases = (" " in each for each in spaced)
            column = bytes(map(_standing, block.marks, rarities, phrases))
            _standings[block] = _Standings(
                column, [plane_of(column, bit_sieve(bit)) for bit in range(4)]
            )
        return _standings[block]


@cache
def _standing(marks: int, rarity: int, is_phrase: int) -> int:
    lost = (min(max(rarity, WELL_KNOWN), UNSEEN) - WELL_KNOWN) / RARITY_A_BIT
    lost += LOST_BY_GRADE[marks & GRADE_BITS] + LOST_IF_UNVETTED * bool(marks & UNVETTED)
    return max(0, min(BEST_STANDING, round(BEST_STANDING - lost + GAINED_BY_A_PHRASE * is_phrase)))


def _gains(odds: Odds) -> dict[int, list[int]]:
    """A square's letters by their odds in whole bits, from DEEPEST for the best down to 1."""
    best, gains = max(odds), dict[int, list[int]]()
    least = best / (1 << DEEPEST)
    for code, each in enumerate(odds):
        if each > least:
            gains.setdefault(round(bits_in(each / least)), []).append(code)
    return gains
