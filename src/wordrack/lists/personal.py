"""The default source: the built-in lexicons, with whatever the user has stored."""

import threading
from typing import TYPE_CHECKING

from wordrack.lexicon.source import Source
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.home import stored_files

if TYPE_CHECKING:
    from wordrack.lists.stored import WithStored


class Personal:
    """Follows the user's folder. While that is empty, as it mostly is, it costs nothing."""

    def __init__(self) -> None:
        self._built_in = BuiltIn()
        self._stored: WithStored | None = None
        self._lock = threading.Lock()

    def manifest(self) -> bytes:
        """The lexicons as they are now."""
        manifest, files = self._built_in.manifest(), stored_files()
        if not files:
            return manifest
        from wordrack.lists.stored import WithStored

        with self._lock:
            if not self._stored or self._stored.made_from != (manifest, files):
                self._stored = WithStored(self._built_in, manifest, files)
            return self._stored.manifest()

    def read(self, name: str) -> bytes:
        """A section of any of them."""
        source: Source = self._stored or self._built_in
        return source.read(name)
