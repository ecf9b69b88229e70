"""What every kind of file is turned into before its layout is chosen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordrack.lexicon.alphabet import INVISIBLE

Row = tuple[int, list[str]]  # A line's number, and its cells.

# What editors and spreadsheets leave round a cell. Ctrl-Z ends a file from DOS.
PADDING = f" \u00a0\u3000\x1a\v\f\x85\u2028\u2029{INVISIBLE}"
SAMPLE_ROWS = 400
ALL, LINE = "all", "line"  # What `--column` takes besides a column.


class Table(NamedTuple):
    """Rows of cells. `rows` starts again each time that it is called, so none need be kept."""

    rows: Callable[[], Iterator[Row]]
    size: int  # How many rows there are, at most.
    separator: str = ""  # What stood between the cells of a line.
    keys: tuple[str, ...] | None = None  # In JSON: the columns' names, if they have any.
    array: str = ""  # In JSON: the key that the rows stood under.

    def shown(self, cells: list[str]) -> str:
        """A row as a note quotes it."""
        return self.separator.replace("\t", " ").join(cells).strip()

    def sample(self) -> list[Row]:
        """The first rows, some from all over the rest, and each that is wider than any before.

        The very first may be headings, which say nothing of how wide the entries are.
        """
        step, widest, taken = 1 + self.size // SAMPLE_ROWS, 0, []
        for place, row in enumerate(self.rows()):
            if place < SAMPLE_ROWS or not place % step or len(row[1]) > widest:
                taken.append(row)
                widest = max(widest, len(row[1])) if place else 0
        return taken


def mostly(test: Callable[[str], object], texts: Sequence[str]) -> bool:
    """Whether more than half of some lines or cells pass a test."""
    return 2 * sum(bool(test(each)) for each in texts) > len(texts)


def cell(cells: list[str], column: int) -> str:
    """A row's cell, which is empty where the row is too short."""
    return cells[column] if column < len(cells) else ""
