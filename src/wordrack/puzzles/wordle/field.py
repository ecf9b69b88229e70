"""The answers that are still possible, and how good a guess is against them.

Scores are whole numbers that add up over a guess's groups, so every Python ranks alike.
"""

from collections.abc import Callable
from math import log2, sqrt
from typing import NamedTuple

from wordrack.lexicon.planes import members, plane_of, sieve
from wordrack.puzzles.wordle.game import Game
from wordrack.puzzles.wordle.splitting import WordSet

UNIT = 1_000_000
# Turns that a group of m equally likely words takes beyond the least possible, 2 - 1/m, are about
# this times (log2(m) - 1) to the power 1.5. A rough fit, which looking ahead corrects.
SPREAD_TURNS = 0.055
GROUPS_KEPT = 100_000

_BITS = [sieve(lambda byte, bit=bit: byte >> bit & 1) for bit in range(8)]  # type: ignore[misc]


class Figures(NamedTuple):
    """A guess's metrics, the first three in millionths."""

    turns: int
    remaining: int
    entropy: int
    worst: int


class _Kept(dict[int, int]):
    """A function of a group, remembered: many guesses make the same group."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, group: int) -> int:
        if len(self) > GROUPS_KEPT:
            self.clear()
        value = self[group] = self._function(group)
        return value


class Field(WordSet):
    """Possible answers, numbered anew so that their planes are short; the likeliest is number 0."""

    def __init__(self, game: Game, possible: int) -> None:
        self.numbers = list(members(possible))  # Their numbers in the game.
        super().__init__(
            [game.words[n] for n in self.numbers], game.length, game.lists.lexicon.alphabet
        )
        self.bits = {number: 1 << place for place, number in enumerate(self.numbers)}
        self.weights = [game.weights[number] for number in self.numbers]
        self.weight = sum(self.weights)
        self.is_even = max(self.weights) == 1
        octets = [bytes(each >> shift & 0xFF for each in self.weights) for shift in (0, 8)]
        digits = range(max(self.weights).bit_length())
        self._digits = [(n, plane_of(octets[n // 8], _BITS[n % 8])) for n in digits]
        self.weigh: Callable[[int], int] = (
            int.bit_count if self.is_even else _Kept(self._weigh).__getitem__
        )
        self.turns_in = _Kept(self._turns_in).__getitem__

    def heaviest(self, group: int) -> int:
        """The weight of a group's likeliest word."""
        return self.weights[(group & -group).bit_length() - 1]

    def turns(self, groups: list[int], guess: int, among: int) -> int:
        """The turns expected after a guess, itself included, times `among`'s weight."""
        won = self.bits.get(guess, 0) & among
        return UNIT * (self.weigh(among) - self.weigh(won)) + sum(map(self.turns_in, groups))

    def remaining(self, groups: list[int]) -> int:
        """The size of the group that is left, times the whole weight."""
        return sum(map(int.__mul__, map(self.weigh, groups), map(int.bit_count, groups)))

    def entropy(self, groups: list[int]) -> int:
        """The bits that a guess gives, in millionths."""
        mixed = sum([round(UNIT * each * log2(each)) for each in map(self.weigh, groups)])
        return round(UNIT * log2(self.weight)) - (mixed + self.weight // 2) // self.weight

    def figures(self, groups: list[int], guess: int) -> Figures:
        """Every metric of a guess that makes these groups."""
        return Figures(
            self.turns(groups, guess, self.everything) // self.weight,
            self.remaining(groups) * UNIT // self.weight,
            max(0, self.entropy(groups)),
            max(map(int.bit_count, groups)),
        )

    def _weigh(self, group: int) -> int:
        if group.bit_count() == 1:
            return self.weights[group.bit_length() - 1]
        return sum([(group & plane).bit_count() << digit for digit, plane in self._digits])

    def _turns_in(self, group: int) -> int:
        """An estimate of the turns that a group takes, in millionths, times its weight."""
        weight, heaviest = self.weigh(group), self.heaviest(group)
        if group.bit_count() <= 2:
            return UNIT * (2 * weight - heaviest)
        excess = max(0.0, log2(weight / heaviest) - 1)
        return (
            UNIT * (2 * weight - heaviest)
            + round(UNIT * SPREAD_TURNS * excess * sqrt(excess)) * weight
        )
