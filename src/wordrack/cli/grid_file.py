"""Reads `--grid-file` into an operation's parameters, and writes the grid for `--save`."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wordrack.errors import WordrackError, printable
from wordrack.messages import Message, clipped, first_few
from wordrack.operations.operation import Operation
from wordrack.operations.results import Note, note
from wordrack.puzzle_files.disk import bytes_in, write_puzzle
from wordrack.puzzle_files.formats import LARGEST, format_named, from_bytes
from wordrack.puzzle_files.puzzle import Puzzle, clue_of
from wordrack.search.grid import EMPTY, Grid
from wordrack.solver import Solver, prepared

MOST_NAMED = 8  # Slots, in a note.

Params = dict[str, object]


def opened(path: str, operation: Operation[..., Any], params: Params, solver: Solver) -> Puzzle:
    """The puzzle in a file, or on standard input, in the letters of the request's lexicon."""
    if "grid" in params:
        said = Message("option-either", first="the grid's rows", second="--grid-file")
        raise WordrackError("bad-input", said, "grid")
    request, index = prepared(solver, operation, params | {"grid": [EMPTY * 2] * 2})
    data = sys.stdin.buffer.read(LARGEST + 1) if path == "-" else bytes_in(path)
    puzzle, found = from_bytes(data, path, index.lexicon(request.lexicon).alphabet)
    is_players = found == "txt" and "across" in operation.request.params
    # Rows of text are one grid, which belongs to whoever asks.
    return Puzzle(entered=puzzle.solution or puzzle.entered) if is_players else puzzle


def params_from(puzzle: Puzzle, operation: Operation[..., Any]) -> tuple[Params, list[Note]]:
    """The parameters that a puzzle gives.

    An operation that takes clues is solving the puzzle: it gets them with the player's letters, and
    never the solution. Any other is setting it, and gets the solution as the work so far.
    """
    if "across" in operation.request.params:
        clues = {
            way: [f"{number}. {' '.join(clue.split())}" for number, clue in each.items()]
            for way, each in (("across", puzzle.across), ("down", puzzle.down))
        }
        return {"grid": puzzle.entered, **clues}, []
    is_withheld = not puzzle.solution and (puzzle.across or puzzle.down)
    notes = [note("no-solution", Message("puzzle-file-no-solution"))] if is_withheld else []
    return {"grid": puzzle.solution or puzzle.entered}, notes


def save(rows: list[str] | None, source: Puzzle | None, path: str) -> list[Note]:
    """Save a grid as the solution of the puzzle that it came from, and say what was done."""
    shown = clipped(printable(path))
    if not rows:
        return [note("not-saved", Message("grid-not-saved", path=shown))]
    write_puzzle(replace(source or Puzzle(), solution=rows), path)
    notes = [note("saved", Message("grid-saved", path=shown))]
    if empty := "".join(rows).count(EMPTY):
        notes.append(note("unfinished", Message("grid-saved-unfinished", count=empty), empty))
    return notes + list(_clue_notes(Grid(rows), source, path) if source else ())


def _clue_notes(grid: Grid, source: Puzzle, path: str) -> Iterator[Note]:
    """A clue is someone's work, so it is kept even where its answer is new."""
    before = Grid(source.solution or source.entered)
    clued = [slot for slot in grid.slots if clue_of(source, slot)]
    stale = [slot.name for slot in clued if grid.letters(slot) != before.letters(slot)]
    if format_named(path) == "txt":
        if source != Puzzle(solution=source.solution, entered=source.entered):
            yield note("rows-only", Message("grid-saved-as-rows"))
    elif stale:
        said = Message("grid-saved-old-clues", slots=first_few(stale, MOST_NAMED), count=len(stale))
        yield note("old-clues", said, len(stale))
