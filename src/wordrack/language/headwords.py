"""The words that a language's thesaurus and definitions are about, and how each is inflected.

Each headword has one character for a *code*: FIRST_CODE plus its place in the section. A *change*
makes an inflection from a headword's tiles, and a *paradigm* is all the changes that some headwords
take. The section has four tables (see `lexicon.tables`):

    words      a line of UTF-8 for each, as it is written, in order of their tiles
    numbers    for each of them, the number of its paradigm
    paradigms  a line for each, with a character for each change: FIRST_CODE plus its number
    changes    a line for each: the letters that it takes off the end, a space, and those it adds
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.tables import split_numbers, split_tables

PART = "headwords"
FIRST_CODE = 0xE000  # Every character from here on can stand alone in a text.


class Form(NamedTuple):
    """Some tiles that inflect the headword with a code, by adding a suffix to part of it."""

    tiles: str
    code: str
    suffix: str


class Headwords:
    """The section."""

    def __init__(self, data: bytes, alphabet: Alphabet) -> None:
        words, numbers, paradigms, changes = split_tables(data)
        self._words, self._alphabet = words.decode().split("\n"), alphabet
        self._numbers, self._paradigms = split_numbers(numbers), paradigms.decode().split("\n")
        self._changes: dict[str, tuple[str, str]] = {}
        self._by_suffix: dict[str, list[str]] = defaultdict(list)
        for number, line in enumerate(changes.decode().splitlines()):
            change, (removed, suffix) = chr(FIRST_CODE + number), line.split(" ")
            self._changes[change] = removed, suffix
            self._by_suffix[suffix].append(change)

    def written(self, code: str) -> str:
        """A headword as it is written."""
        return self._words[ord(code) - FIRST_CODE]

    def tiles(self, code: str) -> str:
        """A headword's tiles."""
        return self._folded(self.written(code))

    def codes(self, tiles: str) -> Iterator[str]:
        """The headwords that have some tiles: pêche and péché."""
        words = self._words
        at = bisect_left(words, tiles, key=self._folded)
        while at < len(words) and self._folded(words[at]) == tiles:
            yield chr(FIRST_CODE + at)
            at += 1

    def inflected_as(self, tiles: str) -> Iterator[Form]:
        """Each way in which some tiles are an inflection, those that change least first."""
        for cut in reversed(range(len(tiles) + 1)):
            for change in self._by_suffix.get(tiles[cut:], ()):
                for code in self.codes(tiles[:cut] + self._changes[change][0]):
                    if change in self._paradigm(code):
                        yield Form(tiles, code, tiles[cut:])

    def inflections(self, code: str, lengths: range) -> Iterator[Form]:
        """A headword's inflections that have one of some lengths."""
        tiles = self.tiles(code)
        for removed, suffix in map(self._changes.__getitem__, self._paradigm(code)):
            if (kept := len(tiles) - len(removed)) + len(suffix) in lengths:
                yield Form(tiles[:kept] + suffix, code, suffix)

    def _paradigm(self, code: str) -> str:
        return self._paradigms[self._numbers[ord(code) - FIRST_CODE]]

    def _folded(self, written: str) -> str:
        return self._alphabet.fold_word(written) or ""


def headwords_of(lexicon: Lexicon) -> Headwords | None:
    """A lexicon's headwords, if it has the section."""
    return lexicon.part(PART, lambda data: Headwords(data, lexicon.alphabet))
