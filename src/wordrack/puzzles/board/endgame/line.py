"""Plays an endgame out, with the best play that can be found at each turn."""

from typing import NamedTuple

from wordrack.puzzles.board.board import Placement
from wordrack.puzzles.board.endgame.allowance import Allowance
from wordrack.puzzles.board.endgame.estimates import Racks
from wordrack.puzzles.board.endgame.search import ENDLESS, Searcher
from wordrack.puzzles.board.plays import Play, Scorer, play_of
from wordrack.puzzles.board.position import Position
from wordrack.puzzles.board.spans import Search
from wordrack.puzzles.board.vocabulary import Vocabulary
from wordrack.search.budget import Budget

KEPT_FOR_REPLIES = 8  # One step in so many is kept from each turn, for the turns after it.


class Line(NamedTuple):
    """The plays to the end of a game. Each one's value is its player's spread from then on."""

    plays: list[Play]
    is_proved: bool


class EndgameSolver:
    """Solves a position whose bag is empty, and any that may follow it."""

    def __init__(self, first: Position, vocabulary: Vocabulary, budget: Budget) -> None:
        self._vocabulary, self._budget = vocabulary, budget
        self._searcher = Searcher(first, vocabulary, Allowance(budget))

    def line(self, position: Position, steps: int) -> Line:
        """The best line that about so many steps find."""
        kept = self._budget.left - steps
        turns: list[Play] = []
        is_proved = is_first_proved = False
        guess = 0
        while (spread := position.final_spread()) is None:
            left = self._budget.left - kept
            # The proof of one turn holds that of the next, which only needs to be read off.
            allowed = ENDLESS if is_proved else left - left // KEPT_FOR_REPLIES
            choice = self._searcher.best(position, allowed, guess)
            tile_set = position.board.tile_set
            placement = choice.option.placement(tile_set) if choice else self._greedy(position)
            turns.append(play_of(placement, position, self._vocabulary))
            is_proved = bool(choice and choice.is_proved)
            is_first_proved |= is_proved and len(turns) == 1
            guess = turns[-1].score - choice.spread if choice else 0
            position = position.after(placement)
        for number, play in reversed(list(enumerate(turns))):
            spread = play.score - spread
            turns[number] = play._replace(value=spread)
        return Line(turns, is_first_proved)

    def _greedy(self, position: Position) -> Placement | None:
        """The play that looks best without a thought for the reply."""
        board, rack = position.board, position.rack
        racks = Racks(board.tile_set.values)
        worths = {leave: -2 * racks.points[leave] for leave in racks.leaves[rack].values()}
        worths[""] = 2 * racks.points[position.other_rack]
        scorer = Scorer(Search(board, rack, self._vocabulary).spans, board, rack, worths)
        return next((each.placement for each in scorer.best(0, 1, by_value=True)), None)
