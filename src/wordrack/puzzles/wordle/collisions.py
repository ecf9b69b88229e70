"""For every guess at once, how many answers of a group it fails to tell from an earlier one.

Each answer has a plane over the guesses for "green here" and "yellow here", at each place. Two
answers collide under the guesses where all those planes agree.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_, xor

from wordrack.lexicon.planes import Tally, members
from wordrack.puzzles.wordle.splitting import WordSet

PAIRS_KEPT = 60_000  # At about 2 KB each.


class Collisions:
    """Collisions among some answers, which groups refer to by their place in `answers`."""

    def __init__(self, guesses: WordSet, answers: Sequence[str]) -> None:
        self._everything = guesses.everything
        self._planes = [_color_planes(guesses, answer) for answer in answers]
        self._pairs: list[dict[int, int]] = [{} for _ in answers]
        self._kept = 0

    def told_apart(self, group: int) -> Tally:
        """For each guess, the number of groups that it makes, less one."""
        if self._kept > PAIRS_KEPT:
            self._pairs, self._kept = [{} for _ in self._pairs], 0
        tally, planes, seen = Tally(), self._planes, list[int]()
        for answer in members(group):
            if seen:
                known, own, alone = self._pairs[answer], planes[answer], self._everything
                for other in seen:
                    differing = known.get(other)
                    if differing is None:
                        differing = known[other] = reduce(or_, map(xor, own, planes[other]))
                        self._kept += 1
                    alone &= differing
                tally.add(alone)
            seen.append(answer)
        return tally


def _color_planes(guesses: WordSet, answer: str) -> list[int]:
    at = guesses.block.at
    greens = [at(place, letter) for place, letter in enumerate(answer)]
    yellows = [0] * len(answer)
    for letter in set(answer):
        # used[n] holds the guesses that have claimed more than n of the letter's copies so far.
        used = [0] * answer.count(letter)
        for place in sorted(range(len(answer)), key=lambda each: answer[each] != letter):
            carry = at(place, letter)
            if answer[place] != letter:
                yellows[place] |= carry & ~used[-1]
            for count, plane in enumerate(used):
                used[count], carry = plane | carry, plane & carry
    return greens + yellows
