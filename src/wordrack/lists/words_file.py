"""A user's word list as one more lexicon beside those of another source."""

import threading
from contextlib import suppress
from functools import cached_property
from hashlib import sha256

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.manifest import FORMAT, Edition, read_manifest, write_manifest
from wordrack.lexicon.source import Compiled, Source
from wordrack.lists.cache import CachedIndex
from wordrack.lists.plain import LARGEST_FILE, file_error, read_list
from wordrack.version import __version__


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
                self._manifests = theirs, write_manifest([*read_manifest(theirs), self._edition])
            return self._manifests[1]

    def read(self, name: str) -> bytes:
        """A section of either. A damaged cache is rebuilt from the file's words."""
        section = next((each for each in self._edition.sections if each.name == name), None)
        if section is None:
            return self._others.read(name)
        with suppress(OSError):
            if section.matches(data := self._cached.folder.read(name)):
                return data
        with self._lock:
            return self._compiled.read(name)

    @cached_property
    def _data(self) -> bytes:
        try:
            with open(self._path, "rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except (OSError, ValueError) as error:
            reason = str(getattr(error, "strerror", None) or error).lower()
            raise file_error(self._path, f"can't be read ({reason}); check its path") from error
        if len(data) > LARGEST_FILE:
            fault = f"is over {LARGEST_FILE // 10**6} MB; use a shorter list"
            raise file_error(self._path, fault, "too-large")
        return data

    @cached_property
    def _cached(self) -> CachedIndex:
        digest = sha256(f"{__version__} {FORMAT} {self._name} {self._alphabet.language} ".encode())
        digest.update(self._data)
        return CachedIndex(digest.hexdigest())

    @cached_property
    def _edition(self) -> Edition:
        return self._cached.edition() or self._compiled.edition

    @cached_property
    def _compiled(self) -> Compiled:
        entries, remark = read_list(self._data, self._path, self._alphabet)
        compiled = compile_lexicon(self._name, self._alphabet, entries, remark=remark)
        self._cached.store(compiled)
        return compiled
