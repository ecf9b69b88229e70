"""The built-in lexicons. English is compiled with the package, and the others on first use."""

import os

from wordrack.lexicon.alphabets import PACKAGED_INDEX
from wordrack.lexicon.manifest import read_manifest
from wordrack.lists.folder import Folder

INDEX = PACKAGED_INDEX


class BuiltIn(Folder):
    """The package's index folder.

    A language that is compiled on first use has a folder of packed words, in place of its sections.
    """

    def __init__(self) -> None:
        super().__init__(INDEX)

    def read(self, name: str) -> bytes:
        """A file of the folder, or else a section from the cache."""
        try:
            return super().read(name)
        except FileNotFoundError:
            for edition in read_manifest(self.manifest()) if name.endswith(".bin") else ():
                folder = os.path.join(self.path, edition.name)
                section = next((each for each in edition.sections if each.name == name), None)
                if section and os.path.isdir(folder):
                    from wordrack.lists.first_use import section_in  # Spares the usual start-up.

                    return section_in(folder, edition, section)
            raise
