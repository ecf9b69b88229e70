"""The cache of indexes that are compiled on use. Losing any of it costs only time."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256

from wordrack.errors import WordrackError, within_memory
from wordrack.lexicon.manifest import FORMAT, Edition, read_manifest
from wordrack.lexicon.source import Compiled
from wordrack.lists.folder import Folder
from wordrack.lists.home import cache_folder, stored_files
from wordrack.messages import Message
from wordrack.version import __version__

INDEXES_KEPT = 32  # Besides one for each stored file.
KEY_DIGITS = 32


class CachedLexicon:
    """A lexicon that is made only if the cache lacks it, or has it damaged.

    `recipe` is all that it depends on, and `make` compiles it.
    """

    def __init__(self, recipe: bytes, make: Callable[[], Compiled]) -> None:
        digest = sha256(f"{__version__} {FORMAT} ".encode())
        digest.update(recipe)
        self._root = cache_folder()
        self._folder = Folder(os.path.join(self._root, digest.hexdigest()[:KEY_DIGITS]))
        self._make = make
        self._made: Compiled | None = None
        self._lock = threading.Lock()

    @cached_property
    def edition(self) -> Edition:
        """What the lexicon is."""
        try:
            (edition,) = read_manifest(self._folder.manifest())
        except (OSError, WordrackError, ValueError):
            return self._compiled().edition
        with suppress(OSError):
            os.utime(self._folder.path)
        return edition

    def read(self, name: str) -> bytes:
        """One of its own sections."""
        with suppress(OSError):
            data = self._folder.read(name)
            if any(each.name == name and each.matches(data) for each in self.edition.sections):
                return data
        if name not in self._compiled().sections:
            raise WordrackError("unavailable", Message("index-section-lost", section=name))
        return self._compiled().read(name)

    def _compiled(self) -> Compiled:
        with self._lock:
            if self._made is None:
                self._made = within_memory(self._make)
                self._store(self._made)
            return self._made

    def _store(self, lexicon: Compiled) -> None:
        """Keep an index if the disk allows, and drop those that were used longest ago."""
        import shutil  # Slow to import, and only a cache miss needs it.

        with suppress(OSError, WordrackError):
            self._folder.write([lexicon])
            ours = [each for each in os.scandir(self._root) if _is_key(each.name)]
            kept = INDEXES_KEPT + len(stored_files())
            for stale in sorted(ours, key=lambda each: -each.stat().st_mtime)[kept:]:
                shutil.rmtree(stale, ignore_errors=True)


def _is_key(name: str) -> bool:
    return len(name) == KEY_DIGITS and not name.strip("0123456789abcdef")
