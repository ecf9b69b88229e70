"""The tiles on a board, and where a play puts more."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import BLANK
from wordrack.messages import Message
from wordrack.puzzles.board.games import bracketed, spelled
from wordrack.puzzles.board.layout import EMPTY, spread_out
from wordrack.puzzles.board.notation import Notation, Square, Typed, play_error


class Placement(NamedTuple):
    """Where a play's tiles go. `tiles` spell its whole main word, which starts at `square`.

    `laid` are the places in that word, from 0, that the rack fills, and `blanks` some of those.
    """

    square: Square
    tiles: str
    laid: list[int]
    blanks: list[int]

    def used(self) -> str:
        """The tiles that it takes from the rack."""
        return "".join(BLANK if place in self.blanks else self.tiles[place] for place in self.laid)


class Board:
    """`rows` hold a tile or EMPTY for each square. `blanks` are the squares of blank tiles.

    A board never changes: a play makes a new one.
    """

    def __init__(
        self, rows: list[str], blanks: frozenset[tuple[int, int]], notation: Notation
    ) -> None:
        self.rows, self.blanks, self.notation = rows, blanks, notation
        self.columns = list(map("".join, zip(*rows, strict=True)))
        self.layout, self.tile_set = notation.layout, notation.tiles

    def after(self, play: Placement) -> "Board":
        """The board with a play on it."""
        rows = list(self.rows)
        for place in play.laid:
            row, column = play.square.onward(place)
            rows[row] = rows[row][:column] + play.tiles[place] + rows[row][column + 1 :]
        return Board(rows, self.blanks.union(map(play.square.onward, play.blanks)), self.notation)

    def placement(self, text: str, *, has_capitals: bool) -> Placement:
        """Where a typed play goes. `has_capitals` if any play of its game has one."""
        start, word = self.notation.play(text)
        new = self._new_tiles(text, start, word)
        # Lower case marks a blank if the word also has capitals, or if other plays do and this one
        # lays no more tiles than the game has blanks.
        could_be_blanks = has_capitals and len(new) <= self.tile_set.counts[BLANK]
        has_blanks = could_be_blanks or any(each.is_capital for each in word)
        blanks = [step for step, each in new.items() if has_blanks and not each.is_capital]
        as_typed = Placement(start, "".join(each.tile for each in word), list(new), blanks)
        # The word may run on into tiles that weren't typed. A lone tile's may go the other way.
        board, first = self.after(as_typed), min(new)
        square, tiles = board.word_at(Square(*start.onward(first), start.is_down))
        if len(tiles) == 1:
            square, tiles = board.word_at(square._replace(is_down=not start.is_down))
        shift = start.row + start.column - square.row - square.column
        return Placement(square, tiles, [n + shift for n in new], [n + shift for n in blanks])

    def word_at(self, square: Square) -> tuple[Square, str]:
        """The start and the tiles of the run through a square that has a tile."""
        row, column, is_down = square
        line, at = (self.columns[column], row) if is_down else (self.rows[row], column)
        first = line.rfind(EMPTY, 0, at) + 1
        return Square(*square.onward(first - at), is_down), line[first:].partition(EMPTY)[0]

    def formed(self, play: Placement) -> list[str]:
        """The words that a play would make, the main one first."""
        board, other_way = self.after(play), not play.square.is_down
        runs = (board.word_at(Square(*play.square.onward(n), other_way))[1] for n in play.laid)
        return [play.tiles, *(run for run in runs if len(run) > 1)]

    def is_empty(self) -> bool:
        """Whether the first play is still to come."""
        return not any(row.strip(EMPTY) for row in self.rows)

    @cached_property
    def tiles(self) -> Counter[str]:
        """How many of each tile have been laid, where a blank is BLANK."""
        laid = Counter("".join(self.rows).replace(EMPTY, ""))
        laid.subtract(self.rows[row][column] for row, column in self.blanks)
        laid[BLANK] = len(self.blanks)
        return laid

    def words(self) -> Iterator[str]:
        """The tiles of each word, across and then down."""
        return iter(re.findall(r"[^. ]{2,}", " ".join(self.rows + self.columns)))

    def strays(self) -> list[Square]:
        """The squares of the tiles that no others join to the start, in reading order."""
        width = self.layout.width
        left = {divmod(each.start(), width) for each in re.finditer("[^.]", "".join(self.rows))}
        reached = [self.layout.start]
        for row, column in reached:
            if (row, column) in left:
                left.remove((row, column))
                reached += (
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                )
        return [Square(*each) for each in sorted(left)]

    def written(self) -> list[str]:
        """The rows as they are typed: capitals, with blanks in lower case."""
        upper = self.tile_set.upper
        with_blanks = {row for row, _ in self.blanks}
        return [
            upper(tiles)
            if tiles.isascii() and row not in with_blanks
            else "".join(
                bracketed(tile) if (row, column) in self.blanks else upper(bracketed(tile))
                for column, tile in enumerate(tiles)
            )
            for row, tiles in enumerate(self.rows)
        ]

    def _new_tiles(self, text: str, start: Square, word: list[Typed]) -> dict[int, Typed]:
        """The tiles of a typed word that are not on the board yet, by their places in it."""
        room = self.layout.height - start.row if start.is_down else self.layout.width - start.column
        if len(word) > room:
            last = Square(*start.onward(room - 1))
            raise play_error(text, Message("play-runs-off-board", square=str(last)))
        new = {}
        for step, typed in enumerate(word):
            row, column = start.onward(step)
            there, square = self.rows[row][column], str(Square(row, column))
            if there == EMPTY == typed.tile:
                raise play_error(text, Message("play-dot-on-empty", square=square), "contradiction")
            if there == EMPTY:
                new[step] = typed
            elif typed.tile not in (there, EMPTY):
                mine, its = (self.tile_set.upper(spelled(each)) for each in (typed.tile, there))
                fault = Message("play-covers-a-tile", tile=mine, square=square, there=its)
                raise play_error(text, fault, "contradiction")
        if not new:
            raise play_error(text, Message("play-lays-nothing"), "contradiction")
        return new


def read_board(rows: Sequence[str], played: Sequence[str], notation: Notation) -> Board:
    """The board of some typed rows, or an empty one, with some typed plays on it."""
    height, width = notation.layout.height, notation.layout.width
    if rows and len(rows) != height:
        fault = Message("board-row-count", count=len(rows), size=height)
        raise WordrackError("bad-input", fault, "board")
    has_capitals = any(row != row.lower() for row in rows)
    lines, blanks = [EMPTY * width] * height, set()
    for row, text in enumerate(rows):
        where = Message("board-row", row=row + 1)
        squares = notation.squares(spread_out(text), where, "board")
        if len(squares) != width:
            fault = Message("board-square-count", count=len(squares), size=width)
            raise WordrackError("bad-input", fault.about(where), "board")
        lines[row] = "".join([each.tile for each in squares])
        if has_capitals and text != text.upper():
            for column, (tile, is_capital) in enumerate(squares):
                if tile != EMPTY and not is_capital:
                    blanks.add((row, column))
    board = Board(lines, frozenset(blanks), notation)
    words = [notation.play(text)[1] for text in played]
    has_capitals = any(each.is_capital for word in words for each in word)
    for text in played:
        board = board.after(board.placement(text, has_capitals=has_capitals))
    return board
