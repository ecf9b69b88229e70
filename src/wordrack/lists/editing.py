"""Changes what the user has stored. A crash, a full disk or a second command loses nothing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from filelock import FileLock

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import built_in_alphabets
from wordrack.lists.changes import Changes
from wordrack.lists.folder import remove_drafts, write_whole
from wordrack.lists.home import CHANGES_SUFFIX, WORDS_SUFFIX, lists_folder, read_stored
from wordrack.lists.own import HEAD, Head, head_of, words_text
from wordrack.lists.reading.word_list import WordList
from wordrack.messages import Message


def stored_head(name: str) -> Head | None:
    """What a list's first lines say, if there is one of that name."""
    start = read_stored(name + WORDS_SUFFIX, HEAD)
    return head_of(name, start, built_in_alphabets()) if start else None


def store_words(name: str, words: WordList, head: Head) -> None:
    """Create a list, or replace its words. Its changes and its comments stay."""
    with _folder() as folder:
        stored_head(name)  # A file that this release can't read is not its to replace.
        text = words_text(words, head, read_stored(name + WORDS_SUFFIX))
        _write(folder, name + WORDS_SUFFIX, text)


def store_changes(name: str, sign: str, typed: Sequence[str], alphabet: Alphabet) -> None:
    """Add (+) or remove (-) words."""
    with _folder() as folder:
        changes = Changes(name, read_stored(name + CHANGES_SUFFIX), alphabet)
        changes.apply(sign, typed)
        _write(folder, name + CHANGES_SUFFIX, changes.text())


def delete_list(name: str) -> None:
    """Delete a list's words and its changes."""
    with _folder() as folder:
        for suffix in (WORDS_SUFFIX, CHANGES_SUFFIX):
            with suppress(FileNotFoundError):
                os.remove(os.path.join(folder, name + suffix))


def _write(folder: str, file_name: str, text: str) -> None:
    path = os.path.realpath(os.path.join(folder, file_name))  # A link stays a link.
    write_whole(path, text.encode(errors="surrogateescape"))
    remove_drafts(os.path.dirname(path), os.path.basename(path).__eq__)


@contextmanager
def _folder() -> Iterator[str]:
    """The folder, locked. The system releases the lock of a process that dies."""
    folder = lists_folder()
    try:
        os.makedirs(folder, exist_ok=True)
        with FileLock(os.path.join(folder, ".lock")):
            remove_drafts(folder, lambda name: name.endswith((WORDS_SUFFIX, CHANGES_SUFFIX)))
            yield folder
    except OSError as error:
        said = Message("list-folder-unwritable", path=folder, reason=str(error.strerror).lower())
        raise WordrackError("unavailable", said) from error
