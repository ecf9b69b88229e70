"""A grid as text, with a line for each row. It has no clues, and its letters are the solution."""

import csv

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message, clipped
from wordrack.puzzle_files.puzzle import Puzzle
from wordrack.search.grid import EMPTY, read_grid

_DELIMITERS = "\t,;"
_NOT_ROWS = ("sep=", "```")  # Excel names its delimiter, and Markdown fences a grid in.


def read(text: str, alphabet: Alphabet) -> Puzzle:
    """The puzzle in rows as they are typed, or as a spreadsheet saves them."""
    lines = [x for x in text.splitlines() if x.strip(" ") and not x.startswith(_NOT_ROWS)]
    for delimiter in (each for each in _DELIMITERS if each in "".join(lines)):
        table = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter)]
        crowded = [(n, cell) for n, row in enumerate(table, 1) for cell in row if len(cell) > 1]
        if not crowded:
            lines = ["".join(cell or EMPTY for cell in row) for row in table]
            break
        if delimiter != "\t":  # A tab may be only the space round a typed row.
            row, cell = crowded[0]
            raise refusal("grid", Message("puzzle-file-not-a-square", text=clipped(cell), row=row))
    return Puzzle(solution=read_grid(lines, alphabet).rows)


def written(puzzle: Puzzle) -> bytes:
    """The solution's rows, or else the player's."""
    return "".join(f"{row}\n" for row in puzzle.solution or puzzle.entered).encode()
