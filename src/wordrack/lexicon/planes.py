"""Bit planes: one integer that says yes or no for every word of a block.

Bit n belongs to word n, so one `&` tests every word at once and `int.bit_count` counts them.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache

_ANY_BIT = bytes([0] + [1] * 255)
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def sieve(test: Callable[[int], object]) -> bytes:
    """A test on bytes, as the table that `plane_of` takes."""
    return bytes(b"01"[bool(test(byte))] for byte in range(256))


@cache
def bit_sieve(bit: int) -> bytes:
    """Passes the bytes that have one bit set."""
    return sieve(lambda byte: byte >> bit & 1)


def plane_of(column: bytes, table: bytes) -> int:
    """The plane of the words whose byte in `column` passes a `sieve`."""
    return int(column.translate(table)[::-1] or b"0", 2)


def plane_with(numbers: Iterable[int]) -> int:
    """The plane of the words that have these numbers.

    >>> bin(plane_with([4, 1, 2]))
    '0b10110'
    """
    numbers = list(numbers)
    octets = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        octets[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(octets, "little")


def members(plane: int) -> Iterator[int]:
    """The numbers of the set bits, lowest first.

    >>> list(members(0b10110))
    [1, 2, 4]
    """
    # Clearing bits in the long integer would copy it each time; bytes.find skips the gaps in C.
    octets = plane.to_bytes((plane.bit_length() + 7) // 8, "little")
    find = octets.translate(_ANY_BIT).find
    at = find(1)
    while at >= 0:
        for bit in _bits_of(octets[at]):
            yield at * 8 + bit
        at = find(1, at + 1)


@cache
def _bits_of(octet: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(8) if octet >> bit & 1)


def flags_of(plane: int) -> bytes:
    """A byte for each word up to the plane's last, as `itertools.compress` takes them.

    >>> list(flags_of(0b110))
    [0, 1, 1]
    """
    return bin(plane)[:1:-1].encode().translate(_DIGIT_VALUES)


def first_members(plane: int, count: int) -> int:
    """The plane of the lowest `count` set bits.

    >>> bin(first_members(0b10110, 2))
    '0b110'
    """
    widths = range(plane.bit_length())
    width = bisect_left(widths, count, key=lambda each: (plane & (1 << each) - 1).bit_count())
    return plane & (1 << width) - 1


class Tally:
    """A counter for every word, kept as planes: digit i holds bit i of each word's count.

    >>> tally = Tally()
    >>> tally.add(0b011); tally.add(0b110, weight=2)  # Words 0, 1 and 2 now count 1, 3 and 2.
    >>> bin(tally.at_least(2, among=0b111))
    '0b110'
    >>> list(tally.highest_first(among=0b111))
    [(3, 2), (2, 4), (1, 1)]
    """

    def __init__(self) -> None:
        self._digits: list[int] = []

    def add(self, plane: int, weight: int = 1) -> None:
        """Add `weight` to the count of each word in the plane."""
        digits, start = self._digits, 0
        while weight:
            place, carry = start, plane if weight & 1 else 0
            while carry:
                if place >= len(digits):
                    digits += [0] * (place - len(digits)) + [carry]
                    break
                digit = digits[place]
                digits[place], carry, place = digit ^ carry, digit & carry, place + 1
            weight, start = weight >> 1, start + 1

    def at_least(self, count: int, among: int) -> int:
        """The words of `among` whose count has reached `count`."""
        if count <= 0:
            return among
        if count.bit_length() > len(self._digits):
            return 0
        # After each digit, `enough` holds the words that win or tie on the digits so far.
        enough = among
        for place, digit in enumerate(self._digits):
            enough = enough & digit if count >> place & 1 else enough | digit
        return enough & among

    def highest_first(self, among: int) -> Iterator[tuple[int, int]]:
        """Each count that some of `among` have, with the plane of those that have it."""
        stack = [(len(self._digits), 0, among)] if among else []
        while stack:
            places, count, plane = stack.pop()
            for place in reversed(range(places)):
                if high := plane & self._digits[place]:
                    if high != plane:
                        stack.append((place, count, plane ^ high))
                    count, plane = count | 1 << place, high
            yield count, plane
