"""The order of answers when there is no clue to rank by: by cost, and then by their tiles."""

from collections.abc import Iterable, Iterator

from wordrack.language.scores import Scoring
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, UNCOUNTED
from wordrack.lexicon.planes import Tally, bit_sieve, plane_of
from wordrack.lexicon.selection import Place, Selection, slices_of

# Rarities are in centibels: 100 more is ten times rarer.
UNSEEN = 900  # A word that is rarer than this, or was never counted, is taken to be this rare.
GRADE_COST = 30  # Each step towards obscure adds this to rarity.
_SCORE_BITS = 0b1111111


class Likelihood:
    """Finds a slice of that order, and decodes little more than the slice.

    Planes split the words in two by cost, again and again. A half that lies outside the slice is
    only counted.
    """

    def __init__(self, scoring: Scoring) -> None:
        # A user's list is ranked by its own numbers alone, which may be on any scale.
        is_built_in = scoring.lexicon.is_built_in
        self._rarest, self._step = (UNSEEN, GRADE_COST) if is_built_in else (UNCOUNTED, 0)
        # Where the user has rescored entries, a point of score outweighs all else.
        self._scoring, self._dearest = scoring, self._rarest + self._step * GRADE_BITS
        self._point = 1 << self._dearest.bit_length() if scoring.is_rescored else 0
        self._tallies: dict[Block, Tally] = {}

    def cost(self, block: Block, number: int) -> int:
        """How unlikely a word is."""
        grade = block.marks[number] & GRADE_BITS
        lost = self._point and self._point * (_SCORE_BITS - self._scoring.score(block, number))
        return lost + min(block.rarities[number], self._rarest) + self._step * grade

    def slice_of(self, groups: Iterable[Selection], start: int, stop: int) -> Iterator[Place]:
        """A slice of some words, whose tiles all differ, taking the groups in turn."""
        costs = range(self._point * _SCORE_BITS + self._dearest + 1)
        for group, first, last in slices_of(groups, start, stop):
            yield from self._slice(group, costs, first, last)

    def _slice(self, words: Selection, costs: range, start: int, stop: int) -> Iterator[Place]:
        """A slice of some words whose costs are all in a range."""
        if words.is_worth_sorting(stop - start):
            yield from sorted(words.places(), key=self._key)[start:stop]
        elif half := len(costs) // 2:
            dearer = words.where(lambda b: self._tally(b).at_least(costs[half], b.everything))
            for group, first, last in slices_of([words.without(dearer), dearer], start, stop):
                halved = costs[half:] if group is dearer else costs[:half]
                yield from self._slice(group, halved, first, last)
        else:
            yield from words.alphabetically(start, stop, as_text=True)

    def _key(self, place: Place) -> tuple[int, str]:
        return self.cost(*place), place[0].word(place[1])

    def _tally(self, block: Block) -> Tally:
        """The `cost` of every word of a block."""
        if block not in self._tallies:
            rarities, costs = Tally(), Tally()
            for bit, plane in enumerate(block.rarity_bits):
                rarities.add(plane, 1 << bit)
            capped = rarities.at_least(self._rarest, block.everything)
            for bit, plane in enumerate(block.rarity_bits):
                costs.add(plane & ~capped, 1 << bit)
            costs.add(capped, self._rarest)
            for bit in range(GRADE_BITS.bit_length()):
                costs.add(block.marked(bit_sieve(bit)), self._step << bit)
            for bit in range(_SCORE_BITS.bit_length() if self._point else 0):
                ones = plane_of(self._scoring.column(block), bit_sieve(bit))
                costs.add(block.everything ^ ones, self._point << bit)
            self._tallies[block] = costs
        return self._tallies[block]
