"""The crossword files that a user opens and saves in the browser."""

import sys
from base64 import b64encode
from dataclasses import asdict
from importlib.util import find_spec
from typing import Any

from wordrack.lexicon.manifest import read_alphabet
from wordrack.lexicon.source import Source
from wordrack.puzzle_files.formats import Format, from_bytes, is_puz, to_bytes
from wordrack.puzzle_files.puzzle import Puzzle

PUZPY = "puzpy"  # The page has it apart from the solver, as a zip file, and gives it as a section.


class OpenedPuzzles:
    """Works on the worker's `source`, and on the `sections` that it reads from."""

    def __init__(self, source: Source, sections: dict[str, bytes]) -> None:
        self._source, self._sections = source, sections

    def read(self, name: str, file: str, language: str, alphabet: object) -> dict[str, Any]:
        """The puzzle in the file that comes as the section `file`."""
        data = self._source.read(file)
        if is_puz(data):
            self._install_puzpy()
        del self._sections[file]
        return asdict(from_bytes(data, name, read_alphabet(language, alphabet))[0])

    def write(self, puzzle: dict[str, Any], wanted: Format, language: str, alphabet: object) -> str:
        """A puzzle as a file, in base64."""
        if wanted == "puz":
            self._install_puzpy()
        return b64encode(
            to_bytes(Puzzle(**puzzle), wanted, read_alphabet(language, alphabet))
        ).decode()

    def _install_puzpy(self) -> None:
        if not find_spec("puz"):
            data, path = self._source.read(PUZPY), f"/{PUZPY}.zip"
            with open(path, "wb") as file:
                file.write(data)
            sys.path.append(path)
