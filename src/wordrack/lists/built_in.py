"""The built-in lexicons. English is compiled with the package, and the others on first use."""

import os
from collections.abc import Callable
from functools import partial

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import PACKAGED_INDEX
from wordrack.lexicon.manifest import LANGUAGE, damaged_section, read_manifest
from wordrack.lexicon.source import Compiled
from wordrack.lists.folder import Folder

INDEX = PACKAGED_INDEX


class BuiltIn(Folder):
    """The package's index folder.

    A language that is compiled on first use has a folder of packed words, in place of its sections.
    """

    def __init__(self) -> None:
        super().__init__(INDEX)
        self._later: dict[str, Callable[[str], bytes]] = {}

    def read(self, name: str) -> bytes:
        """A file of the folder, or else a section from the cache."""
        try:
            return super().read(name)
        except FileNotFoundError:
            if name.endswith(".bin") and (read := self._later.get(name) or self._find(name)):
                return read(name)
            raise

    def _find(self, name: str) -> Callable[[str], bytes] | None:
        from wordrack.lists.cache import CachedLexicon  # Spares the usual start-up.

        for edition in read_manifest(self.manifest()):
            folder = os.path.join(self.path, edition.name)
            names = [section.name for section in edition.sections]
            if name in names and os.path.isdir(folder):
                make = partial(_compile, folder, edition.alphabet)
                recipe = repr([each for each in edition.sections if each.part != LANGUAGE])
                cached = CachedLexicon(recipe.encode(), make, is_language=True)
                self._later = dict.fromkeys(names, cached.read) | self._later
        return self._later.get(name)


def _compile(folder: str, alphabet: Alphabet) -> Compiled:
    import zlib
    from pathlib import Path

    from wordrack.lists.packed import compile_built_in, read_words

    try:
        return compile_built_in(Path(folder), alphabet, read_words(Path(folder)))
    except (EOFError, ValueError, zlib.error) as error:  # An OSError is told by `Lexicon.verified`.
        raise damaged_section(folder) from error
