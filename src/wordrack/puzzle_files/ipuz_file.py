"""The .ipuz format, which is JSON. Versions 1 and 2 are read, and version 2 is written."""

import json
import re
from collections.abc import Sequence
from typing import Any

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message, clipped
from wordrack.puzzle_files.ipuz_clues import Fields, read_clues
from wordrack.puzzle_files.ipuz_text import marked_up, plain
from wordrack.puzzle_files.puzzle import TEXTS, Puzzle, by_way, clue_of
from wordrack.puzzle_files.squares import (
    blank_grid,
    damage,
    entered_rows,
    is_withheld,
    solution_rows,
)
from wordrack.search.grid import BLOCK, EMPTY, Grid

START = re.compile(r"\s*(?:ipuz\s*\(\s*)?(?=\{)")
_OUR_KINDS = ("crossword", "crossword/crypticcrossword")
_KIND = re.compile(r"//(?:www\.)?ipuz\.org/([^#]+)")
_NO_NUMBER = 0
# The step to the neighbour on each side of a square: top, right, bottom and left.
_SIDES = {"T": (-1, 0), "R": (0, 1), "B": (1, 0), "L": (0, -1)}


def read(text: str, alphabet: Alphabet) -> Puzzle:
    """The puzzle in a file's text."""
    document = _parsed(text)
    _check_kind(document)
    cells = [
        each if isinstance(each, dict) else {"cell": each} for each in _all(document, "puzzle")
    ]
    # Null is a square outside the puzzle's shape, which to a solver is a block.
    marks = (each.get("cell", "") for each in cells)
    labels = [BLOCK if mark is None else _content(mark, document) for mark in marks]
    blank = blank_grid([each == BLOCK for each in labels], *_size(document))
    styles = [_style(each, document) for each in cells]
    _check_bars(styles, blank)
    _check_numbers(labels, blank)
    clues = read_clues(document, blank)

    given = [_content(each.get("value"), document) for each in cells]
    solution, saved = (
        [_content(each, document) for each in _all(document, name)] or [""] * len(cells)
        for name in ("solution", "saved")
    )
    entered = [ours or theirs for ours, theirs in zip(given, saved, strict=True)]
    circled = [at for at, style in enumerate(styles) if style.get("shapebg") == "circle"]
    return Puzzle(
        solution=None if is_withheld(solution) else solution_rows(solution, blank, alphabet),
        entered=entered_rows(entered, blank, alphabet),
        across=by_way(clues, "across"),
        down=by_way(clues, "down"),
        circles=[blank.position(at) for at in circled if blank.squares[at] != BLOCK],
        title=plain(document.get("title")),
        author=plain(document.get("author")),
        copyright=plain(document.get("copyright")),
        notes="\n\n".join(plain(document.get(name)) for name in ("intro", "notes")),
    )


def written(puzzle: Puzzle, alphabet: Alphabet) -> bytes:
    """A puzzle as a file's bytes."""
    grid = Grid(puzzle.entered)
    numbers = {slot.squares[0]: slot.number for slot in grid.slots}
    cells: list[object] = [
        BLOCK if each == BLOCK else numbers.get(at, _NO_NUMBER)
        for at, each in enumerate(grid.squares)
    ]
    for row, column in puzzle.circles:
        at = (row - 1) * grid.width + column - 1
        cells[at] = {"cell": cells[at], "style": {"shapebg": "circle"}}
    clues: dict[str, list[object]] = {"Across": [], "Down": []}
    for slot in grid.slots:
        clues[slot.way.title()].append([slot.number, marked_up(clue_of(puzzle, slot))])
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: marked_up(text) for name in TEXTS if (text := getattr(puzzle, name))},
        "dimensions": {"width": grid.width, "height": grid.height},
        "puzzle": [cells[at : at + grid.width] for at in range(0, len(cells), grid.width)],
        "clues": clues,
    }
    for name, rows in (("solution", puzzle.solution or []), ("saved", puzzle.entered)):
        if "".join(rows).strip(BLOCK + EMPTY):
            document[name] = [[alphabet.upper(each).strip(EMPTY) for each in row] for row in rows]
    return f"{json.dumps(document, ensure_ascii=False)}\n".encode()


def _parsed(text: str) -> Fields:
    """The JSON, which version 1 has inside ipuz(...)."""
    start = text.index("{")
    try:
        document: Fields = json.JSONDecoder(strict=False).raw_decode(text, start)[0]
    except json.JSONDecodeError as error:
        raise refusal("grid", Message("puzzle-file-bad-json", line=error.lineno)) from error
    return document


def _check_kind(document: Fields) -> None:
    """Only the standard's own kinds count. A program may add its own, to a plain crossword."""
    kinds = document.get("kind") or []
    found = (_KIND.search(each) for each in ([kinds] if isinstance(kinds, str) else kinds))
    names = [each[1].lower().strip("/") for each in found if each]
    if not names:
        raise refusal("grid", Message("puzzle-file-unknown"))
    for name in names:
        if name.endswith("diagramless"):
            raise refusal("grid", Message("puzzle-file-diagramless"))
        if name not in _OUR_KINDS:
            raise refusal("grid", Message("puzzle-file-other-kind", kind=clipped(name)))


def _size(document: Fields) -> tuple[int, int]:
    return int(document["dimensions"]["height"]), int(document["dimensions"]["width"])


def _all(document: Fields, name: str) -> list[Any]:
    """The squares of one of the file's grids, row by row. There are none if it is left out."""
    rows, (height, width) = document.get(name) or [], _size(document)
    if rows and (len(rows) != height or any(len(row) != width for row in rows)):
        raise damage()
    return [square for row in rows for square in row]


def _content(square: Any, document: Fields) -> str:
    """What a square holds, as text: BLOCK for the file's own block, and nothing if it is empty."""
    if isinstance(square, dict):  # It may have one value across, and another down.
        values = [square[key] for key in ("value", "Across", "Down") if key in square]
        return _content(values, document)
    if isinstance(square, list):
        return "/".join(dict.fromkeys(_content(each, document) for each in square))
    text = "" if square is None else str(square)
    if text == str(document.get("block", BLOCK)):
        return BLOCK
    return "" if text in (str(document.get("empty", "")), str(_NO_NUMBER)) else text.strip()


def _style(cell: Fields, document: Fields) -> Fields:
    style = cell.get("style") or {}
    return document.get("styles", {}).get(style, {}) if isinstance(style, str) else style


def _check_bars(styles: Sequence[Fields], grid: Grid) -> None:
    """A bar along the edge, or beside a block, is only decoration."""
    places = {grid.position(at) for at, each in enumerate(grid.squares) if each != BLOCK}
    for at, style in enumerate(styles):
        row, column = grid.position(at)
        for side in (style.get("barred") or "").upper():
            down, right = _SIDES[side]
            if {(row, column), (row + down, column + right)} <= places:
                raise refusal("grid", Message("puzzle-file-bars", row=row, column=column))


def _check_numbers(labels: Sequence[str], grid: Grid) -> None:
    """Numbers other than the grid's own mean that its answers are not the grid's slots."""
    if not set(labels) - {"", BLOCK}:
        return
    numbers = {slot.squares[0]: str(slot.number) for slot in grid.slots}
    for at, label in enumerate(labels):
        if label not in (BLOCK, numbers.get(at, "")):
            row, column = grid.position(at)
            raise refusal("grid", Message("puzzle-file-numbering", row=row, column=column))
