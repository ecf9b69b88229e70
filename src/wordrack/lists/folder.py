"""An index in a folder: `manifest.json`, and a file for each section."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from wordrack.lexicon.manifest import MANIFEST, write_manifest
from wordrack.lexicon.source import Compiled


class Folder:
    """The source for an index on disk."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._manifest: tuple[object, bytes] = None, b""

    def manifest(self) -> bytes:
        """The manifest as it is now, so that a long-running solver follows a rebuilt index."""
        status = os.stat(os.path.join(self.path, MANIFEST))
        # On Windows, ctime is only when the file was made.
        stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        if (kept := self._manifest)[0] != stamp:
            kept = self._manifest = stamp, self.read(MANIFEST)
        return kept[1]

    def read(self, name: str) -> bytes:
        """The file called `name`."""
        with open(os.path.join(self.path, name), "rb") as file:
            return file.read()

    def write(self, lexicons: Sequence[Compiled]) -> None:
        """Replace the index. The manifest goes last, so a reader never meets half of one.

        A lexicon may come without the sections that are compiled when it is first used.
        """
        os.makedirs(self.path, exist_ok=True)
        files = {name: data for each in lexicons for name, data in each.sections.items()}
        files[MANIFEST] = write_manifest(each.edition for each in lexicons)
        for name, data in files.items():
            write_whole(os.path.join(self.path, name), data)
        remove_drafts(self.path, bool)
        for name in os.listdir(self.path):
            if name.endswith(".bin") and name not in files:
                with suppress(FileNotFoundError):
                    os.remove(os.path.join(self.path, name))


def save_file(path: str, data: bytes) -> None:
    """Write a file that a user named. One that is there keeps its permissions, and links to it."""
    target = os.path.realpath(path)
    mode = os.stat(target).st_mode if os.path.exists(target) else None
    write_whole(target, data)
    if mode is not None:
        with suppress(OSError):  # Some disks have no permissions.
            os.chmod(target, mode)


def write_whole(path: str, data: bytes) -> None:
    """Write a file so that others see either the old one or all of the new."""
    draft = f"{path}.{os.urandom(4).hex()}.part"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)


def remove_drafts(folder: str, is_ours: Callable[[str], object]) -> None:
    """Remove what a killed `write_whole` left of the files whose names pass a test."""
    for name in os.listdir(folder):
        if (found := re.fullmatch(r"(.+)\.[0-9a-f]{8}\.part", name)) and is_ours(found[1]):
            with suppress(FileNotFoundError):
                os.remove(os.path.join(folder, name))
