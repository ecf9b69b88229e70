"""Where a user's lists are kept: NAME.words.txt and NAME.changes.txt. See `own` and `changes`."""

import os
import sys
from collections.abc import Container

from wordrack.errors import WordrackError
from wordrack.messages import Message, clipped

WORDS_SUFFIX, CHANGES_SUFFIX = ".words.txt", ".changes.txt"
LONGEST_NAME = 40


def lists_folder() -> str:
    """Where the user's lists are."""
    usual = {"win32": "~/AppData/Roaming", "darwin": "~/Library/Application Support"}
    return _folder("lists", "XDG_DATA_HOME", usual.get(sys.platform, "~/.local/share"))


def cache_folder() -> str:
    """Where their indexes are."""
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}
    return _folder("cache", "XDG_CACHE_HOME", usual.get(sys.platform, "~/.cache"))


def _folder(name: str, variable: str, usual: str) -> str:
    platform = os.environ.get(variable) or os.path.expanduser(usual)
    return os.path.join(os.environ.get("WORDRACK_HOME") or os.path.join(platform, "wordrack"), name)


def is_name(name: str) -> bool:
    """Whether a list may be called this. No such name can reach outside the folder."""
    plain = not name.strip("abcdefghijklmnopqrstuvwxyz0123456789_-") and name[:1].isalnum()
    return plain and len(name) <= LONGEST_NAME and not name.endswith("-file")


def check_new_name(name: str, languages: Container[str]) -> None:
    """Refuse a name that a list of the user's can't have, given the built-in `languages`."""
    if name in languages:
        said = Message("list-name-built-in", name=name)
    elif name.endswith("-file"):
        said = Message("list-name-reserved")
    elif not is_name(name):
        said = Message("list-name-invalid", name=clipped(name), longest=LONGEST_NAME)
    else:
        return
    raise WordrackError("bad-input", said, "name")


def stored_files() -> dict[str, str]:
    """The stored files' names, each with a stamp that changes when the file does."""
    folder = lists_folder()
    try:
        with os.scandir(folder) as entries:
            return {entry.name: _stamp(entry) for entry in entries if _is_stored(entry.name)}
    except OSError as error:
        if not os.path.lexists(folder) and not isinstance(error, PermissionError):
            return {}
        said = Message("list-folder-unreadable", path=folder, reason=_reason(error))
        raise WordrackError("unavailable", said) from error


def _is_stored(file_name: str) -> bool:
    name, dot, suffix = file_name.partition(".")
    return is_name(name) and dot + suffix in (WORDS_SUFFIX, CHANGES_SUFFIX)


def _stamp(entry: os.DirEntry[str]) -> str:
    try:
        status = entry.stat()
    except OSError:  # A link that leads nowhere. Reading it says so.
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns}"


def read_stored(file_name: str, most: int = -1) -> str:
    """A stored file's text, or its start; empty if there is no such file.

    Bytes that are not UTF-8 are kept as surrogates, so that writing it again loses none.
    """
    path = os.path.join(lists_folder(), file_name)
    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            return file.read(most)
    except OSError as error:
        if isinstance(error, FileNotFoundError) and not os.path.islink(path):
            return ""
        said = Message("list-file-unreadable", path=path, reason=_reason(error))
        raise WordrackError("unavailable", said) from error


def _reason(error: OSError) -> str | Message:
    dangling = isinstance(error, FileNotFoundError)
    return Message("list-dangling-link") if dangling else str(error.strerror).lower()
