"""What words mean.

A section of definitions is UTF-8 lines in sorted order: a word's tiles, its part of speech and a
sense, with tabs between, a word's commonest part first. If the word isn't written as its tiles, a
space and its written form follow the part. An inflection has `=` and its headword's tiles for a
sense, unless one of its language's `unlisted_forms` finds it, or `headwords` does.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from wordrack.language.inflections import PART_NAMES, SHORTEST_STEM
from wordrack.language.language import Language
from wordrack.lexicon.tables import SortedLines

PART = "definitions"
ODD_WORDS = "odd-definitions"  # Of the words that have no others. It has a licence of its own.
NAME = "name"  # In place of a part of speech.
SHORTEST_INFLECTED, LONGEST_SUFFIX = 5, 2  # A longer word is also found with a few more letters.
_SPACED = bytes.maketrans(b"\t,.;:()'-/", b" " * 10)


class Meaning(NamedTuple):
    """One sense of a headword. It is `inflected` if the word looked up is a form of that one."""

    headword: str
    part: str
    text: str
    inflected: bool = False


class Use(NamedTuple):
    """A sense that uses a word, after so many others. It may be only the end of a compound."""

    meaning: Meaning
    words_before: int
    is_whole: bool


class Definitions:
    """A section, searched where it lies."""

    def __init__(self, data: bytes) -> None:
        self._lines, self._data, self.size = SortedLines(data), data, len(data)

    def senses(self, word: str, language: Language) -> list[Meaning]:
        """A word's own senses, and those of words that it is a form of."""
        senses = []
        for each in self._rows(word):
            is_pointer = each.text[:1] == "=" and each.part != "own"
            senses += self._of_stem(each.text[1:], each.part) if is_pointer else [each]
        for part, rules in language.unlisted_forms.items():
            stems = (rule.stem_of(word) or "" for rule in rules)
            long_enough = (stem for stem in stems if len(stem) >= SHORTEST_STEM)
            found = (self._of_stem(stem, PART_NAMES[part]) for stem in long_enough)
            senses += next(filter(None, found), [])
        return list(dict.fromkeys(senses))

    def mentioning(self, word: str) -> Iterator[tuple[str, str]]:
        """In lower case, the tiles and the sense of each line that has a word, or a longer one."""
        for line in self._lines.holding(word):
            tiles, _, rest = line.partition("\t")
            yield tiles, rest.partition("\t")[2]

    def using(self, word: str, *, within: bool) -> Iterator[Use]:
        """The senses that have a word, or with `within` a compound that ends with it."""
        text, is_long = self._searched, len(word) >= SHORTEST_INFLECTED
        before = b"" if within and len(word) >= SHORTEST_INFLECTED - 1 else b" "
        # Bytes have a lower case only for the letters of ASCII.
        for wanted in dict.fromkeys(each.encode().lower() for each in (word.lower(), word)):
            end = 0
            while (at := text.find(before + wanted, end)) >= 0:
                at, end = at + len(before), at + len(before) + len(wanted)
                start, stop = text.rfind(b"\n", 0, at) + 1, text.index(b"\n", at)
                sense = self._data.rindex(b"\t", start, stop) + 1
                rest = text[end:stop].partition(b" ")[0]
                if (
                    at >= sense
                    and text[sense] != ord("=")
                    and len(rest) <= LONGEST_SUFFIX * is_long
                ):
                    tiles, _, line = self._data[start:stop].decode().partition("\t")
                    is_whole = text[at - 1] == ord(" ")
                    yield Use(_meaning(tiles, line), len(text[sense:at].split()), is_whole)

    @cached_property
    def _searched(self) -> bytes:
        """The section in lower case, with a space for each tab and mark of punctuation."""
        return self._data.lower().translate(_SPACED)

    def _of_stem(self, stem: str, part: str) -> list[Meaning]:
        rows = (each for each in self._rows(stem) if each.part == part and each.text[:1] != "=")
        return [each._replace(inflected=True) for each in rows]

    def _rows(self, word: str) -> Iterator[Meaning]:
        return (_meaning(word, line) for line in self._lines.after(word))


def _meaning(tiles: str, rest_of_line: str) -> Meaning:
    label, _, text = rest_of_line.partition("\t")
    part, _, written = label.partition(" ")
    return Meaning(written or tiles, part, text)
