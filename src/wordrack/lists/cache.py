"""The cache of indexes compiled from users' files. Losing any of it costs only time."""

import os
import sys
from contextlib import suppress

from wordrack.errors import WordrackError
from wordrack.lexicon.manifest import Edition, read_manifest
from wordrack.lexicon.source import Compiled
from wordrack.lists.folder import Folder

INDEXES_KEPT = 16
KEY_DIGITS = 32


def cache_root() -> str:
    """Under WORDRACK_HOME if that is set, or else in the platform's folder for caches."""
    if home := os.environ.get("WORDRACK_HOME"):
        return os.path.join(home, "cache")
    if sys.platform == "win32":
        return os.path.join(os.environ.get("LOCALAPPDATA", "."), "wordrack", "cache")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual), "wordrack")


class CachedIndex:
    """The cache's place for one lexicon; `digest` is a hex hash of all that it is made from."""

    def __init__(self, digest: str) -> None:
        self._root = cache_root()
        self.folder = Folder(os.path.join(self._root, digest[:KEY_DIGITS]))

    def edition(self) -> Edition | None:
        """What is cached, if its manifest is there and sound."""
        try:
            (edition,) = read_manifest(self.folder.manifest())
        except (OSError, WordrackError, ValueError):
            return None
        with suppress(OSError):
            os.utime(self.folder.path)
        return edition

    def store(self, lexicon: Compiled) -> None:
        """Keep an index if the disk allows, and drop those that were used longest ago."""
        import shutil  # Slow to import, and only a cache miss needs it.

        with suppress(OSError):
            self.folder.write([lexicon])
            ours = [each for each in os.scandir(self._root) if _is_key(each.name)]
            for stale in sorted(ours, key=lambda each: -each.stat().st_mtime)[INDEXES_KEPT:]:
                shutil.rmtree(stale, ignore_errors=True)


def _is_key(name: str) -> bool:
    return len(name) == KEY_DIGITS and not name.strip("0123456789abcdef")
