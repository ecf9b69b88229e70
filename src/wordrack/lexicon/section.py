"""The layout of a word section: the words of some lengths, usable as they lie.

    header      magic "WRDX", format (u16), number of blocks (u16)
    directory   for each block: word length (u16), words, spelled words, text bytes (u32 each)
    blocks      for each block, the columns below, one after the other

A block holds the words of one length, likeliest first, and a word's *number* is its place there.

    tiles       a record of letter codes for each word
    marks       a byte for each word (see `entry`), its top bit set if it has written forms
    rarities    a u16 for each word
    signatures  the signature map: every number, in the order of the words' sorted letters
    spelled     the numbers, rising, of the words that have written forms
    ends        a u32 for each of those: where its forms end in `text`
    text        the written forms in UTF-8, a space between two forms of one word, and
                GAP for a space within a form

Integers are big-endian. A number takes as few bytes as the block's size allows.
"""

import struct
from typing import NamedTuple

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import GRADE_BITS, GRADES, LONGEST_WORD
from wordrack.lexicon.manifest import FORMAT

MAGIC = b"WRDX"
HEADER = struct.Struct(">4sHH")
DIRECTORY_ROW = struct.Struct(">HIII")
RARITY_WIDTH = 2
END_WIDTH = 4
SPELLED = 1 << 7
GAP = "_"
_PLAIN_MARKS = bytes(marks for marks in range(SPELLED) if marks & GRADE_BITS <= len(GRADES))
_SPELLED_MARKS = bytes(marks | SPELLED for marks in _PLAIN_MARKS)


class Columns(NamedTuple):
    """One block's columns, in the order in which they are stored."""

    tiles: bytes
    marks: bytes
    rarities: bytes = b""
    signatures: bytes = b""
    spelled: bytes = b""
    ends: bytes = b""
    text: bytes = b""


def number_width(count: int) -> int:
    """The bytes that a word's number takes in a block of `count` words."""
    return (count.bit_length() + 7) // 8


def unpack_section(data: bytes, alphabet: Alphabet) -> dict[int, Columns]:
    """A section's blocks, by word length. Raises ValueError if it is not laid out as above."""
    return {length: columns_in(views, alphabet) for length, views in split_section(data).items()}


def split_section(data: bytes) -> dict[int, list[memoryview]]:
    """Where the columns of each length lie. Raises ValueError if they don't fill the section."""
    try:
        magic, version, blocks = HEADER.unpack_from(data)
        at = HEADER.size + blocks * DIRECTORY_ROW.size
        directory = list(DIRECTORY_ROW.iter_unpack(data[HEADER.size : at]))
    except struct.error as error:
        raise ValueError("the directory is cut short") from error
    if (magic, version) != (MAGIC, FORMAT):
        raise ValueError("not a word section of this format")
    whole, found = memoryview(data), dict[int, list[memoryview]]()
    for length, count, spelled, text in directory:
        if not 1 <= length <= LONGEST_WORD:
            raise ValueError("no word has that length")
        width, found[length] = number_width(count), []
        sizes = [count * each for each in (length, 1, RARITY_WIDTH, width)]
        for size in (*sizes, spelled * width, spelled * END_WIDTH, text):
            found[length].append(whole[at : at + size])
            at += size
    if at != len(data):
        raise ValueError("the blocks don't fill the section")
    return found


def columns_in(views: list[memoryview], alphabet: Alphabet) -> Columns:
    """One block of `split_section`. Raises ValueError if it holds what no word can."""
    columns = Columns(*map(bytes, views))
    if not _in_range(columns, alphabet):
        raise ValueError("a block holds what no word can")
    return columns


def _in_range(columns: Columns, alphabet: Alphabet) -> bool:
    strange_codes = columns.tiles.translate(None, bytes(range(len(alphabet.letters))))
    spelled = columns.marks.translate(None, _PLAIN_MARKS)
    strange_marks = spelled.translate(None, _SPELLED_MARKS)
    return not strange_codes and not strange_marks and len(spelled) * END_WIDTH == len(columns.ends)
