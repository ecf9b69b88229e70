"""A board as texts that say all that decides the plays in each row and column.

The search holds a board as its *squares*: one string, row after row, with blanks as capitals. A
line's *text* has a character for each square: its tile, EMPTY, or a *sign* that stands for the word
across it. Two boards that give a line the same text have the same plays there.
"""

from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from wordrack.puzzles.board.board import Board
from wordrack.puzzles.board.endgame.allowance import Allowance
from wordrack.puzzles.board.layout import EMPTY, Layout
from wordrack.puzzles.board.vocabulary import Vocabulary
from wordrack.search.memo import Memo

DEAD = "#"  # The sign of a square that no tile fits.
FIRST_SIGN = 0xF0000  # Unicode leaves these for private use, so none is a letter.
RECENT_BOARDS = 16  # Both players look at the same one.
TEXTS_STEPS, LINE_STEPS, CROSS_STEPS = 15, 9, 14


class Crossing(NamedTuple):
    """What a sign stands for: the letters that fit, and the tiles on either side."""

    fitting: str
    points: int | None  # None at the start of an empty board, where no word crosses.
    tiles_before: int
    tiles_after: int


def squares_of(board: Board) -> str:
    """A board as the search holds it."""
    squares = list("".join(board.rows))
    for row, column in board.blanks:
        at = row * board.layout.width + column
        squares[at] = board.tile_set.upper(squares[at])
    return "".join(squares)


class Lines:
    """Gives the texts of the rows and then the columns. Only `letters` will ever be laid."""

    def __init__(
        self, board: Board, letters: str, vocabulary: Vocabulary, allowance: Allowance
    ) -> None:
        self._letters, self._vocabulary, self._allowance = letters, vocabulary, allowance
        self.layout: Layout = board.layout
        values, self.lower = board.tile_set.values, board.tile_set.lower
        self.points = dict.fromkeys(map(board.tile_set.upper, values), 0) | values
        self.crossings: dict[str, Crossing] = {}
        self._signs = Memo(self._new_sign)
        self._sign_between = Memo(self._sign_for)
        self._signs_of = Memo(self._signs_along)
        height, width = self.layout.height, self.layout.width
        self._rows = itemgetter(*(slice(n * width, (n + 1) * width) for n in range(height)))
        self._columns = itemgetter(*(slice(n, None, width) for n in range(width)))
        self._rows_from_columns = itemgetter(*(slice(n, None, height) for n in range(height)))
        self.texts = lru_cache(RECENT_BOARDS)(self._texts)
        self._empty = EMPTY * (height * width)

    def _texts(self, squares: str) -> tuple[str, ...]:
        """The text of each line. A row's signs come from the columns, and a column's from rows."""
        if squares == self._empty:
            row, column = self.layout.start
            at, sign = row * self.layout.width + column, Crossing(self._letters, None, 0, 0)
            opening = squares[:at] + self._signs[sign] + squares[at + 1 :]
            return (*self._rows(opening), *self._columns(opening))
        self._allowance.spend(TEXTS_STEPS)
        signs_of = self._signs_of.__getitem__
        across = self._rows_from_columns("".join(map(signs_of, self._columns(squares))))
        down = self._columns("".join(map(signs_of, self._rows(squares))))
        return (*across, *down)

    def _signs_along(self, line: str) -> str:
        """What each square of a line is to the lines that cross it."""
        self._allowance.spend(LINE_STEPS)
        runs, text = line.split(EMPTY), ""
        for before, after in pairwise(runs):
            text += before + (self._sign_between[before, after] if before or after else EMPTY)
        return text + runs[-1]

    def _sign_for(self, ends: tuple[str, str]) -> str:
        self._allowance.spend(CROSS_STEPS)
        before, after = ends
        crossed = self._vocabulary.cross(self.lower(before), self.lower(after), self._letters)
        fitting = crossed.fitting
        points = sum(map(self.points.__getitem__, before + after))
        return self._signs[Crossing(fitting, points, len(before), len(after))] if fitting else DEAD

    def _new_sign(self, crossing: Crossing) -> str:
        sign = chr(FIRST_SIGN + len(self.crossings))
        self.crossings[sign] = crossing
        return sign
