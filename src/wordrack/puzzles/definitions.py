"""What English words mean.

The "definitions" section is UTF-8 lines in sorted order: a word, its part of speech and a sense,
with tabs between, a word's commonest part first. An irregular form has `=HEADWORD` for its sense.
"""

from bisect import bisect_left
from collections.abc import Iterator

PART = "definitions"

# For each part of speech, regular endings and what the headword has in their place.
_PLURALS = [("s", ""), ("es", ""), ("ies", "y")]
_ENDINGS = {
    "noun": [*_PLURALS, ("men", "man")],
    "verb": [*_PLURALS, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
}
SHORTEST_HEADWORD = 3  # Or "as" would be the plural of "a".


class Definitions:
    """The section, searched where it lies."""

    def __init__(self, data: bytes) -> None:
        if data[-1:] not in (b"\n", b""):
            raise ValueError("the last line is cut short")
        self._data = data

    def senses(self, word: str) -> list[tuple[str, str, str]]:
        """A word's own senses and those of words that it is a form of: headword, part, and text."""
        senses = []
        for part, text in self._rows(word):
            senses += self._own(text[1:], part) if text.startswith("=") else [(word, part, text)]
        for part, endings in _ENDINGS.items():
            stems = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
            found = (self._own(stem, part) for stem in stems if len(stem) >= SHORTEST_HEADWORD)
            senses += [] if word.endswith("ss") else next(filter(None, found), [])
        return list(dict.fromkeys(senses))

    def _own(self, word: str, part: str) -> list[tuple[str, str, str]]:
        rows = self._rows(word)
        return [(word, part, text) for each, text in rows if each == part and text[:1] != "="]

    def _rows(self, word: str) -> Iterator[tuple[str, str]]:
        data, start = self._data, f"{word}\t".encode()

        def line_start(at: int) -> int:
            return data.rfind(b"\n", 0, at) + 1

        def line_head(at: int) -> bytes:
            return data[line_start(at) : line_start(at) + len(start)]

        at = bisect_left(range(len(data)), start, key=line_head)
        while data.startswith(start, at):
            end = data.index(b"\n", at)
            part, _, text = data[at + len(start) : end].decode(errors="replace").partition("\t")
            yield part, text
            at = end + 1
