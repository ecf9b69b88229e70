"""Answers that are no game words: names, abbreviations, contractions and set phrases.

The section "entries" has three tables (see `lexicon.tables`) for each length from 1, with a row for
each entry, the likeliest first:

    marks      a byte, as for a word, with one more flag: UNVETTED
    rarities   a byte, in units of RARITY_UNIT
    written    a line of UTF-8: its written forms, with / between them

An entry's tiles and its kind follow from how it is written.
"""

import re
import struct
from collections import defaultdict
from functools import cached_property

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.section import Columns
from wordrack.lexicon.selection import Selection
from wordrack.lexicon.tables import join_tables, split_tables

PART = "entries"
RARITY_UNIT = 20
UNVETTED = 1 << 6  # No dictionary has it, so it may fill a grid but is no right spelling.
_SPACING = {"-": " ", " ": " ", "/": "/", "\n": "\n"}


class EntryBlock(Block):
    """The entries of one length."""

    def __init__(
        self, length: int, marks: bytes, rarities: bytes, written: str, alphabet: Alphabet
    ) -> None:
        self._written = written.splitlines()
        self._spaced = _spaced(written, alphabet)
        tiles = re.sub("/.*", "", self._spaced).replace(" ", "").replace("\n", "")
        wide = struct.pack(f">{len(rarities)}H", *(RARITY_UNIT * each for each in rarities))
        super().__init__(length, Columns(alphabet.encode(tiles), marks, wide), alphabet)

    def entry(self, number: int) -> Entry:
        """All that is known of an entry."""
        return super().entry(number)._replace(spellings=tuple(self._written[number].split("/")))

    def usual_forms(self) -> list[str]:
        """How each entry is most often written."""
        return [each.partition("/")[0] for each in self._written]

    @cached_property
    def spaced(self) -> list[str]:
        """Each entry's forms as tiles, with a space at each break and / between forms."""
        return self._spaced.splitlines()


class Entries:
    """The section. A block is made when its length is first asked for."""

    def __init__(self, data: bytes, alphabet: Alphabet) -> None:
        self._tables, self._alphabet = split_tables(data), alphabet
        self._longest = len(self._tables) // 3
        self._blocks: dict[int, EntryBlock] = {}

    def of_lengths(self, shortest: int, longest: int) -> Selection:
        """Every entry whose length is in the range."""
        lengths = range(shortest, min(longest, self._longest) + 1)
        return Selection((block, block.everything) for block in map(self._block, lengths))

    def block(self, length: int) -> EntryBlock | None:
        """The entries of one length, if there may be any."""
        return self._block(length) if 0 < length <= self._longest else None

    def _block(self, length: int) -> EntryBlock:
        if length not in self._blocks:
            marks, rarities, written = self._tables[3 * length - 3 : 3 * length]
            block = EntryBlock(length, marks, rarities, written.decode(), self._alphabet)
            self._blocks.setdefault(length, block)  # Another thread may have been first.
        return self._blocks[length]


def entries_of(lexicon: Lexicon) -> Entries | None:
    """A lexicon's entries, if it has the section."""
    alphabet, is_as_listed = lexicon.alphabet, lexicon.listed is lexicon
    return lexicon.part(
        PART, lambda data: Entries(data if is_as_listed else _regrouped(data, alphabet), alphabet)
    )


def _spaced(written: str, alphabet: Alphabet) -> str:
    """Some lines of written forms as tiles, with a space at each break."""
    tiles = {ord(each): _SPACING.get(each) or alphabet.tiles_for(each) for each in set(written)}
    return written.translate(tiles)


def _regrouped(data: bytes, alphabet: Alphabet) -> bytes:
    """The section for an alphabet in which some entries are longer, as Köln is when it is KOELN."""
    tables = split_tables(data)
    written = b"\n".join(filter(None, tables[2::3])).decode()
    tiles = re.sub("/.*| ", "", _spaced(written, alphabet)).splitlines()
    marks, rarities = b"".join(tables[::3]), b"".join(tables[1::3])
    rows = zip(marks, rarities, tiles, written.splitlines(), strict=True)
    by_length: dict[int, dict[str, tuple[int, int, str]]] = defaultdict(dict)
    for mark, rarity, word, forms in sorted(rows, key=lambda row: (row[0] & GRADE_BITS, row[1])):
        by_length[len(word)].setdefault(word, (mark, rarity, forms))
    tables = []
    for kept in (by_length[length].values() for length in range(1, max(by_length) + 1)):
        tables += [bytes(row[0] for row in kept), bytes(row[1] for row in kept)]
        tables.append("\n".join(row[2] for row in kept).encode())
    return join_tables(tables)
