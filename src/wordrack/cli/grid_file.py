"""Reads `--grid-file` into an operation's parameters, and writes the grid for `--save`."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, cast

from wordrack.errors import WordrackError, printable
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message, clipped, first_few
from wordrack.operations.operation import Operation
from wordrack.operations.results import Note, note
from wordrack.puzzle_files.disk import bytes_in, save_puzzle
from wordrack.puzzle_files.formats import LARGEST, format_named, from_bytes
from wordrack.puzzle_files.puzzle import Puzzle, clue_of
from wordrack.puzzles.crossword.solving.printed import read_clues
from wordrack.search.grid import EMPTY, Grid, Way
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


def params_with(
    puzzle: Puzzle, operation: Operation[..., Any], typed: Params
) -> tuple[Params, list[Note]]:
    """The parameters that were typed, with those that a puzzle gives.

    An operation that takes clues is solving the puzzle: it gets them with the player's letters, and
    never the solution. Any other is setting it, and gets the solution as the work so far.
    """
    if "across" in operation.request.params:
        return typed | {"grid": puzzle.entered} | _clues(puzzle, typed), []
    is_withheld = not puzzle.solution and (puzzle.across or puzzle.down)
    notes = [note("no-solution", Message("puzzle-file-no-solution"))] if is_withheld else []
    return typed | {"grid": puzzle.solution or puzzle.entered}, notes


def _clues(puzzle: Puzzle, typed: Params) -> Params:
    """A clue that was typed takes the place of the puzzle's clue for that slot alone."""
    filed: dict[Way, Mapping[int, str]] = {"across": puzzle.across, "down": puzzle.down}
    texts = {way: cast(list[str], typed.get(way, [])) for way in filed}
    replaced = {(clue.number, clue.way) for clue in read_clues(texts) if not clue.as_rest}
    return {
        way: texts[way]
        + [f"{n}. {' '.join(clue.split())}" for n, clue in its.items() if (n, way) not in replaced]
        for way, its in filed.items()
    }


def save(
    rows: list[str] | None, source: Puzzle | None, path: str, alphabet: Alphabet
) -> list[Note]:
    """Save a grid as the solution of the puzzle that it came from, and say what was done."""
    shown = clipped(printable(path))
    if not rows:
        return [note("not-saved", Message("grid-not-saved", path=shown))]
    save_puzzle(replace(source or Puzzle(), solution=rows), path, alphabet)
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
