"""A crossword as a file holds it, whatever the file's format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.messages import Message, clipped
from wordrack.search.grid import BLOCK, EMPTY, Grid, NumberedSlot, Way, read_grid, slot_name

TEXTS = ("title", "author", "copyright", "notes")

# Control characters but for tabs and line breaks, and halves of characters, which JSON can hold.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A crossword. A grid is a list of rows, with # for a block and . for an empty square.

    `solution` has the setter's letters, and is None if there are none that can be read. `entered`
    has the player's. `across` and `down` are clues by their numbers, and `circles` are the row and
    the column, from 1, of each circled square.
    """

    solution: list[str] | None = None
    entered: list[str] = field(default_factory=list)
    across: dict[int, str] = field(default_factory=dict)
    down: dict[int, str] = field(default_factory=dict)
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    circles: list[tuple[int, int]] = field(default_factory=list)


def clue_of(puzzle: Puzzle, slot: NumberedSlot) -> str:
    """A slot's clue, or nothing if it has none."""
    return (puzzle.across if slot.way == "across" else puzzle.down).get(slot.number, "")


def by_way(clues: Mapping[NumberedSlot, str], way: Way) -> dict[int, str]:
    """The clues that go one way, by their numbers."""
    return {slot.number: clue for slot, clue in clues.items() if slot.way == way}


def emptied(grid: Grid) -> Grid:
    """A grid with its letters taken out."""
    return grid.holding(BLOCK if each == BLOCK else EMPTY for each in grid.squares)


def tidied(puzzle: Puzzle) -> Puzzle:
    """A puzzle in the one form that every format is read into and written from.

    It is refused if its parts don't fit each other.
    """
    solution = _grid(puzzle.solution) if puzzle.solution else None
    entered = emptied(solution) if solution and not puzzle.entered else _grid(puzzle.entered)
    blank = emptied(entered)
    if solution and emptied(solution).rows != blank.rows:
        raise refusal("puzzle", Message("puzzle-grids-differ"))
    places = {blank.position(at) for at, each in enumerate(blank.squares) if each != BLOCK}
    circles = {(row, column) for row, column in puzzle.circles}
    for row, column in circles - places:
        raise refusal("puzzle", Message("puzzle-circle-misplaced", row=row, column=column))
    return Puzzle(
        solution=solution.rows if solution and solution.rows != blank.rows else None,
        entered=entered.rows,
        across=_clues(puzzle.across, "across", blank),
        down=_clues(puzzle.down, "down", blank),
        circles=sorted(circles),
        title=_text(puzzle.title),
        author=_text(puzzle.author),
        copyright=_text(puzzle.copyright),
        notes=_text(puzzle.notes),
    )


def _grid(rows: list[str]) -> Grid:
    """A puzzle names no language, so any letter that it has is a letter."""
    rows = [rows] if isinstance(rows, str) else rows
    letters = sorted(filter(str.isalpha, set(normalized("".join(rows)).lower())))
    return read_grid(rows, Alphabet(DEFAULT_LANGUAGE, "".join(letters)))


def _clues(clues: Mapping[int, str], way: Way, grid: Grid) -> dict[int, str]:
    """The clues that say something. In JSON their numbers are text."""
    texts = {str(number): text for number, clue in clues.items() if (text := _text(clue))}
    numbers = [slot.number for slot in grid.slots if slot.way == way]
    for number in sorted(texts.keys() - map(str, numbers)):
        slot = slot_name(clipped(number), way)
        raise refusal("puzzle", Message("puzzle-clue-misplaced", slot=slot))
    return {number: texts[str(number)] for number in numbers if str(number) in texts}


def _text(text: str) -> str:
    return _NOT_TEXT.sub("", re.sub(r"\r\n?", "\n", text)).strip()
