"""Sayings and turns of phrase, for filling a blank.

The section "sayings" is lines of tiles with spaces, and has a licence of its own.
"""

import re
from collections.abc import Iterator
from functools import cached_property

PART = "sayings"
_EDGES = b"\n\t,"  # Of a phrase, here and in "idioms".
_REST = re.compile(b"[a-z ]*")


class Sayings:
    """The section."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def has(self, words: list[str]) -> bool:
        """Whether some words are a saying."""
        return " ".join(words) in self._phrases

    @cached_property
    def _phrases(self) -> frozenset[str]:
        return frozenset(self._data.decode().splitlines())

    def holding(self, words: str) -> Iterator[list[str]]:
        """The sayings that have some words in a row."""
        return phrases_holding(self._data, words)


def phrases_holding(data: bytes, words: str) -> Iterator[list[str]]:
    """The words of each phrase of some text that has these, which have spaces between.

    >>> list(phrases_holding(b"blue moon,honeymoon\\nmoon rock\\n", "moon"))
    [['blue', 'moon'], ['moon', 'rock']]
    """
    sought, end = words.encode(), 0
    while (at := data.find(sought, end)) >= 0:
        end = at + len(sought)
        if not (data[at - 1 : at].isalpha() or data[end : end + 1].isalpha()):
            start = at
            while start and data[start - 1] not in _EDGES:
                start -= 1
            phrase = _REST.match(data, start)
            assert phrase
            yield phrase[0].decode().split()
