"""What a play scores. Every score on a board is worked out here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordrack.puzzles.board.board import Board, Placement
from wordrack.puzzles.board.games import RACK_SIZE
from wordrack.puzzles.board.layout import EMPTY

Points = Sequence[int | None]  # For each square of a line. None where there are no tiles to count.


class Weights(NamedTuple):
    """A span's score is `fixed`, plus each laid tile's value times its square's weight."""

    fixed: int
    places: list[int]  # Of the empty squares, from the span's start.
    weights: list[int]


class LineScoring(NamedTuple):
    """The points of a line's own tiles, and of those that cross it at each empty square."""

    own: Points
    crossing: Points
    premiums: Sequence[tuple[int, int]]
    bonus: int

    def weights(self, start: int, stop: int) -> Weights:
        """How a word that fills some squares is scored. Only laid tiles get premiums."""
        own, crossing, premiums, bonus = self
        empty, main, times = [], 0, 1
        for at in range(start, stop):
            if (points := own[at]) is None:
                empty.append(at)
                times *= premiums[at][1]
            else:
                main += points
        fixed, places, weights = main * times + bonus * (len(empty) == RACK_SIZE), [], []
        for at in empty:
            letter, word = premiums[at]
            places.append(at - start)
            if (points := crossing[at]) is None:
                weights.append(letter * times)
            else:
                fixed += word * points
                weights.append(letter * (times + word))
        return Weights(fixed, places, weights)


def line_scorings(
    board: Board, lines: Iterable[tuple[int, bool]]
) -> dict[tuple[int, bool], LineScoring]:
    """The scoring of some lines, each given as its number and whether it goes down."""
    points_of: dict[str, int | None] = {**board.tile_set.values, EMPTY: None}
    rows = [list(map(points_of.__getitem__, row)) for row in board.rows]
    for row, column in board.blanks:
        rows[row][column] = 0
    own: tuple[Sequence[Points], ...] = rows, list(zip(*rows, strict=True))
    crossing = [list(zip(*map(_beside, others), strict=True)) for others in own[::-1]]
    premiums, bonus = board.layout.premiums, board.tile_set.game.bonus
    return {
        (n, is_down): LineScoring(
            own[is_down][n], crossing[is_down][n], premiums[is_down][n], bonus
        )
        for n, is_down in lines
    }


def score_of(play: Placement, board: Board) -> int:
    """What a play would score on a board."""
    row, column, is_down = play.square
    number, start = (column, row) if is_down else (row, column)
    (scoring,) = line_scorings(board, [(number, is_down)]).values()
    fixed, _, weights = scoring.weights(start, start + len(play.tiles))
    values = board.tile_set.values
    return fixed + sum(values[t] * n for t, n in zip(play.used(), weights, strict=True))


def _beside(line: Points) -> Points:
    """For each empty square of a line, the points of the runs of tiles on either side of it."""
    beside: list[int | None] = [None] * len(line)
    if line.count(None) == len(line):
        return beside
    gap, run = -1, None  # The last empty square, and the points since it.
    for at, points in enumerate(line):
        if points is not None:
            run = points + (run or 0)
            continue
        if run is not None:
            beside[at] = run
            if gap >= 0:
                beside[gap] = run + (beside[gap] or 0)
        gap, run = at, None
    if run is not None and gap >= 0:
        beside[gap] = run + (beside[gap] or 0)
    return beside
