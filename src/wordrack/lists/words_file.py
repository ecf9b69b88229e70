"""A user's word list as one more lexicon beside those of another source."""

import os
import stat
import threading
import time
from contextlib import suppress
from functools import cached_property

from wordrack.lexicon.index import open_index
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.lexicon.source import Compiled, Source, manifest_for
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.cache import CachedLexicon
from wordrack.lists.reading.faults import LARGEST_FILE, file_error, too_large
from wordrack.lists.reading.options import Reading
from wordrack.messages import Message

# A file this large and this old is known by its size and times, since hashing it would show.
LARGE_BYTES, SETTLED_SECONDS = 4_000_000, 2


def read_file(path: str, *, is_input: bool = False) -> tuple[bytes, dict[str, bytes]]:
    """A file's bytes and, if it is hunspell's, those of the .aff beside it, by path.

    With `is_input`, the file is standard input, and `path` only names it.
    """
    try:
        with open(0 if is_input else path, "rb", closefd=not is_input) as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        raise file_error(Message("file-unreadable", path=path, reason=reason)) from error
    if len(data) > LARGEST_FILE:
        raise too_large(path)
    return data, {rules: read_file(rules)[0] for rules in _affix_files(path)[:1]}


def _affix_files(path: str) -> list[str]:
    """The .aff beside a .dic, in any letter case."""
    folder, name = os.path.split(path.removesuffix(".gz"))
    if not name.lower().endswith(".dic"):
        return []
    wanted = f"{name.lower().removesuffix('.dic')}.aff"
    with suppress(OSError):
        beside = sorted(os.listdir(folder or "."))
        return [os.path.join(folder, each) for each in beside if each.lower() == wanted]
    return []


class WithWordsFile:
    """A source that adds a file's words. The file is read once, so it may be a pipe."""

    def __init__(self, others: Source, name: str, path: str, reading: Reading) -> None:
        self._others = others
        self._name = name
        self._path = path
        self._reading = reading
        self._manifests = (b"", b"")  # The other source's, and the same with the file added.
        self._lock = threading.Lock()

    def manifest(self) -> bytes:
        """The other source's lexicons, and this one."""
        return self.manifest_for(None)

    def manifest_for(self, wanted: str | None) -> bytes:
        """The same, where only one lexicon is wanted."""
        theirs = manifest_for(self._others, wanted)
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
        kind = f"{self._name} {self._reading!r} ".encode()
        with suppress(OSError, ValueError):
            status = os.stat(self._path)
            large = stat.S_ISREG(status.st_mode) and status.st_size > LARGE_BYTES
            settled = time.time() - status.st_ctime > SETTLED_SECONDS
            if large and settled and not _affix_files(self._path):
                times = status.st_ctime_ns, status.st_mtime_ns
                facts = status.st_dev, status.st_ino, status.st_size, *times
                return CachedLexicon(kind + repr(facts).encode(), self._compile)
        data, beside = self._content
        return CachedLexicon(b"".join([kind, data, *beside.values()]), self._compile)

    def _compile(self) -> Compiled:
        from wordrack.lists.indexing import compile_list, with_language  # Only for a cache miss.
        from wordrack.lists.reading.choosing import Files

        reader = Files([(self._path, *self._content)], self._reading, open_index(BuiltIn())).read()
        is_unasked = self._reading.language is self._reading.alphabet is None
        compiled = compile_list(self._name, reader.words, reader.remark(with_alphabet=is_unasked))
        return with_language(compiled, reader.words, reader.lexicon)
