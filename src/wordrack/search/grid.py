"""A crossword grid: its squares, and its slots as newspapers number them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet, is_space, normalized
from wordrack.messages import Message, clipped

BLOCK, EMPTY = "#", "."
FEWEST_A_SIDE, MOST_A_SIDE = 2, 25

Way = Literal["across", "down"]

_MARKS = {"#": BLOCK, "\u25a0": BLOCK, "\u2588": BLOCK, ".": EMPTY, "?": EMPTY, "_": EMPTY}
_RUN = re.compile(f"[^{BLOCK}]{{2,}}")
_SLOT_NAME = re.compile(r"(\d{1,3})[ -]?(a|ac|across|d|dn|down)\b\.?", re.IGNORECASE | re.ASCII)


def slot_name(number: int | str, way: str) -> str:
    """A slot as solvers write it, such as 17A."""
    return f"{number}{way[0].upper()}"


class NumberedSlot(NamedTuple):
    """A run of two or more squares. `squares` are their places in `Grid.squares`."""

    number: int
    way: Way
    squares: range

    @property
    def name(self) -> str:
        """Such as 17A."""
        return slot_name(self.number, self.way)


class Crossing(NamedTuple):
    """Where another slot meets a slot: `here` is the place in this one, `there` in the other."""

    here: int
    other: int  # Its index in `Grid.slots`.
    there: int


class Grid:
    """Rows of equal length, in which a square is BLOCK, EMPTY or a letter.

    `squares` has the rows end to end. `slots` has those across, and then those down.

    >>> grid = Grid(["cat", ".#.", "..."])
    >>> [(slot.name, grid.letters(slot)) for slot in grid.slots]
    [('1A', 'cat'), ('3A', '...'), ('1D', 'c..'), ('2D', 't..')]
    """

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = list(rows)
        self.height, self.width = len(rows), len(rows[0])
        self.squares = "".join(rows)
        runs = list(self._runs())
        numbers = {start: n for n, start in enumerate(sorted({run[0] for _, run in runs}), 1)}
        slots = (NumberedSlot(numbers[run[0]], way, run) for way, run in runs)
        self.slots = sorted(slots, key=lambda slot: (slot.way, slot.number))

    def letters(self, slot: NumberedSlot) -> str:
        """What a slot's squares hold."""
        return "".join(self.squares[each] for each in slot.squares)

    def holding(self, squares: Iterable[str]) -> "Grid":
        """A grid of this size with other squares."""
        text = "".join(squares)
        return Grid([text[at : at + self.width] for at in range(0, len(text), self.width)])

    def opposite(self, slot: int) -> int | None:
        """The index of the slot that a half turn of the grid would put in a slot's place."""
        squares, last = self.slots[slot].squares, len(self.squares) - 1
        turned = range(last - squares[-1], last - squares[0] + 1, squares.step)
        return next((at for at, each in enumerate(self.slots) if each.squares == turned), None)

    def position(self, square: int) -> tuple[int, int]:
        """A square's row and column, from 1."""
        row, column = divmod(square, self.width)
        return row + 1, column + 1

    @cached_property
    def crossings(self) -> list[list[Crossing]]:
        """For each slot, where others meet it."""
        holders: dict[int, list[tuple[int, int]]] = {}
        for index, slot in enumerate(self.slots):
            for place, square in enumerate(slot.squares):
                holders.setdefault(square, []).append((index, place))
        return [
            [
                Crossing(here, other, there)
                for here, square in enumerate(slot.squares)
                for other, there in holders[square]
                if other != index
            ]
            for index, slot in enumerate(self.slots)
        ]

    def named(self, typed: str, param: str) -> list[int]:
        """The indexes of the slots that a text names, as in "17A, 3 down"."""
        if _SLOT_NAME.sub("", typed).strip(" ,;"):
            raise refusal(param, Message("slot-name-unread", text=clipped(typed)))
        indexes = {slot.name: index for index, slot in enumerate(self.slots)}
        names = [slot_name(int(number), way) for number, way in _SLOT_NAME.findall(typed)]
        for name in names:
            if name not in indexes:
                raise refusal(param, Message("no-such-slot", slot=name))
        return [indexes[name] for name in names]

    def _runs(self) -> Iterator[tuple[Way, range]]:
        width = self.width
        for row, text in enumerate(self.rows):
            for run in _RUN.finditer(text):
                yield "across", range(row * width + run.start(), row * width + run.end())
        for column in range(width):
            for run in _RUN.finditer(self.squares[column::width]):
                yield "down", range(column + run.start() * width, column + run.end() * width, width)


def read_grid(typed: Sequence[str], alphabet: Alphabet) -> Grid:
    """The grid of some typed rows. Spaces between squares mean nothing."""
    lines = [line for text in typed for line in text.splitlines() if line.strip()]
    rows = [_read_row(line, number, alphabet) for number, line in enumerate(lines, 1)]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            fault = Message("grid-rows-differ", row=number, count=len(row), first=len(rows[0]))
            raise refusal("grid", fault)
    check_size(len(rows), len(rows[0]) if rows else 0)
    grid = Grid(rows)
    if not grid.slots:
        raise refusal("grid", Message("grid-has-no-slot"))
    return grid


def check_size(height: int, width: int) -> None:
    """Refuse a grid that is too small or too large."""
    is_large = max(height, width) > MOST_A_SIDE
    if is_large or min(height, width) < FEWEST_A_SIDE:
        fault = Message(
            "grid-size", rows=height, columns=width, least=FEWEST_A_SIDE, most=MOST_A_SIDE
        )
        raise refusal("grid", fault, "too-large" if is_large else "bad-input")


def _read_row(line: str, number: int, alphabet: Alphabet) -> str:
    squares = []
    for char in normalized(line).replace("\u2026", "..."):  # Phones make three dots an ellipsis.
        if is_space(char):
            continue
        square = _MARKS.get(char) or alphabet.tiles_for(char)
        if square is None:
            fault = Message("grid-strange-character", row=number, character=alphabet.stranger(char))
            raise refusal("grid", fault)
        if len(square) > 1:
            fault = Message("grid-letter-is-several", row=number, letter=char, tiles=square)
            raise refusal("grid", fault)
        squares.append(square)
    return "".join(squares)
