"""Where text goes: a terminal, with its width and styles, or a pipe, with neither."""

import os
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TextIO

from wordrack.errors import WordrackError, internal_error
from wordrack.lexicon.alphabet import Alphabet

FOUND, NOTHING_FOUND, FAILED = 0, 1, 2

BOLD, DIM, UNDERLINE, RED = "1", "2", "4", "31"
USUAL_WIDTH = 80
GUTTER = 2
PIECE = 1 << 20
NO_ALPHABET = Alphabet("", "")


class Cell(NamedTuple):
    """Text that may hold escape codes, and the room that it takes."""

    text: str
    width: int


class Screen:
    """An output stream. It cases words, and ends them, as the `alphabet` that it shows does."""

    def __init__(self, stream: TextIO, alphabet: Alphabet = NO_ALPHABET) -> None:
        self._stream = stream
        self.upper, self.lower, self.cased = alphabet.upper, alphabet.lower, alphabet.cased
        self.with_finals = alphabet.with_finals
        self.is_terminal = stream.isatty()
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self._styles = self.is_terminal and not plain
        columns = os.environ.get("COLUMNS", "")
        measured = os.get_terminal_size(stream.fileno()).columns if self.is_terminal else 0
        self.width = (int(columns) if columns.isdecimal() else measured) or USUAL_WIDTH

    def styled(self, text: str, *styles: str) -> str:
        """The text in these styles, where the stream can show them and the user wants them."""
        if not (self._styles and styles and text):
            return text
        return f"\x1b[{';'.join(styles)}m{text}\x1b[0m"

    def columns(self, cells: Sequence[Cell], indent: int = 2) -> Iterator[str]:
        """Lines that hold the cells in aligned columns, reading across, so the best are on top."""
        pitch = max(cell.width for cell in cells) + GUTTER
        across = max(1, (self.width - indent + GUTTER) // pitch)
        for start in range(0, len(cells), across):
            row = (cell.text + " " * (pitch - cell.width) for cell in cells[start : start + across])
            yield " " * indent + "".join(row).rstrip()

    def remark(self, text: str) -> None:
        """Write a note."""
        print(self.styled(text, DIM), file=self._stream)

    def complain(self, text: str) -> None:
        """Write an error."""
        print(f"{self.styled('wordrack:', BOLD, RED)} {text}", file=self._stream)


def print_json(value: object) -> None:
    """Print a line of JSON at once. It goes out in pieces, as encoding one whole would copy it."""
    from wordrack.operations.wire import write_json  # Most output is not JSON.

    text = write_json(value)
    for start in range(0, len(text), PIECE):
        sys.stdout.write(text[start : start + PIECE])
    print(flush=True)


def report_bug() -> WordrackError:
    """Log the exception in hand on standard error, and return what the user is told of it."""
    import traceback  # Slow to import, and only a bug needs it.

    traceback.print_exc(file=sys.stderr)
    return internal_error()


def ask_line(prompt: str) -> str | None:
    """A line that the user types, or None once input has ended."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None
