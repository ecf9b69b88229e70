"""Layouts that several sections share: tables of bytes, tables of numbers, and sorted lines."""

import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise


def join_tables(tables: Sequence[bytes]) -> bytes:
    """A section of several tables: their count and sizes as u32, then the tables."""
    return struct.pack(f">{len(tables) + 1}I", len(tables), *map(len, tables)) + b"".join(tables)


def split_tables(data: bytes) -> list[bytes]:
    """The tables. Raises ValueError if they don't fill the section."""
    start = 4 + 4 * int.from_bytes(data[:4])
    if start > len(data):
        raise ValueError("the sizes are cut short")
    ends = list(
        accumulate((size for (size,) in struct.iter_unpack(">I", data[4:start])), initial=start)
    )
    if ends[-1] != len(data):
        raise ValueError("the tables don't fill the section")
    return [data[begin:end] for begin, end in pairwise(ends)]


def join_numbers(numbers: Sequence[int]) -> bytes:
    """A table of u32, with all the first bytes first and so on, since that compresses better."""
    packed = struct.pack(f">{len(numbers)}I", *numbers)
    return b"".join(packed[place::4] for place in range(4))


def split_numbers(table: bytes) -> "array[int]":
    """The numbers of `join_numbers`.

    >>> list(split_numbers(join_numbers([1, 70_000])))
    [1, 70000]
    """
    packed, count = bytearray(len(table)), len(table) // 4
    for place in range(4):
        packed[place::4] = table[place * count : (place + 1) * count]
    numbers = array("I", packed)
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


class SortedLines:
    """Lines of UTF-8, each a key, a tab and the rest, in order of their keys' bytes.

    >>> list(SortedLines(b"a\\t1\\nab\\t2\\nab\\t3\\n").after("ab"))
    ['2', '3']
    """

    def __init__(self, data: bytes) -> None:
        if data[-1:] not in (b"\n", b""):
            raise ValueError("the last line is cut short")
        self._data = data

    def holding(self, part: str) -> Iterator[str]:
        """Each whole line that has some text in it. Both are in lower case."""
        text, end = self._lowered, 0
        while (at := text.find(part, end)) >= 0:
            end = text.index("\n", at)
            yield text[text.rfind("\n", 0, at) + 1 : end]

    @cached_property
    def _lowered(self) -> str:
        return self._data.decode(errors="replace").lower()

    def after(self, key: str) -> Iterator[str]:
        """The rest of each line that has a key."""
        data, start = self._data, f"{key}\t".encode()

        def line_head(at: int) -> bytes:
            at = data.rfind(b"\n", 0, at) + 1
            return data[at : at + len(start)]

        at = bisect_left(range(len(data)), start, key=line_head)
        while data.startswith(start, at):
            end = data.index(b"\n", at)
            yield data[at + len(start) : end].decode(errors="replace")
            at = end + 1
