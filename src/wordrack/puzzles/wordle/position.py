"""A game in progress: what its rows leave, and what to play next."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from wordrack.puzzles.budget import STEPS, Budget
from wordrack.puzzles.wordle.adviser import Advice, Adviser
from wordrack.puzzles.wordle.feedback import Row
from wordrack.puzzles.wordle.game import Game

OPENERS = (
    "openers"  # A section of the index: JSON, by length and metric, of the best first guesses.
)


class Rules(NamedTuple):
    """Planes of a game's words: those that may be the answer, and those that may be suggested."""

    game: Game
    answers: int
    guesses: int
    hard: bool


class Position:
    """The rows so far. `possible` and `allowed` are the answers and guesses that they leave."""

    def __init__(self, rules: Rules, rows: Sequence[Row]) -> None:
        self.rules, self.rows = rules, rows
        self.possible, self.allowed = rules.answers, rules.guesses
        for row in rows:
            self.possible &= rules.game.leaves(row)
            if rules.hard:
                self.allowed &= rules.game.allows(row)

    def advise(self, metric: str, effort: str) -> tuple[list[Advice], bool]:
        """The best guesses, and whether the budget allowed a look at all that the metric needs."""
        if not self.possible or not self.allowed:
            return [], True
        game, budget = self.rules.game, Budget(STEPS[effort])
        adviser = Adviser(
            game, self.possible, self.allowed, len(self.rows) + 1, hard=self.rules.hard
        )
        return adviser.rank(metric, budget, self._openers(metric)), budget.complete

    def _openers(self, metric: str) -> list[int]:
        """A first turn with every word possible was worked out with the word data."""
        game = self.rules.game
        if self.rows or any(game.lists[1:]) or self.possible != game.everything:
            return []
        stored = game.lists.lexicon.part(OPENERS, json.loads) or {}
        words = stored.get(str(game.length), {}).get(metric, [])
        return [
            n
            for word in words
            if (n := game.numbers.get(word)) is not None and self.allowed >> n & 1
        ]
