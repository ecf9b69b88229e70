"""Finds every legal play, as a plane of words for each *span*: a run of squares in one line.

Nothing is listed here, so counting the plays costs no more than finding their spans.
"""

from collections.abc import Iterator
from functools import cache
from itertools import repeat
from typing import NamedTuple

from wordrack.lexicon.block import Block
from wordrack.puzzles.board.board import Board
from wordrack.puzzles.board.layout import EMPTY
from wordrack.puzzles.board.vocabulary import Cross, Demand, Fitter, Vocabulary


class Line(NamedTuple):
    """A row or a column, with the Cross of each square that has one."""

    number: int
    is_down: bool
    tiles: str
    crosses: list[Cross | None]


class Span(NamedTuple):
    """The words of one block that can be played from one square."""

    line: Line
    start: int
    block: Block
    plane: int


class Search:
    """The plays of a rack on a board. `hidden` counts those that make an offensive word."""

    def __init__(self, board: Board, rack: str, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._rack, self._size = vocabulary, rack, len(rack)
        self._at_hand = vocabulary.letters_for(rack)
        self._fitters: dict[int, list[Fitter]] = {}
        self._harmless = cache(vocabulary.harmless)
        self._crosses: dict[tuple[str, str], Cross] = {}
        self.hidden = 0
        self.spans: list[Span] = []
        if board.is_empty():
            row, column = board.layout.start
            self._search(Line(row, False, board.rows[row], [None] * len(board.columns)), column)
            if not board.layout.is_same_both_ways:
                self._search(
                    Line(column, True, board.columns[column], [None] * len(board.rows)), row
                )
        for is_down, lines, others in (
            (False, board.rows, board.columns),
            (True, board.columns, board.rows),
        ):
            beside = zip([lines[0], *lines], lines, [*lines[1:], lines[-1]], strict=False)
            for number, (above, line, below) in enumerate(beside):
                if (above + line + below).strip(EMPTY):
                    crosses = [
                        self._cross(other, number)
                        if here == EMPTY and not a == b == EMPTY
                        else None
                        for a, here, b, other in zip(above, line, below, others, strict=True)
                    ]
                    self._search(Line(number, is_down, line, crosses))
        self.total = sum(span.plane.bit_count() for span in self.spans)

    def _cross(self, other: str, at: int) -> Cross:
        """What the line `other`, which runs across ours, asks of its empty square `at`."""
        ends = other[:at].rpartition(EMPTY)[2], other[at + 1 :].partition(EMPTY)[0]
        if ends not in self._crosses:
            self._crosses[ends] = self._vocabulary.cross(*ends, self._at_hand)
        return self._crosses[ends]

    def _search(self, line: Line, opening: int | None = None) -> None:
        fitters, harmless = self._fitters, self._harmless
        crosses = enumerate(line.crosses)
        risky = [(at, each.clean) for at, each in crosses if each and each.clean != each.fitting]
        for start, demands, on_board, length in self._runs(line, opening):
            if length not in fitters:
                fitters[length] = self._vocabulary.fitters(length, self._rack)
            for fitter in fitters[length]:
                if not (plane := fitter.fitting(demands, on_board)):
                    continue
                shown = plane & harmless(fitter.block)
                if risky:
                    stricter = [
                        (at - start, each) for at, each in risky if 0 <= at - start < length
                    ]
                    shown = fitter.meeting(stricter, shown)
                if shown != plane:
                    self.hidden += (plane ^ shown).bit_count()
                if shown:
                    self.spans.append(Span(line, start, fitter.block, shown))

    def _runs(
        self, line: Line, opening: int | None
    ) -> Iterator[tuple[int, list[Demand], str, int]]:
        """Each run of squares that touches a tile, ends at empty squares, and the rack could fill.

        It gives the start, the demands, the tiles there already, and the length.
        """
        tiles, crosses = line.tiles + EMPTY, line.crosses
        size, after = len(crosses), 0
        touching = [at for at in range(size) if crosses[at] or tiles[at] != EMPTY or at == opening]
        # Those squares join a play to the board. Each start is paired with the first of them at or
        # after it, since the squares between demand nothing.
        starts: list[tuple[int, int]] = []
        for first in touching:
            starts += zip(range(max(after, first - self._size), first + 1), repeat(first))
            after = first + 1
        for start, first in starts:
            if tiles[start - 1] != EMPTY:  # At 0 this reads the EMPTY that was appended.
                continue
            demands: list[Demand] = []
            laid, on_board, fewest = first - start, "", 1
            for at in range(first, size):
                if (tile := tiles[at]) != EMPTY:
                    demands.insert(0, (at - start, tile))  # These rule most out.
                    on_board += tile
                elif laid == self._size:
                    break
                else:
                    laid += 1
                    if cross := crosses[at]:
                        if not cross.fitting:
                            break
                        demands.append((at - start, cross.fitting))
                        fewest = 2 if line.is_down else 1
                # A lone tile that makes a word both ways is listed across.
                if tiles[at + 1] == EMPTY and laid >= fewest and at > start:
                    yield start, demands, on_board, at - start + 1
