"""A lexicon's words as a game's tiles, where perro has four: p, e, rr, o."""

from array import array
from collections import defaultdict
from weakref import WeakKeyDictionary

from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import LONGEST_WORD, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.planes import members
from wordrack.lexicon.section import Columns
from wordrack.lexicon.selection import Place, Selection
from wordrack.puzzles.board.games import TileSet

MOST_SYMBOLS = 4  # In one word.


class _Shortened(Block):
    """Words that have a tile of two letters, and so fewer tiles than letters."""

    def __init__(self, words: list[tuple[str, Place]], tiling: "Tiling") -> None:
        self.origins = [place for _, place in words]
        rarities = array("H", (block.rarities[number] for block, number in self.origins))
        columns = Columns(
            tiling.alphabet.encode("".join(tiles for tiles, _ in words)),
            bytes(block.marks[number] for block, number in self.origins),
        )
        super().__init__(len(words[0][0]), columns, tiling.alphabet)
        self.rarities = rarities

    def entry(self, number: int) -> Entry:
        """All that is known of a word, with its letters and not its symbols."""
        block, original = self.origins[number]
        return block.entry(original)


class Tiling:
    """Blocks in which a word's length is its number of tiles. They are made when first needed."""

    def __init__(self, lexicon: Lexicon, tiles: TileSet) -> None:
        self._tiles = tiles
        self.alphabet = lexicon.alphabet.with_letters("".join(tiles.symbols.values()))
        self._barred = set(lexicon.alphabet.letters) - set(tiles.values)
        self._made: dict[int, list[tuple[Block, int]]] = {}
        self._originals: dict[Block, Block] = {}

    def words(self, lexicon: Lexicon, shortest: int, longest: int) -> Selection:
        """Every word whose number of tiles is in the range."""
        if not self._tiles.symbols:
            words = lexicon.words(shortest, longest)
            return words.where(lambda block: block.lacking(self._barred)) if self._barred else words
        sources = lexicon.words(shortest, min(longest + MOST_SYMBOLS, LONGEST_WORD)).planes
        parts = (part for block, _ in sources for part in self._parts_of(block))
        return Selection(part for part in parts if shortest <= part[0].length <= longest)

    def as_letters(self, words: Selection) -> Selection:
        """The same words, in the lexicon's own blocks."""
        planes: dict[Block, int] = defaultdict(int)
        for block, plane in words.planes:
            if isinstance(block, _Shortened):
                original = block.origins[0][0]
                bits = bytearray(original.count // 8 + 1)
                for _, number in map(block.origins.__getitem__, members(plane)):
                    bits[number >> 3] |= 1 << (number & 7)
                planes[original] |= int.from_bytes(bits, "little")
            else:
                planes[self._originals.get(block, block)] |= plane
        return Selection(planes.items())

    def _parts_of(self, block: Block) -> list[tuple[Block, int]]:
        """A block's words: those that keep their length, and a block for each shorter one."""
        if block.length not in self._made:
            playable, paired = block.lacking(self._barred), 0
            for first, second in map(tuple, self._tiles.symbols):
                for at in range(block.length - 1):
                    paired |= block.at(at, first) & block.at(at + 1, second)
            by_length: dict[int, list[tuple[str, Place]]] = defaultdict(list)
            for number in members(paired & playable):
                tiles = self._tiles.of_word(block.word(number))
                by_length[len(tiles)].append((tiles, (block, number)))
            same = block.with_alphabet(self.alphabet)
            self._originals[same] = block
            shorter = [_Shortened(words, self) for words in by_length.values()]
            parts: list[tuple[Block, int]] = [(each, each.everything) for each in shorter]
            parts.insert(0, (same, playable & ~paired))
            self._made.setdefault(block.length, parts)  # Another thread may have been first.
        return self._made[block.length]


_TILINGS: WeakKeyDictionary[Lexicon, dict[TileSet, Tiling]] = WeakKeyDictionary()


def tiling_of(lexicon: Lexicon, tiles: TileSet) -> Tiling:
    """A tiling that is kept for as long as its lexicon is."""
    kept = _TILINGS.setdefault(lexicon, {})
    if tiles not in kept:
        kept.setdefault(tiles, Tiling(lexicon, tiles))
    return kept[tiles]
