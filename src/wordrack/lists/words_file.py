"""A user's word list as one more lexicon beside those of another source."""

import os
import stat
import threading
import time
from contextlib import suppress
from functools import cached_property

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.lexicon.source import Compiled, Source
from wordrack.lists.cache import CachedLexicon
from wordrack.lists.reading.faults import LARGEST_FILE, file_error, too_large

# A file this large and this old is known by its size and times, since hashing it would show.
LARGE_BYTES, SETTLED_SECONDS = 4_000_000, 2


def read_file(path: str) -> tuple[bytes, dict[str, bytes]]:
    """A file's bytes and, if it is hunspell's, those of the .aff beside it, by path."""
    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        raise file_error(path, f"can't be read ({reason}); check its path") from error
    if len(data) > LARGEST_FILE:
        raise too_large(path)
    rules = f"{path.rpartition('.')[0]}.aff"
    has_rules = path.lower().endswith(".dic") and os.path.isfile(rules)
    return data, {rules: read_file(rules)[0]} if has_rules else {}


class WithWordsFile:
    """A source that adds a file's words. The file is read once, so it may be a pipe."""

    def __init__(self, others: Source, name: str, path: str, alphabet: Alphabet) -> None:
        self._others = others
        self._name = name
        self._path = path
        self._alphabet = alphabet
        self._manifests = (b"", b"")  # The other source's, and the same with the file added.
        self._lock = threading.Lock()

    def manifest(self) -> bytes:
        """The other source's lexicons, and this one."""
        theirs = self._others.manifest()
        with self._lock:
            if not theirs or theirs != self._manifests[0]:
                editions = [*read_manifest(theirs), self._cached.edition]
                self._manifests = theirs, write_manifest(editions)
            return self._manifests[1]

    def read(self, name: str) -> bytes:
        """A section of either."""
        ours = any(each.name == name for each in self._cached.edition.sections)
        return self._cached.read(name) if ours else self._others.read(name)

    @cached_property
    def _content(self) -> tuple[bytes, dict[str, bytes]]:
        return read_file(self._path)

    @cached_property
    def _cached(self) -> CachedLexicon:
        kind = f"{self._name} {self._alphabet.language} ".encode()
        with suppress(OSError, ValueError):
            status = os.stat(self._path)
            large = stat.S_ISREG(status.st_mode) and status.st_size > LARGE_BYTES
            settled = time.time() - status.st_ctime > SETTLED_SECONDS
            if large and settled and not self._path.lower().endswith(".dic"):
                times = status.st_ctime_ns, status.st_mtime_ns
                facts = status.st_dev, status.st_ino, status.st_size, *times
                return CachedLexicon(kind + repr(facts).encode(), self._compile)
        data, beside = self._content
        return CachedLexicon(b"".join([kind, data, *beside.values()]), self._compile)

    def _compile(self) -> Compiled:
        from wordrack.lexicon.compiler import compile_lexicon  # Only a cache miss needs these.
        from wordrack.lists.reading.word_list import WordList

        words = WordList(self._alphabet)
        words.read(self._path, *self._content)
        return compile_lexicon(self._name, self._alphabet, words.entries(), remark=words.remark())
