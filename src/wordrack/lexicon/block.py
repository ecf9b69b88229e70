"""The words of one length, and the questions that can be put to all of them at once."""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import GRADE_BITS, UNCOUNTED, Entry
from wordrack.lexicon.letters import Letters
from wordrack.lexicon.planes import bit_sieve, plane_of
from wordrack.lexicon.section import GAP, SPELLED, Columns, number_width


class ByLetter(dict[str, int]):
    """One place of a block's words: for each letter, the plane of the words that have it there."""

    def __init__(self, tiles: bytes, place: slice, alphabet: Alphabet) -> None:
        self._tiles, self._place, self._alphabet = tiles, place, alphabet

    def __missing__(self, letter: str) -> int:
        code = self._alphabet.codes[letter]
        plane = everything = (1 << len(range(len(self._tiles))[self._place])) - 1
        for bit, ones in enumerate(self.bits):
            plane &= ones if code >> bit & 1 else everything ^ ones
        self[letter] = plane
        return plane

    @cached_property
    def bits(self) -> list[int]:
        """A plane for each bit of the letters' codes: five passes serve every letter."""
        column, width = self._tiles[self._place], (len(self._alphabet.letters) - 1).bit_length()
        return [plane_of(column, bit_sieve(bit)) for bit in range(width)]


class Block:
    """Words of one length, numbered from the likeliest. Sets of them are planes (see `planes`).

    Planes are derived from the columns when first needed, and kept. Two threads may derive the
    same one; they get the same value, so no lock is needed. Blocks themselves are told apart by
    identity, so whatever keeps one must give every thread that same one.
    """

    def __init__(self, length: int, columns: Columns, alphabet: Alphabet) -> None:
        self.length = length
        self.count = len(columns.marks)
        self.everything = (1 << self.count) - 1
        self.letters = frozenset(alphabet.letters)
        self.marks = columns.marks
        self._columns = columns
        self.alphabet = alphabet
        self._width = number_width(self.count)
        self.rarities = _array("H", columns.rarities)
        self._ends = _array("I", columns.ends)
        self.places = [
            ByLetter(columns.tiles, slice(place, None, length), alphabet) for place in range(length)
        ]
        self._alike: dict[tuple[int, int], int] = {}
        self._copies: dict[str, list[int]] = {}
        self._marked: dict[bytes, int] = {}

    def with_alphabet(self, alphabet: Alphabet) -> "Block":
        """The same words, for an alphabet that has further letters after these."""
        return Block(self.length, self._columns, alphabet)

    def codes(self, number: int) -> bytes:
        """A word's letter codes, which sort alphabetically."""
        return self._columns.tiles[number * self.length : (number + 1) * self.length]

    def all_codes(self) -> Iterator[bytes]:
        """The letter codes of each word in turn."""
        tiles, length = self._columns.tiles, self.length
        return (tiles[at : at + length] for at in range(0, len(tiles), length))

    def rank(self, number: int) -> tuple[int, int, bytes]:
        """A key that sorts the words of any blocks from the likeliest."""
        columns, start = self._columns, number * self.length
        codes = columns.tiles[start : start + self.length]
        return columns.marks[number] & GRADE_BITS, self.rarities[number], codes

    def word(self, number: int) -> str:
        """A word's tiles."""
        return self.alphabet.decode(self.codes(number))

    def number_of(self, tiles: str, among: int) -> int | None:
        """The number of the word that has these tiles, if it is one of `among`."""
        if len(tiles) != self.length or not self.letters.issuperset(tiles):
            return None
        for having, letter in zip(self.places, tiles, strict=True):
            among &= having[letter]
            if not among:
                return None
        return among.bit_length() - 1

    @cached_property
    def rarity_bits(self) -> list[int]:
        """A plane for each bit of the words' rarities, the lowest first."""
        high, low = self._columns.rarities[::2], self._columns.rarities[1::2]
        return [plane_of(column, bit_sieve(bit)) for column in (low, high) for bit in range(8)]

    @cached_property
    def rarity_limits(self) -> tuple[int, ...]:
        """The least and the greatest rarity of the words that were counted, if any were."""
        counted = set(self.rarities) - {UNCOUNTED}
        return (min(counted), max(counted)) if counted else ()

    def entry(self, number: int) -> Entry:
        """All that is known of a word."""
        columns, start = self._columns, number * self.length
        word = self.alphabet.decode(columns.tiles[start : start + self.length])
        marks = columns.marks[number]
        spellings = self._spellings(number) if marks & SPELLED else ()
        # Calling Entry would go through a function in Python, and there may be a million of them.
        return tuple.__new__(Entry, (word, marks & ~SPELLED, self.rarities[number], spellings))

    def anagrams(self, letters: Letters) -> int:
        """The words made of exactly these letters, by binary search in the signature map."""
        wanted = sorted(self.alphabet.encode(str(letters)))

        def number(place: int) -> int:
            return _integer(self._columns.signatures, place, self._width)

        def signature(place: int) -> list[int]:
            return sorted(self.codes(number(place)))

        plane = 0
        place = bisect_left(range(self.count), wanted, key=signature)
        while place < self.count and signature(place) == wanted:
            plane |= 1 << number(place)
            place += 1
        return plane

    def at(self, place: int, letter: str) -> int:
        """The words that have `letter` at a place, counted from 0."""
        return self.places[place][letter]

    def alike(self, place: int, other: int) -> int:
        """The words that have the same letter at two places."""
        plane = self._alike.get((place, other))
        if plane is None:
            differing = 0
            for ones, others in zip(self.places[place].bits, self.places[other].bits, strict=True):
                differing |= ones ^ others
            plane = self.everything ^ differing
            self._alike[place, other] = self._alike[other, place] = plane
        return plane

    def spelled(self, tiles: str, start: int = 0) -> int:
        """The words that have these tiles, from a place on."""
        plane, places = self.everything, self.places
        for place, letter in enumerate(tiles, start):
            plane &= places[place][letter]
        return plane

    def copies(self, letter: str) -> list[int]:
        """The words that have `letter` at least once, at least twice, and so on while any do."""
        planes = self._copies.get(letter)
        if planes is None:
            planes = []
            for place in range(self.length):
                carry = self.at(place, letter)
                for level, plane in enumerate(planes):
                    planes[level], carry = plane | carry, plane & carry
                if carry:
                    planes.append(carry)
            self._copies[letter] = planes
        return planes

    def holding(self, letters: Letters) -> int:
        """The words that have all these letters, as often as given."""
        plane = self.everything
        for letter, count in letters.counts().items():
            copies = self.copies(letter)
            plane &= copies[count - 1] if count <= len(copies) else 0
        return plane

    def lacking(self, letters: Iterable[str]) -> int:
        """The words that have none of these letters."""
        holding_any = 0
        for letter in letters:
            for plane in self.copies(letter)[:1]:
                holding_any |= plane
        return self.everything ^ holding_any

    def marked(self, table: bytes) -> int:
        """The words whose marks pass a `sieve`."""
        if table not in self._marked:
            self._marked[table] = plane_of(self._columns.marks, table)
        return self._marked[table]

    def _spellings(self, number: int) -> tuple[str, ...]:
        place = bisect_left(self._spelled, number, hi=len(self._ends) - 1)
        start = self._ends[place - 1] if place else 0
        forms = self._columns.text[start : self._ends[place]]
        text = forms.decode(errors="replace")
        if GAP in text:
            return tuple(form.replace(GAP, " ") for form in text.split())
        return tuple(text.split())

    @cached_property
    def _spelled(self) -> "array[int]":
        """The numbers of the words that have written forms, each widened to four bytes."""
        spelled, width = self._columns.spelled, self._width
        wide = bytearray(4 * len(self._ends))
        for place in range(width):
            wide[4 - width + place :: 4] = spelled[place::width]
        return _array("I", bytes(wide))


def _array(kind: str, column: bytes) -> "array[int]":
    integers = array(kind, column)
    if sys.byteorder == "little":
        integers.byteswap()
    return integers


def _integer(column: bytes, place: int, width: int) -> int:
    return int.from_bytes(column[place * width : (place + 1) * width])
