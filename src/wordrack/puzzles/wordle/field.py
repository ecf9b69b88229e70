"""The answers that are still possible, and how good a guess is against them.

Scores are whole numbers that add up over a guess's groups, so every Python ranks alike.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import log2, sqrt
from typing import NamedTuple

from wordrack.lexicon.planes import bit_sieve, members, plane_of
from wordrack.puzzles.wordle.game import Game
from wordrack.puzzles.wordle.splitting import WordSet

UNIT = 1_000_000
# Turns that a group of m equally likely words takes beyond the least possible, 2 - 1/m, are about
# this times (log2(m) - 1) to the power 1.5. A rough fit, which looking ahead corrects.
SPREAD_TURNS = 0.055
BYTES_KEPT, BYTES_AN_ITEM = 60_000_000, 100

OfGroup = Callable[[int], int]


class Figures(NamedTuple):
    """A guess's metrics, the first three in millionths."""

    turns: int
    remaining: int
    entropy: int
    worst: int


class Field(WordSet):
    """Possible answers, numbered anew so that their planes are short; the likeliest is number 0."""

    def __init__(self, game: Game, possible: int) -> None:
        self.game, self.possible = game, possible
        self.numbers = list(members(possible))  # Their numbers in the game.
        self.places = {number: place for place, number in enumerate(self.numbers)}
        words = [game.words[number] for number in self.numbers]
        super().__init__(words, game.length, game.lists.alphabet)
        self.weights = weights = [game.weights[number] for number in self.numbers]
        self.weight = sum(weights)
        self.is_even = max(weights) == 1
        most = BYTES_KEPT // (BYTES_AN_ITEM + len(words) // 8)
        self.weigh = int.bit_count if self.is_even else _memoized(_weigher(weights), most)
        self.turns_in = _memoized(partial(_turns_in, self.weigh, weights), most)
        self._turns_for_size = _memoized(
            lambda n: _turns_in(int.bit_count, [1], (1 << n) - 1), most
        )
        self._weight_times_log = _memoized(lambda weight: round(UNIT * weight * log2(weight)), most)

    def won_by(self, guess: int) -> int:
        """The group that holds only the guess, which is empty if it can't be the answer."""
        return 1 << self.places[guess] if guess in self.places else 0

    def groups(self, guess: int) -> list[int]:
        """The groups that a guess makes of all the answers."""
        return self.split(self.everything, self.game.probes[guess])

    def turns(self, groups: list[int], guess: int, among: int) -> int:
        """The turns expected after a guess, itself included, times `among`'s weight."""
        won = self.won_by(guess) & among
        if self.is_even:  # Then only a group's size matters, and there are few sizes.
            later = sum(map(self._turns_for_size, map(int.bit_count, groups)))
        else:
            later = sum(map(self.turns_in, groups))
        return UNIT * (self.weigh(among) - self.weigh(won)) + later

    def likeliest_weights(self, groups: list[int]) -> int:
        """The weights of each group's likeliest word, added up."""
        if self.is_even:
            return len(groups)
        return sum([self.weights[(group & -group).bit_length() - 1] for group in groups])

    def remaining(self, groups: list[int]) -> int:
        """The size of the group that is left, times the whole weight."""
        return sum(map(int.__mul__, map(self.weigh, groups), map(int.bit_count, groups)))

    def entropy(self, groups: list[int]) -> int:
        """The bits that a guess gives, in millionths."""
        mixed = sum(map(self._weight_times_log, map(self.weigh, groups)))
        return round(UNIT * log2(self.weight)) - (mixed + self.weight // 2) // self.weight

    def figures(self, groups: list[int], guess: int) -> Figures:
        """Every metric of a guess that makes these groups."""
        return Figures(
            self.turns(groups, guess, self.everything) // self.weight,
            self.remaining(groups) * UNIT // self.weight,
            max(0, self.entropy(groups)),
            max(map(int.bit_count, groups)),
        )


def _weigher(weights: Sequence[int]) -> OfGroup:
    """A function that sums a group's weights, using a plane for each of their binary digits."""
    octets = [bytes([each >> shift & 0xFF for each in weights]) for shift in (0, 8)]
    places = range(max(weights).bit_length())
    digits = [(n, plane_of(octets[n // 8], bit_sieve(n % 8))) for n in places]

    def weigh(group: int) -> int:
        if group.bit_count() == 1:
            return weights[group.bit_length() - 1]
        return sum([(group & plane).bit_count() << digit for digit, plane in digits])

    return weigh


def _turns_in(weigh: OfGroup, weights: Sequence[int], group: int) -> int:
    """An estimate of the turns that a group takes, in millionths, times its weight."""
    weight, heaviest = weigh(group), weights[(group & -group).bit_length() - 1]
    least = UNIT * (2 * weight - heaviest)
    if group.bit_count() <= 2:
        return least
    excess = max(0.0, log2(weight / heaviest) - 1)
    return least + round(UNIT * SPREAD_TURNS * excess * sqrt(excess)) * weight


class _Memo(dict[int, int]):
    def __init__(self, function: OfGroup, most: int) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: int) -> int:
        if len(self) > self._most:
            self.clear()
        value = self[key] = self._function(key)
        return value


def _memoized(function: OfGroup, most: int) -> OfGroup:
    """A function that remembers up to `most` values: many guesses make the same group."""
    return _Memo(function, most).__getitem__
