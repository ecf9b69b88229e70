"""The files that commands read and write: each kind's options, and when they are used.

The modules that do the reading are slow to import, so each is imported only when it is needed.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordrack.cli.naming import flag
from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message, clipped
from wordrack.operations.operation import Operation
from wordrack.operations.results import Note
from wordrack.solver import Solver

if TYPE_CHECKING:
    from argparse import Namespace

    from wordrack.cli.arguments import Parser
    from wordrack.puzzle_files.puzzle import Puzzle

Params = dict[str, object]


class Files:
    """What one run of a command does with files. Most do nothing."""

    def __init__(self, operation: Operation[..., Any]) -> None:
        self.operation = operation

    def add_options(self, parser: Parser) -> None:
        """Add the options that name the files."""

    def options_in(self, arguments: list[str], parser: Parser) -> Namespace:
        """The arguments, parsed."""
        return parser.read(arguments)

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        """The parameters that were typed with those that a file gives, and notes on that file."""
        return params, []

    def save(self, result: Any, options: Namespace, alphabet: Alphabet) -> list[Note]:
        """Write the result if that was asked for, and say what was done."""
        return []


class BoardFiles(Files):
    """A Scrabble board, drawn or as a game's record."""

    def add_options(self, parser: Parser) -> None:
        about = "Read the board from a grid, or from a game in the .gcg format."
        parser.add_argument("--board-file", metavar="FILE", help=about)
        about = "Replay that game even where its scores are wrong, as when a player miscounted."
        parser.add_argument("--ignore-scores", action="store_true", help=about)

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        if options.board_file is None:
            typed = [*options.letters, *(options.board or ()), *(options.played or ())]
            if path := _file_among(typed, ".gcg", ".txt", ".csv"):
                raise WordrackError("bad-input", Message("board-is-a-file", path=path), "board")
            return params, []
        from wordrack.cli.board_file import with_board

        path, check_scores = options.board_file, not options.ignore_scores
        return with_board(self.operation, params, path, solver, check_scores=check_scores)


class GameFiles(Files):
    """A Scrabble game to review."""

    def add_options(self, parser: Parser) -> None:
        parser.add_argument("--game-file", metavar="FILE", help="Read the game from a .gcg file.")
        about = "Save the game as a .gcg file, with every score and total filled in."
        parser.add_argument("--save", metavar="FILE", help=about)

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        from wordrack.cli.game_file import with_record

        return with_record(params, options), []

    def save(self, result: Any, options: Namespace, alphabet: Alphabet) -> list[Note]:
        from wordrack.cli.game_file import save_record

        if options.save is not None:
            save_record(result.record, options.save)
        return []


class GridFiles(Files):
    """A crossword to solve."""

    about = "Read rows of text, or the clues and your letters in a .puz or .ipuz file."
    puzzle: Puzzle | None = None

    def add_options(self, parser: Parser) -> None:
        parser.add_argument("--grid-file", metavar="FILE", help=self.about)

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        if path := _file_among(options.grid or (), ".puz", ".ipuz", ".txt", ".csv"):
            raise WordrackError("bad-input", Message("grid-is-a-file", path=path), "grid")
        if options.grid_file is None:
            return params, []
        from wordrack.cli import grid_file

        self.puzzle = grid_file.opened(options.grid_file, self.operation, params, solver)
        return grid_file.params_with(self.puzzle, self.operation, params)


class SettersFiles(GridFiles):
    """A crossword to fill, and to save."""

    about = "Read the work so far: rows of text, or the solution in a .puz or .ipuz file."

    def add_options(self, parser: Parser) -> None:
        super().add_options(parser)
        about = "Save the result as a .puz, .ipuz or .txt file, with the clues of --grid-file."
        parser.add_argument("--save", metavar="FILE", help=about)

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        if options.save is not None:
            from wordrack.puzzle_files.disk import format_to_save

            format_to_save(options.save)  # A wrong name is refused before the search.
        return super().read(params, options, solver)

    def save(self, result: Any, options: Namespace, alphabet: Alphabet) -> list[Note]:
        if options.save is None:
            return []
        from wordrack.cli import grid_file

        return grid_file.save(result.grid, self.puzzle, options.save, alphabet)


class CipherFiles(Files):
    """A codeword or a cryptogram, which may also come from a pipe."""

    def add_options(self, parser: Parser) -> None:
        name = self.operation.positional
        about = (
            "Read the rows from a text or CSV file. A line such as 5=e gives a known letter."
            if name == "grid"
            else "Read the puzzle from a text file. A line such as x=t gives a known letter."
        )
        about += " It may also come on standard input."
        parser.add_argument(flag(f"{name}_file"), metavar="FILE", dest="cipher_file", help=about)

    def options_in(self, arguments: list[str], parser: Parser) -> Namespace:
        from wordrack.cli.cipher_file import known_joined

        return parser.read(known_joined(arguments))

    def read(self, params: Params, options: Namespace, solver: Solver) -> tuple[Params, list[Note]]:
        from wordrack.cli.cipher_file import with_cipher

        return with_cipher(params, str(self.operation.positional), options), []


FILES: dict[str, type[Files]] = {
    "moves": BoardFiles,
    "endgame": BoardFiles,
    "game-review": GameFiles,
    "grid": GridFiles,
    "fill": SettersFiles,
    "codeword": CipherFiles,
    "cryptogram": CipherFiles,
}


def files_of(operation: Operation[..., Any]) -> Files:
    """What handles an operation's files, for one run."""
    return FILES.get(operation.name, Files)(operation)


def _file_among(typed: Sequence[str], *endings: str) -> str | None:
    """A file's name that was given in the place of a rack or of rows."""
    paths = (each for each in typed if each.lower().endswith(endings) and os.path.isfile(each))
    return next(map(clipped, paths), None)
