"""Reading and saving puzzle files by their paths."""

import os

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE, alphabet_for
from wordrack.lists.folder import save_file
from wordrack.messages import Message, clipped
from wordrack.puzzle_files.formats import (
    ENDINGS,
    LARGEST,
    Format,
    format_named,
    from_bytes,
    to_bytes,
)
from wordrack.puzzle_files.puzzle import Puzzle


def read_puzzle(path: str | os.PathLike[str], *, language: str = DEFAULT_LANGUAGE) -> Puzzle:
    """The crossword in a .puz or .ipuz file, or in rows of text, in a language's letters."""
    name = os.fspath(path)
    return from_bytes(bytes_in(name), name, alphabet_for(language, None))[0]


def write_puzzle(
    puzzle: Puzzle, path: str | os.PathLike[str], *, language: str = DEFAULT_LANGUAGE
) -> None:
    """Save a crossword as .puz, .ipuz or .txt, as the name says. A failure changes no file."""
    letters = "".join([*(puzzle.solution or ()), *puzzle.entered])
    save_puzzle(puzzle, os.fspath(path), alphabet_for(language, letters))


def save_puzzle(puzzle: Puzzle, name: str, alphabet: Alphabet) -> None:
    """The same, with the capitals of an alphabet."""
    data = to_bytes(puzzle, format_to_save(name), alphabet)
    try:
        save_file(name, data)
    except OSError as error:
        said = Message("puzzle-file-unwritable", path=clipped(name), reason=str(error.strerror))
        raise WordrackError("bad-input", said, "path") from error


def format_to_save(name: str) -> Format:
    """The format that a file's name says. A name that says none is refused."""
    if found := format_named(name):
        return found
    said = Message("puzzle-file-ending", path=clipped(name), endings=list(ENDINGS))
    raise WordrackError("bad-input", said, "path")


def bytes_in(name: str) -> bytes:
    """A file's content, or enough of it to tell that it is too large."""
    try:
        with open(name, "rb") as file:
            return file.read(LARGEST + 1)
    except OSError as error:
        said = Message("game-file-unreadable", path=clipped(name), reason=str(error.strerror))
        raise WordrackError("bad-input", said, "grid") from error
