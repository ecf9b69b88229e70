"""Which phrases of a block have the breaks between their words in the right places."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from weakref import WeakKeyDictionary

from wordrack.language.entries import EntryBlock
from wordrack.lexicon.block import Block
from wordrack.lexicon.planes import members, plane_with
from wordrack.puzzles.crossword.distinct import FEW
from wordrack.puzzles.crossword.slot import Lengths, Slot, spaced_tiles
from wordrack.search.patterns import Pattern

_shapes: WeakKeyDictionary[Block, dict[Lengths, int]] = WeakKeyDictionary()


def rightly_broken(slot: Slot, block: Block, among: int) -> int:
    """The phrases of `among` that can be written with a slot's breaks."""
    assert slot.breaks
    # A digit ties one word of the pattern to another, so they can't be fitted one at a time.
    if among.bit_count() <= FEW or any(piece.has_digits for piece in slot.pieces):
        is_right = slot.breaks.search
        return plane_with(n for n in members(among) if is_right(_spaced(block, n)))

    @cache
    def fitting(piece: Pattern, start: int, length: int) -> int:
        return piece.fitting(_Stretch(block, start, length))

    found = 0
    for shape, plane in shapes_of(block).items():
        if (slot.ends and shape != slot.lengths) or len(slot.pieces) not in (0, len(shape)):
            continue
        left = plane & among
        starts = accumulate(shape, initial=0)
        for piece, start, length in zip(slot.pieces, starts, shape, strict=False):
            left = left and left & fitting(piece, start, length)
        found |= left
    return found


def shapes_of(block: Block) -> dict[Lengths, int]:
    """A block's phrases by the lengths of their words: ice cream is in the plane for (3, 5)."""
    if block not in _shapes:
        # With every letter as an x, there are few distinct lines to take apart.
        lines = "\n".join(_spaced(block, number) for number in range(block.count))
        outlines = lines.translate(dict.fromkeys(map(ord, block.letters), "x")).split("\n")
        numbers = defaultdict(list)
        for number, outline in enumerate(outlines):
            numbers[outline].append(number)
        planes: dict[Lengths, int] = defaultdict(int)
        for outline, alike in numbers.items():
            for shape in _shapes_in(outline, block.length):
                planes[shape] |= plane_with(alike)
        _shapes[block] = dict(planes)
    return _shapes[block]


def _shapes_in(outline: str, length: int) -> Iterator[Lengths]:
    shapes = (tuple(map(len, form.split(" "))) for form in outline.split("/"))
    return (shape for shape in shapes if sum(shape) == length)


def _spaced(block: Block, number: int) -> str:
    """A phrase's forms as tiles, with a space at each break and / between forms."""
    if isinstance(block, EntryBlock):
        return block.spaced[number]
    return "/".join(spaced_tiles(form, block.alphabet) for form in block.entry(number).spellings)


class _Stretch(Block):
    """Some neighbouring places of a block's words. It has only what a `Pattern` asks of a block."""

    def __init__(self, whole: Block, start: int, length: int) -> None:
        self._whole, self._start, self.length = whole, start, length
        self.everything, self.letters = whole.everything, whole.letters

    def at(self, place: int, letter: str) -> int:
        return self._whole.at(self._start + place, letter)
