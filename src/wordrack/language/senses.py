"""An English dictionary of words, names and phrases, laid out for reading clues.

The section "senses" has these tables (see `lexicon.tables`):

    stems, parts, weights   see `Stems`; the first is lines of UTF-8
    irregulars   lines with a form, its ending and its headword, and spaces between
    senses       lines of coded text (see `stems`), with tabs between: the part of speech, the
                 forms that have the sense with ; between them, the gloss, and the stems of
                 neighbouring senses. A sense's *number* is its line
    keys         `key_of` a headword for each of its senses, sorted
    numbers      for each key a sense's number; a headword's commonest sense comes first
    opposites    sorted lines: a word, and one of its antonyms

A *glossary* is a section of further senses, in the same stems, with only `senses`, `keys` and
`numbers`. "shortenings" has abbreviations. "translations" has what comes from bilingual
dictionaries, under a licence of its own: everyday foreign words, and exclamations.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from wordrack.language.inflections import Inflections, Rule
from wordrack.language.languages import language_of
from wordrack.language.stems import Stems
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.tables import SortedLines, split_numbers, split_tables

PART = "senses"
SHORTENINGS, TRANSLATIONS = "shortenings", "translations"


class Sense(NamedTuple):
    """One meaning. All but `part` are coded text."""

    part: str
    forms: str
    gloss: str
    neighbours: str


def key_of(tiles: str) -> int:
    """A headword's hash. A few share one, so a sense that is shown is checked against its forms."""
    return crc32(tiles.encode())


class SenseList:
    """Senses by their numbers, by their headwords and by the stems that they hold."""

    def __init__(self, senses: bytes, keys: bytes, numbers: bytes) -> None:
        self._text = senses.decode()
        sizes = (len(line) + 1 for line in self._text.split("\n"))
        self._starts = array("I", accumulate(sizes, initial=0))
        self._keys, self._numbers = split_numbers(keys), split_numbers(numbers)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> Sense:
        line = self._text[self._starts[number] : self._starts[number + 1] - 1]
        return tuple.__new__(Sense, line.split("\t"))  # Quicker than calling Sense.

    def lines(self, numbers: Sequence[int]) -> list[str]:
        """Some senses as they are stored, which is quicker to search."""
        text, starts = self._text, self._starts
        return [text[starts[number] : starts[number + 1] - 1] for number in numbers]

    def of(self, tiles: str) -> Sequence[int]:
        """The numbers of a headword's senses, the commonest first."""
        key = key_of(tiles)
        start = bisect_left(self._keys, key)
        return self._numbers[start : bisect_right(self._keys, key, start)]

    def mentioning(self, code: str) -> Iterator[int]:
        """The numbers of the senses that hold a stem."""
        find, starts = self._text.find, self._starts
        at = find(code)
        while at >= 0:
            after = bisect_right(starts, at)
            yield after - 1
            at = find(code, starts[after])


class Glossary(SenseList):
    """A section of further senses."""

    def __init__(self, data: bytes) -> None:
        super().__init__(*split_tables(data))


class Senses(SenseList):
    """The main section, searched where it lies."""

    def __init__(self, data: bytes, rules: Sequence[Rule]) -> None:
        stems, parts, weights, irregulars, senses, keys, numbers, opposites = split_tables(data)
        super().__init__(senses, keys, numbers)
        rows = (line.split() for line in irregulars.decode().splitlines())
        inflections = Inflections(rules, ((form, ending, stem) for form, ending, stem in rows))
        self.stems = Stems(stems.decode().split(), parts, weights, inflections)
        self._opposites = SortedLines(opposites)

    def written(self, sense: Sense, headword: str) -> list[str]:
        """The ways in which a sense writes a headword: none, if they only share a key."""
        forms = zip(sense.forms.split(";"), self.stems.tiles(sense.forms), strict=True)
        return [self.stems.spelled(form) for form, tiles in forms if tiles == headword]

    def opposites(self, word: str) -> list[str]:
        """A word's antonyms."""
        return list(self._opposites.after(word))


def senses_of(lexicon: Lexicon) -> Senses | None:
    """A lexicon's dictionary for reading clues, if it has one."""
    return lexicon.part(PART, lambda data: Senses(data, language_of(lexicon).inflections))
