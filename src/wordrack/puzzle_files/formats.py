"""From a file's bytes to a puzzle and back, in whichever format."""

import csv
import os
from typing import Literal

from wordrack.errors import WordrackError, message_of, refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lists.reading.decoding import best_reading
from wordrack.messages import Message, typed_text
from wordrack.puzzle_files import ipuz_file, rows_file
from wordrack.puzzle_files.puzzle import Puzzle, tidied
from wordrack.puzzle_files.squares import damage

Format = Literal["puz", "ipuz", "txt"]
ENDINGS: dict[str, Format] = {".puz": "puz", ".ipuz": "ipuz", ".txt": "txt"}
LARGEST = 10_000_000  # An .ipuz may hold pictures.

_PUZ_MARK = b"ACROSS&DOWN\0"
# What a reader meets where a file has the wrong thing in some place, or nothing.
_MISSHAPEN = (
    *(AttributeError, LookupError, TypeError, ValueError),
    *(OverflowError, RecursionError, csv.Error),
)


def format_named(name: str) -> Format | None:
    """The format that a file's name says."""
    return ENDINGS.get(os.path.splitext(name)[1].lower())


def is_puz(data: bytes) -> bool:
    """Whether reading a file takes puzpy."""
    return _PUZ_MARK in data


def from_bytes(data: bytes, name: str, alphabet: Alphabet) -> tuple[Puzzle, Format]:
    """A file's puzzle, and its format, which its content tells. Errors start with its name."""
    try:
        try:
            puzzle, found = _read(data, name, alphabet)
            return tidied(puzzle), found
        except _MISSHAPEN as error:
            raise damage() from error
    except WordrackError as error:
        said = message_of(error).about(typed_text(os.path.basename(name)))
        raise WordrackError(error.code, said, "grid") from error


def to_bytes(puzzle: Puzzle, wanted: Format, alphabet: Alphabet) -> bytes:
    """A puzzle as a file, with the capitals of an alphabet."""
    if wanted == "puz":
        from wordrack.puzzle_files import puz_file  # Only this format needs puzpy.

        return puz_file.written(tidied(puzzle), alphabet)
    if wanted == "ipuz":
        return ipuz_file.written(tidied(puzzle), alphabet)
    return rows_file.written(tidied(puzzle))


def _read(data: bytes, name: str, alphabet: Alphabet) -> tuple[Puzzle, Format]:
    if len(data) > LARGEST:
        raise refusal("grid", Message("puzzle-file-unknown"), "too-large")
    if is_puz(data):
        from wordrack.puzzle_files import puz_file

        return puz_file.read(data, alphabet), "puz"
    text = str(best_reading(data) or "")
    if ipuz_file.START.match(text):
        return ipuz_file.read(text, alphabet), "ipuz"
    is_markup_or_binary = text.lstrip().startswith("<") or "\0" in text
    if not text.strip() or is_markup_or_binary or format_named(name) in ("puz", "ipuz"):
        raise refusal("grid", Message("puzzle-file-unknown"))
    return rows_file.read(text, alphabet), "txt"
