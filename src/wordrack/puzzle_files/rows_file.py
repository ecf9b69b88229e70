"""A grid as text, with a line for each row. It has no clues, and its letters are the solution."""

import csv

from wordrack.lexicon.alphabet import Alphabet
from wordrack.puzzle_files.puzzle import Puzzle
from wordrack.search.grid import EMPTY, read_grid

_DELIMITERS = "\t,;"


def read(text: str, alphabet: Alphabet) -> Puzzle:
    """The puzzle in rows as they are typed, or as a spreadsheet saves them."""
    lines = [line for line in text.splitlines() if line.strip(" ")]
    for delimiter in (each for each in _DELIMITERS if each in text):
        table = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter)]
        if all(len(cell) <= 1 for row in table for cell in row):
            lines = ["".join(cell or EMPTY for cell in row) for row in table]
            break
    return Puzzle(solution=read_grid(lines, alphabet).rows)


def written(puzzle: Puzzle) -> bytes:
    """The solution's rows, or else the player's."""
    return "".join(f"{row}\n" for row in puzzle.solution or puzzle.entered).encode()
