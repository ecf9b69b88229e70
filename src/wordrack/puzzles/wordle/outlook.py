"""What a player in the middle of a game is told: the possible answers, and the best guesses."""

import heapq
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, starmap
from typing import NamedTuple

from wordrack.lexicon.entry import Entry
from wordrack.lexicon.planes import members
from wordrack.puzzles.wordle.boards.adviser import advise
from wordrack.puzzles.wordle.boards.rows import Board
from wordrack.puzzles.wordle.clashes import check_rows
from wordrack.puzzles.wordle.field import UNIT
from wordrack.puzzles.wordle.position import Position
from wordrack.puzzles.wordle.rules import Rules
from wordrack.search.budget import Budget

DECIMALS = 4


class Chance(NamedTuple):
    """A word, and the probability that it is the answer."""

    entry: Entry
    chance: float


class Guess(NamedTuple):
    """A word to play, its `Figures` in ordinary units, and whether it may be the answer."""

    word: str
    turns: float
    remaining: float
    entropy: float
    worst: int
    possible: bool
    cost: float | None
    risk: float | None


class Answers(NamedTuple):
    """The possible answers of some boards, as a plane for each.

    Two boards have either had the same colours, and so have the same words, or have none in common.
    """

    rules: Rules
    planes: tuple[int, ...]

    @property
    def total(self) -> int:
        """How many may be listed."""
        return sum((plane & self.rules.listed).bit_count() for plane in set(self.planes))

    @property
    def hidden(self) -> int:
        """How many may not."""
        return sum(plane.bit_count() for plane in set(self.planes)) - self.total

    def page(self, offset: int, limit: int | None) -> list[Chance]:
        """Some of them, the likeliest first."""
        each_plane = starmap(self._chances, Counter(self.planes).items())
        ranked = heapq.merge(*each_plane, key=lambda each: -each[1])
        stop = None if limit is None else min(offset + limit, sys.maxsize)
        page = islice(ranked, min(offset, sys.maxsize), stop)
        return [Chance(self.rules.game.entries[n], round(chance, DECIMALS)) for n, chance in page]

    def _chances(self, plane: int, boards: int) -> Iterator[tuple[int, float]]:
        game = self.rules.game
        whole = game.weigh(plane)
        for number in members(plane & self.rules.listed):
            yield number, min(1.0, boards * game.weights[number] / whole)


class Outlook:
    """The game after some rows. Rows that contradict each other are refused.

    `by_board` has each board's answers, and `answers` those of all the boards that are unsolved, or
    once the game is won, of them all.
    """

    def __init__(self, rules: Rules, boards: Sequence[Board]) -> None:
        self._game = game = rules.game
        alphabet = game.lists.alphabet
        for number, board in enumerate(boards, 1):
            named = number if len(boards) > 1 else None
            check_rows(
                board.rows, alphabet, lambda r: game.weigh(Position(rules, r).possible), named
            )
        self.by_board: list[Answers] = []
        self._unsolved: list[Position] = []
        for board in boards:
            position = Position(rules, board.rows)
            is_untold = board.is_solved and not board.is_won
            self.by_board.append(Answers(rules, (0 if is_untold else position.possible,)))
            self._unsolved += [] if board.is_solved else [position]
        self.is_solved = not self._unsolved
        planes = [each.possible for each in self._unsolved]
        self.answers = Answers(rules, tuple(planes or (each.planes[0] for each in self.by_board)))

    def guesses(self, count: int, metric: str, budget: Budget) -> list[Guess]:
        """Up to `count` of the best guesses. A board that no word fits is passed over."""
        positions = [each for each in self._unsolved if each.possible]
        if not positions or not count:
            return []
        ranked = advise(positions, metric, budget)
        return [
            Guess(
                word=self._game.words[guess],
                turns=round(figures.turns / UNIT, DECIMALS),
                remaining=round(figures.remaining / UNIT, DECIMALS),
                entropy=round(figures.entropy / UNIT, DECIMALS),
                worst=figures.worst,
                possible=possible,
                cost=round(cost / UNIT, DECIMALS) if metric == "turns" else None,
                risk=None if risk is None else round(risk / UNIT, DECIMALS),
            )
            for guess, figures, possible, cost, risk in ranked[:count]
        ]
