"""Takes words out of a block and puts others in, without sorting the rest again.

The result is what compiling all the words would give, in a third of the time.
"""

from bisect import insort
from collections.abc import Container, Iterable, Iterator
from itertools import accumulate, chain, pairwise

from wordrack.lexicon.compiler import as_column
from wordrack.lexicon.entry import GRADE_BITS
from wordrack.lexicon.section import END_WIDTH, RARITY_WIDTH, Columns, number_width


def spliced(old: Columns, gone: Container[int], added: Columns, length: int) -> Columns:
    """A block less the words whose numbers are `gone`, and with those of another block.

    Meanwhile a word is known by its *place* in the two blocks laid end to end.
    """
    count = len(old.marks)
    tiles = _cells(old.tiles + added.tiles, length)
    rarities = _cells(old.rarities + added.rarities, RARITY_WIDTH)
    marks = old.marks + added.marks
    forms = dict(chain(_forms(old, 0), _forms(added, count)))

    order = [place for place in range(count) if place not in gone]
    for place in range(count, len(marks)):
        insort(order, place, key=lambda n: (marks[n] & GRADE_BITS, rarities[n], tiles[n]))
    numbers = dict(zip(order, range(len(order)), strict=True))

    by_signature = [n for n in _integers(old.signatures, number_width(count)) if n not in gone]
    for place in range(count, len(marks)):
        insort(by_signature, place, key=lambda n: (sorted(tiles[n]), numbers[n]))

    spelled, width = list(filter(forms.__contains__, order)), number_width(len(order))
    return Columns(
        tiles=b"".join(map(tiles.__getitem__, order)),
        marks=bytes(map(marks.__getitem__, order)),
        rarities=b"".join(map(rarities.__getitem__, order)),
        signatures=as_column(map(numbers.__getitem__, by_signature), width),
        spelled=as_column(map(numbers.__getitem__, spelled), width),
        ends=as_column(accumulate(len(forms[place]) for place in spelled), END_WIDTH),
        text=b"".join(map(forms.__getitem__, spelled)),
    )


def _cells(column: bytes, width: int) -> list[bytes]:
    return [column[at : at + width] for at in range(0, len(column), width or 1)]


def _integers(column: bytes, width: int) -> Iterable[int]:
    return map(int.from_bytes, _cells(column, width))


def _forms(columns: Columns, first_place: int) -> Iterator[tuple[int, bytes]]:
    """The place of each word that has written forms, and those."""
    numbers = _integers(columns.spelled, number_width(len(columns.marks)))
    spans = pairwise(chain([0], _integers(columns.ends, END_WIDTH)))
    for number, (start, end) in zip(numbers, spans, strict=True):
        yield first_place + number, columns.text[start:end]
