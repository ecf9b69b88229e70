"""The strategy that finds some answers in the fewest guesses in all, by branch and bound.

A guess that makes g groups of n answers costs at least 3n - g, less one if it is itself an answer:
a guess for each answer now, and then one more for a group's first word and two for each other.
`Collisions` gives g for every guess at once, so guesses are tried in the order of that bound.
"""

from collections.abc import Iterator
from itertools import islice
from math import log2

from wordrack.lexicon.planes import members
from wordrack.puzzles.wordle.collisions import Collisions
from wordrack.puzzles.wordle.field import Field
from wordrack.puzzles.wordle.game import Game

IMPOSSIBLE = 10**9
WEIGHED_PER_TRIED = 6  # With a width, this many guesses are split to choose each that is tried.

Paths = dict[str, list[str]]


class Strategist:
    """Searches one set of answers. `width` guesses are tried at each node, or all if it is None."""

    def __init__(self, game: Game, answers: int, width: int | None, *, hard: bool) -> None:
        self._game, self._width, self._hard = game, width, hard
        self._field = Field(game, answers)
        self._collisions = Collisions(game, self._field.words)
        self._floors: dict[tuple[int, int], int] = {}
        self._bounds: dict[tuple[int, int, int], int] = {}  # What a group costs at least.
        self._solved: dict[tuple[int, int, int], tuple[int, int]] = {}  # Its cost, and its guess.

    def solve(self, allowed: int, turns: int) -> Paths | None:
        """Each answer's guesses, or None if no strategy that was tried fits in `turns`."""
        everything = self._field.everything
        if self._cost(everything, allowed, turns, IMPOSSIBLE) >= IMPOSSIBLE:
            return None
        return dict(self._paths(everything, allowed, turns))

    def _paths(self, group: int, allowed: int, turns: int) -> Iterator[tuple[str, list[str]]]:
        field = self._field
        if group.bit_count() <= 2:
            guess = field.numbers[next(members(group))]
        else:
            guess = self._solved[self._key(group, allowed, turns)][1]
        word = self._game.words[guess]
        for part in field.split(group, self._game.probes[guess]):
            if part == field.won_by(guess):
                yield word, [word]
                continue
            for answer, path in self._paths(part, self._after(guess, part, allowed), turns - 1):
                yield answer, [word, *path]

    def _key(self, group: int, allowed: int, turns: int) -> tuple[int, int, int]:
        return group, allowed if self._hard else 0, turns

    def _after(self, guess: int, part: int, allowed: int) -> int:
        if not self._hard or part.bit_count() <= 2:
            return allowed
        return allowed & self._game.allows(self._field.row(self._game.words[guess], part))

    def _options(self, group: int, allowed: int) -> Iterator[tuple[int, int]]:
        """Bounds, rising, each with the plane of the guesses that have it."""
        tally, numbers = self._collisions.told_apart(group), self._field.numbers
        tally.add(sum([1 << numbers[n] for n in members(group)]))
        for count, plane in tally.highest_first(allowed):
            if count:
                yield 3 * group.bit_count() - 1 - count, plane

    def _floor(self, group: int, allowed: int, turns: int) -> int:
        """The best bound that is known, or can be had without trying guesses."""
        key = self._key(group, allowed, turns)
        if key not in self._bounds:
            if key[:2] not in self._floors:
                self._floors[key[:2]] = next(self._options(group, allowed))[0]
            floor = self._floors[key[:2]]
            hopeless = turns < 2 or (turns == 2 and floor > 2 * group.bit_count())
            self._bounds[key] = IMPOSSIBLE if hopeless else floor
        return self._bounds[key]

    def _cost(self, group: int, allowed: int, turns: int, to_beat: int) -> int:
        """A group's least total if that is below `to_beat`, or else a bound that is not."""
        size = group.bit_count()
        if size <= 2:
            return 2 * size - 1 if size <= turns else IMPOSSIBLE
        key = self._key(group, allowed, turns)
        if key in self._solved:
            return self._solved[key][0]
        if self._floor(group, allowed, turns) >= to_beat:
            return self._bounds[key]
        best, choice = to_beat, None
        for bound, guess in self._guesses(group, allowed):
            if bound >= best and self._width is None:
                break
            cost = self._try(guess, bound, group, allowed, turns, best) if bound < best else best
            if cost < best:
                best, choice = cost, guess
        if choice is not None:
            self._solved[key] = best, choice
        self._bounds[key] = best
        return best

    def _guesses(self, group: int, allowed: int) -> Iterator[tuple[int, int]]:
        options = self._options(group, allowed)
        bounded = ((bound, guess) for bound, plane in options for guess in members(plane))
        if self._width is None:
            return bounded
        first = next(bounded)
        if first[0] <= 2 * group.bit_count():
            return iter([first, *islice(bounded, self._width - 1)])

        def estimate(option: tuple[int, int]) -> int:
            parts = self._field.split(group, self._game.probes[option[1]])
            spread = sum(round(100 * n * log2(n - 1)) for n in map(int.bit_count, parts) if n > 2)
            return 1000 * option[0] + spread

        weighed = [first, *islice(bounded, WEIGHED_PER_TRIED * self._width)]
        return iter(sorted(weighed, key=estimate)[: self._width])

    def _try(
        self, guess: int, bound: int, group: int, allowed: int, turns: int, to_beat: int
    ) -> int:
        """The total with one guess, given up on as soon as it can't be below `to_beat`."""
        parts = self._field.split(group, self._game.probes[guess])
        if turns <= 2:
            return bound if len(parts) == group.bit_count() else IMPOSSIBLE
        large = [part for part in parts if part.bit_count() > 2]
        if len(large) == 1 and large[0] == group:
            return IMPOSSIBLE
        large.sort(key=int.bit_count, reverse=True)
        floors = []
        for part in large:
            still = self._after(guess, part, allowed)
            floor = self._floor(part, still, turns - 1)
            bound += floor - (2 * part.bit_count() - 1)
            if bound >= to_beat:
                return bound
            floors.append((part, still, floor))
        for part, still, floor in floors:
            bound += self._cost(part, still, turns - 1, to_beat - bound + floor) - floor
            if bound >= to_beat:
                break
        return bound
