"""Compiles a built-in language into the cache, each section when it is first needed."""

import os
import threading
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from wordrack.errors import within_memory
from wordrack.lexicon.manifest import Edition, Section, damaged_section
from wordrack.lists.folder import Folder, write_whole
from wordrack.lists.home import cache_folder

if TYPE_CHECKING:
    from wordrack.lists.packed import PackedWords

# A section is named by its content, so all languages and releases can share one folder. It stands
# apart from users' lists, where a run of small ones would push these out.
LANGUAGES_FOLDER = "languages"
SECTIONS_KEPT = 256  # Enough for every language, in two releases.

_compiling = threading.Lock()


def section_in(folder: str, edition: Edition, section: Section) -> bytes:
    """A section of the language whose packed data is in `folder`."""
    cache = Folder(os.path.join(cache_folder(), LANGUAGES_FOLDER))
    if data := _cached(cache, section):
        return data
    with _compiling:
        if data := _cached(cache, section):  # Another thread has just made it.
            return data
        data = within_memory(partial(_compile, folder, edition, section))
        with suppress(OSError):  # Without a disk to write on, it only takes longer.
            _store(cache, section, data)
        return data


def _cached(cache: Folder, section: Section) -> bytes | None:
    with suppress(OSError):
        if section.matches(data := cache.read(section.name)):
            return data
    return None


def _store(cache: Folder, section: Section, data: bytes) -> None:
    """Keep a section, and drop the oldest if there are too many."""
    os.makedirs(cache.path, exist_ok=True)
    write_whole(os.path.join(cache.path, section.name), data)
    files = (each for each in os.scandir(cache.path) if each.is_file())
    for stale in sorted(files, key=lambda each: -each.stat().st_mtime)[SECTIONS_KEPT:]:
        os.remove(stale)


def _compile(folder: str, edition: Edition, section: Section) -> bytes:
    import zlib  # Only a cache miss needs these.
    from pathlib import Path

    from wordrack.lists.packed import ready_made

    try:
        if section.lengths:
            data = _words_in(folder, edition).section(section.lengths)
        else:
            data = ready_made(Path(folder), section.part)
    except (EOFError, ValueError, zlib.error) as error:  # An OSError is told by `Lexicon.verified`.
        raise damaged_section(folder) from error
    if not section.matches(data):
        raise damaged_section(folder)
    return data


@lru_cache(maxsize=1)  # A search often goes on to need the language's next section.
def _words_in(folder: str, edition: Edition) -> "PackedWords":
    from pathlib import Path

    from wordrack.lists.packed import PackedWords

    return PackedWords(Path(folder), edition.alphabet)
