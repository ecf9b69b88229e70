"""What the solver has come to: a letter for each square, an answer for each slot, and how sure."""

import heapq
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from wordrack.puzzles.crossword.solving.confidence import (
    Grounds,
    answer_signs,
    chance_of,
    square_signs,
)
from wordrack.puzzles.crossword.solving.deciding import decided
from wordrack.puzzles.crossword.solving.solver import Solving
from wordrack.puzzles.crossword.wordplay.notation import Working
from wordrack.search.grid import BLOCK

MOST_OTHERS, LEAST_SHOWN = 4, 0.01
SETTLED = 0.9  # An answer with this chance has its wordplay shown as if it had been given.


class Guess(NamedTuple):
    """Some tiles for a slot, the ways in which they are written, and their chance."""

    tiles: str
    forms: tuple[str, ...]
    chance: float


class Solved(NamedTuple):
    """A slot's answer. It `is_known` unless it is mere letters that the crossings gave."""

    guess: Guess
    is_known: bool
    meaning: str | None
    working: Working | None
    others: list[Guess]


class Solution:
    """The filled `grid`, and the chance that each of its squares is right, which is `sure`."""

    def __init__(self, solving: Solving) -> None:
        self._solving, typed, beliefs = solving, solving.grid, solving.beliefs
        # Deciding makes the beliefs agree with what it writes, so they are read before that.
        odds = {at: beliefs.of_square(at) for at, each in enumerate(typed.squares) if each != BLOCK}
        self._heard = [each[:] for each in beliefs.heard]
        codes = {square: its.index(max(its)) for square, its in odds.items()} | decided(solving)
        letters, squares = solving.lexicon.alphabet.letters, range(len(typed.squares))
        self.grid = typed.holding(letters[codes[at]] if at in codes else BLOCK for at in squares)

        kept = {at for at in codes if typed.squares[at] == self.grid.squares[at]}
        self.grounds = [self._grounds(at, kept) for at in range(len(solving.questions))]
        believed = {square: odds[square][code] for square, code in codes.items()}
        asked = [each.squares for each in solving.questions]
        self.signs = square_signs(believed, kept, asked, self.grounds)
        sure = believed | {square: chance_of(each) for square, each in self.signs.items()}
        self.sure = [sure.get(at, 0) for at in squares]

    def slots(self) -> list[Solved]:
        """The answer of each slot of the grid."""
        found = dict(each for at in range(len(self.grounds)) for each in self._solved(at))
        return [found[at] for at in range(len(self.grid.slots))]

    def _written(self, at: int) -> str:
        return "".join(self.grid.squares[each] for each in self._solving.questions[at].squares)

    def _grounds(self, at: int, kept: set[int]) -> Grounds:
        opinion, tiles = self._solving.opinions[at], self._written(at)
        answers, squares = opinion.answers, self._solving.questions[at].squares
        answers.add_letters(tiles)
        answers.judge(tiles)
        belief, entered = opinion.chances(self._heard[at])[tiles], kept.intersection(squares)
        return Grounds(
            belief, answers.lift(tiles), answers.is_known(tiles), len(entered) / len(tiles)
        )

    def _solved(self, at: int) -> Iterator[tuple[int, Solved]]:
        """An answer that runs through several slots is cut into the part for each."""
        slots, answers = self._solving.questions[at].slots, self._solving.opinions[at].answers
        tiles, start, is_settled = self._written(at), 0, False
        chances = self._solving.opinions[at].chances(self._heard[at])
        rivals = {t: p for t, p in chances.items() if p >= LEAST_SHOWN and answers.is_known(t)}

        def guess(whole: str, part: slice, chance: float, forms: tuple[str, ...] = ()) -> Guess:
            if slots[1:]:
                return Guess(whole[part], (whole[part],), chance)
            return Guess(whole, forms or answers.explain(whole).forms, chance)

        for slot in slots:
            sure = [self.sure[each] for each in self.grid.slots[slot].squares]
            part, start = slice(start, start + len(sure)), start + len(sure)
            chance = min(chance_of(answer_signs(self.grounds[at], sure)), *sure)
            differing = {t[part]: t for t in sorted(rivals, key=rivals.__getitem__)}
            differing.pop(tiles[part], None)
            best = heapq.nlargest(MOST_OTHERS, differing.values(), key=rivals.__getitem__)
            scale = min(1, (1 - chance) / (fsum(map(rivals.__getitem__, best)) or 1))
            others = [guess(each, part, min(chance, scale * rivals[each])) for each in best]
            is_settled |= chance >= SETTLED
            forms, meaning, working = answers.explain(tiles, is_settled=is_settled)
            own = guess(tiles, part, chance, forms)
            yield slot, Solved(own, self.grounds[at].is_known, meaning, working, others)
