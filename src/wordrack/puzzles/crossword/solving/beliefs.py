"""Belief propagation: clues tell each other what they make of the squares that they share."""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from operator import mul, sub, truediv

from wordrack.puzzles.crossword.solving.letter_pairs import Odds

Seat = tuple[int, int]  # A question's index, and a place in its answer.
DAMPING = 0.5  # The share of what was said before that stays.
LEAST_ODDS = 1e-9  # Nothing is ruled out, and no product of odds is too small for a float.


class Beliefs:
    """For each question and each of its squares: what it has `heard`, and what it last said.

    What is said is a chance for each letter. What is heard is that, times the odds of what was
    `typed` there, over the root of the letter's usual share. Without that discount the commonness
    of a letter would count twice; with all of it, rare letters would feed on each other.
    """

    def __init__(
        self, squares: Sequence[Sequence[int]], shares: Odds, typed: Mapping[int, Odds]
    ) -> None:
        self._squares, self._shares, self._typed = squares, shares, typed
        self._seats: dict[int, list[Seat]] = {}
        for question, its in enumerate(squares):
            for place, square in enumerate(its):
                self._seats.setdefault(square, []).append((question, place))
        self._discounts = list(map(sqrt, shares))
        self._written: set[int] = set()
        even = [1.0] * len(shares)
        self._said = [[shares] * len(its) for its in squares]
        self.heard = [[typed.get(square, even) for square in its] for its in squares]
        # How far what each question hears has moved, since it last spoke and since it last thought.
        self.news, self.unweighed = [1.0] * len(squares), [1.0] * len(squares)

    def tell(self, question: int, said: list[Odds], *, is_tentative: bool) -> None:
        """Pass on what a question says, mixed with what it said before.

        What is tentative is heard more faintly, so that early guesses don't set hard.
        """
        before, self.news[question] = self._said[question], 0.0
        for place, (odds, old) in enumerate(zip(said, before, strict=True)):
            scale = (1 - DAMPING) / fsum(odds)
            new = before[place] = [scale * a + DAMPING * b for a, b in zip(odds, old, strict=True)]
            square = self._squares[question][place]
            moved = max(map(abs, map(sub, new, old)))
            self.news[question] = max(self.news[question], moved * DAMPING)
            for other, there in self._seats[square]:
                if (other != question or there != place) and square not in self._written:
                    self.heard[other][there] = self._heard(new, square, is_tentative)
                    self.news[other] += moved
                    self.unweighed[other] += moved

    def write(self, square: int, code: int) -> list[int]:
        """Settle a square's letter for good, and give the questions that have it."""
        odds = [LEAST_ODDS] * len(self._shares)
        odds[code] = 1 / self._shares[code]
        self._written.add(square)
        for question, place in self._seats[square]:
            self.heard[question][place] = odds
        return [question for question, _ in self._seats[square]]

    def of_square(self, square: int) -> Odds:
        """The chance of each letter in a square."""
        if square not in self._seats:
            odds = self._typed.get(square, self._shares)
        else:
            question, place = self._seats[square][0]
            odds = list(map(mul, self._said[question][place], self.heard[question][place]))
        return list(map((1 / fsum(odds)).__mul__, odds))

    def _heard(self, said: Odds, square: int, is_tentative: bool) -> Odds:
        odds = list(map(truediv, said, self._discounts))
        if is_tentative:  # To the power of three quarters.
            odds = [sqrt(each * sqrt(each)) for each in odds]
        if square in self._typed:
            odds = list(map(mul, odds, self._typed[square]))
        scale = 1 / fsum(map(mul, odds, self._shares))
        return [scale * each + LEAST_ODDS for each in odds]
